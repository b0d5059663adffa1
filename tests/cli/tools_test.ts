import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { sample } from "../support/class.ts";
import { LABS, labs } from "../support/labs.ts";
import { testWithJava, testWithPermissions } from "../support/needs.ts";
import { run } from "../support/process.ts";
import { scratch } from "../support/scratch.ts";

testWithJava("a checkstyle that will not start costs nothing, and is not quoted", async () => {
  using work = scratch(sample("coinstrip", "java"));
  // As conda lays it out.
  using conda = scratch({
    "bin/checkstyle": 'exec java -jar ${CONDA_PREFIX}/libexec/checkstyle/checkstyle.jar "$@"',
    "libexec/checkstyle/checkstyle.jar": "",
  });
  const env = { PATH: `${conda.path("bin")}:${Deno.env.get("PATH")}` };
  const { code, out } = await labs(["check", "coinstrip", work.path()], { env });
  assertEquals(code, 0);
  assertMatch(out, /Only the rule on fields was checked/);
  assertNotMatch(out, /\bjar\b|Error|Exception|bubblewrap/);
});

testWithPermissions("an old Deno is refused before anything is graded", async () => {
  using work = scratch(sample("lab07", "typescript"));
  using old = scratch({
    "old.js": 'Object.defineProperty(Deno, "version", { value: { deno: "2.7.5" } });',
  });
  const args = [...LABS.toSpliced(1, 0, "--preload", old.path("old.js")), "check", "lab07"];
  const { code, out, err } = await run(Deno.execPath(), [...args, work.path()], {});
  assertEquals([code, out], [2, ""]);
  assertMatch(err, /needs Deno 2\.9 or later, and this is Deno 2\.7\.5/);
});
