/** Timers and `performance`, on the run's simulated clock. */

import { LIMIT_MESSAGES, SLEEP_MS } from "../../limits.ts";
import type { Timer } from "./clock.ts";
import type { Run } from "./run.ts";

type Action = (...args: unknown[]) => void;

export const OVERSLEPT = { kind: "hung", message: LIMIT_MESSAGES.sleep } as const;

/** A sleep that blocks, as `Atomics.wait` does. */
export function block(run: Run, ms = Infinity): "timed-out" {
  run.clock.sleep(Number.isNaN(Number(ms)) ? Infinity : Math.max(0, Math.ceil(ms)));
  return run.clock.slept > SLEEP_MS ? run.halt(OVERSLEPT) : "timed-out";
}

/** `node:timers/promises`. */
export function promisedTimersOf({ clock }: Run): Record<string, unknown> {
  const setTimeout = (ms?: number, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => clock.set(() => resolve(value), ms));
  return {
    setTimeout,
    setImmediate: (value?: unknown) => setTimeout(0, value),
    async *setInterval(ms?: number, value?: unknown): AsyncGenerator<unknown> {
      while (true) yield await setTimeout(ms, value);
    },
    scheduler: { wait: setTimeout, yield: setTimeout },
  };
}

/** `node:timers`, whose functions are globals too. */
export function timersOf(run: Run): Record<string, unknown> {
  const set = (repeats: boolean) => (action: Action, ms?: number, ...args: unknown[]): Timer => {
    if (typeof action !== "function") throw new TypeError("A timer's callback must be a function");
    return run.clock.set(() => action(...args), ms, repeats);
  };
  const cancel = (id: unknown): void => run.clock.cancel(id);
  const promises = run.once(promisedTimersOf);
  const setTimeout = Object.assign(set(false), {
    [Symbol.for("nodejs.util.promisify.custom")]: promises.setTimeout,
  });
  return {
    setTimeout,
    setInterval: set(true),
    setImmediate: (action: Action, ...args: unknown[]) => setTimeout(action, 0, ...args),
    clearTimeout: cancel,
    clearInterval: cancel,
    clearImmediate: cancel,
    promises,
  };
}

export function performanceOf({ clock }: Run): object {
  // Start-up never takes the same time twice, and some programs draw lots from that.
  const startUp = clock.origin % 100_003 / 1000;
  const nothing = (): void => {};
  const now = (): number => startUp + clock.read();
  return { now, timeOrigin: clock.origin, mark: nothing, measure: nothing };
}
