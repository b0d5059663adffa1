/** The answer key. Run as a script, it rewrites `docs/answers.md`. */

import { modelAnswer } from "./mod.ts";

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
text, which lives in [\`lib/answers/\`](../lib/answers). After changing it there, rewrite this page
with \`deno run --allow-write=docs lib/answers/key.ts\`.

The tests prove the scope table by compiling every variable at every line with \`javac\` and with
\`deno check\`, and the Nim strategy by searching every game of up to 60 beans.
`;

/** The text of `docs/answers.md`. */
export function answerKey(): string {
  const sections = Object.entries(HEADINGS).map(([id, heading]) => {
    const { question, answer } = modelAnswer(id)!;
    return `## ${heading}\n\n${question.replace(/^/gm, "> ").replace(/ +$/gm, "")}\n\n${answer}\n`;
  });
  return [PREFACE, ...sections].join("\n");
}

if (import.meta.main) {
  Deno.writeTextFileSync(new URL("../../docs/answers.md", import.meta.url), answerKey());
}
