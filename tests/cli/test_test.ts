import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { join } from "node:path";
import { ROOT } from "../programs/start.ts";
import { labs } from "../support/labs.ts";
import { testWithPermissions } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";

testWithPermissions(
  "labs test tells each failure, ends with the score, and writes JUnit",
  async () => {
    using folder = scratch();
    const cwd = join(ROOT, "examples/submissions/faulty/lab07");
    const junit = folder.path("new", "report.xml");
    const { code, out } = await labs(["test", "lab07", "--only", "nim", "--junit", junit], { cwd });
    assertEquals(code, 1);
    assertMatch(out, /nim\/rejects-zero\n.*typed "0"[^]*‹0›[^]*\nScore: [\d.]+\/35 .*\n$/);
    const xml = Deno.readTextFileSync(junit);
    assertMatch(xml, /<testcase name="nim\/rejects-zero[^>]*>\s*<failure/);
    assertMatch(xml, /<testcase name="nim\/names[^>]*>\s*<\/testcase>/);
    assertNotMatch(out + xml, /suite\.ts|^ +at |nim2/m);
  },
);

testWithPermissions("labs test exits with 2 and names what it cannot use", async () => {
  const { code, out, err } = await labs(["test", "lab07", "no such folder"]);
  assertEquals([code, out], [2, ""]);
  assertMatch(err, /^.*no such folder.*\n$/);
});
