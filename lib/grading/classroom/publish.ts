/** Results and a person's decisions -> the reports, pages and sheets of the out folder. */

import { exerciseTotals, isPending, type Report, roundPoints } from "../core/report.ts";
import type { GradebookTally } from "../reports/class_text.ts";
import { fillGradebook, type Graded, undoChanges } from "../reports/gradebook.ts";
import { type Gradebook, openGradebook } from "../reports/gradebook_layout.ts";
import { gradesCsv } from "../reports/grades_csv.ts";
import { indexPage } from "../reports/index_page.ts";
import { readSheetBytes } from "../reports/sheet.ts";
import {
  changesOf,
  type ClassSummary,
  type Standing,
  standingOf,
  type StudentRow,
} from "../reports/summary.ts";
import { withCommentsMasked } from "./anonymise.ts";
import type { ClassList } from "./class_list.ts";
import { applyOverrides, type Override, REFUSED } from "./overrides.ts";
import type { Member } from "./roster.ts";
import { similarCsv } from "./similar_work.ts";
import type { Manifest, Plan, Result, Store } from "./store.ts";
import { hasFeedbackZip, writeUpload } from "./upload.ts";

export const GRADEBOOK = "gradebook.csv";
const LOST: Standing[] = ["failed", "partial"];

/** One student's part in the class's files. It is all that is kept of them in memory. */
export interface Published extends Graded {
  warnings: string[];
}

export interface ClassOutcome {
  summary: ClassSummary;
  gradebook: GradebookTally | null;
}

function rowOf(plan: Plan, { id, name }: Member, report: Report): StudentRow {
  const { language, maxScore, pending, late, checks, adjustments = [] } = report;
  const extra = adjustments.filter(({ kind }) => kind !== "exercise");
  const refused = checks.find(({ id }) => id === REFUSED);
  const pointsIn = (id: string): number => exerciseTotals(report, id).score;
  // The plan's own strings, so that a large class does not hold a copy of them for each student.
  const idsOf = (some: Report["checks"]): string[] =>
    plan.checks.map(({ id }) => id).filter((id) => some.some((check) => check.id === id));
  return {
    id,
    name,
    language,
    score: refused && isPending(refused) ? null : report.score,
    maxScore,
    pending,
    extra: extra.reduce((sum, { points }) => sum + points, 0),
    scores: refused ? {} : Object.fromEntries(plan.exercises.map(({ id }) => [id, pointsIn(id)])),
    late,
    refusal: refused?.message ?? null,
    failed: refused ? [] : idsOf(checks.filter((one) => LOST.includes(standingOf(one)))),
    changes: changesOf(report),
    waiting: idsOf(checks.filter(isPending)),
  };
}

/** Writes a student's report and page, unless the result is old and they already show it. */
export async function publishStudent(
  store: Store,
  plan: Plan,
  member: Member,
  result: Result,
  own: Override[],
  isNew: boolean,
  masking?: ClassList,
): Promise<Published> {
  const { report: decided, warnings } = applyOverrides(plan, result, own);
  const report = masking ? withCommentsMasked(decided, masking) : decided;
  const [page, data] = [`feedback/${member.id}.html`, `reports/${member.id}.json`];
  const json = `${JSON.stringify(report, null, 2)}\n`;
  if (isNew || !store.holds(data, json) || !store.has(page)) {
    const { feedbackPage } = await import("../reports/feedback_page.ts");
    store.write(page, feedbackPage(report, result.sources, member.name, plan));
    store.write(data, json);
  }
  return { identity: member.identity, row: rowOf(plan, member, report), warnings };
}

/** The sheet that an earlier run filled in, as it was before, to be filled in afresh. */
export function earlierGradebook(store: Store, manifest: Manifest | null): Gradebook | undefined {
  if (!manifest?.column || !store.has(GRADEBOOK)) return undefined;
  const path = store.path(GRADEBOOK);
  const book = openGradebook(readSheetBytes(path), path, manifest.assignment, manifest.column);
  undoChanges(book, store.readChanges());
  return book;
}

/** Writes the files that are about the whole class. */
export function publishClass(
  store: Store,
  manifest: Manifest,
  published: Published[],
  warnings: string[],
  book?: Gradebook,
): ClassOutcome {
  const { assignment, maxScore, exercises, checks } = manifest;
  const students = published.map(({ row }) => row);
  const filled = book && fillGradebook(book, published, store.readChanges());
  const waiting = students.filter(({ pending }) => pending > 0);
  const points = roundPoints(waiting.reduce((sum, { pending }) => sum + pending, 0));
  const summary: ClassSummary = {
    assignment,
    maxScore,
    latePenalty: manifest.latePenalty,
    exercises,
    checks,
    similar: manifest.similar,
    students,
    warnings: [
      ...manifest.warnings,
      ...students.length > 1 && students.every(({ failed }) => failed.includes("handin/files"))
        ? [`No one handed in the files that ${assignment.id} asks for. Is it the right assignment?`]
        : [],
      ...warnings,
      ...published.flatMap(({ warnings }) => warnings),
      ...filled?.warnings ?? [],
      ...writeUpload(store, book, filled),
      ...filled && points > 0
        ? [`The gradebook leaves out ${points} points that are still pending. Decide them first.`]
        : [],
    ],
  };
  if (manifest.similar) store.write("similar.csv", similarCsv(manifest.similar));
  store.write("grades.csv", gradesCsv(summary));
  if (filled) {
    store.write(GRADEBOOK, filled.bytes);
    store.writeChanges(filled.changes);
  }
  store.write("index.html", indexPage(summary, (id) => store.readResult(id)?.sources ?? []));
  const about = { column: manifest.column!, hasFeedback: hasFeedbackZip(store) };
  return { summary, gradebook: filled ? { ...filled, ...about, lms: book!.lms } : null };
}
