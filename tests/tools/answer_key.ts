/** Rewrites `docs/answers.md` and `examples/answers.json` from the built-in assignments. */

import type { ModelAnswer } from "../../lib/grading/checks/check.ts";
import { builtInFolders, loadBuiltIn } from "../../lib/grading/spec/find.ts";

const HEADINGS = {
  "nim-strategy": "Lab 7: who wins Nim",
  "design": "CoinStrip: a design document",
  "returns": "Exercise 5.9, question 1: returning a value",
  "arguments": "Exercise 5.9, question 2: arguments and parameters",
  "parameter-scope": "Exercise 5.9, question 3: the scope of a parameter",
  "scope": "Exercise 5.9, question 4: variables in scope",
  "norm": "Exercise 5.9, question 5: expressions with norm",
};

const PREFACE = `\
<!-- deno-fmt-ignore-file -->

# Answer key

Model answers to the written questions. The examples, the notebooks and \`labs review\` show the same
text, which lives in each \`assignment.yaml\` under [\`lib/assignments/\`](../lib/assignments). After
changing it there, rewrite this page with \`deno run -A tests/tools/answer_key.ts\`.

The tests prove the scope table by compiling every variable at every line with \`javac\` and with
\`deno check\`, and the Nim strategy by searching every game of up to 60 beans.
`;

/** By exercise. The examples read a copy of this, since they run with no permission. */
export async function modelAnswers(): Promise<Record<string, ModelAnswer>> {
  const assignments = await Promise.all([...builtInFolders().keys()].map(loadBuiltIn));
  return Object.fromEntries(
    assignments.flatMap(({ exercises }) => exercises).flatMap(({ id, checks }) =>
      checks.flatMap(({ model }) => model ? [[id, model]] : [])
    ),
  );
}

/** The text of `docs/answers.md`. */
export function answerKey(answers: Record<string, ModelAnswer>): string {
  const sections = Object.entries(HEADINGS).map(([id, heading]) => {
    const { question, answer } = answers[id];
    return `## ${heading}\n\n${question.replace(/^/gm, "> ").replace(/ +$/gm, "")}\n\n${answer}\n`;
  });
  return [PREFACE, ...sections].join("\n");
}

if (import.meta.main) {
  const answers = await modelAnswers();
  const write = (path: string, text: string): void =>
    Deno.writeTextFileSync(new URL(`../../${path}`, import.meta.url), text);
  write("docs/answers.md", answerKey(answers));
  write("examples/answers.json", `${JSON.stringify(answers, null, 2)}\n`);
}
