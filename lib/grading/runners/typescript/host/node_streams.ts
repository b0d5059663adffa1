/** `process.stdin` and `process.stdout`. */

import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import { decode } from "./channel.ts";
import { unsupported } from "./faults.ts";
import type { Demand, Listener } from "./keyboard.ts";
import type { Run } from "./run.ts";

/** What reads whole lines from `process.stdin`: a readline interface. */
export interface LineReader {
  demand(): Demand;
  take(line: string): void;
  forgetQuestions(): void;
}

/** Input comes in lines, so a program that wants single keys cannot be played. */
export function setRawMode(raw: boolean): void {
  if (raw) throw unsupported("it reads single key presses, and the grader types whole lines");
}

export class Stdin extends EventEmitter implements Listener {
  readonly fd = 0;
  readonly isTTY = false;
  readonly readable = true;
  readonly readers = new Set<LineReader>();
  readonly setRawMode = setRawMode;
  readonly #run: Run;
  #encoding: string | null = null;
  /** Null until it is paused or resumed. */
  #flowing: boolean | null = null;
  #held: Uint8Array | null = null;

  constructor(run: Run) {
    super();
    this.#run = run;
    run.keyboard.listener = this;
  }

  demand(): Demand {
    let demand: Demand = "none";
    for (const reader of this.readers) {
      if (reader.demand() === "asking") return "asking";
      if (reader.demand() === "listening" && this.#flowing !== false) demand = "listening";
    }
    const listens = this.listenerCount("readable") > 0 ||
      (this.#flowing !== false && this.listenerCount("data") > 0) ||
      (this.#flowing && this.readers.size === 0 && this.listenerCount("end") > 0);
    return listens ? "listening" : demand;
  }

  feed(bytes: Uint8Array): void {
    const readers = [...this.readers];
    if (this.listenerCount("readable") > 0) {
      this.#held = this.#held ? Buffer.concat([this.#held, bytes]) : bytes;
      this.emit("readable");
    } else if (this.listenerCount("data") > 0) {
      this.emit("data", this.#chunk(bytes));
    }
    for (const reader of readers) reader.take(decode(bytes).slice(0, -1));
  }

  forgetQuestions(): void {
    for (const reader of this.readers) reader.forgetQuestions();
  }

  #chunk(bytes: Uint8Array): string | Buffer {
    return this.#encoding ? decode(bytes) : Buffer.from(bytes);
  }

  read(size = Infinity): string | Buffer | null {
    const held = this.#held;
    this.#held = held && size < held.length ? held.subarray(size) : null;
    return held && this.#chunk(held.subarray(0, size));
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string | Buffer> {
    const { keyboard } = this.#run;
    while (true) yield this.#chunk(await keyboard.later(() => keyboard.take()));
  }

  iterator(): AsyncGenerator<string | Buffer> {
    return this[Symbol.asyncIterator]();
  }

  pipe<T extends { write(chunk: unknown): void }>(destination: T): T {
    this.on("data", (chunk) => destination.write(chunk));
    return destination;
  }

  setEncoding(encoding = "utf8"): this {
    this.#encoding = encoding;
    return this;
  }

  resume(): this {
    this.#flowing = true;
    return this;
  }

  pause(): this {
    if (!this.#run.loading) this.#flowing = false;
    return this;
  }

  isPaused(): boolean {
    return this.#flowing === false;
  }

  ref(): this {
    return this.resume();
  }

  unref(): this {
    return this.pause();
  }

  destroy(): this {
    if (!this.#run.loading) this.#run.keyboard.listener = null;
    return this;
  }
}

export const stdinOf = (run: Run): Stdin => new Stdin(run);

export const CLEAR_DOWN = "\x1b[0J";

/** Serves for `process.stderr` too. */
export function stdoutOf(run: Run): EventEmitter {
  const moveCursor = (): boolean => true;
  function write(chunk: string | Uint8Array = "", ...rest: unknown[]): boolean {
    if (typeof chunk === "string") run.print(chunk);
    else if (ArrayBuffer.isView(chunk)) run.write(chunk);
    else throw new TypeError(`The "chunk" argument must be a string or bytes, not ${typeof chunk}`);
    const callback = rest.at(-1);
    if (typeof callback === "function") Promise.resolve().then(() => callback());
    return true;
  }
  return Object.assign(new EventEmitter(), {
    fd: 1,
    isTTY: false,
    writable: true,
    columns: 80,
    rows: 24,
    write,
    end: write,
    cursorTo: moveCursor,
    moveCursor,
    clearLine: moveCursor,
    clearScreenDown: () => write(CLEAR_DOWN),
    hasColors: () => false,
  });
}
