import { isRunaway, type Step } from "./runners/runner.ts";

/** The processor time allowed for one step, by the number of runaways so far. */
const ALLOWANCES_MS = [1000, 400, 200, 100, 100, 100, 50];

/**
 * Keeps an exercise whose code runs away from costing more than a few seconds. A correct step
 * takes well under a millisecond, so even the last allowance is generous.
 */
export class Patience {
  #runaways = 0;

  get cpuMs(): number {
    return ALLOWANCES_MS[Math.min(this.#runaways, ALLOWANCES_MS.length - 1)];
  }

  /** Takes note of a step, and hands it back. */
  observe(step: Step): Step {
    if (isRunaway(step.stop)) this.#runaways++;
    return step;
  }
}
