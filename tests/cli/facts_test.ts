/** A person says what a program's words mean, and the grader judges again. */

import { cpSync } from "node:fs";
import { assertEquals, assertMatch } from "@std/assert";
import type { Report } from "../../lib/grading/core/report.ts";
import { FINNISH, guess, sticks, weather } from "../support/finnish.ts";
import { labs } from "../support/labs.ts";
import { testWithPermissions } from "../support/needs.ts";
import { type Scratch, scratch } from "../support/scratch.ts";

const grade = (dir: Scratch, ...more: string[]): ReturnType<typeof labs> =>
  labs(["grade", dir.path("week"), dir.path("class"), "--out", dir.path("out"), ...more]);
const review = async (folder: string, input: string, ...more: string[]): Promise<string> =>
  (await labs(["review", folder, ...more], { input })).out;

function unpassed(dir: Scratch, id: string): string[] {
  const { checks }: Report = JSON.parse(dir.read(`out/reports/${id}.json`));
  return checks.flatMap(({ id, status }) => status === "passed" ? [] : `${id} ${status}`);
}

testWithPermissions("a game's unknown words are asked once, and judge everyone", async () => {
  // «voitti» is "won", «liian pieni» is "too small", and «liian suuri» is "too big".
  using dir = scratch({
    ...FINNISH,
    "class/right/Sticks.ts": sticks('names[1 - turn] + " voitti!"'),
    "class/right/Guess.ts": guess("Liian pieni", "Liian suuri"),
    "class/wrong/Sticks.ts": sticks("`${names[turn]} VOITTI!`"),
    "class/wrong/Guess.ts": guess("Liian suuri", "Liian pieni"),
  });
  await grade(dir, "--only=sticks", "--only=guess");
  const out = await review(dir.path("out"), "1\n1\n2\n");
  assertMatch(
    out,
    /«PLAYER voitti!» mean\?\nThe same from 2[^]*«Liian pieni»[^]*«Liian suuri»[^]*Decided 3 of 3/,
  );
  assertEquals(unpassed(dir, "right"), []);
  assertEquals(unpassed(dir, "wrong"), ["sticks/winner failed", "guess/shows-position failed"]);
});

testWithPermissions("a fact is merged, lasts, is taken back, and is left to a score", async () => {
  using dir = scratch({
    ...FINNISH,
    "class/ada/Weather.ts": weather('"Kuuma"', '"Leuto"', '"Kylmä"'),
  });
  await grade(dir, "--only=weather");
  const [out, copy] = [dir.path("out"), dir.path("copy")];
  const both = (status: string): string[] =>
    ["ordinary", "edges"].map((check) => `weather/${check} ${status}`);
  cpSync(out, copy, { recursive: true });
  Deno.renameSync(dir.path("week"), dir.path("moved"));
  assertMatch(await review(copy, "3\n"), /could not be judged again.*has moved or changed/);
  Deno.renameSync(dir.path("moved"), dir.path("week"));
  await review(out, "", "--merge", copy);
  assertEquals(unpassed(dir, "ada"), both("failed"));
  assertMatch((await grade(dir, "--only=weather", "--seed=2")).out, /1 graded now/);
  assertEquals(unpassed(dir, "ada"), both("failed"));
  dir.write({ "out/overrides.csv": "submission,check,score,comment\n" });
  await review(out, "", "--forget");
  assertEquals(unpassed(dir, "ada"), both("review"));
  assertMatch(
    await review(out, "0\n7 Unclear\n"),
    /Score out of 10[^]*Decided 2 of 2[^]*highest 7\./,
  );
});
