/** All that a check can see and do while one exercise of one submission is graded. */

import { type Random, seededRandom } from "../../../mod.ts";
import type { Exercise } from "./check.ts";
import type { Submission, SubmittedFile } from "../intake/submission.ts";
import { TimeBudget } from "./time_budget.ts";
import type { FileOutline } from "../runners/outline.ts";
import type { Runner } from "../runners/runner.ts";

/** Where an exercise was found to be, by how the files behave. */
export interface Choice {
  runner: Runner;
  /** The file that starts its program, or that holds its function. */
  file?: FileOutline;
  /** With no file, what a person must decide. With neither, it was not handed in. */
  question?: string;
}

/** A function that a check has asked for. */
export interface Sought {
  name: string;
  /** Of parameters. */
  count: number;
  /** Where it was first found. */
  file?: FileOutline;
}

/** What is the same for every exercise of a submission. */
export interface Setting {
  submission: Submission;
  /** Null when there is no code. */
  runner: Runner | null;
  /** The exercises being graded: all of the assignment's, unless `--only` names some. */
  graded: Exercise[];
  /** Every exercise of the assignment. */
  exercises: Exercise[];
  /** By exercise id. Without one, an exercise's code is found by its name and its words. */
  choices?: Map<string, Choice>;
  /** Grows as the checks ask for functions. */
  sought?: Sought[];
  support: SubmittedFile[];
  unsandboxed: boolean;
  seed: number;
  /** Each letter's lowest mark, when the rubric gives a scale. */
  gradeScale?: Record<string, number>;
}

export interface Context extends Setting {
  /** Null for a check on the whole hand-in. */
  exercise: Exercise | null;
  /** Shortens the time allowed once this exercise's code has run away. */
  budget: TimeBudget;
  /** Random numbers that follow `--seed` and the purpose, whichever other checks have run. */
  random(purpose: string): Random;
  /** Does `work` once for this exercise, and gives every later caller its result or verdict. */
  once<T>(work: (context: Context) => T): T;
}

/** Random numbers that follow a seed and a purpose. */
export function randomFor(seed: number, purpose: string): Random {
  let hash = seed % 2 ** 31;
  for (const letter of purpose) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  return seededRandom(hash >>> 0);
}

export function createContext(setting: Setting, exercise: Exercise | null): Context {
  const done = new Map<unknown, { value?: unknown; error?: unknown }>();
  const context: Context = {
    ...setting,
    exercise,
    budget: new TimeBudget(setting.runner),
    random: (purpose) => randomFor(setting.seed, purpose),
    once<T>(work: (context: Context) => T): T {
      if (!done.has(work)) {
        try {
          done.set(work, { value: work(context) });
        } catch (error) {
          done.set(work, { error });
        }
      }
      const result = done.get(work)!;
      if ("error" in result) throw result.error;
      return result.value as T;
    },
  };
  return context;
}
