import { assertEquals } from "@std/assert";
import type { Input } from "../../../lib/grading/spec/exercises.ts";
import { guessInputs } from "../../../lib/grading/spec/program_inputs.ts";
import { withRunner } from "../runners/support.ts";
import { LABELS } from "./programs/labels.ts";
import { NUMBERS } from "./programs/numbers.ts";
import { PRELUDE } from "./programs/samples.ts";
import { TEXTS } from "./programs/texts.ts";
import { testWithPermissions } from "../../support/needs.ts";

function sketch(input: Input): string {
  if (input.kind === "choice") return input.values.join("|");
  if (input.kind === "text") return "text";
  if (input.kind === "number") return input.places > 0 ? "decimal" : `${input.min}..${input.max}`;
  const end = input.counted
    ? "counted"
    : input.until === undefined
    ? input.length[0]
    : `until ${input.until}`;
  return `[${sketch(input.item)}] ${end}`;
}

const PROGRAMS: [code: string, inputs: string | null][] = [
  [LABELS.Leap.solution, "year 1600..2400"],
  [LABELS.Leap.right.again, "year 1600..2400"],
  [LABELS.Grade.solution, "score 0..100"],
  [LABELS.Grade.right.startsOver, "score 0..100"],
  [LABELS.Sign.solution, "number -100..100"],
  [LABELS.Parity.solution, "values [1..100] until 0"],
  [NUMBERS.Bmi.solution, "weight decimal, height decimal"],
  [NUMBERS.Average.solution, "marks [0..100] until -1"],
  [NUMBERS.Largest.solution, "values [1..100] counted"],
  [NUMBERS.Convert.solution, "choice C|F, degree decimal"],
  [TEXTS.Reverse.solution, "word text"],
  [TEXTS.Pyramid.solution, "n 1..20"],
  [`let t = 0; for (let i = 1; i <= 5; i++) t += num("Mark " + i); say(t);`, "marks [0..100] 5"],
  [`let n; do n = num("Size:"); while (n < 5 || n > 30); say(n * n);`, "size 5..30"],
  [
    `let n = 0; while (ask("Word ('done' to stop):") !== "done") n++; say(n);`,
    "words [text] until done",
  ],
  [
    `const a = num("First number:"), op = ask("Operator:"), b = num("Second number:");
     say(op === "+" ? a + b : op === "*" ? a * b : "Unknown");`,
    "first 1..100, operator +|*, second 1..100",
  ],
  [
    `let t = 0; const r = num("Rows:"), c = num("Columns:"); for (let i = 0; i < r * c; i++) t += num("Cell:"); say(t);`,
    "cells [[1..100] counted] counted",
  ],
  [`say("Hello");`, null],
];

testWithPermissions("guessInputs finds what a program asks for", async () => {
  const files = Object.fromEntries(PROGRAMS.map(([code], at) => [`p${at}.ts`, PRELUDE + code]));
  await withRunner(files, async (runner) => {
    const guesses: (string | null)[] = [];
    for (const file of Object.keys(files)) {
      const inputs = await guessInputs(runner, file);
      guesses.push(
        inputs &&
          Object.entries(inputs).map(([name, input]) => `${name} ${sketch(input)}`).join(", "),
      );
    }
    assertEquals(guesses, PROGRAMS.map(([, inputs]) => inputs));
  });
});
