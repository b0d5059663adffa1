import { assertEquals } from "@std/assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../programs/start.ts";
import { testWithPermissions } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import { succeed } from "./installation.ts";

/** Runs a script that has no configuration and a cache of its own. */
async function assertImports(specifier: string, flags: string[]): Promise<void> {
  using elsewhere = scratch({
    "script.ts": `import { choose, leastFactor } from ${JSON.stringify(specifier)};
      console.log(leastFactor(91), choose(5, 2));`,
  });
  const args = ["run", ...flags, "script.ts"];
  const env = { DENO_DIR: elsewhere.path("cache"), NO_PROXY: "127.0.0.1" };
  assertEquals(await succeed(Deno.execPath(), args, { cwd: elsewhere.path(), env }), "7 10\n");
}

testWithPermissions("a script elsewhere imports mod.ts by path", async () => {
  await assertImports(pathToFileURL(join(ROOT, "mod.ts")).href, []);
});

testWithPermissions("a script elsewhere imports mod.ts by URL", async () => {
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    ({ url }) => new Response(Deno.readFileSync(join(ROOT, new URL(url).pathname))),
  );
  const host = `127.0.0.1:${server.addr.port}`;
  await assertImports(`http://${host}/mod.ts`, [`--allow-import=${host}`]);
});
