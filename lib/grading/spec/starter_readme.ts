/** The README of a starter. */

import { decodeText } from "../intake/text.ts";
import { LANGUAGES } from "../runners/languages.ts";
import type { Language } from "../runners/runner.ts";
import type { Assignment } from "./assignment.ts";
import type { ProgramExample } from "./starter_stubs.ts";

/** The folder's `handout.md`, in which `.EXT` stands for the language's extension. */
function handoutOf({ files, title }: Assignment, language: Language): string {
  const handout = files.find(({ path }) => path === "handout.md");
  if (!handout) return `# ${title}\n\nEach TODO marks something for you to write.`;
  const [extension] = LANGUAGES[language].extensions;
  return decodeText(handout.bytes).trim().replace(/\.EXT\b/g, `.${extension}`);
}

function examplesOf(examples: ProgramExample[]): string {
  return [...Map.groupBy(examples, ({ exercise }) => exercise)].map(([exercise, runs]) =>
    `## Examples of \`${exercise}\`\n\nYour wording may differ.\n\n` +
    runs.map(({ screen }) => `\`\`\`text\n${screen}\n\`\`\`\n\n`).join("")
  ).join("");
}

/** The handout and the programs' examples, then how to run and check the work. */
export function readmeOf(
  assignment: Assignment,
  language: Language,
  examples: ProgramExample[],
  running?: string,
): string {
  const { exercises } = assignment;
  const exercise = exercises.find(({ program }) => program) ?? exercises[0];
  const points = exercises.map(({ id, title, points }) => `| \`${id}\` | ${title} | ${points} |`);
  const howToRun = running ? `## Running your code\n\n${running}\n\n` : "";
  return `${handoutOf(assignment, language)}

${examplesOf(examples)}${howToRun}## Checking your work

If your course uses Gradescope, upload these files there to see your results. If it gave you the
\`labs\` command, run this in this folder, for all the exercises or for one:

\`\`\`sh
labs check ${assignment.id}
labs check ${assignment.id} --only ${exercise.id}
\`\`\`

The grader calls your functions and plays against your programs. A failed check shows what was typed
and what your program printed, so that you can try it yourself. Pending points are not lost: a person
decides them. Unless your course changes them, the points are:

| Exercise | What it is | Points |
| --- | --- | --- |
${points.join("\n")}
`;
}
