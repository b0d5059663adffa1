/** A student's feedback as plain text, with a person's decisions, where a page cannot be sent. */

import { stripAnsiCode } from "@std/fmt/colors";
import { forStudent } from "../core/hidden.ts";
import { type CheckResult, exerciseTotals, isPending, type Report } from "../core/report.ts";
import { safeLine, safeText } from "./terminal_text.ts";
import { evidenceLines } from "./text.ts";

const WIDTH = 100;

const said = (comment?: string): string[] =>
  comment ? [`    Your teacher: ${safeText(comment)}`] : [];

function checkLines(check: CheckResult): string[] {
  const { title, score, maxScore, status, override, comment } = check;
  const points = isPending(check) ? `${maxScore} still to be decided` : `${score}/${maxScore}`;
  const isAtFault = status === "failed" && !(override && score >= maxScore);
  return [
    `  ${safeLine(title)}: ${check.settled ? "decided with the rest" : points}`,
    ...isAtFault ? evidenceLines(check, WIDTH) : [],
    ...said(override?.comment),
    ...said(comment),
  ];
}

export function feedbackText(full: Report): string {
  const report = forStudent(full);
  const { score, maxScore, pending, notes, checks, adjustments = [] } = report;
  const lines = [
    `Feedback on ${report.assignment}`,
    `Score: ${score} of ${maxScore}${pending > 0 ? `, and ${pending} still to be decided` : ""}.`,
    ...adjustments.flatMap(({ title, points, comment }) => [
      `  ${safeLine(title)}${points ? ` (${points > 0 ? "+" : ""}${points})` : ""}`,
      ...said(comment),
    ]),
    ...notes.map((note) => `Note: ${safeLine(note)}`),
    ...[...Map.groupBy(checks, ({ exercise }) => exercise)].flatMap(([id, own]) => {
      const { score, maxScore } = exerciseTotals(report, id);
      return ["", `${id ?? "Hand-in"}: ${score}/${maxScore}`, ...own.flatMap(checkLines)];
    }),
  ];
  return `${stripAnsiCode(lines.join("\n"))}\n`;
}
