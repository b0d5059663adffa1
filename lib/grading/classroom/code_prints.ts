/** A student's code -> fingerprints of each exercise, whatever its names, layout and comments. */

import { WinnowFilter } from "@dodona/dolos-core";
import type { Exercise } from "../checks/check.ts";
import { nameKey } from "../intake/names.ts";
import { codeOnly } from "../runners/code_text.ts";
import { languageOf } from "../runners/languages.ts";
import type { Source } from "../runners/runner.ts";

/** A fingerprint stands for this many tokens in a row, and one is kept of every `WINDOW`. */
const RUN = 14;
const WINDOW = 4;

/** Braces, commas, semicolons and modifiers are left out, since a formatter may add them. */
const TOKEN = /\n|"[" \n]*|[\p{L}_$][\p{L}\p{N}_$]*|\d[\w.]*|[=!]==?|[^\s{},;]/gu;
const IMPORT = /^[ \t]*(?:import|package)\b.*/gm;
const IGNORED = /^(?:public|private|protected|static|final|readonly|export|const|let|var)$/;
const KEYWORD = new RegExp(
  "^(?:if|else|for|while|do|switch|case|default|break|continue|return|throw|try|catch|finally|" +
    "new|class|interface|function|await|this|true|false|null|void|int|long|double|char|boolean)$",
);

export interface Print {
  hash: number;
  path: string;
  /** Its first and last lines. */
  from: number;
  to: number;
}

export type CodeExercise = Pick<Exercise, "id" | "file" | "function">;

/** `code` has no comments. With a `window` of 1, every run of tokens is kept. */
function printsIn(path: string, code: string, window: number): Print[] {
  const [tokens, lines]: [string[], number[]] = [[], []];
  let line = 1;
  for (const token of code.replace(IMPORT, "").match(TOKEN) ?? []) {
    if (token !== "\n" && !IGNORED.test(token)) {
      const isName = /^[\p{L}_$]/u.test(token) && !KEYWORD.test(token);
      tokens.push(
        isName ? "name" : token[0] === '"' ? '"' : token.slice(0, /^[=!]/.test(token) ? 2 : 20),
      );
      lines.push(line);
    }
    if (token === "\n" || token[0] === '"') line += token.split("\n").length - 1;
  }
  return new WinnowFilter(RUN, window).fingerprints(tokens)
    .map(({ hash, start, stop }) => ({ hash, path, from: lines[start], to: lines[stop] }));
}

/** All the fingerprints that any part of these files could leave. */
export function everyHash(sources: Source[]): Set<number> {
  const prints = sources.flatMap(({ path, text }) => printsIn(path, codeOnly(text), 1));
  return new Set(prints.map(({ hash }) => hash));
}

/** The first and last lines of a function, if the code declares it. */
function linesOf(name: string, code: string): [number, number] | undefined {
  const head = `\\b${
    name.replaceAll("$", "\\$")
  }\\s*(?:=\\s*(?:function\\s*)?)?\\([^()]*\\)[^;{}()]*\\{`;
  const match = new RegExp(head).exec(code);
  if (!match) return;
  let end = match.index + match[0].length;
  for (let depth = 1; depth > 0 && end < code.length; end++) {
    depth += Number(code[end] === "{") - Number(code[end] === "}");
  }
  const lineAt = (index: number): number => code.slice(0, index).split("\n").length;
  return [lineAt(match.index), lineAt(end)];
}

/** By exercise. Code that is in no exercise's file or function is under "". */
export function printsOf(sources: Source[], exercises: CodeExercise[]): Map<string, Print[]> {
  const keyOf = ({ file }: CodeExercise): string => nameKey(`${file}.ts`);
  const programs = exercises.filter((exercise) => !exercise.function)
    .sort((a, b) => keyOf(b).length - keyOf(a).length);
  const labelled = sources.filter((source) => !languageOf(source.path)?.isAside(source))
    .flatMap(({ path, text }) => {
      const code = codeOnly(text);
      const inFile = exercises.filter((exercise) => keyOf(exercise) === nameKey(path));
      const owner = [exercises, inFile].find(({ length }) => length === 1)?.[0] ??
        programs.find((exercise) => nameKey(path).includes(keyOf(exercise)));
      const functions = exercises.flatMap(({ id, function: name }) => {
        const lines = name && linesOf(name, code);
        return lines ? [{ id, lines }] : [];
      });
      return printsIn(path, code, WINDOW).map((print) => {
        const holder = functions.find(({ lines }) =>
          print.to >= lines[0] && print.from <= lines[1]
        );
        return { print, id: (holder ?? owner)?.id ?? "" };
      });
    });
  const groups = Map.groupBy(labelled, ({ id }) => id);
  return new Map([...groups].map(([id, all]) => [id, all.map(({ print }) => print)]));
}
