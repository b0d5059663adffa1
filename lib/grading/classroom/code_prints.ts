/** A student's code -> fingerprints of each exercise, whatever its names, layout and comments. */

import { WinnowFilter } from "@dodona/dolos-core";
import type { Exercise } from "../checks/check.ts";
import { usesOf } from "../intake/imports.ts";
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

/** Some of a student's code that is compared as a whole. */
export interface Part {
  /** Empty for code that is in no exercise's file or function. */
  exercise: string;
  prints: Print[];
}

/**
 * A part for each exercise, and another with the files that it uses. Those are never compared by
 * themselves: two programs that read a line in the same way are not alike.
 */
export function partsOf(sources: Source[], exercises: CodeExercise[]): Part[] {
  const keyOf = ({ file }: CodeExercise): string => nameKey(`${file}.ts`);
  const programs = exercises.filter((exercise) => !exercise.function)
    .sort((a, b) => keyOf(b).length - keyOf(a).length);
  const files = sources.filter((source) => !languageOf(source.path)?.isAside(source))
    .map(({ path, text }) => {
      const inFile = exercises.filter((exercise) => keyOf(exercise) === nameKey(path));
      const owner = [exercises, inFile].find(({ length }) => length === 1)?.[0] ??
        programs.find((exercise) => nameKey(path).includes(keyOf(exercise)));
      return { path, text, owner: owner?.id ?? "" };
    });
  const labelled = files.flatMap(({ path, text, owner }) => {
    const code = codeOnly(text);
    const functions = exercises.flatMap(({ id, function: name }) => {
      const lines = name && linesOf(name, code);
      return lines ? [{ id, lines }] : [];
    });
    return printsIn(path, code, WINDOW).map((print) => {
      const holder = functions.find(({ lines }) => print.to >= lines[0] && print.from <= lines[1]);
      return { print, id: holder?.id ?? owner };
    });
  });
  const groups = Map.groupBy(labelled, ({ id }) => id);
  const printsFor = (id: string): Print[] => groups.get(id)?.map(({ print }) => print) ?? [];
  const [loose, helping] = [printsFor(""), new Set<Print>()];
  const parts = [...groups.keys()].filter(Boolean).flatMap((exercise) => {
    const used = new Set(loose.length > 0 ? files.filter(({ owner }) => owner === exercise) : []);
    for (const { path, text } of used) {
      const uses = usesOf(path, text);
      for (const other of files) if (!other.owner && uses(other.path)) used.add(other);
    }
    const paths = new Set([...used].map(({ path }) => path));
    const [own, helpers] = [printsFor(exercise), loose.filter(({ path }) => paths.has(path))];
    for (const print of helpers) helping.add(print);
    return [own, ...helpers.length > 0 ? [[...own, ...helpers]] : []]
      .map((prints) => ({ exercise, prints }));
  });
  const rest = loose.filter((print) => !helping.has(print));
  return rest.length > 0 ? [...parts, { exercise: "", prints: rest }] : parts;
}
