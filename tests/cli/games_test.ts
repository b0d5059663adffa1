import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Report } from "../../lib/grading/core/report.ts";
import { nim } from "../grading/games/referee/programs.ts";
import { labs } from "../support/labs.ts";
import { testWithPermissions } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";

const GAMES = "examples/assignments/games";

const yaml = (game: string): string =>
  `version: 1\nexercises:\n  game:\n    points: 5\n    program: Game\n    game: ${game}\n`;

/** The first to count to 10, by 1 or 2, wins. */
const RACE = `export const parts = { step: "amount" };
export const start = () => [0, 0];
export const turn = ([, player]) => player;
export const moves = ([total]) => [[1], [2]].filter(([step]) => total + step <= 10);
export const next = ([total, player], [step]) => [total + step, 1 - player];
export const result = ([total, player]) => total === 10 ? 1 - player : null;
export const why = () => "the total is 10";
export const visible = ([total]) => ({ counts: [total] });
export const illegal = { "too-far": () => [[3]] };`;

const RACE_SOLUTION = `let total = 0, player = 2;
while (total < 10) {
  const step = Number(prompt(\`The total is \${total}. Player \${3 - player}, add how many?\`));
  if (step !== 1 && step !== 2 || total + step > 10) console.log("No.");
  else [total, player] = [total + step, 3 - player];
}
console.log(\`Player \${player} wins.\`);`;

testWithPermissions("labs run plays a known game, and a teacher's own, by the rules", async () => {
  const sticks = await labs(["run", GAMES, "sticks"], { input: "5\n5\n4\n1\n" });
  assertMatch(sticks.out, /not allowed \(over the limit\)[^]*Player 1 wins/);
  const four = await labs(["run", GAMES, "connect-four"], { input: "1\n2\n1\n2\n1\n2\n3\n2\n" });
  assertStringIncludes(four.out, "Player 2 wins: there are four straight up from column 2");
  assertEquals([sticks.code, four.code], [0, 0]);
});

testWithPermissions("labs validate holds a solution to the rules", async () => {
  using right = scratch({
    "assignment.yaml": yaml("./rules.ts"),
    "rules.ts": RACE,
    "solution/Game.ts": RACE_SOLUTION,
  });
  const passed = await labs(["validate", right.path()]);
  assertStringIncludes(passed.out, "The solution earns every behaviour point");
  assertEquals(passed.code, 0);
  using wrong = scratch({
    "assignment.yaml": yaml("nim\n    rules: { take: 1..4 }"),
    "solution/Game.ts": nim(),
  });
  const failed = await labs(["validate", wrong.path()]);
  assertStringIncludes(failed.out, "game/winner (failed)");
  assertEquals(failed.code, 1);
});

testWithPermissions("labs validate refuses rules that cannot be played", async () => {
  const faults: [string, RegExp][] = [
    [RACE.replace("[[3]]", "[[2]]"), /line 6: .*\[2\] is both legal and "too-far"/],
    [RACE.replace("[total + step,", "[(total + step) % 10,"), /may never end/],
    [`Deno.readTextFileSync("assignment.yaml");\n${RACE}`, /Requires read access/],
  ];
  for (const [rules, message] of faults) {
    using folder = scratch({ "assignment.yaml": yaml("./rules.ts"), "rules.ts": rules });
    const { code, err } = await labs(["validate", folder.path()], { cwd: folder.path() });
    assertMatch(err, message);
    assertEquals(code, 2);
  }
});

testWithPermissions("a game has the checks that its exercise chooses", async () => {
  const choosing = (checks: string): string =>
    yaml(`nim\n    rules: { take: 1..4, last: loses }\n    checks: { ${checks} }`);
  using folder = scratch({
    "a/assignment.yaml": choosing(
      "plays: { weight: 4, of: [ends, rejects-zero] }, winner: { weight: 1 }",
    ),
    "b/assignment.yaml": choosing("plays: { of: [alternate] }"),
    "ada/Game.ts": nim({ isBad: "n < 0 || n > 4 || n > left" }),
  });
  const { out } = await labs(["check", folder.path("a"), folder.path("ada"), "--format", "json"]);
  const { checks }: Report = JSON.parse(out);
  assertEquals(
    checks.filter(({ kind }) => kind === "behaviour").map((
      { id, score, maxScore },
    ) => [id, score, maxScore]),
    [["game/plays", 0, 4], ["game/winner", 1, 1]],
  );
  const { code, err } = await labs(["list", folder.path("b")]);
  assertStringIncludes(err, 'Did you mean "alternates"?');
  assertEquals(code, 2);
});
