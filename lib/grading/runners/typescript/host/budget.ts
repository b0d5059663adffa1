/** The limits on time and memory, as the code's own loops and calls check them. */

import {
  LEAST_CPU_MS,
  LIMIT_MESSAGES,
  MEMORY_BYTES,
  STEP_MS,
  TICKS_PER_MS,
  TOP_LEVEL_BYTES,
} from "../../limits.ts";
import type { Place } from "../../outline.ts";
import type { Stop } from "../../runner.ts";
import type { Ticker } from "../bundle.ts";
import { countdown, HALT, Run } from "./run.ts";
import { cpuUsage, memoryUsage, now } from "./seal.ts";

/** The clock is cheap to read, and says when processor time and memory are worth reading. */
const AUDIT_MS = 2;
/** Ticks between looks at the clock: few at first and in slow loops, and never very many. */
const [FEWEST_TICKS, MOST_TICKS] = [1, 255];
/** Time most likely runs out in an inner loop that does end. So the code is watched a little. */
const TO_FIND_LOOP = { ticks: 2000, ms: 20 };
/** Short of the limit, so that the stop has a line, and comes before the grader's kill. */
const MEMORY_STOP_BYTES = MEMORY_BYTES - 48 * 2 ** 20;
/** A loop that took this much more memory before its time ran out is better called greedy. */
const GREEDY_BYTES = 128 * 2 ** 20;
const PULSE_MS = 40;

function cpuMs(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

function stackDepth(): number {
  const usual = Error.stackTraceLimit;
  Error.stackTraceLimit = 200;
  const depth = String(new Error().stack).split("\n").length;
  Error.stackTraceLimit = usual;
  return depth;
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
  /** What is left of the step's ticks, apart from those that the countdown holds. */
  #ticksLeft = 0;
  /** Once time is up: the ticks since, when that was, and how far in each line seen is. */
  #overdue:
    | { ticks: number; since: number; cpuMs: number; ranks: Map<string, [number, Place]> }
    | null = null;
  #pulsedAt = 0;

  /** `paths` has null for a module that is ours. `pulse` tells the grader that loading goes on. */
  constructor(private readonly paths: (string | null)[], private readonly pulse: () => void) {}

  beginStep(allowedMs: number): void {
    this.#allowedMs = Math.max(allowedMs, LEAST_CPU_MS);
    this.#ticksLeft = allowedMs <= STEP_MS ? allowedMs * TICKS_PER_MS : Infinity;
    this.#start = this.#overdue = null;
    this.#auditAt = countdown.n = 0;
    this.#wind(FEWEST_TICKS);
  }

  /** Sets the countdown, which never goes past the step's last tick. */
  #wind(ticks: number): void {
    this.#ticks = ticks;
    this.#ticksLeft += countdown.n;
    countdown.n = Math.max(0, Math.min(ticks, this.#ticksLeft));
    this.#ticksLeft -= countdown.n;
  }

  #check(module: number, line: number, isLoop: number): void {
    const run = Run.active;
    if (run.stop) throw HALT;
    const kind = this.#overdue ? "hung" : this.exceeded();
    if (!kind) return;
    const file = this.paths[module];
    const place = file ? { file, line } : undefined;
    if (kind === "out-of-memory") run.halt({ kind, message: LIMIT_MESSAGES.memory, place });
    this.#findLoop(run, place, isLoop);
  }

  /** Takes note of a tick. After the last, stops the run at the outermost loop that came round. */
  #findLoop(run: Run, place: Place | undefined, isLoop: number): void {
    const overdue = this.#overdue ??= {
      ticks: 0,
      since: now(),
      cpuMs: cpuMs(),
      ranks: new Map(),
    };
    const key = `${place?.file} ${place?.line} ${isLoop}`;
    if (place && !overdue.ranks.has(key)) {
      overdue.ranks.set(key, [(isLoop ? 0 : 2 ** 30) + stackDepth() * 2 ** 16 + place.line, place]);
    }
    const isLate = now() - overdue.since > TO_FIND_LOOP.ms &&
      cpuMs() - overdue.cpuMs > TO_FIND_LOOP.ms;
    if (++overdue.ticks < TO_FIND_LOOP.ticks && !isLate) return;
    const [outermost] = [...overdue.ranks.values()].sort(([a], [b]) => a - b);
    run.halt({ kind: "hung", message: LIMIT_MESSAGES.loop, place: outermost?.[1] });
  }

  /** The limit that the step has passed, if any. */
  exceeded(): Extract<Stop["kind"], "hung" | "out-of-memory"> | null {
    const time = now();
    this.#auditAt ||= time + AUDIT_MS;
    const isSpent = this.#ticksLeft + countdown.n < 0;
    if (time < this.#auditAt && !isSpent) {
      this.#wind(Math.min(2 * this.#ticks + 1, MOST_TICKS));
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
    if (isSpent || used.cpuMs - start.cpuMs > this.#allowedMs) {
      return grown > GREEDY_BYTES ? "out-of-memory" : "hung";
    }
    if (loading && used.cpuMs > this.#pulsedAt + PULSE_MS) {
      this.#pulsedAt = used.cpuMs;
      this.pulse();
    }
    this.#wind(this.#ticks);
    return null;
  }
}
