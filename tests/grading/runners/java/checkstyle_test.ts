import { assertEquals, assertRejects } from "@std/assert";
import { basename } from "node:path";
import { runCheckstyle } from "../../../../lib/grading/runners/java/checkstyle.ts";
import { closeJavaTools } from "../../../../lib/grading/runners/java/runner.ts";
import { findProgram, testWith, testWithPermissions } from "../../../support/needs.ts";
import { scratch } from "../../../support/scratch.ts";
import { inFolder, withEnv } from "./support.ts";

const SANDBOXED = { unsandboxed: false };

const STRIP = `import java.util.List;
public class CoinStrip {
  int[] coins;
  static final int MOST = 9;
  private int player;
  public int turns;
  protected Runnable task = new Runnable() {
    int inner;
    public void run() {}
  };
  Object maker = new Object() { private int hidden; };
  enum Side { LEFT, RIGHT }
  interface Rules { int FEWEST = 3; }
  void Play(String café) {
    int local = 0;
    for (int i = 0; i < local; i++) if (café == "y") return;
  }
}`;

testWith(["java", "javac", "bwrap", "checkstyle"], "runCheckstyle", async (t) => {
  await t.step(
    "has one error, a field without stated visibility, and warns of the rest",
    async () => {
      const sources = [{ path: "Coin.java", text: "class Coin {}" }, {
        path: "src/strip (1).java",
        text: STRIP,
      }];
      const findings = (await runCheckstyle(sources, SANDBOXED))!;
      const lines = (wanted: string): number[] =>
        findings.filter(({ severity }) => severity === wanted).map(({ line }) => line);
      assertEquals(lines("error"), [3, 4, 8, 11]);
      assertEquals([...new Set(lines("warning"))], [1, 14, 16]);
      assertEquals(new Set(findings.map(({ file }) => file)), new Set(["src/strip (1).java"]));
    },
  );

  await t.step("throws on what it cannot parse, and serves the next submission", async () => {
    await assertRejects(
      () => runCheckstyle([{ path: "A.java", text: "class {" }], SANDBOXED),
      Error,
      "checkstyle failed",
    );
    assertEquals(await runCheckstyle([{ path: "A.java", text: "class A {}" }], SANDBOXED), []);
  });
  await t.step("is found in conda's and Homebrew's folders, off PATH", async () => {
    for (const name of ["CONDA_PREFIX", "HOMEBREW_PREFIX"]) {
      using dir = scratch({ "path/.keep": "", "bin/.keep": "" });
      for (const path of ["path/javac", "path/bwrap", "bin/checkstyle"]) {
        Deno.symlinkSync(findProgram(basename(path))!, dir.path(path));
      }
      const findings = await withEnv(
        { PATH: dir.path("path"), [name]: dir.path() },
        () => runCheckstyle([{ path: "A.java", text: "class A { int a; }" }], SANDBOXED),
      );
      assertEquals(findings?.map(({ severity }) => severity), ["error"]);
    }
  });
  await closeJavaTools();
});

testWithPermissions(
  "runCheckstyle gives null when checkstyle is not installed",
  () =>
    inFolder((PATH) =>
      withEnv(
        { PATH, CONDA_PREFIX: "", HOMEBREW_PREFIX: PATH },
        async () => assertEquals(await runCheckstyle([], SANDBOXED), null),
      )
    ),
);
