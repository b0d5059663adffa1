/** Which files an exercise's style is judged on. */

import { fail, review } from "../check.ts";
import type { Context } from "../context.ts";
import { unwrittenIn } from "../find_function.ts";
import { findProgramFile, requireProgram } from "../find_program.ts";
import {
  belongsElsewhere,
  isCourseFile,
  requireWritten,
  runnerOf,
  textOf,
  withUsedFiles,
} from "../sources.ts";
import type { FileOutline } from "../../runners/outline.ts";

export interface StudentFile extends FileOutline {
  text: string;
}

/** Leaves the check to a person if the file has no outline: a typo is no proof of bad style. */
export function requireParsed(file: FileOutline): void {
  const { path, errors, doubt, statements, types, functions } = file;
  if (statements.length + types.length + functions.length > 0) return;
  if (doubt) review(`${doubt} As it stands, does it meet this rule?`);
  if (errors.length === 0) return;
  review(
    `${path} has a syntax error at line ${errors[0].line}, so its style cannot be checked until ` +
      "that is mended. As it stands, does it meet this rule?",
  );
}

/** The file that starts the exercise's program. Its style counts even if it cannot run. */
export function programFile(context: Context): FileOutline {
  const file = context.once(findProgramFile) ?? requireProgram(context);
  requireParsed(file);
  const runner = runnerOf(context);
  requireWritten(runner, file);
  // The rest of a file earns nothing for a function that is still the starter's.
  const sought = context.exercise?.program ? [] : context.sought ?? [];
  if (sought.length > 0 && sought.every((wanted) => unwrittenIn(runner, file, wanted))) {
    fail(`${sought[0].name} is not written yet.`);
  }
  if (file.statements.length + file.types.length + file.functions.length === 0) {
    fail(`${file.path} has no code yet.`);
  }
  return file;
}

/** The program and what it uses, without the course's files or another exercise's. */
export function studentFiles(context: Context): StudentFile[] {
  const runner = runnerOf(context);
  const [program, ...used] = withUsedFiles(runner, programFile(context));
  const own = used.filter((file) =>
    !isCourseFile(context, file) && !belongsElsewhere(context, file)
  );
  own.forEach(requireParsed);
  return [program, ...own].map((file) => ({ ...file, text: textOf(runner, file) }));
}

/** As `studentFiles`, but stubs, which decide and repeat nothing, show no layout to reward. */
export function writtenFiles(context: Context): StudentFile[] {
  const files = studentFiles(context);
  const code = files.map(({ text }) => text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, ""));
  if (!code.some((text) => /\b(?:if|for|while|switch)\b(?!\s*\(import\.meta)|\s\?\s/.test(text))) {
    fail(`${files[0].path} has no loop or if yet, so there is too little code to earn this.`);
  }
  return files;
}
