/** One student's report, as a page to send to them. It has no script. */

import type { VNode } from "preact";
import {
  type Adjustment,
  type CheckResult,
  exerciseTotals,
  type Report,
  roundPoints,
  type totals,
} from "../core/report.ts";
import { counted } from "../core/words.ts";
import { LANGUAGES } from "../runners/languages.ts";
import type { Source } from "../runners/runner.ts";
import { checkList, teacherComment } from "./html/checks.ts";
import { FEEDBACK_STYLE } from "./html/feedback_style.ts";
import { bar, el, h, renderPage } from "./html/page.ts";
import { isRefusal, studentView } from "./student_view.ts";
import { type ClassSummary, signed, standingOf } from "./summary.ts";
import { safeLine } from "./terminal_text.ts";

type Sums = ReturnType<typeof totals>;

interface Part {
  anchor: string;
  title: string;
  checks: CheckResult[];
  sums: Sums;
  adjustment?: Adjustment;
}

function scoreBar({ score, pending, maxScore }: Sums): VNode {
  return bar(maxScore, [["good", score], ["wait", pending]]);
}

/** Pending points are not lost, so the score is out of those that have been decided. */
function figureOf({ score, pending, maxScore }: Sums): VNode {
  const decided = roundPoints(maxScore - pending);
  return el(
    "span.figure",
    decided > 0 && [el("strong", score), ` / ${decided}`],
    pending > 0 && [" ", el("span.tag", `${pending} pending`)],
  );
}

function contentsRow({ anchor, title, checks, sums }: Part): VNode {
  const link = h("a", { href: `#${anchor}` }, title);
  if (sums.maxScore > 0) return el("li", link, scoreBar(sums), figureOf(sums));
  const standings = checks.map(standingOf);
  const word = standings.includes("failed") ? "To fix" : standings.includes("waiting") && "Waiting";
  return el("li", link, el("span"), el("span.figure.muted", word || "Fine"));
}

function overview(report: Report, parts: Part[]): VNode {
  const { score, maxScore, pending, checks } = report;
  const decided = roundPoints(maxScore - pending);
  const judged = checks.map(standingOf).filter((one) => one !== "waiting" && one !== "settled");
  const passed = judged.filter((standing) => standing === "passed").length;
  const isRefused = checks.some(isRefusal);
  const total = pending > 0 && decided === 0
    ? el("strong", "No score yet")
    : [el("strong", score), el("span.muted", ` / ${decided}${pending > 0 ? " so far" : ""}`)];
  return el(
    "section.card",
    el("h2.unseen", "Score"),
    el("p.total", total),
    scoreBar(report),
    el(
      "p",
      !isRefused && judged.length > 0 && `${passed} of ${counted(judged.length, "check")} passed. `,
      pending > 0 &&
        `Your teacher has yet to decide ${counted(pending, "point")} of the ${maxScore}: ` +
          "neither earned nor lost so far.",
    ),
    !isRefused && h("nav", { "aria-label": "Exercises" }, el("ul.plain", parts.map(contentsRow))),
  );
}

function adjustmentLine({ title, points, comment }: Adjustment): VNode {
  const line = el("div.spread", el("span", safeLine(title)), el("strong.figure", signed(points)));
  return el("div.check.adjustment", line, teacherComment(comment));
}

/** Those on one exercise are shown with it. */
function adjustments(report: Report): VNode | false {
  const lines = (report.adjustments ?? []).filter(({ exercise }) =>
    exercise === null || report.checks.every((check) => check.exercise !== exercise)
  );
  return lines.length > 0 && el("section.card", el("h2", "Adjustments"), lines.map(adjustmentLine));
}

function section({ anchor, title, checks, sums, adjustment }: Part, sources: Source[]): VNode {
  const points = sums.maxScore > 0 && !checks.some(isRefusal) && figureOf(sums);
  const heading = el("div.spread", h("h2", { id: anchor }, title), points);
  return el("section.card", heading, adjustment && adjustmentLine(adjustment), [
    checkList(checks, sources),
  ]);
}

/** `sources` are the student's own files, for the lines that findings are about. */
export function feedbackPage(
  full: Report,
  sources: Source[],
  name?: string,
  titles?: Pick<ClassSummary, "assignment" | "exercises">,
): string {
  const report = studentView(full);
  const title = safeLine(titles?.assignment.title ?? report.assignment);
  const student = safeLine(name || report.submission);
  const groups = [...Map.groupBy(report.checks, ({ exercise }) => exercise)];
  const parts = groups.map(([id, checks], index): Part => ({
    anchor: `part-${index + 1}`,
    title: titles?.exercises.find((exercise) => exercise.id === id)?.title ??
      safeLine(id ?? "The hand-in"),
    checks,
    sums: exerciseTotals(report, id),
    adjustment: report.adjustments?.find(({ exercise }) => id !== null && exercise === id),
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
      el("main", parts.length > 0 && overview(report, parts), adjustments(report), notes, [
        parts.map((part) => section(part, sources)),
      ]),
      el("footer", safeLine(`Graded by CS1 Labs ${report.grader}, with seed ${report.seed}.`)),
    ],
  });
}
