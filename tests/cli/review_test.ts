import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { labs } from "../support/labs.ts";
import { testWithPermissions } from "../support/needs.ts";
import { type Scratch, scratch } from "../support/scratch.ts";

const SHEET = "Student,ID,Section,Ex 5.9 (1)\nPoints Possible,,,12\nAda,1,A,\nBob,2,A,\n";

/** Two written questions of 3 points each. The class and the sheet are gone once it is graded. */
async function graded(...more: string[]): Promise<Scratch> {
  const answers =
    "1. A void method returns no value.\x1b]0;x\x07\n\n2. An argument fills a parameter.\n";
  const dir = scratch({
    "in/class/ada/answers.txt": answers,
    "in/class/bob/answers.txt": answers.replaceAll(/value|parameter/g, "$& at all"),
    "in/sheet.csv": SHEET,
  });
  await labs([
    ...["grade", "ex5-9", dir.path("in/class"), "--out", dir.path("out"), ...more],
    ...["--only", "returns", "--only", "arguments", "--gradebook", dir.path("in/sheet.csv")],
  ]);
  Deno.removeSync(dir.path("in"), { recursive: true });
  return dir;
}

const review = (dir: Scratch, input: string, ...more: string[]): ReturnType<typeof labs> =>
  labs(["review", dir.path("out"), ...more], { input });

testWithPermissions("labs review takes a question at a time, and updates every file", async () => {
  using dir = await graded();
  const { code, out } = await review(dir, "7\n1,5 Give an example\na\ny\n\n");
  assertEquals([code, out.includes("\x1b")], [0, false]);
  assertMatch(out, /Model answer[^]*returns no value[^]*not from 0 to 3[^]*Decided 3 of 4/);
  assertEquals(dir.read("out/overrides.csv").replace(/,\w{64}/g, "").split("\n").slice(1), [
    "ada,returns/answer,1.5,Give an example",
    "bob,returns/answer,1.5,Give an example",
    "ada,arguments/answer,3,",
    "",
  ]);
  assertMatch(dir.read("out/grades.csv"), /ada,1.5,3,4.5,6,0,[^]*bob,1.5,0,1.5,6,3,/);
  assertMatch(dir.read("out/gradebook.csv"), /Ada,1,A,9.00\nBob,2,A,3.00/);
  assertStringIncludes(dir.read("out/feedback/bob.html"), "Give an example");
  assertMatch((await review(dir, "n Missing\n")).out, /^1 decision[^]*Decided 1 of 1/);
  assertStringIncludes((await review(dir, "")).out, "Nothing waits");
});

testWithPermissions("labs review goes back, keeps to --only, and fills a sheet blind", async () => {
  using dir = await graded("--anonymous");
  const { out } = await review(dir, "1 Slip\np\n3 Right\n3 Right\n", "--only", "arguments");
  assertEquals(/\b(?:ada|bob)\b/i.test(out + dir.read("out/overrides.csv")), false);
  assertEquals(dir.read("out/overrides.csv").match(/arguments\/answer,.*?,\w+/g), [
    "arguments/answer,3,Right",
    "arguments/answer,3,Right",
  ]);
  assertMatch(dir.read("out/gradebook.csv"), /Ada,1,A,6.00\nBob,2,A,6.00/);
});

testWithPermissions("labs review refuses a folder with no results", async () => {
  using dir = scratch();
  const { code, err } = await review(dir, "");
  assertEquals(code, 2);
  assertStringIncludes(err, "holds no results");
});

testWithPermissions("a grade that is withdrawn leaves the gradebook", async () => {
  using dir = await graded();
  assertNotMatch((await review(dir, "3 Good\n")).out, /in place of/);
  assertMatch(dir.read("out/gradebook.csv"), /Ada,1,A,6.00/);
  dir.write({ "out/overrides.csv": "" });
  await review(dir, "");
  assertEquals(dir.read("out/gradebook.csv"), SHEET);
});

testWithPermissions(
  "labs review stops at q in place of a comment, and keeps the score",
  async () => {
    using dir = await graded();
    const { out } = await review(dir, "?\nm\n2\nq\n3 Never read\n");
    assertMatch(out, /: \?\nType a score[^]*: m\nModel answer[^]*Saved 2[^]*Decided 1 of 4/);
    assertMatch(dir.read("out/overrides.csv"), /\nada,returns\/answer,2,,\w+\n$/);
  },
);

testWithPermissions("a decision is asked about again when its points change", async () => {
  using dir = scratch({
    "class/ada/answers.txt": "1. A void method returns no value.",
    "rubric.json": '{"version":1,"points":{"returns":10}}',
  });
  const words = [
    "grade",
    "ex5-9",
    dir.path("class"),
    "--out",
    dir.path("out"),
    "--only",
    "returns",
  ];
  const regrade = async () => (await labs([...words, "--rubric", dir.path("rubric.json")])).out;
  await labs(words);
  await review(dir, "3 Right\n");
  assertMatch(await regrade(), /points have changed from 3 to 10/);
  assertMatch(await regrade(), /points have changed from 3 to 10/);
  assertMatch((await review(dir, "3 Right\n")).out, /^1 decision/);
  assertNotMatch(await regrade(), /have changed/);
});

testWithPermissions("labs review shows model answers in a folder that stored none", async () => {
  using dir = await graded();
  const { models: _, ...earlier } = JSON.parse(dir.read("out/.labs/class.json"));
  dir.write({ "out/.labs/class.json": JSON.stringify(earlier) });
  assertMatch((await review(dir, "q\n")).out, /Model answer[^]*has the type void/);
});
