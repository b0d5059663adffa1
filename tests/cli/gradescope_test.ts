import { assert, assertEquals, assertMatch } from "@std/assert";
import { unzipSync } from "fflate";
import { labs } from "../support/labs.ts";
import { testWithPermissions } from "../support/needs.ts";
import { scratch, snapshot } from "../support/scratch.ts";

testWithPermissions("labs gradescope packs the grader, the rubric and the support", async () => {
  using folder = scratch({
    "rubric.json": '{ "version": 1, "points": { "nim": 20 } }',
    "course/In.java": "class In {}",
  });
  const zip = folder.path("out", "autograder.zip");
  assertEquals((await labs(["gradescope", "ex5-9", zip])).code, 0);
  const options = ["--rubric", folder.path("rubric.json"), "--support", folder.path("course")];
  const { code, out } = await labs(["gradescope", "lab07", zip, ...options]);
  assertEquals(code, 0);
  assertMatch(out, /worth 85 points.*\n.*manual grading/);
  const names = Object.keys(unzipSync(Deno.readFileSync(zip)));
  for (const name of ["setup.sh", "run_autograder", "rubric.json", "support/In.java"]) {
    assert(names.includes(name), name);
  }
  assertEquals(names.filter((name) => /^grader\/(?:tests|examples|docs|\.)/.test(name)), []);
});

testWithPermissions("labs gradescope refuses a bad rubric, and another file's place", async () => {
  const files = { "class.zip": "the class", "rubric.json": '{"version":1,"points":{"nimm":1}}' };
  using folder = scratch(files);
  const cases: [string[], RegExp][] = [
    [[folder.path("class.zip")], /not an autograder/],
    [[folder.path()], /not an autograder/],
    [[folder.path("new.zip"), "--rubric", folder.path("rubric.json")], /"nimm"/],
  ];
  for (const [args, message] of cases) {
    const { code, err } = await labs(["gradescope", "lab07", ...args]);
    assertEquals(code, 2);
    assertMatch(err, message);
  }
  assertEquals(snapshot(folder.path()), files);
});
