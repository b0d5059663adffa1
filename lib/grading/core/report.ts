/** The result of grading one submission: plain data, and the format of `reports/<id>.json`. */

export type Language = "typescript" | "java";

/** The grader's release. It is part of what decides whether a stored report is still good. */
export const GRADER_VERSION = "0.1.0";

export type CheckKind = "behaviour" | "style" | "written" | "handin";

/** `review`: a person must decide. `error`: our fault, not the student's. */
export type Status = "passed" | "failed" | "review" | "error";

/** One side's turn in a dialogue. */
export interface Utterance {
  from: "program" | "player";
  text: string;
}

/** A remark on one line of the student's source. */
export interface Finding {
  file: string;
  line: number;
  severity: "error" | "warning";
  message: string;
}

/** One thing that a person can tell the grader: what some of a program's words mean. */
export interface Fact {
  phrase: string;
  choices: string[];
}

export interface CheckResult {
  /** Stable: rubrics and overrides name it. */
  id: string;
  /** Null for a check on the whole hand-in. */
  exercise: string | null;
  kind: CheckKind;
  title: string;
  status: Status;
  score: number;
  maxScore: number;
  message: string;
  transcript: Utterance[];
  findings: Finding[];
  /** A person's decision, which `score` then follows. */
  override: { score: number; comment: string } | null;
  /** A person's comment that came with no score, and so changes nothing. */
  comment?: string;
  /** It waited for a person, who has since given a score to its exercise or to the whole. */
  settled?: true;
  /** How to run its dialogue again. It is stored for marking, and is in no published report. */
  replay?: { target: object; seed: number; answers: string[] };
  /** What would let the grader judge it. This too is only for marking. */
  fact?: Fact;
  /** There if the student is to learn only the verdict, and after a failure, this hint. */
  hidden?: { hint: string };
}

/** A change to the score, or a comment, that is about more than one check. */
export interface Adjustment {
  kind: "exercise" | "bonus" | "penalty" | "late-days" | "total";
  /** Null unless it is about one exercise. */
  exercise: string | null;
  /** Its line for the student: "Late by 2 days, at 10% a day". */
  title: string;
  /** What it adds to the score: negative if it takes off, and 0 for a comment alone. */
  points: number;
  comment: string;
}

export interface Report {
  version: 1;
  assignment: string;
  submission: string;
  /** Null when there is no code. */
  language: Language | null;
  fingerprint: string;
  grader: string;
  seed: number;
  notes: string[];
  late: boolean;
  /** The days begun since the deadline, where they are known. Otherwise `late` counts as one. */
  lateDays?: number;
  /** The final score: that of the checks, plus the points of the adjustments. */
  score: number;
  maxScore: number;
  /** Points that wait for a person: neither earned nor lost. */
  pending: number;
  checks: CheckResult[];
  /** In the order in which they apply. Left out when there are none. */
  adjustments?: Adjustment[];
}

/** Points are kept to two decimal places. */
export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100;
}

/** Whether a person has yet to decide this check. */
export function isPending(check: CheckResult): boolean {
  const waited = check.status === "review" || check.status === "error";
  return waited && check.override === null && !check.settled;
}

/** The totals of some checks, before any adjustment. */
export function totals(checks: CheckResult[]): Pick<Report, "score" | "maxScore" | "pending"> {
  const sum = (points: (check: CheckResult) => number): number =>
    roundPoints(checks.reduce((total, check) => total + points(check), 0));
  return {
    score: sum((check) => check.score),
    maxScore: sum((check) => check.maxScore),
    pending: sum((check) => isPending(check) ? check.maxScore : 0),
  };
}

/** The totals of one exercise, with the score that a person may have set for it. */
export function exerciseTotals(report: Report, id: string | null): ReturnType<typeof totals> {
  const sums = totals(report.checks.filter(({ exercise }) => exercise === id));
  const set = report.adjustments?.find(({ exercise }) => id !== null && exercise === id);
  return { ...sums, score: roundPoints(sums.score + (set?.points ?? 0)) };
}
