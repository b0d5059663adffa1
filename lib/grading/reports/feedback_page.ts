/** One student's report, as a page to send to them. It has no script. */

import type { VNode } from "preact";
import { forStudent } from "../core/hidden.ts";
import { type CheckResult, type Report, totals } from "../core/report.ts";
import { counted } from "../core/words.ts";
import { LANGUAGES } from "../runners/languages.ts";
import type { Source } from "../runners/runner.ts";
import { checkList, standingOf } from "./html/checks.ts";
import { FEEDBACK_STYLE } from "./html/feedback_style.ts";
import { bar, el, h, renderPage } from "./html/page.ts";
import type { ClassSummary } from "./summary.ts";
import { safeLine } from "./terminal_text.ts";

interface Part {
  anchor: string;
  title: string;
  checks: CheckResult[];
}

function scoreBar({ score, pending, maxScore }: ReturnType<typeof totals>): VNode {
  return bar(maxScore, [["good", score], ["wait", pending]]);
}

function contentsRow({ anchor, title, checks }: Part): VNode {
  const sums = totals(checks);
  const link = h("a", { href: `#${anchor}` }, title);
  if (sums.maxScore > 0) {
    return el("li", link, scoreBar(sums), el("span.figure", `${sums.score} / ${sums.maxScore}`));
  }
  const standings = checks.map(standingOf);
  const word = standings.includes("failed") ? "To fix" : standings.includes("waiting") && "Waiting";
  return el("li", link, el("span"), el("span.figure.muted", word || "Fine"));
}

function overview(report: Report, parts: Part[]): VNode {
  const { score, maxScore, pending, checks } = report;
  const passed = checks.filter((check) => standingOf(check) === "passed").length;
  const waiting = pending > 0 &&
    ` Your teacher has yet to decide ${counted(pending, "point")}: neither earned nor lost so far.`;
  return el(
    "section.card",
    el("h2.unseen", "Score"),
    el("p.total", el("strong", score), el("span.muted", ` / ${maxScore}`)),
    scoreBar(report),
    el("p", `${passed} of ${counted(checks.length, "check")} passed.`, waiting),
    h("nav", { "aria-label": "Exercises" }, el("ul.plain", parts.map(contentsRow))),
  );
}

function section({ anchor, title, checks }: Part, sources: Source[]): VNode {
  const { score, maxScore, pending } = totals(checks);
  const points = maxScore > 0 &&
    el("p.figure", pending > 0 && [el("span.tag", `${pending} pending`), " "], [
      el("strong", score),
      ` / ${maxScore}`,
    ]);
  const heading = el("div.spread", h("h2", { id: anchor }, title), points);
  return el("section.card", heading, checkList(checks, sources));
}

/** `sources` are the student's own files, for the lines that findings are about. */
export function feedbackPage(
  full: Report,
  sources: Source[],
  name?: string,
  titles?: Pick<ClassSummary, "assignment" | "exercises">,
): string {
  const report = forStudent(full);
  const title = safeLine(titles?.assignment.title ?? report.assignment);
  const student = safeLine(name || report.submission);
  const groups = [...Map.groupBy(report.checks, ({ exercise }) => exercise)];
  const parts = groups.map(([id, checks], index): Part => ({
    anchor: `part-${index + 1}`,
    title: titles?.exercises.find((exercise) => exercise.id === id)?.title ??
      safeLine(id ?? "The hand-in"),
    checks,
  }));
  const byline = [
    "Feedback for ",
    el("strong", el("bdi", student)),
    report.language && ` · ${LANGUAGES[report.language].name}`,
    report.late && [" ", el("span.tag", "Late")],
  ];
  const notes = report.notes.length > 0 && el(
    "section.card.notice",
    el("h2", "About this hand-in"),
    el("ul", report.notes.map((note) => el("li", safeLine(note)))),
  );
  return renderPage({
    title: `${title}: feedback for ${student}`,
    style: FEEDBACK_STYLE,
    body: [
      el("header", el("h1", title), el("p.muted", byline)),
      el("main", parts.length > 0 && overview(report, parts), notes, [
        parts.map((part) => section(part, sources)),
      ]),
      el("footer", safeLine(`Graded by CS1 Labs ${report.grader}, with seed ${report.seed}.`)),
    ],
  });
}
