/** One run of a student's code: all of its state that the host keeps. */

import { seededRandom } from "../../../../terminal/random.ts";
import {
  FLOOD_KEPT_CHARS,
  LIMIT_MESSAGES,
  RUN_OUTPUT_CHARS,
  STEP_OUTPUT_CHARS,
} from "../../limits.ts";
import type { Stop } from "../../runner.ts";
import { decode } from "./channel.ts";
import { Clock } from "./clock.ts";
import { Keyboard } from "./keyboard.ts";

/**
 * Thrown to unwind a run that has stopped. Catching it gains nothing: from then on every loop and
 * every call throws it again, and nothing more is printed.
 */
export const HALT = Object.freeze({ name: "Halt", message: "The run is over." });

/** Is given what was printed before a wait, and gives the line typed, or null to end the run. */
export type Typist = (output: string) => string | null;

/** The lines of a printed stack trace, which would show the grader's files and not the student's. */
const FRAMES = /\n {1,40}at [^\n]{0,200}?(?:student-\d|file:|ext:|node:|<anonymous>)[^\n]*/g;

/** How many bytes at the end are the start of a character whose rest is yet to be written. */
function unfinished(bytes: Uint8Array): number {
  for (let count = 1; count <= 3; count++) {
    const byte = bytes[bytes.length - count] ?? 0;
    if (byte < 0x80) return 0;
    if (byte >= 0xc0) return count < (byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2) ? count : 0;
  }
  return 0;
}

/** Counts down to the next look at the limits. See `Ticker`. */
export const countdown = { n: 0 };

export class Run {
  /** Only one runs at a time, and the realm's globals are this one's. */
  static active: Run;

  readonly random: () => number;
  readonly clock: Clock;
  readonly keyboard = new Keyboard(() => this.#awaitLine());
  /** `waiting` here means that it was left waiting, which the typist has already reported. */
  stop: Stop | null = null;
  /** While a file is loaded for its functions, no one types, and input cannot be closed. */
  loading = false;
  /** Whether the typist has heard of it. */
  hasWaited = false;
  exitCode = 0;
  isExiting = false;
  /** Is told the start of each step's output as it is printed. */
  echo?: (text: string) => void;
  /** The file that was started. */
  main = "";
  /** Its command-line arguments. */
  args: string[] = [];
  #output = "";
  #printed = 0;
  #partial: number[] = [];
  readonly #made = new Map<unknown, unknown>();

  constructor(seed: number, private readonly typist: Typist) {
    this.random = seededRandom(seed);
    this.clock = new Clock(this.random(), seededRandom(seed + 1));
    Run.active = this;
  }

  /** What `make` gives, made on first use and kept for this run. */
  once<T>(make: (run: Run) => T): T {
    if (!this.#made.has(make)) this.#made.set(make, make(this));
    return this.#made.get(make) as T;
  }

  /** Puts a value in the place of what `make` gives. */
  override<T>(make: (run: Run) => T, value: T): void {
    this.#made.set(make, value);
  }

  /** Stops the run, unless it has stopped already. */
  end(stop: Stop): void {
    this.stop ??= stop;
    countdown.n = 0;
  }

  /** Stops the run, and unwinds the student's code. */
  halt(stop: Stop): never {
    this.end(stop);
    throw HALT;
  }

  print(text: string): void {
    if (this.stop) throw HALT;
    const kept = text.slice(0, STEP_OUTPUT_CHARS + 1);
    const shown = this.loading ? "" : kept.includes("    at ") ? kept.replace(FRAMES, "") : kept;
    if (shown && this.#output.length < FLOOD_KEPT_CHARS) this.echo?.(shown);
    this.#output += shown;
    this.#printed += text.length;
    if (
      Math.max(text.length, this.#output.length) <= STEP_OUTPUT_CHARS &&
      this.#printed <= RUN_OUTPUT_CHARS
    ) return;
    this.#output = this.#output.slice(0, FLOOD_KEPT_CHARS);
    this.halt({ kind: "flooded", message: LIMIT_MESSAGES.flood });
  }

  /** Prints UTF-8, and gives the number of bytes taken. */
  write(written: Uint8Array): number {
    if (!ArrayBuffer.isView(written)) throw new TypeError("expected typed ArrayBufferView");
    const bytes = this.#partial.length > 0
      ? Uint8Array.from([...this.#partial, ...written])
      : written;
    const held = unfinished(bytes);
    this.#partial = held > 0 ? [...bytes.subarray(-held)] : [];
    this.print(decode(held > 0 ? bytes.subarray(0, -held) : bytes));
    return written.length;
  }

  /** What was printed since this was last called. */
  takeOutput(): string {
    const output = this.#output;
    this.#output = "";
    return output;
  }

  /** Lets the next call or statement run in the same state, however the last one ended. */
  resume(): void {
    this.stop = null;
    this.#printed = 0;
    this.isExiting = false;
    this.clock.clear();
  }

  #awaitLine(): string {
    if (this.stop) throw HALT;
    this.hasWaited ||= !this.loading;
    const line = this.loading ? null : this.typist(this.takeOutput());
    this.clock.beginStep();
    return line ?? this.halt({ kind: "waiting" });
  }
}
