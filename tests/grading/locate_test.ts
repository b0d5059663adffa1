import { assertEquals, assertStringIncludes } from "@std/assert";
import { findProgramFile, requireFunction } from "../../lib/grading/checks/locate.ts";
import { testWithPermissions } from "../support/needs.ts";
import { checksOf } from "./assignments/verdicts.ts";
import { type Files, type Outcome, runCheck, sample, withContext } from "./run_check.ts";

const TURN = "function turn(name, left) { return 1; }\nturn();";

const findTurn = (files: Files): Promise<Outcome> =>
  runCheck(
    { run: (context) => ({ message: requireFunction(context, "turn", ["name", "left"]).file }) },
    "nim",
    files,
  );

testWithPermissions("requireFunction takes the exercise's own, never its twin", async () => {
  assertEquals(
    (await findTurn({ "A.ts": TURN, "Nim.ts": TURN, "Nim2.ts": TURN })).message,
    "Nim.ts",
  );
  assertEquals((await findTurn({ "Nim2.ts": TURN })).status, "failed");
});

testWithPermissions("requireFunction fails too few parameters, and asks about more", async () => {
  assertEquals((await findTurn({ "Nim.ts": "function turn(left) {}" })).status, "failed");
  assertEquals((await findTurn({ "Nim.ts": "function turn(a, b, c) {}" })).status, "review");
});

testWithPermissions("requireFunction gives a syntax error's file and line", async () => {
  assertStringIncludes((await findTurn({ "Nim.ts": `${TURN}\n)` })).message, "Nim.ts, line 3");
});

testWithPermissions("findProgramFile tells programs apart in files of any name", async () => {
  const programs = {
    factors: "Factors",
    triangles: "Triangles",
    "pile-nim": "PileNim",
    pascal: "Pascal",
  };
  const files = Object.fromEntries(
    Object.values(programs).map((
      name,
      i,
    ) => [`${"abcd"[i]}.ts`, sample(`correct/ex5_9/${name}.ts`)]),
  );
  for (const [i, id] of Object.keys(programs).entries()) {
    assertEquals((await withContext(id, files, findProgramFile))?.path, `${"abcd"[i]}.ts`);
  }
});

testWithPermissions("a program that cannot be placed is asked about", async () => {
  const statuses = async (files: Record<string, string>): Promise<string[]> => {
    const checks = await checksOf("nim", files, { only: ["nim", "nim2"] });
    return [...new Set(checks.filter(({ id }) => id === "winner").map(({ status }) => status))];
  };
  assertEquals(await statuses({ "juego.ts": "console.log(1);" }), ["review"]);
  assertEquals(await statuses({ "Number.ts": "console.log(1);" }), ["failed"]);
});

testWithPermissions("neither Nim earns the other's game under another name", async () => {
  for (const [name, other] of [["Nim", "nim2"], ["Nim2", "nim"]]) {
    const checks = await checksOf(other, { "Game.ts": sample(`correct/lab07/${name}.ts`) });
    const passed = checks.filter(({ id, status }) => status === "passed" && !/^turn-/.test(id));
    assertEquals(passed, []);
  }
});

testWithPermissions("requireFunction looks past broken files to a copy that works", async () => {
  const digit = "function digit(n, position) { return 0; }";
  const files = { "Draft.ts": `${digit}}`, "Methods.ts": "function numDigits( {", "Q7.ts": digit };
  const found = await withContext(
    "digit",
    files,
    (context) => requireFunction(context, "digit", ["n", "position"]),
  );
  assertEquals(found.file, "Q7.ts");
});
