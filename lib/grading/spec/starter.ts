/** The files that students start from: written by hand in `starter/`, or made from the solution. */

import { nameKey } from "../intake/names.ts";
import { decodeText } from "../intake/text.ts";
import { languageOf, LANGUAGES } from "../runners/languages.ts";
import type { Language } from "../runners/runner.ts";
import type { Assignment } from "./assignment.ts";
import { filesIn } from "./folder.ts";
import type { SolutionOptions } from "./solution.ts";
import { readmeOf } from "./starter_readme.ts";

/** The text of each file, by its path. */
type Files = Record<string, string>;

/** Stands where an answer belongs, so that its reader sees at once that there is none. */
const BLANK = "[NOT WRITTEN YET: this is the template's own line. Replace it.]";

const textsOf = (files: { path: string; bytes: Uint8Array }[]): Files =>
  Object.fromEntries(files.map(({ path, bytes }) => [path, decodeText(bytes)]));

/** The questions, each with a place for its answer. One that is a whole document is left out. */
function answerSheet({ spec }: Assignment): Files {
  const parts = spec.exercises.flatMap(({ questions }, index) =>
    questions.filter(({ document }) => !document).map(({ number = index + 1, question }) =>
      `Question ${number}\n${question}\n\n${BLANK}\n`
    )
  );
  return parts.length > 0 ? { "answers.txt": parts.join("\n") } : {};
}

/** The files that the course gives out and wants back, where it has them in this language. */
function courseFiles(assignment: Assignment, language: Language): Files {
  const wanted = assignment.spec.courseFiles.map((name) => nameKey(`${name}.x`));
  return textsOf(
    [...filesIn(assignment, "solution"), ...filesIn(assignment, "support")]
      .filter(({ path }) => languageOf(path)?.id === language && wanted.includes(nameKey(path))),
  );
}

/** It compiles, earns nothing, and holds no solution. The options say how the solution is run. */
export async function starterOf(
  assignment: Assignment,
  language: Language,
  options: SolutionOptions = {},
): Promise<Files> {
  const writer = await LANGUAGES[language].stubWriter();
  const shared = filesIn(assignment, "starter")
    .filter(({ path }) => !Object.hasOwn(LANGUAGES, path.split("/")[0]));
  const documents = shared.length > 0 ? textsOf(shared) : answerSheet(assignment);
  const sources = textsOf(filesIn(assignment, `starter/${language}`));
  const isHandWritten = Object.keys(sources).length > 0;
  const made = isHandWritten
    ? { files: [], examples: [] }
    : await (await import("./starter_stubs.ts")).stubsOf(assignment, options);
  for (const { path, text } of made.files.map(writer.source)) sources[path] = text;
  const program = assignment.exercises.find(({ program }) => program)?.file;
  const path = Object.keys(sources).find((path) => nameKey(path) === nameKey(`${program}.x`));
  return {
    "README.md": readmeOf(assignment, language, made.examples, path && writer.howToRun(path)),
    ...isHandWritten ? {} : courseFiles(assignment, language),
    ...sources,
    ...documents,
  };
}
