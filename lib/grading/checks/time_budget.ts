/** Keeps an exercise whose code runs away from costing more than a few seconds. */

import { review } from "./check.ts";
import { LIMIT_MESSAGES } from "../runners/limits.ts";
import { isRunaway, type Runner, type Step, type Stop } from "../runners/runner.ts";

/**
 * The processor time allowed for one step, by the number of runaways so far. A correct step takes
 * well under a millisecond, so even the last is generous.
 */
const ALLOWANCES_MS = [800, 200, 100, 50];

/**
 * Past the first cost, no more runaways are risked to learn something, and past the second none at
 * all. The cost is reckoned and not timed, so that a busy machine changes no verdict.
 */
const [LOW_MS, SPENT_MS] = [2850, 3550];

const placeOf = (stop: Stop): string => JSON.stringify("place" in stop ? stop.place : undefined);

export class TimeBudget {
  readonly #runaways: Stop[] = [];
  #cause: string | undefined;
  #costMs: number;
  #launches: number;

  constructor(private readonly runner: Runner | null) {
    this.#costMs = runner?.costs.exercise ?? 0;
    this.#launches = Math.max(1, runner?.launches ?? 0);
  }

  get runaways(): number {
    return this.#runaways.length;
  }

  get isLow(): boolean {
    return this.#costMs > LOW_MS;
  }

  get #allowedMs(): number {
    return ALLOWANCES_MS[Math.min(this.runaways, ALLOWANCES_MS.length - 1)];
  }

  /** The processor time for the next step. If there is none left, the check goes to a person. */
  allowance(): number {
    if (this.#costMs <= SPENT_MS) return this.#allowedMs;
    review(
      `The code ran away again and again (${this.#cause}), so this was not tried. ` +
        "Would it work otherwise?",
    );
  }

  /**
   * Takes note of a step, and hands it back. A loop that was once seen to fill the memory keeps
   * that cause, though it is no longer given the time to.
   */
  observe(step: Step): Step {
    const { stop } = step;
    if (!("message" in stop)) return step;
    const overflowed = stop.message.includes("endless recursion");
    if (!isRunaway(stop) && !overflowed) return step;
    const { launches, costs } = this.runner!;
    this.#cause ??= stop.message;
    if (overflowed) this.#costMs += costs.overflow;
    if (!isRunaway(stop)) return step;
    const filled = stop.kind === "out-of-memory";
    this.#costMs += (filled || stop.kind === "hung" ? this.#allowedMs : 0) + costs.runaway +
      (filled ? costs.memory : 0) + (launches - this.#launches) * costs.launch;
    this.#launches = launches;
    const greedy = this.#runaways.find((one) =>
      one.kind === "out-of-memory" && placeOf(one) === placeOf(stop)
    );
    this.#runaways.push(stop);
    if (greedy && stop.message === LIMIT_MESSAGES.loop) step.stop = greedy;
    return step;
  }
}
