/** What students start from, described once for both languages. */

/** Java's types. TypeScript's follow from them. */
export type Type = "int" | "double" | "boolean" | "char" | "String" | "void";

export interface Signature {
  name: string;
  parameters: Record<string, Type>;
  returns: Type;
  /** What it must do, as an order on one line: "return the number of digits of n". */
  task: string;
}

export interface SourceFile {
  /** Without its extension. */
  name: string;
  functions: Signature[];
  /** What the program must do, if the file is one. */
  main?: string;
  /** An interface that the course gives out. The file is then a class that implements it. */
  implements?: { name: string; summary: string; methods: Signature[] };
}

export interface Starter {
  sources: SourceFile[];
  /** Files to fill in with words, by name. */
  documents: Record<string, string>;
  /** Markdown, in which `.EXT` stands for the language's extension. */
  task: string;
  /** What we chose where the handout is silent. */
  assumptions: string[];
}

export { BLANK } from "../checks/written/answers.ts";

export function signature(
  returns: Type,
  name: string,
  parameters: Record<string, Type>,
  task: string,
): Signature {
  return { name, parameters, returns, task };
}

/** A task as a sentence of its own. */
export function sentenceOf({ task }: Signature): string {
  return `${task[0].toUpperCase()}${task.slice(1)}.`;
}
