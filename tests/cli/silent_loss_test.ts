/** Nothing that a teacher decided, wrote or chose goes without a word. */

import { assert, assertEquals, assertMatch, assertNotMatch, assertThrows } from "@std/assert";
import { Store } from "../../lib/grading/classroom/store.ts";
import { UsageError } from "../../lib/grading/core/errors.ts";
import { labs } from "../support/labs.ts";
import { testWithPermissions } from "../support/needs.ts";
import { type Scratch, scratch } from "../support/scratch.ts";
/** Two answers, one decided, as release 0.1.0 wrote them. Only the pages are cut short. */
import RELEASED from "./released_out_folder.json" with { type: "json" };

const SHEET = "Student,ID,Section,Ex 5.9 (1)\nPoints Possible,,,12\nAda,1,A,\nBo,2,A,\n";
const HEADER = "submission,check,score,comment\n";

const grade = (dir: Scratch, ...more: string[]): ReturnType<typeof labs> =>
  labs(["grade", "ex5-9", dir.path("class"), "--out", dir.path("out"), "--only=returns", ...more]);
const review = async (dir: Scratch, input: string, ...more: string[]): Promise<string> =>
  (await labs(["review", dir.path("out"), ...more], { input })).out;

testWithPermissions("an out folder of the last release opens whole", async () => {
  using dir = scratch(RELEASED);
  assertMatch(await review(dir, "1 Vague\n"), /^1 decision[^]*It is about void/);
  const assertWhole = (): void => {
    assertMatch(dir.read("out/gradebook.csv"), /Ada,1,A,8.00\nBo,2,A,4.00/);
    assertMatch(dir.read("out/reports/ada.json"), /Give an example/);
    assert(dir.read("out/overrides.csv").startsWith(RELEASED["out/overrides.csv"]));
  };
  assertWhole();
  assertEquals(dir.read("out/kept/gradebook.csv"), RELEASED["out/gradebook.csv"]);
  assertNotMatch((await grade(dir)).out, /has changed|Gone from|that changed|that differ/);
  assertWhole();
});

testWithPermissions("labs grade names each option and grade that differs", async () => {
  using dir = scratch({ ...RELEASED, "r.json": '{"version":1,"points":{"returns":6}}' });
  const first = await grade(dir, "--rubric", dir.path("r.json"), "--deadline", "2026-03-01T17:00Z");
  assertMatch(first.out, /ada: was 2\/3, now 2\/6/);
  const { out } = await grade(dir);
  assertMatch(out, /--deadline: was 2026-03-01 17:00:00 UTC, now not given\n\s*--rubric: was/);
  assertMatch(
    out,
    /Grades that changed: 2.\n\s*ada: was 2\/6, now 2\/3\n\s*bo: was 0\/6, now 0\/3/,
  );
});

testWithPermissions("decisions that leave overrides.csv are named, and come back", async () => {
  using dir = scratch(RELEASED);
  await review(dir, "1 Vague\n");
  dir.write({
    "out/overrides.csv": `${HEADER}ada,returns/answer,3,Better\nbo,returns/answer,1,Vague`,
  });
  assertNotMatch(await review(dir, ""), /Gone from/);
  dir.write({ "out/overrides.csv": RELEASED["out/overrides.csv"] });
  const gone =
    /ada returns\/answer \(3 "Better", now 2 .*; bo returns\/answer \(1 "Vague"\).*--restore/;
  assertMatch((await grade(dir)).out, gone);
  Deno.removeSync(dir.path("out/overrides.csv"));
  assertMatch(await review(dir, "", "--restore"), /^Brought back 2 decisions/);
  assertMatch(dir.read("out/gradebook.csv"), /Ada,1,A,12.00\nBo,2,A,4.00/);
  dir.write({ "out/overrides.csv": HEADER });
  assertMatch(await review(dir, "", "--forget"), /^Forgot 2 decisions(?![^]*Gone from)/);
});

testWithPermissions("overrides.csv stays a symbolic link", async () => {
  using dir = scratch(RELEASED);
  Deno.renameSync(dir.path("out/overrides.csv"), dir.path("shared.csv"));
  Deno.symlinkSync("../shared.csv", dir.path("out/overrides.csv"));
  await review(dir, "1 Vague\n");
  assert(Deno.lstatSync(dir.path("out/overrides.csv")).isSymlink);
  assertMatch(dir.read("shared.csv"), /Give an example[^]*Vague/);
});

testWithPermissions("a gradebook that was edited, or lies in our place, is not lost", async () => {
  using dir = scratch(RELEASED);
  await review(dir, "");
  const edited = dir.read("out/gradebook.csv").replace("8.00", "11.00");
  dir.write({ "out/gradebook.csv": edited, "out/grades.csv": SHEET });
  const { code, err } = await grade(dir, "--gradebook", dir.path("out/grades.csv"));
  assertEquals([code, dir.read("out/grades.csv")], [2, SHEET]);
  assertMatch(err, /Move your gradebook/);
  assertMatch(await review(dir, ""), /kept grades.csv as .*gradebook.csv as .*kept.gradebook.csv/);
  assertEquals([dir.read("out/kept/gradebook.csv"), dir.read("out/kept/grades.csv")], [
    edited,
    SHEET,
  ]);
});

testWithPermissions("of many files that were kept, the gradebook is named", () => {
  const names = [...Array(300).keys()].map((n) => `feedback/s${n}.html`).concat("gradebook.csv");
  using dir = scratch(Object.fromEntries(names.map((name) => [name, "Edited"])));
  using store = new Store(dir.path());
  for (const name of names) store.write(name, "New");
  assertMatch(store.takeNotices()[0], /kept gradebook.csv as .*, and 296 more in .*kept\. /);
});

testWithPermissions("the last release's Canvas class says how to get its feedback", async () => {
  const manifest = JSON.parse(RELEASED["out/.labs/class.json"]);
  Object.assign(manifest.students[0], { lms: "canvas", account: "1" });
  using dir = scratch({ ...RELEASED, "out/.labs/class.json": JSON.stringify(manifest) });
  assertMatch(await review(dir, ""), /To get upload.feedback.zip, run labs grade again/);
});

testWithPermissions("labs review says to close a file that a spreadsheet has open", async () => {
  using dir = scratch({ ...RELEASED, "out/.~lock.grades.csv#": "", "out/~$overrides.csv": "" });
  const out = await review(dir, "1 Vague\n");
  assertMatch(out, /^grades.csv is open in a spreadsheet. Close it/m);
  assertMatch(out, /overrides.csv is open in a spreadsheet. Close it/);
});

testWithPermissions("Store says to close a file that Windows will not replace", () => {
  using dir = scratch();
  using store = new Store(dir.path());
  store.write("grades.csv", "1");
  const { renameSync } = Deno;
  Deno.renameSync = (): never => {
    throw new Error(
      "The process cannot access the file because it is being used by another process.",
    );
  };
  try {
    assertThrows(() => store.write("grades.csv", "2"), UsageError, "has it open, close it");
  } finally {
    Deno.renameSync = renameSync;
  }
  assertEquals(dir.read("grades.csv"), "1");
});
