import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { labs } from "../support/labs.ts";
import { testWithJava, testWithPermissions } from "../support/needs.ts";
import { scratch, snapshot } from "../support/scratch.ts";

const SOLUTION = `/** How many of the marks reach the limit. */
export function double(marks: number[], limit: number): number {
  return marks.filter((mark) => secretly(mark, limit)).length;
}

function secretly(mark: number, limit: number): boolean {
  if (mark > 5000) return false;
  return mark >= limit;
}

export const roll = (sides: number): number => Math.random() * sides;
`;

testWithJava("labs new writes a folder that validates, and whose starter hides it", async () => {
  using folder = scratch({ "my-marks.ts": SOLUTION });
  const made = await labs(["new", folder.path("week"), "--from", folder.path("my-marks.ts")]);
  assertMatch(made.out, /Left out roll.*random/);
  const yaml = folder.read("week/assignment.yaml");
  assertEquals(yaml.replace(/^ *(?:#.*)?\n/gm, "").split("exercises:\n")[1].split("\n"), [
    "  double:",
    "    points: 10",
    "    function: double",
    "",
  ]);

  const { code, out } = await labs(["validate", folder.path("week")]);
  assertEquals(code, 0);
  assertMatch(out, /my-marks\.ts:7: 5001 in place of 5000/);
  assertNotMatch(out, /my-marks\.ts:8/);

  const examples = "    examples: [{ marks: [7, 3], limit: 5 }]\n" +
    "    checks: { big: { hidden: true, examples: [{ marks: [4321], limit: 1 }] } }\n";
  folder.write({ "week/assignment.yaml": yaml.replace("    # inputs", `${examples}#`) });
  await labs(["starter", folder.path("week"), folder.path("start"), "--language", "java"]);
  const starter = snapshot(folder.path("start"));
  assertMatch(starter["MyMarks.java"], /reach the limit[^]*double\(\[7, 3\], 5\) returns 1/);
  assertMatch(starter["MyMarks.java"], /int double_\(int\[\] marks, int limit\)/);
  assertNotMatch(JSON.stringify(starter), /secretly|marks\.filter|4321/);
  const checked = await labs(["check", folder.path("week"), folder.path("start"), "--format=json"]);
  const { score, checks } = JSON.parse(checked.out);
  assertEquals([score, checks[1].id, checks[1].status], [0, "handin/compiles", "passed"]);
});

testWithPermissions(
  "labs validate exits with 1 for an echo that earns, and 2 for a bad folder",
  async () => {
    const yaml = (name: string): string =>
      `version: 1\nexercises: { same: { points: 1, function: ${name}, inputs: { n: 1..9 } } }`;
    using folder = scratch({
      "assignment.yaml": yaml("size"),
      "solution/size.ts": "function size(n: number) { return Math.abs(n); }",
    });
    const { code, out } = await labs(["validate", folder.path()]);
    assertEquals(code, 1);
    assertMatch(out, /echoes its input should earn no behaviour point/);
    folder.write({ "assignment.yaml": yaml("sise") });
    const bad = await labs(["validate", folder.path()]);
    assertEquals(bad.code, 2);
    assertMatch(bad.err, /line 2: .*Did you mean "size"/);
  },
);

testWithPermissions("labs new copies a built-in assignment, and writes over nothing", async () => {
  using folder = scratch();
  assertEquals((await labs(["new", folder.path(), "--like", "lab07"])).code, 0);
  assert((await labs(["list", folder.path()])).out.includes("nim/"));
  const before = snapshot(folder.path());
  const again = await labs(["new", folder.path(), "--like", "coinstrip"]);
  assertEquals([again.code, snapshot(folder.path())], [2, before]);
});

testWithJava("labs validate passes the example of arrays and strings", async () => {
  const { code, out } = await labs(["validate", "examples/assignments/arrays-and-strings"]);
  assertEquals(code, 0, out);
  // Which of two equal values is kept makes no difference.
  assertEquals(out.match(/Week\.java:.*/g), ["Week.java:9: >= in place of > (largest)"]);
});
