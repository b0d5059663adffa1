/** A class's results, in a few lines for the terminal. */

import { bold, yellow } from "@std/fmt/colors";
import { roundPoints } from "../core/report.ts";
import { counted } from "../core/words.ts";
import { shorten } from "../core/trim.ts";
import type { Lms } from "../intake/lms_names.ts";
import type { Filled } from "./gradebook.ts";
import { type ClassSummary, isEstimated, medianOf, scoresOf } from "./summary.ts";
import { safeLine } from "./terminal_text.ts";
import { uploadSteps } from "./upload_sheet.ts";

/** How the teacher's sheet was filled in. */
export type GradebookTally = Omit<Filled, "bytes" | "changes"> & {
  column: string;
  lms: Lms;
  hasFeedback: boolean;
};

function scoreLines({ students, maxScore }: ClassSummary): string[] {
  const scores = scoresOf(students);
  if (scores.length === 0) return [];
  const highest = scores.at(-1)!;
  const title = isEstimated(students) ? "Estimated scores" : "Scores";
  return [
    `${title} out of ${maxScore}: lowest ${scores[0]}, median ${medianOf(scores)}, highest ` +
    (highest > maxScore
      ? `${maxScore}, and ${roundPoints(highest - maxScore)} of extra credit.`
      : `${highest}.`),
    ...isEstimated(students)
      ? ["  Where points are pending, these go by the share of those decided."]
      : [],
  ];
}

function gradebookLine({ column, count: filled, replaced, absent }: GradebookTally): string {
  return `Gradebook: ${counted(filled, "grade")} in the column "${safeLine(column)}"` +
    (replaced > 0 ? `, ${replaced} of them in place of another` : "") +
    (absent > 0 ? `; ${counted(absent, "row")} with no submission left untouched.` : ".");
}

export function classText(
  summary: ClassSummary,
  gradebook: GradebookTally | null,
  folder: string,
): string {
  const { students, warnings } = summary;
  const late = students.filter(({ late }) => late).length;
  const cost = summary.latePenalty
    ? `Each day begun cost ${summary.latePenalty}% of the maximum.`
    : "No points were taken off.";
  const waiting = students.filter(({ pending }) => pending > 0);
  const points = roundPoints(waiting.reduce((sum, { pending }) => sum + pending, 0));
  const refused = students.filter(({ score }) => score === null);
  const causes = Map.groupBy(refused, ({ refusal }) => shorten(refusal ?? "", 500));
  const place = safeLine(/^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`);
  return [
    ...scoreLines(summary),
    ...late > 0 ? [`Marked late: ${late}. ${cost}`] : [],
    ...gradebook ? [gradebookLine(gradebook)] : [],
    ...refused.length > 0 ? [bold(`Not graded, and so without a score: ${refused.length}.`)] : [],
    ...[...causes].map(([cause, rows]) =>
      safeLine(`  ${rows.map(({ id }) => id).join(", ")}: ${cause}`)
    ),
    ...summary.similar?.length
      ? [
        `Similar work, which is not proof: ${
          counted(summary.similar.length, "pair")
        } in similar.csv.`,
      ]
      : [],
    ...warnings.map((warning) => `${yellow("Warning:")} ${safeLine(warning)}`),
    ...waiting.length > 0
      ? [
        `Pending: ${counted(points, "point")} in ${counted(waiting.length, "submission")}. ` +
        `To decide them, run: labs review ${place}`,
      ]
      : [],
    ...gradebook ? uploadSteps(gradebook.lms, gradebook.hasFeedback, folder).map(safeLine) : [],
    `The class at a glance: ${safeLine(folder.replace(/[/\\]$/, ""))}/index.html`,
    "",
  ].join("\n");
}
