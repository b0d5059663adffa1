/** Real streams on the grader's keyboard and screen, which say that they are a terminal. */

import { Buffer } from "node:buffer";
import readline from "node:readline";
import promised from "node:readline/promises";
import { Readable, Writable } from "node:stream";
import type { Demand } from "../keyboard.ts";
import { setRawMode } from "../node_streams.ts";
import type { Run } from "../run.ts";

/** The open readline interfaces on a run's standard input. */
const readersOf = (): Set<readline.Interface> => new Set();

function questionKey(reader: object): symbol {
  return Object.getOwnPropertySymbols(reader).find((key) =>
    key.description === "_questionCallback"
  )!;
}

/** An interface that is open but asks nothing does not count as waiting, as in the quick host. */
function demandOf(run: Run, stdin: Readable): Demand {
  if (stdin.destroyed) return "none";
  if (stdin.listenerCount("readable") > 0) return "listening";
  if (!stdin.readableFlowing) return "none";
  const readers = [...run.once(readersOf)];
  if (readers.some((reader) => Reflect.get(reader, questionKey(reader)))) return "asking";
  const listens = readers.length === 0 || stdin.listenerCount("data") > readers.length ||
    readers.some((reader) => reader.listenerCount("line") > 0);
  return listens ? "listening" : "none";
}

export function stdinOf(run: Run): Readable {
  const stdin = new Readable({ read() {} });
  run.keyboard.listener = {
    demand: () => demandOf(run, stdin),
    feed: (bytes) => void stdin.push(Buffer.from(bytes)),
    forgetQuestions() {
      for (const reader of run.once(readersOf)) Reflect.set(reader, questionKey(reader), null);
    },
  };
  const [ref, unref] = [() => stdin.resume(), () => stdin.pause()];
  return Object.assign(stdin, { fd: 0, isTTY: true, isRaw: false, setRawMode, ref, unref });
}

export function stdoutOf(run: Run): Writable {
  const stdout = new Writable({
    write(chunk, _encoding, done) {
      run.write(chunk);
      done();
    },
  });
  const cursor = (["cursorTo", "moveCursor", "clearLine", "clearScreenDown"] as const)
    .map((name) => [name, (readline[name] as (to: Writable) => boolean).bind(null, stdout)]);
  return Object.assign(stdout, Object.fromEntries(cursor), {
    fd: 1,
    isTTY: true,
    columns: 80,
    rows: 24,
    getWindowSize: () => [80, 24],
    getColorDepth: () => 8,
    hasColors: () => true,
  });
}

/** Lines come whole and are not echoed, so an interface is told not to edit them. */
function withoutEditing(module: typeof readline | typeof promised, run: Run): object {
  function createInterface(first: object, output?: object): readline.Interface {
    const options = ("input" in first ? first : { input: first, output }) as { input: Readable };
    const reader = module.createInterface({ ...options, terminal: false }) as readline.Interface;
    if (options.input !== run.once(stdinOf)) return reader;
    const [readers, close] = [run.once(readersOf).add(reader), reader.close.bind(reader)];
    // While a file is loaded for its functions, input cannot be closed.
    reader.close = () => void (run.loading || readers.delete(reader) && close());
    return reader;
  }
  createInterface.prototype = module.Interface.prototype;
  return { ...module, createInterface, Interface: createInterface };
}

export const promisedReadlineOf = (run: Run): object => withoutEditing(promised, run);

export const readlineOf = (run: Run): object => ({
  ...withoutEditing(readline, run),
  promises: run.once(promisedReadlineOf),
});

/** `Deno.stdin`, `Deno.stdout` and `Deno.stderr`, from the quick host's. */
export function denoStreams({ keyboard }: Run, quick: Record<string, object>): object {
  const terminal = { isTerminal: () => true };
  const readable = new ReadableStream({
    pull: (controller) => keyboard.later(() => controller.enqueue(keyboard.take())),
  }, { highWaterMark: 0 });
  return {
    stdin: Object.assign(quick.stdin, terminal, { readable }),
    stdout: Object.assign(quick.stdout, terminal),
    stderr: Object.assign(quick.stderr, terminal),
  };
}
