/** The limits that only Java has, and the message that tells the runner's host of all of them. */

import {
  FLOOD_KEPT_CHARS,
  LEAST_CPU_MS,
  LIMIT_MESSAGES,
  MESSAGE_CHARS,
  RUN_OUTPUT_CHARS,
  SLEEP_MS,
  STEP_MS,
  STEP_OUTPUT_CHARS,
  TICKS_PER_MS,
  VALUE_DEPTH,
  VALUE_ITEMS,
} from "../limits.ts";
import { PIECE_CHARS, PIECE_MS } from "../protocol.ts";

/** The heap of each Java process. With all else that a JVM holds, it stays under `MEMORY_BYTES`. */
export const HEAP_MB = 256;

/** The threads that a run may have at once. */
const THREADS = 100;

/** The processor time in which a submission must compile, or checkstyle must read it. */
export const TOOL_CPU_MS = 10_000;

/** The time on the clock for the same. It is long, so that a busy machine changes no score. */
export const TOOL_WALL_MS = 180_000;

/** The first line that the runner's host reads. */
export const HOST_LIMITS = {
  stepOutput: STEP_OUTPUT_CHARS,
  runOutput: RUN_OUTPUT_CHARS,
  floodKept: FLOOD_KEPT_CHARS,
  messageChars: MESSAGE_CHARS,
  valueItems: VALUE_ITEMS,
  valueDepth: VALUE_DEPTH,
  sleepMs: SLEEP_MS,
  pieceMs: PIECE_MS,
  pieceChars: PIECE_CHARS,
  threads: THREADS,
  countedMs: STEP_MS,
  ticksPerMs: TICKS_PER_MS,
  leastCpuMs: LEAST_CPU_MS,
  messages: {
    ...LIMIT_MESSAGES,
    memory: `it kept taking more memory (the limit on Java's heap is ${HEAP_MB} MB)`,
    threads: `it kept starting threads (the limit is ${THREADS})`,
    recursion: "it overflowed the stack again and again, probably in endless recursion",
  },
};
