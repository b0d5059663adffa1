/** The README of a starter. */

import { decodeText } from "../intake/text.ts";
import { LANGUAGES } from "../runners/languages.ts";
import type { Language } from "../runners/runner.ts";
import type { Assignment } from "../spec/assignment.ts";

function running(language: Language, program: string): string {
  if (language === "java") {
    return `You need a JDK, version 17 or later. Compile, then run a program by its name:

\`\`\`sh
javac *.java
java ${program}
\`\`\`

Each program has one \`Scanner\`, called \`INPUT\`. Read with \`INPUT.nextInt()\` or \`INPUT.nextLine()\`.`;
  }
  return `You need Deno 2. Check a program's types, then run it, at a terminal:

\`\`\`sh
deno check ${program}.ts
deno run ${program}.ts
\`\`\`

Print with \`console.log\`. Read a line with \`prompt("Your question:")\`, and turn it into a number with
\`Number(...)\`. \`prompt\` gives \`null\` when input has ended, or when it does not come from a terminal.
\`Math.floor(a / b)\` divides whole numbers that are not negative, and a character is a string of one.`;
}

/** The folder's `handout.md`, in which `.EXT` stands for the language's extension. */
function handoutOf({ files, title }: Assignment, language: Language): string {
  const handout = files.find(({ path }) => path === "handout.md");
  if (!handout) return `# ${title}\n\nEach TODO marks something for you to write.`;
  const [extension] = LANGUAGES[language].extensions;
  return decodeText(handout.bytes).trim().replace(/\.EXT\b/g, `.${extension}`);
}

/** The handout, then how to run and check the work. */
export function readmeOf(assignment: Assignment, language: Language): string {
  const { exercises } = assignment;
  const exercise = exercises.find(({ program }) => program) ?? exercises[0];
  const points = exercises.map(({ id, title, points }) => `| \`${id}\` | ${title} | ${points} |`);
  const howToRun = exercise.program
    ? `## Running your code\n\n${running(language, exercise.file!)}\n\n`
    : "";
  return `${handoutOf(assignment, language)}

${howToRun}## Checking your work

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
