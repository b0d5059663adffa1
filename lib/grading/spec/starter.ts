/** The files that students start from: written by hand in `starter/`, or made from the solution. */

import { nameKey } from "../intake/names.ts";
import { decodeText } from "../intake/text.ts";
import { languageOf, LANGUAGES } from "../runners/languages.ts";
import type { Language } from "../runners/runner.ts";
import type { Example, StubWriter } from "../runners/stubs.ts";
import type { Assignment } from "./assignment.ts";
import { filesIn } from "./folder.ts";
import type { Rubric } from "./rubric.ts";
import type { SolutionOptions } from "./solution.ts";
import { EXAMPLES_FILE, examplesOf } from "./starter_examples.ts";
import { readmeOf } from "./starter_readme.ts";
import { modelAnswers, solutionIn } from "./starter_solved.ts";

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

/** The examples whose code is among these sources, each with its file's path. */
function placed(examples: Example[], sources: Files): Example[] {
  const paths = Object.keys(sources).filter((path) => languageOf(path));
  return examples.flatMap((example) => {
    const file = paths.find((path) => nameKey(path) === nameKey(`${example.file}.x`)) ??
      paths.find((path) => example.call !== "main" && sources[path].includes(` ${example.call}(`));
    return file ? [{ ...example, file }] : [];
  });
}

/** What comes with the sources: the self-check, `./checkstyle`, and what programs need. */
function toolsOf({ spec }: Assignment, writer: StubWriter, examples: Example[]): Files {
  const { path, text } = writer.selfCheck(examples);
  const rules = spec.exercises.flatMap(({ style }) => style.map(({ id }) => id));
  return {
    ...spec.exercises.some(({ program }) => program) && writer.programFiles(),
    ...examples.length > 0 && { [path]: text },
    ...rules.includes("field-visibility") && { checkstyle: writer.checkstyle() },
  };
}

/** It compiles, earns nothing, and holds no solution. The options say how the solution is run. */
export async function starterOf(
  assignment: Assignment,
  language: Language,
  options: SolutionOptions & { rubric?: Rubric } = {},
): Promise<Files> {
  const writer = await LANGUAGES[language].stubWriter();
  const shared = filesIn(assignment, "starter").filter(({ path }) =>
    !Object.hasOwn(LANGUAGES, path.split("/")[0]) && `starter/${path}` !== EXAMPLES_FILE
  );
  const documents = shared.length > 0 ? textsOf(shared) : answerSheet(assignment);
  const sources = textsOf(filesIn(assignment, `starter/${language}`));
  const isHandWritten = Object.keys(sources).length > 0;
  const made = isHandWritten
    ? { files: [], examples: [] }
    : await (await import("./starter_stubs.ts")).stubsOf(assignment, options);
  for (const { path, text } of made.files.map(writer.source)) sources[path] = text;
  const program = assignment.exercises.find(({ program }) => program)?.file;
  const path = Object.keys(sources).find((path) => nameKey(path) === nameKey(`${program}.x`));
  const examples = placed(await examplesOf(assignment, options.rubric), sources);
  const tools = toolsOf(assignment, writer, examples);
  return {
    "README.md": readmeOf(assignment, language, {
      examples: made.examples,
      running: path && writer.howToRun(path),
      selfCheck: examples.length > 0 ? writer.selfCheck(examples).command : undefined,
      hasCheckstyle: "checkstyle" in tools,
      rubric: options.rubric,
    }),
    ...isHandWritten ? {} : courseFiles(assignment, language),
    ...tools,
    ...sources,
    ...documents,
  };
}

/** The whole solution as a hand-in, with its written answers and the starter's tools. */
export async function solvedOf(
  assignment: Assignment,
  language: Language,
  rubric?: Rubric,
): Promise<Record<string, string | Uint8Array>> {
  const writer = await LANGUAGES[language].stubWriter();
  const files = solutionIn(assignment, language);
  const support = filesIn(assignment, "support")
    .filter(({ path }) => (languageOf(path)?.id ?? language) === language);
  const sources = textsOf(files.filter(({ path }) => languageOf(path)));
  const examples = placed(await examplesOf(assignment, rubric), sources);
  for (const [path, tried] of Map.groupBy(examples, ({ file }) => file)) {
    sources[path] = writer.checkable(sources[path], tried.map(({ call }) => call));
  }
  return {
    // The solution may need the course's classes and data to run.
    ...Object.fromEntries(support.map(({ path, bytes }) => [path, bytes])),
    ...toolsOf(assignment, writer, examples),
    ...modelAnswers(assignment),
    ...Object.fromEntries(files.map(({ path, bytes }) => [path, sources[path] ?? bytes])),
  };
}
