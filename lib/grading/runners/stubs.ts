/** A starter's source file, described once for both languages. */

import type { ScalarType } from "./outline.ts";
import type { Argument, Value } from "./runner.ts";

/** As `ValueType`, with TypeScript's `number` settled as whole or not. */
export type StubType = Exclude<ScalarType, "number"> | { item: StubType; growable: boolean };

export interface FunctionStub {
  name: string;
  parameters: { name: string; type: StubType }[];
  returns: StubType | "void";
  /** The lines of the comment above it. */
  comment: string[];
}

export interface FileStub {
  /** Without its extension. */
  name: string;
  functions: FunctionStub[];
  /** The lines of the comment on its program, if it is one. */
  program?: string[];
}

/** One call or run in a starter's self-check. */
export interface Example {
  /** The source file's path. */
  file: string;
  /** A function, or `main` for the program. */
  call: string;
  args: Argument[];
  /** The lines to type, all of which must be read. */
  typed?: string[];
  /** Whether it may go on to ask for more. */
  waits?: boolean;
  /** It must return one of these. */
  returns?: Value[];
  /** The arguments afterwards. */
  leaves?: Value[];
  /** It must print something, and for each of these, its words and numbers in that order. */
  prints?: string[];
  /** How far a number may be from the one given. */
  within?: number;
}

/** How a language writes a starter. */
export interface StubWriter {
  /** Every function throws, since any value that it returned would be right for some input. */
  source(file: FileStub): { path: string; text: string };
  /** Markdown for a README, given the path of a file that is a program. */
  howToRun(path: string): string;
  /** The files that a program needs beside it, by path. */
  programFiles(): Record<string, string>;
  /** A file that tries the examples with nothing but the language, and how to run it. */
  selfCheck(examples: Example[]): { path: string; text: string; command: string };
  /** A shell script that reports the fields with no stated visibility. */
  checkstyle(): string;
  /** A solution's source, with these functions open to the self-check. */
  checkable(text: string, functions: string[]): string;
}

/** A documentation comment and its line break, or nothing. */
export function docComment(lines: string[]): string {
  // Java reads a backslash and a u as an escape, even in a comment.
  const safe = lines.map((line) => line.replaceAll("*/", "* /").replace(/\\u/g, "\\ u"));
  if (safe.length < 2) return safe.length === 0 ? "" : `/** ${safe[0]} */\n`;
  return `/**\n${safe.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}

/** A name that the language allows. The grader overlooks the added `_`. */
export const unreserved = (name: string, reserved: string): string =>
  reserved.split(" ").includes(name) ? `${name}_` : name;

/** Whether a source is one that came with the starter, and is no part of the student's work. */
export const isStarterTool = (text: string): boolean =>
  text.startsWith("// Part of the starter: leave it as it is.");
