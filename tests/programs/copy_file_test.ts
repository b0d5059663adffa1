import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { join } from "node:path";
import { copyFile } from "../../lib/programs/copy_file.ts";
import { testWith, testWithPermissions } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import { ROOT, runDeno } from "./start.ts";

const SCRIPT = join(ROOT, "cli", "copy_file.ts");
const RUN = ["run", "--allow-read", "--allow-write", SCRIPT];

const namesIn = (folder: string): string[] =>
  [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

/** A test with two files, `a` that holds "new" and `b` that holds "old". */
function withFiles(
  test: (a: string, b: string, folder: string) => void | Promise<void>,
): () => Promise<void> {
  return async () => {
    using folder = scratch({ a: "new", b: "old" });
    await test(folder.path("a"), folder.path("b"), folder.path());
  };
}

testWithPermissions(
  "copyFile copies any bytes, and counts them",
  withFiles((a, b) => {
    for (const length of [0, 1, 256 * 1024, 700_001]) {
      const bytes = Uint8Array.from({ length }, (_, i) => i * 7 + (i >> 10));
      Deno.writeFileSync(a, bytes);
      assertEquals(copyFile(a, `${b}${length}`), length);
      assertEquals(Deno.readFileSync(`${b}${length}`), bytes);
    }
  }),
);

testWithPermissions(
  "copyFile replaces a target only by force, and keeps its mode",
  withFiles((a, b, folder) => {
    Deno.chmodSync(b, 0o600);
    const { mode } = Deno.statSync(b);
    assertThrows(() => copyFile(a, b), Error, "already exists");
    assertEquals(Deno.readTextFileSync(b), "old");
    copyFile(a, b, true);
    assertEquals([Deno.readTextFileSync(b), Deno.statSync(b).mode], ["new", mode]);
    assertEquals(namesIn(folder), ["a", "b"]);
  }),
);

testWithPermissions(
  "copyFile never copies a file onto itself, under any name",
  withFiles((a, _, folder) => {
    Deno.linkSync(a, `${a}-hard`);
    Deno.symlinkSync(a, `${a}-soft`);
    for (const target of [a, `${folder}/./a`, `${a}-hard`, `${a}-soft`]) {
      assertThrows(() => copyFile(a, target, true), Error, "same file");
    }
    assertEquals(Deno.readTextFileSync(a), "new");
  }),
);

testWithPermissions(
  "copyFile replaces what a link leads to, not the link",
  withFiles((a, b) => {
    Deno.symlinkSync(b, `${b}-soft`);
    copyFile(a, `${b}-soft`, true);
    assertEquals([Deno.readTextFileSync(b), Deno.lstatSync(`${b}-soft`).isSymlink], ["new", true]);
  }),
);

testWith(
  ["sh"],
  "copy_file leaves the target whole when a write fails half way",
  withFiles(async (a, b, folder) => {
    Deno.writeFileSync(a, new Uint8Array(20_000_000));
    // A limit on the size of files acts like a full disk.
    const limited = ["-c", 'trap "" XFSZ; ulimit -f 10000; exec "$@"', "sh", Deno.execPath()];
    const env = { DENO_DIR: join(folder, "cache") };
    const { code, stderr } = await new Deno.Command("sh", {
      args: [...limited, ...RUN, "-f", a, b],
      env,
    }).output();
    assertEquals(code, 1);
    assertMatch(new TextDecoder().decode(stderr), /^copy_file: Cannot copy .*too large.\n$/);
    assertEquals([Deno.readTextFileSync(b), namesIn(folder)], ["old", ["a", "b", "cache"]]);
  }),
);

testWithPermissions(
  "copy_file asks for the names that it lacks, and takes 007 as a name",
  withFiles(async (_a, _b, folder) => {
    assertMatch((await runDeno(RUN, "\na\nc d\n", folder)).out, /Copied 3 bytes from a to c d.\n$/);
    assertMatch((await runDeno([...RUN, "-f", "a"], "b\n", folder)).out, /^Copy it to: Copied 3/);
    await runDeno([...RUN, "a", "007"], "", folder);
    assertEquals(namesIn(folder), ["007", "a", "b", "c d"]);
  }),
);

testWithPermissions(
  "copy_file names the cause of a failure in one line",
  withFiles(async (_a, _b, folder) => {
    const cases: [string[], string][] = [
      [[...RUN, "nothing", "c"], "source does not exist"],
      [[...RUN, ".", "c"], "source is a folder"],
      [[...RUN, "-f", "a", "."], "target is a folder"],
      [[...RUN, "a", "nowhere/c"], "folder does not exist"],
      [["run", SCRIPT, "a", "c"], "--allow-read and --allow-write"],
    ];
    for (const [args, cause] of cases) {
      const { code, err } = await runDeno(args, "", folder);
      assertEquals(code, 1);
      assertMatch(err, new RegExp(`^copy_file: .*${cause}.*\n$`));
    }
  }),
);
