/** What a check can ask of a submission, in either language. */

import type { Language } from "../core/report.ts";
import type { FileOutline, Place } from "./outline.ts";

export type { Language };

/** A source file, decoded, with `\n` between lines. */
export interface Source {
  path: string;
  text: string;
}

/**
 * A Java `char` is a string of one letter, and a `List` is an array. The runner converts to the
 * parameter's own type, and each call gets copies of its own.
 */
export type Argument = number | string | boolean | Argument[];

/**
 * Null is no value. Anything but a finite number, text, a boolean, or an array or list within the
 * limits comes back as it prints.
 */
export type Value = number | string | boolean | null | { shown: string } | Value[];

/** A function or method, as the outline lists it. */
export interface FunctionRef extends Place {
  name: string;
  owner: string | null;
}

/** What to run: a file as a program, with any command-line arguments, or one function. */
export type Target =
  | { kind: "program"; file: string; args?: string[] }
  | { kind: "function"; function: FunctionRef; args: Argument[] };

export const fileOf = (target: Target): string =>
  target.kind === "program" ? target.file : target.function.file;

/** Why the student's code stopped. A message is a phrase for a beginner, and names the cause. */
export type Stop = Ending & {
  /** Where in this step Java's `nextLine` took the empty rest of a line, and so did not wait. */
  skippedRead?: Place;
};

type Ending =
  | { kind: "waiting" }
  /** Where any argument is an array, `args` has them all as the call left them. */
  | { kind: "returned"; value: Value; args?: Value[] }
  | { kind: "exited"; code: number }
  /** An uncaught exception, endless recursion included. The place is the student's own line. */
  | { kind: "crashed"; message: string; place?: Place }
  /** Stopped at a limit: on time (a loop or a sleep), on output, or on memory. */
  | { kind: "hung" | "flooded" | "out-of-memory"; message: string; place?: Place }
  /** It ruined the process that ran it. Only the grader can say so, never a host. */
  | { kind: "wrecked"; message: string }
  /** It needs what the grader does not give: a window, an argument, a library, a permission. */
  | { kind: "unsupported"; message: string };

/** What the code printed, on either stream, until it stopped. Typed input is not echoed. */
export interface Step {
  output: string;
  stop: Stop;
}

export interface RunOptions {
  /** Seeds all that the code can draw at random. */
  seed: number;
  /** The processor time that one step may take. Up to `STEP_MS`, it is counted in ticks. */
  cpuMs: number;
}

/** A run whose answers are known in advance. Each is still sent only when the program waits. */
export interface Script {
  seed: number;
  answers: string[];
}

/** Roughly what a runner takes, in milliseconds, beyond the time that it allows the code. */
export interface Costs {
  /** To get ready, and to serve an exercise in which nothing goes wrong. */
  exercise: number;
  /** To stop a run at a limit. */
  runaway: number;
  /** To get back the memory of one that filled it. */
  memory: number;
  /** To fill and unwind its stack. */
  overflow: number;
  /** To replace its process. */
  launch: number;
}

/**
 * Runs one submission. Every run starts from fresh state, and whatever the code does, a method
 * returns a `Step` that says so: it throws only for a fault of ours. Use one method at a time.
 */
export interface Runner {
  readonly language: Language;
  /** One for each source file handed in, in the order of `sources`. */
  readonly outlines: FileOutline[];
  readonly sources: Source[];
  /** How many processes it has started: one, and another for each that the code has ruined. */
  readonly launches: number;
  readonly costs: Costs;
  /** Begins a conversation, and abandons the one before. */
  start(target: Target, options: RunOptions): Promise<Step>;
  /** Types one line at the conversation, which must be waiting. */
  answer(line: string, cpuMs: number): Promise<Step>;
  /**
   * Runs scripts, and gives the steps of each: its start, then one for each answer that it took.
   * The list ends early after a run that was stopped at a limit.
   */
  replay(target: Target, scripts: Script[], cpuMs: number): Promise<Step[][]>;
  /**
   * Calls a function with each list of arguments in turn, all in one fresh state. The list ends
   * early after a call that did not return or crash; one that asks for input is `waiting`.
   */
  call(ref: FunctionRef, calls: Argument[][], options: RunOptions): Promise<Step[]>;
  /**
   * Opens the same submission afresh on the language's real runtime, which is slower but has few
   * stand-ins and generous limits. The caller must close it. Such a runner has no such method.
   */
  readonly openPlain?: () => Promise<Runner>;
  /** Ends every process and removes every temporary file. */
  close(): Promise<void>;
}

/** What a language's `open...Runner` takes. */
export interface RunnerInput {
  sources: Source[];
  /** The submission's other files: data that it may read, and jars. */
  files: { path: string; bytes: Uint8Array }[];
  /** The course's own source files and jars. A file handed in wins over one of the same name. */
  support: { path: string; bytes: Uint8Array }[];
  /** Runs Java without bubblewrap. */
  unsandboxed: boolean;
}

/** Thrown by a runner from `openPlain` whose runs have used up their time together. */
export class TooSlow extends Error {}

/** Whether the code had to be stopped. */
export function isRunaway(stop: Stop): boolean {
  return ["hung", "flooded", "out-of-memory", "wrecked"].includes(stop.kind);
}
