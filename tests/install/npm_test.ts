import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { GRADER_VERSION, type Report } from "../../lib/grading/core/report.ts";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../programs/start.ts";
import { testWith, testWithPermissions } from "../support/needs.ts";
import { run, start } from "../support/process.ts";
import { type Scratch, scratch, snapshot } from "../support/scratch.ts";
import { copyOfProject, installed, SOURCES, succeed } from "./installation.ts";
import { deadLinks } from "./links.ts";

const NPM = ["node", "npm", "git"];
const JAVA = ["java", "javac", "bwrap", "checkstyle"];
const PACKAGE = join("lib", "node_modules", manifest.name);

/** A user's folder, with settings of its own that would stop any Deno that read them. */
function userFolder(): Scratch {
  return scratch({ "deno.json": "{ broken", "deno.lock": "{ broken", "package.json": "{ broken" });
}

/** Checks a correct sample from inside its folder, then grades it as a class of one. */
async function assertGrades(labs: string, sample: string, language: string): Promise<void> {
  using user = userFolder();
  const cwd = user.path();
  const handIn = user.path("the class", "Zoë Núñez");
  cpSync(join(ROOT, "examples/submissions/correct", sample), handIn, { recursive: true });
  const checked = await succeed(labs, ["check", "coinstrip", "--format", "json"], { cwd: handIn });
  await succeed(labs, ["grade", "coinstrip", "the class", "--out", "résultats"], { cwd });
  const reports = [checked, ...Object.values(snapshot(user.path("résultats", "reports")))];
  assertEquals(reports.length, 2);
  for (const report of reports.map((text): Report => JSON.parse(text))) {
    assertEquals(report.language, language);
    assert(report.score > 0);
    const open = report.checks.filter((c) => c.status !== "passed" && c.kind !== "written");
    assertEquals(open, []);
  }
}

for (const source of SOURCES) {
  const test = (needs: string[], what: string, fn: (labs: string) => Promise<void>): void =>
    testWith([...NPM, ...needs], `labs from ${source} ${what}`, async () => {
      await fn((await installed(source)).path("bin", "labs"));
    });

  test([], "plays a game from standard input, and passes its exit code on", async (labs) => {
    using user = userFolder();
    const cwd = user.path();
    const game = await succeed(labs, ["run", "nim"], { cwd, input: "Zoë\nBo\n5\n1\n3\n1\n" });
    assertStringIncludes(game, "Zoë, you win!");
    const { code, err } = await run(labs, ["check", "lab07", "no such földer"], { cwd });
    assertEquals(code, 2);
    assertStringIncludes(err, "no such földer");
  });

  test([], "grades TypeScript", (labs) => assertGrades(labs, "coinstrip", "typescript"));

  test(JAVA, "grades Java", (labs) => assertGrades(labs, "coinstrip_java", "java"));

  test([], "writes a solution that passes labs test in its own folder", async (labs) => {
    using user = userFolder();
    await succeed(labs, ["starter", "lab07", "solved", "--solved"], { cwd: user.path() });
    const out = await succeed(labs, ["test", "lab07", "--only=nim"], { cwd: user.path("solved") });
    assertMatch(out, /\nScore: 35\/35 .*\n$/);
  });

  testWith(NPM, `the docs from ${source} have no dead link`, async () => {
    assertEquals(deadLinks((await installed(source)).path(PACKAGE)), []);
  });

  test([], "writes starters and an autograder", async (labs) => {
    using user = userFolder();
    const cwd = user.path();
    for (const [language, file] of [["typescript", "Nim.ts"], ["java", "Nim.java"]]) {
      await succeed(labs, ["starter", "lab07", language, "--language", language], { cwd });
      assertStringIncludes(user.read(join(language, file)), "turn");
    }
    await succeed(labs, ["gradescope", "lab07", "à lire.zip"], { cwd });
    const names = Object.keys(unzipSync(Deno.readFileSync(user.path("à lire.zip"))));
    const wanted = ["setup.sh", "run_autograder", "grader/deno.json", "grader/deno.lock"];
    assertEquals(wanted.filter((name) => !names.includes(name)), []);
  });

  testWith(NPM, `the package from ${source} has all of lib, its lock, and no tests`, async () => {
    const prefix = await installed(source);
    const namesIn = (root: string): string[] => Object.keys(snapshot(join(root, "lib"))).sort();
    assertEquals(namesIn(prefix.path(PACKAGE)), namesIn(ROOT));
    const lock = Deno.readTextFileSync(join(ROOT, "deno.lock"));
    assertEquals(prefix.read(join(PACKAGE, "deno.lock")), lock);
    assert(!existsSync(prefix.path(PACKAGE, "tests")));
  });
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  testWith(NPM, `the launcher passes ${signal} on, and ends by it`, async () => {
    const prefix = await installed("npm pack");
    const game = start(prefix.path("bin", "labs"), ["run", "nim"], { cwd: prefix.path() });
    const question = game.stdout.getReader();
    await question.read();
    question.releaseLock();
    game.kill(signal);
    // Standard input is still open, so the output ends only if the signal reached the game.
    assertEquals((await game.output()).signal, signal);
    await game.stdin.close();
  });
}

testWith(["node"], "the launcher says what to do when Deno's binary is missing", async () => {
  using alone = scratch({ "labs.cjs": Deno.readFileSync(join(ROOT, manifest.bin.labs)) });
  const { code, err } = await run("node", ["labs.cjs", "list"], { cwd: alone.path() });
  assertEquals(code, 2);
  assertMatch(err, /^labs cannot start: Deno's binary.* is missing\.\nInstall labs again/);
});

testWithPermissions("package.json adds nothing to a checkout's lock or folder", async () => {
  using checkout = copyOfProject();
  const lock = checkout.read("deno.lock");
  await succeed(Deno.execPath(), ["task", "labs", "--version"], { cwd: checkout.path() });
  assertEquals(checkout.read("deno.lock"), lock);
  assert(!existsSync(checkout.path("node_modules")));
});

testWithPermissions("package.json has the grader's version, and the autograder's Deno", () => {
  assertEquals(manifest.version, GRADER_VERSION);
  const setup = Deno.readTextFileSync(join(ROOT, "lib/grading/gradescope/setup.sh"));
  const versions = new Set(Object.values(manifest.optionalDependencies));
  assertEquals([...versions], [/^DENO_VERSION=(.*)/m.exec(setup)?.[1]]);
});

testWithPermissions("deadLinks finds a missing file and a missing heading", () => {
  using folder = scratch({
    "README.md": "[a](docs/a.md#the-end) [b](docs/b.md) [c](https://example.org)",
    "docs/a.md": "## The `end`\n[up](../README.md) [gone](#start)",
  });
  assertEquals(deadLinks(folder.path()).sort(), ["README.md: docs/b.md", "docs/a.md: #start"]);
});
