/** One question of `labs review`, as the terminal shows it. */

import { bold, dim, yellow } from "@std/fmt/colors";
import { modelAnswer } from "../../answers/mod.ts";
import type { CheckResult } from "../report.ts";
import { dialogueLines, findingLine, safeLine, wrap } from "../reports/terminal_text.ts";
import type { Source } from "../runners/runner.ts";

/** The narrowest terminal that has room for two columns of prose. */
const TWO_COLUMNS = 100;
const MAX_DIALOGUE_LINES = 60;
const MAX_FINDINGS = 10;

const question = (check: CheckResult): ReturnType<typeof modelAnswer> =>
  check.kind === "written" ? modelAnswer(check.exercise ?? "") : undefined;

/** Shown once, before the first student's answer to a check. */
export function checkHeading(check: CheckResult, students: number, width: number): string[] {
  const asked = question(check)?.question;
  return [
    "",
    bold(`== ${check.title} ==`),
    dim(`${check.id}, out of ${check.maxScore}; ${students} to decide`),
    ...asked ? wrap(asked, Math.min(width, TWO_COLUMNS)) : [],
  ];
}

/** Joins the lines of prose that was wrapped for a wider page. Code and lists keep theirs. */
function unwrapped(text: string): string {
  return text.replace(/(?<=^ {0,3}\S.{55,120}[^;{}\n])\n {0,3}(?=[\p{L}"(])/gmu, " ");
}

/** In a narrow terminal the first column comes last, nearest to the prompt. */
function sideBySide(columns: [string, string][], width: number): string[] {
  if (width < TWO_COLUMNS || width === Infinity) {
    return columns.toReversed().flatMap(([heading, text]) => [
      bold(heading),
      ...wrap(text, width - 2).map((line) => `${dim("│")} ${line}`),
    ]);
  }
  const half = Math.floor((width - 3) / 2);
  const [left, right] = columns.map(([heading, text]) => [
    heading,
    ...wrap(unwrapped(text).replaceAll("\t", "    "), half).flatMap((line) =>
      line.match(new RegExp(`.{1,${half}}`, "gu")) ?? [""]
    ),
  ]);
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const line = `${(left[row] ?? "").padEnd(half)} │ ${right[row] ?? ""}`.trimEnd();
    return row === 0 ? bold(line) : line;
  });
}

/** The student's answer beside the model's, or the question with its dialogue and lines of code. */
export function evidenceLines(check: CheckResult, sources: Source[], width: number): string[] {
  const model = question(check)?.answer;
  const findings = check.findings.slice(0, MAX_FINDINGS).flatMap((finding) => {
    const code = sources.find(({ path }) => path === finding.file)?.text.split(
      "\n",
    )[finding.line - 1];
    const quoted = code && check.kind !== "written"
      ? [`    ${safeLine(code).trim().slice(0, 200)}`]
      : [];
    return [dim(findingLine(finding)), ...quoted];
  });
  const { override } = check;
  return [
    ...model
      ? sideBySide([["The student's answer", check.message], ["Model answer", model]], width)
      : wrap(check.message, width),
    ...findings,
    ...dialogueLines(check.transcript, MAX_DIALOGUE_LINES),
    ...override
      ? [
        yellow(
          `The work has changed since it was given ${override.score}` +
            (override.comment ? `: ${safeLine(override.comment)}` : "."),
        ),
      ]
      : [],
  ];
}
