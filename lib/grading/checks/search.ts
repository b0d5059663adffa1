/** Finds the candidate that behaves most like one exercise, trying as few as it can. */

import type { Reading } from "../runners/mod.ts";
import { Activity, type Attempt, type Attempts, LIKE } from "./attempts.ts";
import { areRelated, byLikelihood, type Candidate, candidatesIn } from "./candidates.ts";
import { isNamedFor } from "./hints.ts";

/** The most candidates that one exercise's checks are run on. */
export const MAX_ATTEMPTS = 6;

/** A program that passes less than this may be another program altogether. */
const UNLIKE = 0.2;

/** Code that waits for a person outranks code that is unlike the exercise, and no other. */
const merit = ({ passed, failed }: Attempt): number => passed + (1 - passed - failed) * 0.49;

/** Whether there is evidence, in its words or in what it does, that this is the exercise. */
export const isEvident = ({ candidate, passed }: Attempt): boolean =>
  !candidate!.disputed && (candidate!.hinted || passed >= LIKE);

/** Whether the student plainly meant one file and not the other. */
const outranks = (meant: Candidate, other: Candidate): boolean =>
  other.old !== meant.old
    ? other.old && (meant.hinted || other.reading.older.length > 0)
    : meant.naming > other.naming;

export class Search {
  /** The likeliest first. */
  readonly candidates: Candidate[] = [];
  /** The best attempt for which there is evidence. */
  best?: Attempt;
  /** A program that behaves like the exercise, where the one that is named for it does not. */
  challenger?: Candidate;
  /** What came of letting the checks find their own functions. */
  unguided?: Attempt;

  constructor(readonly attempts: Attempts) {}

  /** `isTaken` candidates, which other exercises have, are tried last. */
  async run(isTaken: (candidate: Candidate) => boolean): Promise<void> {
    const { attempts, candidates } = this;
    const [main, ...others] = attempts.readings.all;
    if (!attempts.exercise.program) this.unguided = await attempts.run();
    await this.#add([main], isTaken);
    const found = candidates.find(({ file }) => file === attempts.sought[0]?.file);
    if (found && this.unguided) attempts.adopt(found, this.unguided);
    const first = candidates.length > 0 ? await attempts.of(candidates[0]) : undefined;
    if (first && isEvident(first)) this.best = first;
    if (this.best?.passed === 1 || (candidates.length < 2 && others.length === 0)) return;

    const isAtWork = first && await attempts.activityOf(candidates[0]) === Activity.AtWork;
    const isPlain = isAtWork && candidates[0].naming > 0;
    if (!isPlain || first.passed < LIKE) {
      await this.#add(others.filter(({ older }) => older.length === 0 || !isPlain), isTaken);
    }
    if (candidates.length > 0) await this.#compare();
  }

  async #add(readings: Reading[], isTaken: (candidate: Candidate) => boolean): Promise<void> {
    const { setting, exercise, sought } = this.attempts;
    for (const reading of readings) {
      const runner = await this.attempts.readings.runnerIfPossible(reading);
      if (!runner) continue;
      this.candidates.push(...candidatesIn({ ...setting, runner, exercise }, reading, sought));
    }
    const isLast = (one: Candidate): number => Number(!one.hinted && isTaken(one));
    this.candidates.sort((a, b) => isLast(a) - isLast(b) || byLikelihood(a, b));
  }

  /** The attempt on a candidate, unless the most have been made. */
  async attempt(candidate: Candidate): Promise<Attempt | undefined> {
    const { attempts } = this;
    return attempts.count < MAX_ATTEMPTS ? await attempts.of(candidate) : attempts.known(candidate);
  }

  async #compare(): Promise<void> {
    const [meant, ...rest] = this.candidates;
    const first = await this.attempts.of(meant);
    const activity = await this.attempts.activityOf(meant);
    this.best = isEvident(first) ? first : undefined;
    for (const other of rest) {
      const best: Attempt | undefined = this.best;
      if (best?.passed === 1) return;
      const isSettled = best !== undefined && best.passed >= LIKE &&
        (best !== first || activity === Activity.AtWork);
      if (isSettled && (!other.hinted || outranks(best.candidate!, other))) continue;
      const standing = outranks(meant, other)
        ? await this.#standing(first, activity, other)
        : "peer";
      const attempt = standing && await this.attempt(other);
      if (!attempt) continue;
      // A compiler's error in the file that was meant says more than the faults of some other file.
      const isNoBetter = activity === Activity.CannotRun && outranks(meant, other) &&
        attempt.passed < LIKE && (other.old || other.naming === 0);
      if (isNoBetter) continue;
      if (standing === "challenger") {
        if (attempt.passed >= LIKE && !other.disputed) this.challenger ??= other;
      } else if (isEvident(attempt) && await this.#beats(attempt, best)) this.best = attempt;
    }
  }

  /** Of two that do equally badly, one that runs has more to tell than one that does not. */
  async #beats(attempt: Attempt, best?: Attempt): Promise<boolean> {
    if (!best || merit(attempt) !== merit(best)) return !best || merit(attempt) > merit(best);
    const runs = async ({ candidate }: Attempt): Promise<boolean> =>
      await this.attempts.activityOf(candidate!) > Activity.Unwritten;
    return !await runs(best) && await runs(attempt);
  }

  /** What another file may be to one that was plainly meant. A fault in that one must count. */
  async #standing(
    first: Attempt,
    activity: Activity,
    other: Candidate,
  ): Promise<"peer" | "challenger" | undefined> {
    const { exercise, setting } = this.attempts;
    const meant = first.candidate!;
    if (activity <= Activity.Unwritten) return "peer";
    if (other.old || !exercise.program) return;
    if (areRelated(meant, other) || (meant.naming < 2 && first.failed + first.passed === 0)) {
      return "peer";
    }
    if (activity === Activity.AsksNothing) {
      return await this.attempts.activityOf(other) === Activity.AtWork ? "peer" : undefined;
    }
    const isStranger = other.naming === 0 &&
      !setting.exercises.some((one) => isNamedFor(one, other.file));
    if (isStranger && first.passed < UNLIKE && first.failed > 0) return "challenger";
  }
}
