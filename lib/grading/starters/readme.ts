/** The README of a starter. */

import type { Assignment } from "../checks/check.ts";
import { wrap } from "../reports/terminal_text.ts";
import type { Language } from "../runners/runner.ts";
import type { Starter } from "./starter.ts";

const WIDTH = 100;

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

export function readmeOf(assignment: Assignment, starter: Starter, language: Language): string {
  const program = starter.sources.find(({ main }) => main)!.name;
  const exercise = assignment.exercises.find(({ file }) => file === program)!;
  const points = assignment.exercises.map(({ id, title, points }) =>
    `| \`${id}\` | ${title} | ${points} |`
  );
  const assumptions = starter.assumptions.map((text) => `- ${wrap(text, WIDTH - 2).join("\n  ")}`);
  return `# ${assignment.title}

Everything here compiles, and nothing works yet. Each TODO marks something for you to write. Keep the
names of the files and functions, and add any others that help.

## Your task

${starter.task.replaceAll(".EXT", language === "java" ? ".java" : ".ts")}

## What we assumed

The handout leaves these open. If your course says otherwise, follow your course.

${assumptions.join("\n")}

## Running your code

${running(language, program)}

## Checking your work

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
