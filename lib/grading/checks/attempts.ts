/** Runs one exercise's checks on its candidates, each at most once, and measures how they behave. */

import type { Runner } from "../runners/runner.ts";
import type { Candidate } from "./candidates.ts";
import type { Check, Exercise } from "./check.ts";
import type { Choice, Setting, Sought } from "./context.ts";
import { unwrittenIn } from "./find_function.ts";
import type { OpenReadings } from "./open_readings.ts";
import { type Outcome, runChecks } from "./run_checks.ts";
import { textOf } from "./sources.ts";
import { isUntouched, isUnwritten } from "./stubs.ts";

/** The share of the behaviour checks from which code behaves like the exercise. */
export const LIKE = 0.5;

/** The processor time in which a program shows whether it asks for anything. */
const GLANCE_MS = 500;

/** How far code gets. Code that crashes or hangs is at work, and at fault. */
export enum Activity {
  CannotRun,
  Unwritten,
  AsksNothing,
  AtWork,
}

export interface Attempt {
  candidate?: Candidate;
  choice?: Choice;
  outcomes: Outcome[];
  /** The shares of the behaviour checks, by weight. */
  passed: number;
  failed: number;
}

export class Attempts {
  /** The functions that the checks have asked for. */
  readonly sought: Sought[] = [];
  readonly #done = new Map<Candidate, Attempt>();

  constructor(
    readonly readings: OpenReadings,
    readonly setting: Setting,
    readonly exercise: Exercise,
    readonly checks: Check[],
  ) {}

  /** With no choice, the checks find the code by its name. */
  async run(choice?: Choice): Promise<Attempt> {
    const { setting, exercise, checks, sought } = this;
    const chosen = choice && { runner: choice.runner, choices: new Map([[exercise.id, choice]]) };
    const outcomes = await runChecks({ ...setting, ...chosen, sought }, exercise, checks);
    const weightOf = (status?: Outcome["status"]): number =>
      checks
        .filter(({ kind }, at) =>
          kind === "behaviour" && (!status || outcomes[at].status === status)
        )
        .reduce((sum, { weight }) => sum + (weight || 0.01), 0);
    const [passed, failed] = [weightOf("passed") / weightOf(), weightOf("failed") / weightOf()];
    return { choice, outcomes, passed, failed };
  }

  get count(): number {
    return this.#done.size;
  }

  known(candidate: Candidate): Attempt | undefined {
    return this.#done.get(candidate);
  }

  /** Takes an attempt that found its own way to this candidate as the candidate's. */
  adopt(candidate: Candidate, attempt: Attempt): void {
    const { runner, file } = candidate;
    this.#done.set(candidate, { ...attempt, candidate, choice: { runner, file } });
  }

  async of(candidate: Candidate): Promise<Attempt> {
    if (!this.#done.has(candidate)) {
      const runner = await this.#runnerFor(candidate);
      const file = runner.outlines.find(({ path }) => path === candidate.file.path);
      this.#done.set(candidate, { ...await this.run({ runner, file }), candidate });
    }
    return this.#done.get(candidate)!;
  }

  #runnerFor({ reading, file, start }: Candidate): Promise<Runner> {
    return this.readings.runnerFor(reading, start ? { path: file.path, owner: start } : undefined);
  }

  async activityOf(candidate: Candidate): Promise<Activity> {
    const { runner, file, start } = candidate;
    // What the grader cannot run for want of a library or a JDK may well work.
    if (file.missing.length > 0 || file.doubt) return Activity.AtWork;
    if (file.errors.length > 0) return Activity.CannotRun;
    if (isUntouched(file, textOf(runner, file))) return Activity.Unwritten;
    if (!this.exercise.program) {
      const isBlank = this.sought.every((wanted) => unwrittenIn(runner, file, wanted));
      return isBlank ? Activity.Unwritten : Activity.AtWork;
    }
    if (!file.isProgram) return Activity.CannotRun;
    const main = start ? undefined : file.functions.find(({ name }) => name === "main");
    if (main && isUnwritten(file, textOf(runner, file), main)) return Activity.AsksNothing;
    const [[{ stop }]] = await (await this.#runnerFor(candidate)).replay(
      { kind: "program", file: file.path },
      [{ seed: this.setting.seed, answers: [] }],
      GLANCE_MS,
    );
    return stop.kind === "exited" ? Activity.AsksNothing : Activity.AtWork;
  }
}
