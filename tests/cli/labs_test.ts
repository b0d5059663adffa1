import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { fileURLToPath } from "node:url";
import type { Report } from "../../lib/grading/core/report.ts";
import { LABS } from "../support/labs.ts";
import { testWithJava, testWithPermissions } from "../support/needs.ts";
import { run } from "../support/process.ts";

const cwd = fileURLToPath(new URL("../..", import.meta.url));
const SAMPLES = "examples/submissions";

async function deno(...args: string[]): Promise<{ code: number; out: string; err: string }> {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd }).output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code, out, err };
}

const labs = deno.bind(null, "run", "-A", "cli/labs.ts");

async function assertFlawless(assignment: string, folder: string): Promise<void> {
  const { code, out } = await labs("check", assignment, `${SAMPLES}/${folder}`, "--format=json");
  const { checks }: Report = JSON.parse(out);
  const open = checks.filter(({ status, kind }) => status !== "passed" && kind !== "written");
  assertEquals([code, open], [0, []]);
}

const ASSIGNMENTS = ["lab07", "coinstrip", "ex5_9"];

testWithPermissions("labs check passes the correct samples", async () => {
  for (const id of ASSIGNMENTS) await assertFlawless(id, `correct/${id}`);
});

testWithJava("labs check passes the correct Java samples", async () => {
  for (const id of ["lab07", "ex5_9"]) await assertFlawless(id, `correct/${id}_java`);
});

testWithPermissions("labs check exits with 1 for a fault, and pipes no colour", async () => {
  const { code, out } = await labs("check", "lab07", `${SAMPLES}/faulty/lab07`, "--only", "nim");
  assertEquals([code, out.includes("\x1b")], [1, false]);
  assertStringIncludes(out, "nim/rejects-zero");
});

testWithPermissions("labs exits with 2 and one message when it cannot do its job", async () => {
  for (
    const [message, ...args] of [
      ['Did you mean "check"?', "chek"],
      ['Did you mean "lab07"?', "check", "lab7"],
      ["no such file", "check", "lab07", "no-such-folder"],
      ["text or json", "check", "lab07", "--format", "xml"],
      ['Did you mean "pascal"?', "run", "pascl"],
    ]
  ) {
    const { code, out, err } = await labs(...args);
    assertEquals([code, out], [2, ""]);
    assertStringIncludes(err, message);
    assertNotMatch(err, /\n\s+at /);
  }
});

testWithPermissions("labs list names solutions that exist, and checks by id", async () => {
  const solutions = (await labs("list")).out.match(/\S+\.(?:ts|md)$/gm)!;
  assertEquals(solutions.filter((path) => Deno.statSync(`${cwd}/${path}`).isFile).length, 21);
  assertMatch((await labs("list", "LAB07")).out, /nim\/rejects-zero +\d/);
});

testWithPermissions("labs run hands a program its own options", async () => {
  assertStringIncludes((await labs("run", "Pile-Nim", "--help")).out, "labs run pile_nim");
});

testWithPermissions("a suite fails a faulty submission, and ignores what waits", async () => {
  const suite = ["--no-check", "tests/grade/ex5_9_test.ts", "--", `${SAMPLES}/faulty/ex5_9`];
  const { code, out } = await deno("test", "-A", ...suite);
  assertEquals(code, 1);
  for (const call of ["dayNumber(", "leastFactor(", "printTriangle("]) {
    assertStringIncludes(out, call);
  }
  assertMatch(out, /scope\/answer.*answers\.txt.*ignored/);
  const denied = await deno("test", ...suite);
  assertEquals([denied.code, denied.out.includes("with -A")], [1, true]);
});

testWithPermissions("the demo runs each handout, then shows feedback", async () => {
  const { code, out } = await deno("run", "-A", "examples/demo.ts");
  assertEquals(code, 0);
  assertMatch(out, /100 is a square[^]*wins[^]*15 +20 +15[^]*nim\/rejects-zero[^]*Score: /);
});

testWithPermissions("labs check does not take another game for CoinStrip", async () => {
  const { out } = await labs("check", "coinstrip", `${SAMPLES}/correct/ex5_9`, "--format=json");
  const { checks }: Report = JSON.parse(out);
  assertEquals(checks.filter(({ kind, score }) => kind === "behaviour" && score > 0), []);
});

testWithPermissions("labs run needs no permission", async () => {
  const args = [...LABS.filter((word) => word !== "-A"), "run", "nim"];
  const { out } = await run(Deno.execPath(), args, { input: "Ada\nBo\n1\n1\n" });
  assertStringIncludes(out, "Ada, you win!");
});
