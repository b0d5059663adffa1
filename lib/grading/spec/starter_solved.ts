/** An assignment's solution and model answers, as a student would hand them in. */

import { UsageError } from "../core/errors.ts";
import type { SubmittedFile } from "../intake/submission.ts";
import { languageOf, LANGUAGES } from "../runners/languages.ts";
import type { Language } from "../runners/runner.ts";
import type { Assignment } from "./assignment.ts";
import { filesIn } from "./folder.ts";

/** The solution's files in each language that the folder has it in. */
export function solutionsOf(assignment: Assignment): Map<Language, SubmittedFile[]> {
  return new Map(["translation", "solution"].flatMap((name) => {
    const files = filesIn(assignment, name);
    const language = files.map(({ path }) => languageOf(path)).find(Boolean);
    return language ? [[language.id, files] as const] : [];
  }));
}

export function solutionIn(assignment: Assignment, language: Language): SubmittedFile[] {
  const files = solutionsOf(assignment).get(language);
  if (files) return files;
  throw new UsageError(
    `${assignment.id} has no solution in ${LANGUAGES[language].name}. ` +
      "It is looked for in the folder's solution/ and translation/.",
  );
}

/** The model answers: a file for each that is a whole document, and `answers.txt` for the rest. */
export function modelAnswers({ spec }: Assignment): Record<string, string> {
  const files: Record<string, string> = {};
  for (const [index, { questions }] of spec.exercises.entries()) {
    for (const { document, number = index + 1, answer } of questions) {
      if (!answer) continue;
      const path = document ? `${document.name}_document.md` : "answers.txt";
      const text = document ? `${answer}\n` : `Question ${number}\n\n${answer}\n`;
      files[path] = files[path] ? `${files[path]}\n${text}` : text;
    }
  }
  return files;
}
