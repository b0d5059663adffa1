/** A starter's source file, described once for both languages. */

import type { ScalarType } from "./outline.ts";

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

/** How a language writes a starter. */
export interface StubWriter {
  /** Every function throws, since any value that it returned would be right for some input. */
  source(file: FileStub): { path: string; text: string };
  /** Markdown for a README, given the path of a file that is a program. */
  howToRun(path: string): string;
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
