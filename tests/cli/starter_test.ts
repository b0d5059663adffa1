import { assertEquals, assertMatch } from "@std/assert";
import { labs } from "../support/labs.ts";
import { testWithPermissions } from "../support/needs.ts";
import { scratch, snapshot } from "../support/scratch.ts";

testWithPermissions("labs starter makes the folder, in the language asked for", async () => {
  using folder = scratch();
  const { code } = await labs(["starter", "Coin_Strip", folder.path("a", "b"), "--language=Java"]);
  assertEquals(code, 0);
  assertEquals(Object.keys(snapshot(folder.path("a", "b"))).sort(), [
    "CoinStrip.java",
    "README.md",
    "SelfCheck.java",
    "TwoPlayerGame.java",
    "checkstyle",
    "design_document.txt",
  ]);
});

testWithPermissions("labs starter writes nothing if one file would be overwritten", async () => {
  using folder = scratch({ "Nim2.ts": "a week's work" });
  const { code, err } = await labs(["starter", "lab07", folder.path()]);
  assertEquals(code, 2);
  assertMatch(err, /Nothing was written.*Nim2\.ts/);
  assertEquals(snapshot(folder.path()), { "Nim2.ts": "a week's work" });
});

testWithPermissions("labs starter writes nothing through a link that leads nowhere", async () => {
  using folder = scratch();
  Deno.symlinkSync(folder.path("elsewhere"), folder.path("Nim.ts"), { type: "file" });
  assertEquals((await labs(["starter", "lab07", folder.path()])).code, 2);
  assertEquals([...Deno.readDirSync(folder.path())].map(({ name }) => name), ["Nim.ts"]);
});

testWithPermissions("labs starter names what is wrong with its arguments", async () => {
  using folder = scratch({ "file": "kept" });
  const cases: [string[], RegExp][] = [
    [["lab07", folder.path("file")], /a file, not a folder/],
    [["lab7", folder.path("new")], /Did you mean "lab07"/],
    [["lab07", folder.path("new"), "--language", "python"], /typescript or java/],
  ];
  for (const [args, message] of cases) {
    const { code, err } = await labs(["starter", ...args]);
    assertEquals(code, 2);
    assertMatch(err, message);
  }
  assertEquals(snapshot(folder.path()), { "file": "kept" });
});
