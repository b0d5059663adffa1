/** The `Deno` namespace and `process`, as a student's code sees them. */

import { EventEmitter } from "node:events";
import { denying } from "./faults.ts";
import { denoFiles, ROOT } from "./files.ts";
import { announce } from "./lifecycle.ts";
import { setRawMode, stdinOf, stdoutOf } from "./node_streams.ts";
import type { Run } from "./run.ts";
import { InputStream } from "./web_streams.ts";

const functionsOf = (object: object): Set<string> =>
  new Set(
    Object.entries(Object.getOwnPropertyDescriptors(object))
      .filter(([, { value }]) => typeof value === "function").map(([name]) => name),
  );

const denoNames = functionsOf(Deno).add("serve").add("Command").add("openKv");
const DENYING_DENO = denying("Deno", (key) => denoNames.has(key));
const DENYING_PROCESS = denying("process", (key) => /^(?:kill|chdir|abort|binding)$/.test(key));

const { build, errors, inspect, version } = Deno;
const { platform, arch, versions } = process;
const nothing = (): void => {};

export const fileUrl = (path: string): string =>
  `file://${ROOT}/${path.split("/").map(encodeURIComponent).join("/")}`;

/** The listeners of `process`. A run that never used it has none. */
const processes = new WeakMap<Run, EventEmitter>();

/** Tells a program that it has run out of things to do, which may give it more. */
export function windDown(run: Run): void {
  announce(run, "beforeunload");
  processes.get(run)?.emit("beforeExit", run.exitCode);
}

/** Ends the run as a program ends, after its exit listeners. */
export function exit(run: Run, code: unknown = run.exitCode): never {
  run.exitCode = Number(code) | 0;
  if (!run.loading && !run.isExiting) {
    run.isExiting = true;
    announce(run, "unload");
    processes.get(run)?.emit("exit", run.exitCode);
  }
  run.halt({ kind: "exited", code: run.exitCode });
}

function denoStdin({ keyboard }: Run): object {
  return {
    rid: 0,
    readSync: (buffer: Uint8Array) => keyboard.readInto(buffer),
    read: (buffer: Uint8Array) => keyboard.later(() => keyboard.readInto(buffer)),
    readable: new InputStream(() =>
      keyboard.later(() => ({ done: false, value: keyboard.take() }))
    ),
    isTerminal: () => false,
    setRaw: setRawMode,
    close: nothing,
  };
}

function denoStdout(run: Run): object {
  let writable: WritableStream<Uint8Array> | undefined;
  return {
    rid: 1,
    writeSync: (bytes: Uint8Array) => run.write(bytes),
    write: (bytes: Uint8Array) => Promise.resolve(run.write(bytes)),
    get writable(): WritableStream<Uint8Array> {
      return writable ??= new WritableStream({ write: (bytes) => void run.write(bytes) });
    },
    isTerminal: () => false,
    close: nothing,
  };
}

export function denoOf(run: Run): object {
  const refused = { state: "denied" };
  const ask = (): Promise<object> => Promise.resolve(refused);
  const deno = {
    __proto__: DENYING_DENO,
    args: [...run.args],
    stdin: denoStdin(run),
    stdout: denoStdout(run),
    stderr: denoStdout(run),
    exit: (code?: number) => exit(run, code),
    get exitCode(): number {
      return run.exitCode;
    },
    set exitCode(code: number) {
      run.exitCode = code;
    },
    get mainModule(): string {
      return fileUrl(run.main);
    },
    build,
    errors,
    inspect,
    version,
    pid: 1,
    noColor: true,
    env: { get: nothing, has: () => false, set: nothing, toObject: () => ({}) },
    permissions: { querySync: () => refused, requestSync: () => refused, query: ask, request: ask },
    cwd: () => ROOT,
    consoleSize: () => ({ columns: 80, rows: 24 }),
    addSignalListener: nothing,
    removeSignalListener: nothing,
    unrefTimer: (id: unknown) => void run.clock.get(id)?.unref(),
    refTimer: (id: unknown) => void run.clock.get(id)?.ref(),
    test: nothing,
    bench: nothing,
  };
  return Object.assign(deno, denoFiles(run));
}

export const processOf = (run: Run): object =>
  processWith(run, run.once(stdinOf), run.once(stdoutOf));

export function processWith(run: Run, stdin: { resume(): unknown }, stdout: object): object {
  const events = new EventEmitter();
  processes.set(run, events);
  const nanoseconds = (): bigint =>
    BigInt(run.clock.read()) * 1_000_000n + BigInt(run.clock.origin);
  const hrtime = ([seconds, rest] = [0, 0]): number[] => {
    const since = Number(nanoseconds()) - seconds * 1e9 - rest;
    return [Math.floor(since / 1e9), since % 1e9];
  };
  const listen = (method: "on" | "once" | "off") => (event: string, listener: () => void) => {
    events[method](event, listener);
    return self;
  };
  const self: object = {
    __proto__: DENYING_PROCESS,
    argv: ["deno", `${ROOT}/${run.main}`, ...run.args],
    env: {},
    stdin,
    stdout,
    stderr: stdout,
    openStdin: () => stdin.resume(),
    exit: (code?: number) => exit(run, code),
    get exitCode(): number {
      return run.exitCode;
    },
    set exitCode(code: number) {
      run.exitCode = code;
    },
    on: listen("on"),
    addListener: listen("on"),
    once: listen("once"),
    off: listen("off"),
    removeListener: listen("off"),
    nextTick: (action: (...args: unknown[]) => void, ...args: unknown[]) =>
      void Promise.resolve().then(() => action(...args)),
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    uptime: () => run.clock.read() / 1000,
    cwd: () => ROOT,
    pid: 1,
    platform,
    arch,
    versions,
    version: `v${versions.node}`,
  };
  return self;
}
