/** Standard input as a terminal gives it: a line at a time, and only when something reads. */

import { decode, encode } from "./channel.ts";

/** `asking` is a read or a question under way; `listening` is a listener that would take a line. */
export type Demand = "none" | "listening" | "asking";

/** What takes input by events: `process.stdin`. */
export interface Listener {
  demand(): Demand;
  feed(bytes: Uint8Array): void;
  forgetQuestions(): void;
}

const NOTHING = new Uint8Array(0);

export class Keyboard {
  listener: Listener | null = null;
  #unread: Uint8Array = NOTHING;
  #readers: (() => void)[] = [];

  /** `awaitLine` blocks until a line is typed, or throws. */
  constructor(private readonly awaitLine: () => string) {}

  /** The rest of the line with its end, or as much of it as is asked for. */
  take(most = Infinity): Uint8Array {
    if (this.#unread.length === 0) this.#unread = encode(`${this.awaitLine()}\n`);
    const unread = this.#unread;
    this.#unread = most < unread.length ? unread.subarray(most) : NOTHING;
    return most < unread.length ? unread.subarray(0, most) : unread;
  }

  line(): string {
    return this.#unread.length === 0 ? this.awaitLine() : decode(this.take()).slice(0, -1);
  }

  readInto(buffer: Uint8Array): number {
    if (buffer.length === 0) return 0;
    const bytes = this.take(buffer.length);
    buffer.set(bytes);
    return bytes.length;
  }

  /** No one ends the input of a conversation, so this waits again after each line. */
  readToEnd(): never {
    while (true) this.take();
  }

  /** Does a read later, once the program has nothing else to do. */
  later<T>(read: () => T): Promise<T> {
    return new Promise((resolve) => this.#readers.push(() => resolve(read())));
  }

  demand(): Demand {
    return this.#readers.length > 0 ? "asking" : this.listener?.demand() ?? "none";
  }

  /** Meets the demand. */
  deliver(): void {
    const reader = this.#readers.shift();
    if (reader) reader();
    else this.listener!.feed(this.take());
  }

  /** Drops reads under way, so that they take no line that is meant for later code. */
  forgetQuestions(): void {
    this.#readers = [];
    this.listener?.forgetQuestions();
  }
}
