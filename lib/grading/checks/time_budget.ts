/** Keeps an exercise whose code runs away from costing more than a few seconds. */

import { review } from "./check.ts";
import { LEAST_CPU_MS, LIMIT_MESSAGES, SHORT_STEP_MS, STEP_MS } from "../runners/limits.ts";
import { isRunaway, type Runner, type Step, type Stop } from "../runners/runner.ts";

/** What a hang is reckoned to cost once the allowance is short: it is stopped after few ticks. */
const SHORT_HANG_MS = 120;

/**
 * Past the first cost, no more runaways are risked to learn something, and past the second none at
 * all. The cost is reckoned and not timed, so that a busy machine changes no verdict.
 */
const [LOW_MS, SPENT_MS] = [4300, 5200];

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

  /**
   * The time for the next step. It is short after a runaway: a step that only needed longer is
   * cleared by the second opinion. If there is none left, the check goes to a person.
   */
  allowance(): number {
    if (this.#costMs <= SPENT_MS) return this.runaways > 0 ? SHORT_STEP_MS : STEP_MS;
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
    const wasCounted = stop.message === LIMIT_MESSAGES.loop && "place" in stop && stop.place;
    const tookMs = this.runaways === 0 ? STEP_MS : wasCounted ? SHORT_HANG_MS : LEAST_CPU_MS;
    this.#costMs += (filled || stop.kind === "hung" ? tookMs : 0) + costs.runaway +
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
