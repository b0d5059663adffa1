/** Drives a run: its promises, its timers and its waits for input, until it can go no further. */

import { LIMIT_MESSAGES, SLEEP_MS } from "../../limits.ts";
import type { Budget } from "./budget.ts";
import type { Timer } from "./clock.ts";
import type { Demand } from "./keyboard.ts";
import type { Run } from "./run.ts";
import type { Runtime } from "./runtime.ts";
import { OVERSLEPT } from "./timers.ts";

/**
 * How long a player lets timers run before typing. A program that only listens may still be pausing
 * before its question; one that has asked should get its answer before any time limit of its own.
 */
const PATIENCE_MS = { listening: 30_000, asking: 2000 };
const LONGEST_PAUSE_MS = 5000;

/**
 * A `program` goes on while anything is pending, and a `statement` only until its promise settles.
 * A `function` ends with its value; with none, it may still have a timer or a question to finish.
 */
export type Task = "program" | "function" | "statement";

export const STALLED = {
  kind: "hung",
  message: "it waited for a promise that nothing will resolve",
} as const;

/** How far the code's own promise got. */
export interface Outcome {
  settled: boolean;
  value: unknown;
}

const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof value === "object" && typeof (value as PromiseLike<unknown> | null)?.then === "function";

function isDueFirst({ clock }: Run, timer: Timer, demand: Demand): boolean {
  if (demand === "none") return true;
  const wait = clock.until(timer);
  return wait <= LONGEST_PAUSE_MS && clock.slept + wait <= PATIENCE_MS[demand];
}

export class EventLoop {
  /** `crash` ends the active run for an uncaught exception. */
  constructor(
    private readonly runtime: Runtime,
    private readonly budget: Budget,
    private readonly crash: (error: unknown) => void,
  ) {}

  /** Starts code and drives it. A plain call that gives a value, the common case, needs no promise. */
  drive(run: Run, task: Task, start: () => unknown): Outcome | Promise<Outcome> {
    const outcome: Outcome = { settled: true, value: undefined };
    try {
      const value = start();
      if (isThenable(value)) {
        outcome.settled = false;
        value.then((value) => Object.assign(outcome, { settled: true, value }), (error) => {
          outcome.settled = true;
          this.crash(error);
        });
      } else {
        outcome.value = value;
        if (value !== undefined && !run.stop) return outcome;
      }
    } catch (error) {
      this.crash(error);
    }
    return this.#finish(run, task, outcome);
  }

  async #finish(run: Run, task: Task, outcome: Outcome): Promise<Outcome> {
    let going = true;
    while (going) {
      await this.runtime.drain();
      try {
        going = !run.stop && this.#advance(run, task, outcome);
      } catch (error) {
        this.crash(error);
      }
    }
    return outcome;
  }

  /** Fires one timer or delivers one line. False if there is nothing to do. */
  #advance(run: Run, task: Task, { settled, value }: Outcome): boolean {
    const isOver = settled && task !== "program";
    if (isOver && (task === "statement" || value !== undefined)) return false;
    let demand = run.keyboard.demand();
    if (isOver && demand === "listening") demand = "none";
    const timer = run.clock.next();
    if (timer && isDueFirst(run, timer, demand)) {
      const exceeded = this.budget.exceeded();
      if (exceeded === "out-of-memory") {
        run.halt({ kind: exceeded, message: LIMIT_MESSAGES.memory });
      }
      if (exceeded || run.clock.slept + run.clock.until(timer) > SLEEP_MS) run.halt(OVERSLEPT);
      run.clock.fire(timer);
    } else if (demand !== "none") {
      run.keyboard.deliver();
    } else {
      return false;
    }
    return true;
  }
}
