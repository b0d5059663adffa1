import { choose, factorial, pascalRows, runPascal } from "../../mod.ts";
import { introduce, invite, replay, section, show } from "../show.ts";

introduce(
  "Exercise 5.9, question 14: Pascal's triangle",
  `Print as many rows of Pascal's triangle as the user asks for, up to 20, with the
columns lined up. Keep asking until the answer is 0.`,
);

function byFormula(n: number, r: number): number {
  return Number(factorial(n) / (factorial(r) * factorial(n - r)));
}

section("Two ways to find an entry");
const rows = pascalRows(20);
show("row 6, by adding the two entries above", rows[6]);
show("row 6, by n! / (r! (n - r)!)", rows[6].map((_, r) => byFormula(6, r)));
show(
  "both agree with choose(n, r) on all 20 rows",
  rows.every((row, n) => row.every((sum, r) => sum === byFormula(n, r) && sum === choose(n, r))),
);

section("The handout's seven rows, after two requests that are refused");
replay(runPascal, [21, -1, 7, 0]);

invite("deno run cli/pascal.ts");
