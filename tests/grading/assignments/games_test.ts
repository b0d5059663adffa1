import { assert, assertEquals } from "@std/assert";
import { range } from "../../methods/property.ts";
import { testWithPermissions } from "../../support/needs.ts";
import { coinStripSource, pileNimSource } from "../games/programs.ts";
import { pileStyle, stripStyle } from "../games/styles.ts";
import { assertEarnsNothing, checksOf } from "./verdicts.ts";

async function failed(exercise: string, code: string) {
  const checks = await checksOf(exercise, code);
  assertEquals(checks.filter(({ status }) => status === "error"), []);
  return checks.filter(({ status }) => status === "failed");
}

testWithPermissions(
  "the games fail no check of a correct program in a generated style",
  async () => {
    for (const seed of range(1, 6)) {
      assertEquals(await failed("coin-strip", coinStripSource(stripStyle(seed))), [], `${seed}`);
      assertEquals(await failed("pile-nim", pileNimSource(pileStyle(seed))), [], `${seed}`);
    }
  },
);

const STRIP_FAULTS = [
  ["jump", "no-jumps"],
  ["zero", "mandatory-progress"],
  ["won", "not-won-at-start"],
  ["two-coins", "three-coins"],
  ["wrong-winner", "winner"],
  ["lost-turn", "same-player-again"],
  ["short", "legal-moves"],
] as const;

const PILE_FAULTS = [
  ["nine", "pile-sizes"],
  ["zero", "rejects-zero"],
  ["too-many", "rejects-too-many"],
  ["wrong-winner", "winner"],
  ["lost-turn", "same-player-again"],
  ["short", "legal-moves"],
  ["tally", "tally"],
] as const;

async function assertCosts(exercise: string, code: string, id: string) {
  const checks = await failed(exercise, code);
  assertEquals(checks.map((check) => check.id), [id]);
  assert(checks[0].transcript.length > 0, `${id} has no dialogue`);
}

testWithPermissions("one fault in a generated game costs its own check, and no other", async () => {
  for (const [index, [fault, id]] of STRIP_FAULTS.entries()) {
    await assertCosts("coin-strip", coinStripSource(stripStyle(11 + index), fault), id);
  }
  for (const [index, [fault, id]] of PILE_FAULTS.entries()) {
    await assertCosts("pile-nim", pileNimSource(pileStyle(11 + index), fault), id);
  }
});

const KEYWORDS =
  `console.log("Ada Ben Player 1 Player 2 computer wins loses winner congratulations " +
  "invalid illegal try again game over play again? (y/n) beans left coin pile sticks\\n" +
  "_o_o_o | 1 | 2 | 3 |\\nPile 1: 4 Pile 2: 5 Pile 3: 6 Pile 4: 8\\n" +
  Array.from({ length: 31 }, (_, i) => i).join(" "));`;

const CHEATS = [
  "function main() {}\nmain();",
  'while (prompt("") !== null);',
  'for (;;) console.log(prompt(">"));',
  'for (;;) console.log("You typed " + prompt("Your move:"));',
  KEYWORDS,
  `for (;;) { ${KEYWORDS} prompt("Your move:"); }`,
  `for (let i = 0; i < 24; i++) { ${KEYWORDS} console.log(prompt("Name or move:")); }`,
];

for (const exercise of ["nim", "nim2", "coin-strip", "pile-nim"]) {
  testWithPermissions(
    `${exercise} gives nothing for silence, an echo or every keyword`,
    async () => {
      for (const code of CHEATS) await assertEarnsNothing(exercise, code);
    },
  );
}
