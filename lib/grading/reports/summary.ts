/** A whole class in brief: all that the class page and the spreadsheets are made from. */

import {
  type CheckKind,
  type CheckResult,
  isPending,
  type Report,
  roundPoints,
} from "../core/report.ts";
import type { Language } from "../runners/runner.ts";

export interface StudentRow {
  /** The student's page is `feedback/<id>.html`; encode the id in a link. */
  id: string;
  /** As the download gives it, or the pseudonym. */
  name: string;
  language: Language | null;
  /** Null while a refused submission has no score: it is not a 0. */
  score: number | null;
  maxScore: number;
  pending: number;
  /** What a bonus, a penalty and lateness add to the score. */
  extra?: number;
  /** Points by exercise id. Empty for a refused submission. */
  scores: Record<string, number>;
  late: boolean;
  /** Why the submission could not be graded, if it could not. */
  refusal: string | null;
  /** Ids of the checks that lost points, or failed with none to lose, whoever decided them. */
  failed: string[];
  /** Ids of the checks that wait for a person. */
  waiting: string[];
  /** What a person has scored, adjusted or remarked on. */
  changes?: Change[];
}

export interface Change {
  exercise: string | null;
  title: string;
  /** What it did to the score: "1.5 / 2", or "+3". Empty for a comment alone. */
  effect: string;
  comment: string;
}

/** One student's half of a pair: the lines that match the other's. */
export interface SimilarSide {
  id: string;
  passages: { path: string; from: number; to: number }[];
}

export interface SimilarPair {
  /** Empty for code that is in no exercise's file. */
  exercise: string;
  /** From 0 to 1. */
  similarity: number;
  sides: [SimilarSide, SimilarSide];
}

export interface CheckSummary {
  id: string;
  /** Null for a check on the whole hand-in. */
  exercise: string | null;
  kind: CheckKind;
  title: string;
  maxScore: number;
}

export interface ClassSummary {
  assignment: { id: string; title: string };
  maxScore: number;
  /** The percentage of the maximum that each day late costs. */
  latePenalty?: number;
  /** The exercises that were graded, in the handout's order. */
  exercises: { id: string; title: string; maxScore: number }[];
  /** Every check that a row may name, in the handout's order. */
  checks: CheckSummary[];
  /** The most similar first. Left out of a folder that was graded before these were found. */
  similar?: SimilarPair[];
  /** In order of id. */
  students: StudentRow[];
  /** What the teacher should know or put right: files of no student, overrides not used. */
  warnings: string[];
}

/** `settled` has no verdict of its own: a person has scored its exercise, or only commented. */
export type Standing = "failed" | "partial" | "waiting" | "settled" | "passed";

/** How a check stands, once a person's decision is counted. */
export function standingOf(check: CheckResult): Standing {
  const { status, override, score, maxScore } = check;
  if (isPending(check)) return "waiting";
  if (override && maxScore > 0) {
    return score >= maxScore ? "passed" : score > 0 ? "partial" : "failed";
  }
  return status === "passed" || status === "failed" ? status : "settled";
}

/** What an adjustment adds: "+3", "−2.5", or nothing. */
export function signed(points: number): string {
  return points === 0 ? "" : `${points > 0 ? "+" : "−"}${Math.abs(points)}`;
}

export function changesOf({ checks, adjustments = [] }: Report): Change[] {
  const onChecks = checks.filter(({ override, comment }) => override || comment).map((check) => ({
    exercise: check.exercise,
    title: `${check.exercise ?? "hand-in"}: ${check.title}`,
    effect: check.override && check.maxScore > 0 ? `${check.score} / ${check.maxScore}` : "",
    comment: check.override?.comment ?? check.comment!,
  }));
  return [
    ...onChecks,
    ...adjustments.map(({ exercise, title, points, comment }) => (
      { exercise, title, effect: signed(points), comment }
    )),
  ];
}

/**
 * A score that can stand beside others while points are pending: the share of those decided,
 * scaled to the maximum. A bonus or a penalty is not scaled. Null while none is decided.
 */
export function comparable(
  { score, pending, maxScore, extra = 0 }: Pick<
    StudentRow,
    "score" | "pending" | "maxScore" | "extra"
  >,
): number | null {
  if (score === null || pending === 0) return score;
  const decided = roundPoints(maxScore - pending);
  if (decided <= 0) return null;
  return score === 0 ? 0 : roundPoints((score - extra) * maxScore / decided + extra);
}

/** The class's comparable scores, in rising order. */
export function scoresOf(students: StudentRow[]): number[] {
  return students.flatMap((student) => comparable(student) ?? []).sort((a, b) => a - b);
}

/** Of scores in rising order, of which there must be one. */
export function medianOf(scores: number[]): number {
  const middle = (scores.length - 1) / 2;
  return roundPoints((scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2);
}

/** Whether some of the class's comparable scores are only estimates. */
export function isEstimated(students: StudentRow[]): boolean {
  return students.some((student) => student.pending > 0 && comparable(student) !== null);
}

/** A student's pending points in one exercise. */
export function pendingIn(
  { waiting }: StudentRow,
  exercise: string,
  checks: CheckSummary[],
): number {
  const own = checks.filter((check) => check.exercise === exercise && waiting.includes(check.id));
  return roundPoints(own.reduce((sum, { maxScore }) => sum + maxScore, 0));
}
