/** The README of a starter. */

import { roundPoints } from "../core/report.ts";
import { decodeText } from "../intake/text.ts";
import { LANGUAGES } from "../runners/languages.ts";
import type { Language } from "../runners/runner.ts";
import type { Assignment } from "./assignment.ts";
import { fullId, pointsOf, type Rubric } from "./rubric.ts";
import type { ProgramExample } from "./starter_stubs.ts";

interface Parts {
  examples: ProgramExample[];
  /** How to run a program. */
  running?: string;
  /** The command that runs the self-check. */
  selfCheck?: string;
  hasCheckstyle: boolean;
  rubric?: Rubric;
}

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

const selfCheckOf = (command: string): string =>
  `## The self-check

Run this in this folder. It needs no network and no set-up.

\`\`\`sh
${command}
\`\`\`

It tries a few examples, and names each function that fails one. Passing is a start, not a grade.
It leaves out:

- most inputs, among them the awkward ones, and every hidden check;
- nearly all of what you print: it looks only for a few numbers and words, and never at layout;
- whole games, and whether random choices are random;
- style, and written answers.

It types an example's lines in the order of the task, so a program that asks other questions can fail
here and still be right.

`;

const CHECKSTYLE = `## Checking your style

\`./checkstyle\` checks every source file here, and \`./checkstyle <file>\` checks one. Mend each error.
On Windows, run it in Git Bash.

`;

function scaleOf(scale: Record<string, number>): string {
  const steps = Object.entries(scale).sort(([, a], [, b]) => b - a)
    .map(([letter, least]) => `${letter} from ${least}`);
  return `## Your course's grade scale\n\nUse this in place of any above: ${steps.join(", ")}.\n\n`;
}

function pointRows(assignment: Assignment, rubric?: Rubric): string {
  const points = pointsOf(assignment, rubric);
  return assignment.exercises.map((exercise) => {
    const sum = exercise.checks.reduce((n, check) => n + points.get(fullId(exercise, check))!, 0);
    return `| \`${exercise.id}\` | ${exercise.title} | ${roundPoints(sum)} |`;
  }).join("\n");
}

/** The handout and the programs' examples, then how to run and check the work. */
export function readmeOf(assignment: Assignment, language: Language, parts: Parts): string {
  const { exercises } = assignment;
  const { examples, running, selfCheck, hasCheckstyle, rubric } = parts;
  const exercise = exercises.find(({ program }) => program) ?? exercises[0];
  const sections = [
    rubric?.gradeScale && scaleOf(rubric.gradeScale),
    examplesOf(examples),
    running && `## Running your code\n\n${running}\n\n`,
    selfCheck && selfCheckOf(selfCheck),
    hasCheckstyle && CHECKSTYLE,
  ];
  return `${handoutOf(assignment, language)}

${sections.filter(Boolean).join("")}## Checking your work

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
${pointRows(assignment, rubric)}
`;
}
