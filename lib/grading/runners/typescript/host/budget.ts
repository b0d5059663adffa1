/** The limits on time and memory, as the code's own loops and calls check them. */

import { LIMIT_MESSAGES, MEMORY_BYTES, TOP_LEVEL_BYTES } from "../../limits.ts";
import type { Stop } from "../../runner.ts";
import type { Ticker } from "../bundle.ts";
import { countdown, HALT, Run } from "./run.ts";
import { cpuUsage, memoryUsage, now } from "./seal.ts";

/** The clock is cheap to read, and says when processor time and memory are worth reading. */
const AUDIT_MS = 2;
/** Ticks between looks at the clock: few at first and in slow loops, and never very many. */
const [FEWEST_TICKS, MOST_TICKS] = [1, 255];
/** When time runs out in a call, how many more ticks to wait for the line of a loop. */
const TICKS_TO_FIND_LOOP = 50;
/** Short of the limit, so that the stop has a line, and comes before the grader's kill. */
const MEMORY_STOP_BYTES = MEMORY_BYTES - 48 * 2 ** 20;
/** A loop that took this much more memory before its time ran out is better called greedy. */
const GREEDY_BYTES = 128 * 2 ** 20;
const PULSE_MS = 40;

function cpuMs(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

export function bytesInUse(): number {
  const { rss, heapUsed, external } = memoryUsage();
  return Math.max(rss, heapUsed + external);
}

export class Budget {
  readonly ticker: Ticker = Object.assign(countdown, { check: this.#check.bind(this) });
  #allowedMs = 0;
  #ticks = FEWEST_TICKS;
  #auditAt = 0;
  #start: { cpuMs: number; bytes: number } | null = null;
  #overdue = 0;
  #pulsedAt = 0;

  /** `paths` has null for a module that is ours. `pulse` tells the grader that loading goes on. */
  constructor(private readonly paths: (string | null)[], private readonly pulse: () => void) {}

  beginStep(allowedMs: number): void {
    this.#allowedMs = allowedMs;
    this.#start = null;
    this.#overdue = this.#auditAt = 0;
    countdown.n = this.#ticks = FEWEST_TICKS;
  }

  #check(module: number, line: number, isLoop: number): void {
    const run = Run.active;
    if (run.stop) throw HALT;
    const kind = this.#overdue > 0 ? "hung" : this.exceeded();
    if (!kind) return;
    const file = this.paths[module];
    if (kind === "hung" && !(isLoop && file) && ++this.#overdue < TICKS_TO_FIND_LOOP) return;
    const message = kind === "hung" ? LIMIT_MESSAGES.loop : LIMIT_MESSAGES.memory;
    run.halt({ kind, message, place: file ? { file, line } : undefined });
  }

  /** The limit that the step has passed, if any. */
  exceeded(): Extract<Stop["kind"], "hung" | "out-of-memory"> | null {
    const time = now();
    this.#auditAt ||= time + AUDIT_MS;
    if (time < this.#auditAt) {
      countdown.n = this.#ticks = Math.min(2 * this.#ticks + 1, MOST_TICKS);
      return null;
    }
    if (time > this.#auditAt + AUDIT_MS) this.#ticks = 0;
    this.#auditAt = time + AUDIT_MS;
    const used = { cpuMs: cpuMs(), bytes: bytesInUse() };
    const start = this.#start ??= used;
    const grown = used.bytes - start.bytes;
    const { loading } = Run.active;
    if (used.bytes > MEMORY_STOP_BYTES || (loading && grown > TOP_LEVEL_BYTES)) {
      return "out-of-memory";
    }
    if (used.cpuMs - start.cpuMs > this.#allowedMs) {
      return grown > GREEDY_BYTES ? "out-of-memory" : "hung";
    }
    if (loading && used.cpuMs > this.#pulsedAt + PULSE_MS) {
      this.#pulsedAt = used.cpuMs;
      this.pulse();
    }
    countdown.n = this.#ticks;
    return null;
  }
}
