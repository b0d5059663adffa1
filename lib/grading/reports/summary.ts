/** A whole class in brief: all that the class page and the spreadsheets are made from. */

import type { CheckKind } from "../core/report.ts";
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
  /** Points by exercise id. Empty for a refused submission. */
  scores: Record<string, number>;
  late: boolean;
  /** Why the submission could not be graded, if it could not. */
  refusal: string | null;
  /** Ids of the checks that failed, unless a person has since given full points. */
  failed: string[];
  /** Ids of the checks that wait for a person. */
  waiting: string[];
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
  /** In order of id. */
  students: StudentRow[];
  /** What the teacher should know or put right: files of no student, overrides not used. */
  warnings: string[];
}
