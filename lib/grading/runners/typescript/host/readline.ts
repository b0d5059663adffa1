/** `node:readline` and `node:readline/promises`, on standard input. */

import { EventEmitter } from "node:events";
import { denied, denying } from "./faults.ts";
import type { Demand } from "./keyboard.ts";
import { CLEAR_DOWN, type LineReader, setRawMode, Stdin } from "./node_streams.ts";
import type { Run } from "./run.ts";

interface Output {
  write(text: string): unknown;
}

interface Options {
  input: unknown;
  output?: Output;
  prompt?: string;
}

type Answer = (line: string) => void;

/** One class serves both modules: `question` takes a callback, or else gives a promise. */
class Interface extends EventEmitter implements LineReader {
  readonly input: Stdin;
  readonly output?: Output;
  readonly terminal = false;
  readonly line = "";
  closed = false;
  paused = false;
  readonly #run: Run;
  #prompt: string;
  #question: { text: string; answer: Answer } | null = null;
  /** Lines that the iterator has not asked for yet. Null until there is an iterator. */
  #lines: string[] | null = null;
  #awaited: ((result: IteratorResult<string>) => void)[] = [];

  constructor(run: Run, { input, output, prompt = "> " }: Options) {
    super();
    if (!(input instanceof Stdin)) throw denied("readline on something other than process.stdin");
    [this.#run, this.input, this.output, this.#prompt] = [run, input, output, prompt];
    input.resume().readers.add(this);
  }

  demand(): Demand {
    if (this.paused) return "none";
    if (this.#question || this.#awaited.length > 0) return "asking";
    return this.listenerCount("line") > 0 ? "listening" : "none";
  }

  take(line: string): void {
    const question = this.#question;
    this.#question = null;
    if (question) return question.answer(line);
    this.emit("line", line);
    if (this.#awaited.length > 0) this.#awaited.shift()!({ done: false, value: line });
    else this.#lines?.push(line);
  }

  forgetQuestions(): void {
    this.#question = null;
    this.#awaited = [];
  }

  question(text: string, ...rest: unknown[]): Promise<string> | void {
    const callback = rest.at(-1);
    if (typeof callback !== "function") return new Promise((answer) => this.question(text, answer));
    if (this.closed) {
      throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    }
    // As in Node, a second question only repeats one that is still open.
    this.#question ??= { text, answer: callback as Answer };
    this.prompt();
  }

  prompt(): void {
    if (this.closed) return;
    this.resume();
    this.output?.write(String(this.#question ? this.#question.text ?? "" : this.#prompt));
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  /** At a terminal this types ahead, which shows the text. */
  write(text: unknown): void {
    if (typeof text === "string") this.output?.write(text);
  }

  pause(): this {
    if (!this.#run.loading) this.paused = true;
    return this;
  }

  resume(): this {
    this.paused = false;
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed || this.#run.loading) return;
    this.closed = true;
    this.input.readers.delete(this);
    if (this.input.readers.size === 0) this.input.pause();
    for (const resolve of this.#awaited.splice(0)) resolve({ done: true, value: undefined });
    this.emit("close");
  }

  [Symbol.dispose](): void {
    this.close();
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<string> {
    const lines = this.#lines ??= [];
    const done = { done: true as const, value: undefined };
    const iterator: AsyncIterableIterator<string> = {
      next: () => {
        if (lines.length > 0) return Promise.resolve({ done: false, value: lines.shift()! });
        if (this.closed) return Promise.resolve(done);
        return new Promise((resolve) => this.#awaited.push(resolve));
      },
      return: () => Promise.resolve(done),
      [Symbol.asyncIterator]: () => iterator,
    };
    return iterator;
  }
}

Object.assign(Interface.prototype.question, {
  [Symbol.for("nodejs.util.promisify.custom")](this: Interface, text: string): unknown {
    return this.question(text);
  },
});

const DENYING = denying("readline");

export function readlineOf(run: Run): object {
  function createInterface(first: Options | Stdin, output?: Output): Interface {
    return new Interface(run, first instanceof Stdin ? { input: first, output } : first);
  }
  createInterface.prototype = Interface.prototype;
  const moveCursor = (): boolean => true;
  const module = {
    __proto__: DENYING,
    createInterface,
    Interface: createInterface,
    cursorTo: moveCursor,
    moveCursor,
    clearLine: moveCursor,
    clearScreenDown: (output: Output) => output.write(CLEAR_DOWN),
    emitKeypressEvents: () => setRawMode(true),
  };
  return Object.assign(module, { promises: module });
}
