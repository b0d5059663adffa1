/**
 * What the grader and a host, the process that runs a student's code, say to each other: one JSON
 * object a line, in UTF-8, on the host's standard input and output.
 *
 * A host answers each `Request` with one or more `Reply` lines, the last of them `done`. Together
 * they hold the steps in the order in which they happened:
 *
 * - `start` and `answer`: one step. Any request but `answer` abandons a waiting conversation.
 * - `replay`: for each script its start, then a step for each answer while the run is `waiting`.
 *   It ends early after a step that was stopped at a limit.
 * - `call`: a step for each call. It ends early after one that neither returned nor crashed.
 *
 * The grader kills a host that works for too long without a line. So in a batch, a host sends what
 * it has after any step that ends `PIECE_MS` after its last line or brings the unsent output to
 * `PIECE_CHARS`, and after every step if the request is `stepwise`. It exits when its input ends.
 * While it loads code, it may send replies with no step, to show that it lives.
 * It may end a batch after any whole script or call, and is then asked for the rest.
 * How a host is given the submission, before the first request, is up to its language.
 */

import { MESSAGE_CHARS, VALUE_DEPTH } from "./limits.ts";
import type { Place } from "./outline.ts";
import type { Argument, FunctionRef, Script, Step, Stop, Target, Value } from "./runner.ts";

export const PIECE_MS = 50;
export const PIECE_CHARS = 256 * 2 ** 10;

/** What to do. `cpuMs` is the processor time for each step. */
export type Order =
  | { op: "start"; target: Target; seed: number; cpuMs: number }
  | { op: "answer"; line: string; cpuMs: number }
  | { op: "replay"; target: Target; scripts: Script[]; cpuMs: number }
  | { op: "call"; function: FunctionRef; calls: Argument[][]; seed: number; cpuMs: number };

export type Request = Order & { id: number; stepwise: boolean; memo?: string };

export interface Reply {
  /** That of the request. */
  id: number;
  steps: Step[];
  done: boolean;
  /** Asks to be replaced before the next run: the host is bloated, or has a thread it cannot end. */
  retire?: boolean;
  /**
   * What a successor should know, such as which top-level code not to run. The latest comes back
   * with each request, and a request that changed it and killed its host is tried again.
   */
  memo?: string;
  /** If `stepwise`, more of what the step under way has printed, in case the host is killed. */
  printed?: string;
}

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const isInteger = (value: unknown): value is number => Number.isSafeInteger(value);
const clip = (text: string): string =>
  text.length > MESSAGE_CHARS ? `${text.slice(0, MESSAGE_CHARS)}...` : text;

function readValue(value: unknown, depth = 0): Value | undefined {
  if (Array.isArray(value)) {
    if (depth >= VALUE_DEPTH) return;
    const items = value.map((item) => readValue(item, depth + 1));
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  if (typeof value === "string") return clip(value);
  // Adding 0 turns Java's -0.0 into 0, as JSON does TypeScript's.
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : undefined;
  if (value === null || typeof value === "boolean") return value;
  if (isObject(value) && typeof value.shown === "string") return { shown: clip(value.shown) };
}

function readStop(stop: Fields): Stop | undefined {
  const { kind, code, message, place } = stop;
  if (kind === "waiting") return { kind };
  if (kind === "exited") return isInteger(code) ? { kind, code } : undefined;
  if (kind === "returned") {
    const value = readValue(stop.value);
    if (value === undefined) return;
    if (stop.args === undefined) return { kind, value };
    const args = readValue(stop.args, -1);
    return Array.isArray(args) ? { kind, value, args } : undefined;
  }
  if (typeof message !== "string") return;
  if (kind === "unsupported") return { kind, message: clip(message) };
  if (kind !== "crashed" && kind !== "hung" && kind !== "flooded" && kind !== "out-of-memory") {
    return;
  }
  if (place === undefined || place === null) return { kind, message: clip(message) };
  const read = readPlace(place);
  return read && { kind, message: clip(message), place: read };
}

function readPlace(place: unknown): Place | undefined {
  if (!isObject(place) || typeof place.file !== "string" || !isInteger(place.line)) return;
  return { file: clip(place.file), line: place.line };
}

/**
 * A line as a reply, or null if it is none. The student's code may have written it, so only the
 * fields that were checked are copied.
 */
export function readReply(line: string): Reply | null {
  let reply: unknown;
  try {
    reply = JSON.parse(line);
  } catch {
    return null;
  }
  if (!isObject(reply) || !isInteger(reply.id) || !Array.isArray(reply.steps)) return null;
  if (typeof reply.done !== "boolean") return null;
  const steps: Step[] = [];
  for (const step of reply.steps as unknown[]) {
    if (!isObject(step) || typeof step.output !== "string" || !isObject(step.stop)) return null;
    const stop = readStop(step.stop);
    if (!stop) return null;
    const skippedRead = readPlace(step.stop.skippedRead);
    if (skippedRead) stop.skippedRead = skippedRead;
    steps.push({ output: step.output, stop });
  }
  const read: Reply = { id: reply.id, steps, done: reply.done, retire: reply.retire === true };
  if (typeof reply.memo === "string") read.memo = clip(reply.memo);
  if (typeof reply.printed === "string") read.printed = reply.printed;
  return read;
}
