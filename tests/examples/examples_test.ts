import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { exampleCommands } from "../../examples/run_all.ts";
import { PROGRAMS } from "../../cli/programs/catalogue.ts";
import { ROOT, runDeno } from "../programs/start.ts";
import { testWithPermissions } from "../support/needs.ts";

testWithPermissions("all 21 examples run, and each program's ends with its command", async () => {
  const commands = exampleCommands();
  assertEquals(commands.length, 21);
  const invited: string[] = [];
  for (const args of commands) {
    const { code, out, err } = await runDeno(args);
    assertEquals([code, err], [0, ""], args.join(" "));
    assertMatch(out, /^.+\n=+\n/);
    invited.push(.../ cli\/(\w+)\.ts\n$/.exec(out)?.slice(1) ?? []);
  }
  assertEquals(invited, PROGRAMS.map(({ name }) => name));
});

testWithPermissions("docs/exercises.md links to every example", () => {
  const page = Deno.readTextFileSync(join(ROOT, "docs", "exercises.md"));
  for (const args of exampleCommands()) assertStringIncludes(page, `(../${args.at(-1)})`);
});
