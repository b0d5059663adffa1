/** A report for the terminal: short on what passed, and full on what did not. */

import { bold, dim, green, red, yellow } from "@std/fmt/colors";
import { type CheckResult, type Report, type Status, totals } from "../core/report.ts";
import { LANGUAGES } from "../runners/languages.ts";
import { dialogueLines, findingLine, safeLine, wrap } from "./terminal_text.ts";

export { dialogueLines, findingLine, safeLine, safeText, wrap } from "./terminal_text.ts";

const MAX_FINDINGS = 8;
const MAX_DIALOGUE_LINES = 30;

const MARKS: Record<Status, () => string> = {
  passed: () => green("✓"),
  failed: () => red("✗"),
  review: () => yellow("?"),
  error: () => yellow("!"),
};

const indent = (lines: string[], spaces: number): string[] =>
  lines.map((line) => (" ".repeat(spaces) + line).trimEnd());

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

function headline(check: CheckResult): string {
  const { status, title, score, maxScore, id } = check;
  const waits = status === "review" || status === "error";
  const points = maxScore === 0 ? "" : waits ? `${maxScore} pending  ` : `${score}/${maxScore}  `;
  return `  ${MARKS[status]()} ${title}  ${dim((points + id).trimEnd())}`;
}

/** The message, findings and dialogue of a check. */
export function evidenceLines(check: CheckResult, width = Infinity): string[] {
  const { message } = check;
  const findings = check.findings
    .filter(({ file, message }) =>
      !(check.message.includes(message) && check.message.includes(file))
    )
    .toSorted((a, b) => a.severity.localeCompare(b.severity));
  const more = findings.length - MAX_FINDINGS;
  return indent([
    ...message ? wrap(message, width - 4) : [],
    ...findings.slice(0, MAX_FINDINGS).flatMap((finding) => {
      const [first, ...rest] = wrap(findingLine(finding), width - 6);
      return [first, ...indent(rest, 2)];
    }),
    ...more > 0 ? [dim(`... and ${more} more, which --format json lists`)] : [],
    ...check.status === "passed" ? [] : dialogueLines(check.transcript, MAX_DIALOGUE_LINES),
  ], 4);
}

/** A student knows their own answer, and needs only to see that it was found. */
function answerRemark({ findings: [place] }: CheckResult): string {
  const remark = place
    ? `a person will read ${safeLine(place.file)}:${place.line}`
    : "no answer was found; it may be on paper";
  return `${MARKS.review()} ${remark}`;
}

/** One exercise. `told` has the check under which each cause was explained, to say it only once. */
function sectionLines(checks: CheckResult[], told: Map<string, string>, width: number): string[] {
  const { score, maxScore, pending } = totals(checks);
  const passed = checks.filter(({ status }) => status === "passed");
  const summary = [
    ...maxScore > pending ? [`${score}/${maxScore}`] : [],
    ...pending > 0 ? [`${pending} pending`] : [],
  ].join(", ");
  const [{ exercise, message }] = checks;
  const isOneFailure = checks.length > 1 &&
    checks.every((check) =>
      check.status === "failed" && check.message === message &&
      check.findings.length + check.transcript.length === 0
    );
  if (exercise && isOneFailure) {
    const lead = `${bold(exercise)}  ${summary}  ${MARKS.failed()} `;
    const [first, ...rest] = wrap(message, width - `${exercise}  ${summary}  ✗ `.length);
    return [lead + first, ...indent(rest, 4)];
  }
  const all = passed.length === checks.length && passed.length > 1 ? "all " : "";
  const tick = passed.length > 0
    ? `${MARKS.passed()} ${all}${count(passed.length, "check")} passed`
    : "";
  const answers = checks.filter(({ kind, status }) => kind === "written" && status === "review");
  const heading = [
    bold(checks[0].exercise ?? "hand-in"),
    summary,
    tick,
    ...answers.map(answerRemark),
  ];
  const lines = [heading.filter(Boolean).join("  ")];
  for (const check of passed.filter(({ findings }) => findings.length > 0)) {
    lines.push(headline(check), ...evidenceLines(check, width));
  }
  const causes = Map.groupBy(
    checks.filter((check) => check.status !== "passed" && !answers.includes(check)),
    ({ status, message }) => `${status} ${message}`,
  );
  for (const [cause, sharing] of causes) {
    const [first] = sharing;
    if (sharing.length <= 3) lines.push(...sharing.map(headline));
    else {
      const title = `${sharing.length} checks, all for one reason`;
      lines.push(headline({ ...first, ...totals(sharing), title, id: "" }));
    }
    const earlier = told.get(cause);
    const isLong = first.findings.length + first.transcript.length > 0 || cause.length > 80;
    if (earlier && isLong) lines.push(dim(`    As for ${earlier}, above.`));
    else lines.push(...evidenceLines(first, width));
    if (!earlier) told.set(cause, first.id);
  }
  return lines;
}

function scoreLines({ score, maxScore, pending, checks }: Report): string[] {
  const having = (status: Status): number => checks.filter((c) => c.status === status).length;
  const tally = [
    `${count(having("passed"), "check")} passed`,
    ...having("failed") > 0 ? [red(`${having("failed")} failed`)] : [],
    ...having("review") > 0 ? [yellow(`${having("review")} left for a person`)] : [],
    ...having("error") > 0 ? [yellow(`${having("error")} not graded, by the grader's fault`)] : [],
  ];
  return [
    ...pending > 0 ? [`Pending: ${count(pending, "point")}, neither earned nor lost yet.`] : [],
    `${bold(`Score: ${score}/${maxScore}`)}  ${tally.join(", ")}`,
  ];
}

/** The whole report, with messages wrapped at `width` columns. */
export function textReport(report: Report, width = Infinity): string {
  const language = report.language ? LANGUAGES[report.language].name : "no code";
  const told = new Map<string, string>();
  const lines = [
    `${bold(`${report.assignment}: ${safeLine(report.submission)}`)} (${language})`,
    ...report.notes.flatMap((note) => wrap(`Note: ${safeLine(note)}`, width)),
  ];
  let previous = Infinity;
  for (const checks of Map.groupBy(report.checks, ({ exercise }) => exercise).values()) {
    const section = sectionLines(checks, told, width);
    if (previous > 1 || section.length > 1) lines.push("");
    lines.push(...section);
    previous = section.length;
  }
  return [...lines, "", ...scoreLines(report), ""].join("\n");
}
