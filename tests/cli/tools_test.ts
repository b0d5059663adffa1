import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { sample } from "../support/class.ts";
import { labs } from "../support/labs.ts";
import { testWithJava } from "../support/needs.ts";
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
