/** The submission's data files, served from memory, and the standard streams by their file names. */

import { Buffer } from "node:buffer";
import { decode } from "./channel.ts";
import { denied, denying } from "./faults.ts";
import { stdinOf } from "./node_streams.ts";
import type { Run } from "./run.ts";

/** Where the code is told that it lives: for the plain host, a real folder. */
export const ROOT = Deno.mainModule.endsWith("/plain/main.ts")
  ? Deno.cwd().replaceAll("\\", "/")
  : "/submission";

const { NotFound } = Deno.errors;
let data = new Map<string, string>();

export function setDataFiles(files: [string, string][]): void {
  data = new Map(files.map(([path, base64]) => [path.toLowerCase(), base64]));
}

const isStdin = (path: unknown): boolean => path === 0 || path === "/dev/stdin";

/** The path within the submission, or null if it leads outside. */
function inside(path: unknown): string | null {
  const text = /^file:/.test(`${path}`)
    ? decodeURIComponent(new URL(`${path}`).pathname)
    : `${path}`;
  const relative = text.startsWith(`${ROOT}/`) ? text.slice(ROOT.length + 1) : text;
  if (/^(?:[\\/~]|\w:)/.test(relative)) return null;
  const parts: string[] = [];
  for (const part of relative.toLowerCase().split(/[\\/]/)) {
    if (part === ".." && parts.pop() === undefined) return null;
    if (part !== ".." && part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** The folder that the program was run from is unknown, so a path may match any file's ending. */
function find(path: unknown): string | undefined {
  const wanted = inside(path);
  if (wanted === null) throw denied(`read access to "${path}", outside the submission`);
  const endsWith = (long: string, short: string): boolean => long.endsWith(`/${short}`);
  return data.get(wanted) ??
    [...data].find(([name]) => endsWith(name, wanted) || endsWith(wanted, name))?.[1];
}

function readFile(run: Run, path: unknown): Uint8Array {
  if (isStdin(path)) run.keyboard.readToEnd();
  const base64 = find(path);
  if (base64 !== undefined) return Uint8Array.fromBase64(base64);
  throw Object.assign(new NotFound(`No such file or directory: ${path}`), { code: "ENOENT" });
}

const promised = <A extends unknown[], T>(action: (...args: A) => T) => (...args: A): Promise<T> =>
  Promise.try(action, ...args);

/** The part of the `Deno` namespace that reads files. */
export function denoFiles(run: Run): object {
  const readFileSync = (path: unknown): Uint8Array => readFile(run, path);
  const readTextFileSync = (path: unknown): string => decode(readFile(run, path));
  return {
    readFileSync,
    readTextFileSync,
    readFile: promised(readFileSync),
    readTextFile: promised(readTextFileSync),
  };
}

type Encoding = string | { encoding?: string } | null;
type Span = number | { offset?: number; length?: number } | null;

const DENYING = denying("fs");

/** `node:fs`, with `node:fs/promises` as its `promises`. */
export function fsOf(run: Run, stdin: (run: Run) => object = stdinOf): { promises: object } {
  function readFileSync(path: unknown, options?: Encoding): string | Buffer {
    const encoding = typeof options === "string" ? options : options?.encoding;
    const bytes = Buffer.from(readFile(run, path));
    return encoding ? bytes.toString(encoding as "utf8") : bytes;
  }
  function readSync(fd: number, buffer: Uint8Array, span?: Span, count?: number): number {
    if (fd !== 0) throw denied("fs.readSync on a file");
    const { offset = 0, length } = typeof span === "number"
      ? { offset: span, length: count }
      : span ?? {};
    return run.keyboard.readInto(buffer.subarray(offset, offset + (length ?? buffer.length)));
  }
  function writeSync(fd: unknown, chunk: string | Uint8Array, offset = 0, length?: number): number {
    const isOutput = fd === 1 || fd === 2 || fd === "/dev/stdout" || fd === "/dev/stderr";
    if (!isOutput) throw denied(`write access to "${fd}"`);
    if (typeof chunk === "string") return run.write(Buffer.from(chunk));
    return run.write(chunk.subarray(offset, offset + (length ?? chunk.length)));
  }
  function openSync(path: unknown): number {
    if (isStdin(path) || path === "/dev/tty") return 0;
    throw denied(`fs.openSync on "${path}"`);
  }
  const writeFileSync = (fd: unknown, chunk: string | Uint8Array): void =>
    void writeSync(fd, chunk);
  const fs = {
    __proto__: DENYING,
    readFileSync,
    readSync,
    writeSync,
    writeFileSync,
    openSync,
    closeSync(): void {},
    existsSync: (path: unknown) => inside(path) !== null && find(path) !== undefined,
    createReadStream(path: unknown, options?: { fd?: number }): unknown {
      if (isStdin(options?.fd ?? path)) return run.once(stdin);
      throw denied("fs.createReadStream on a file");
    },
    promises: { __proto__: DENYING, readFile: promised(readFileSync) },
  };
  return fs;
}
