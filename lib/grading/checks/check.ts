/** The vocabulary in which checks are written. */

import type { Claim, Run } from "./witness.ts";
import type { Context } from "./context.ts";
import type { CheckKind, Finding, Utterance } from "../core/report.ts";

/** What backs a verdict. */
export interface Evidence {
  transcript?: Utterance[];
  findings?: Finding[];
  /** The run or call that the verdict is about. */
  run?: Run;
  /** With a claim on that run, a failure stands only if the verifier proves it. */
  claim?: Claim;
}

/** A check passes by returning, with a remark if it has one. Otherwise it throws a `Verdict`. */
export type Pass = void | (Evidence & { message?: string });

/** Ends a check that did not pass, from however deep in its story. */
export class Verdict extends Error {
  constructor(
    readonly status: "failed" | "review",
    message: string,
    readonly evidence: Evidence = {},
  ) {
    super(message);
  }
}

/** Fails the check. The message tells a beginner what happened and what should have. */
export function fail(message: string, evidence?: Evidence): never {
  throw new Verdict("failed", message, evidence);
}

/** Leaves the check to a person. The message holds the one question that they must answer. */
export function review(message: string, evidence?: Evidence): never {
  throw new Verdict("review", message, evidence);
}

/** A written question and its model answer, in Markdown that also reads well as plain text. */
export interface ModelAnswer {
  question: string;
  answer?: string;
}

export interface Check {
  /** Unique in its exercise. The report's id is `<exercise>/<id>`. */
  id: string;
  title: string;
  kind: CheckKind;
  /** Its share of the exercise's points, against the other checks' weights. */
  weight: number;
  /** A student learns that it failed, but not the input. */
  hidden?: boolean;
  /** All that a student is told when a hidden check fails. */
  hint?: string;
  /** For a written check, what the person who marks it is shown. */
  model?: ModelAnswer;
  run(context: Context): Pass | Promise<Pass>;
}

function checkOfKind(kind: CheckKind) {
  return (id: string, title: string, weight: number, run: Check["run"]): Check => ({
    id,
    title,
    kind,
    weight,
    run,
  });
}

/** A check on what the code does. */
export const check = checkOfKind("behaviour");
/** A check on how the code is written. */
export const styleCheck = checkOfKind("style");
/** An answer in words, which only a person can grade. */
export const writtenCheck = checkOfKind("written");
/** A check that files are there, and compile. */
export const handinCheck = checkOfKind("handin");

export interface Exercise {
  id: string;
  title: string;
  points: number;
  /** The student's file, without its extension: the handout's name, or our starter's. */
  file: string | null;
  /** Where the reference solution is, from the project's root. */
  solution: string;
  /** The function that it is about, if it is about just one. */
  function?: string;
  /** There if it is a program. What it holds helps to find it in a file of any name. */
  program?: {
    /** Matches the name of a file that holds it. */
    name?: RegExp;
    /** Match its source. The more that do, the likelier the file. */
    clues?: RegExp[];
  };
  checks: Check[];
}
