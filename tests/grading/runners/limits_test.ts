/** The rows of `docs/limits.md` that neither intake nor the runners' fault tests reach. */

import { assertEquals, assertMatch } from "@std/assert";
import { testWithJava, testWithPermissions } from "../../support/needs.ts";
import { closeRunners } from "../../../lib/grading/runners/mod.ts";
import { open, play, withRunner } from "./support.ts";

const megabytes = (count: number) => "x".repeat(count * 2 ** 20);

Deno.test("a notebook past 32 MB is left out, with a note", async () => {
  const { runner, notes } = await open({ "work.ipynb": `${megabytes(32)} ` });
  assertEquals(runner, null);
  assertMatch(notes[0], /^work\.ipynb was not graded: a notebook may hold 32 MB/);
});

testWithPermissions("data past 4 MB is left out, with a note, and the rest is there", async () => {
  const source = `console.log(Deno.readTextFileSync("small.txt"));`;
  const files = { "a.ts": source, "big.txt": `${megabytes(4)} `, "small.txt": "here" };
  const { runner, notes } = await open({ ...files, "design.pdf": megabytes(5) });
  const [{ output }] = await play(runner!, "a.ts").finally(() => runner!.close());
  assertEquals(output, "here\n");
  assertEquals(notes, ["The program was run without big.txt: data files may hold 4 MB together."]);
});

testWithJava("jars past 24 MB are left out, with a note", async () => {
  const { runner, notes } = await open({ "A.java": "class A {}" }, { "a.jar": megabytes(25) });
  await runner!.close();
  await closeRunners();
  assertMatch(notes.join(), /without a\.jar: jars and class files may hold 24 MB/);
});

const TALKERS = [
  [testWithPermissions, "A.ts", `for (;;) prompt("x".repeat(200_000));`],
  [
    testWithJava,
    "A.java",
    `class A { public static void main(String[] args) {
      for (var in = new java.util.Scanner(System.in);; in.nextLine())
        System.out.print("x".repeat(200_000)); } }`,
  ],
] as const;

for (const [test, file, source] of TALKERS) {
  test(`${file} is stopped once a run has printed 2 MB`, async () => {
    await withRunner({ [file]: source }, async (runner) => {
      const steps = await play(runner, file, Array(20).fill("1"));
      assertEquals([steps.length, steps.at(-1)!.stop.kind], [11, "flooded"]);
    });
    await closeRunners();
  });
}

testWithJava("Java that the compiler cannot hold fails as not compiling", async () => {
  const source = `class A { int a = ${"(".repeat(200_000)}1${")".repeat(200_000)}; }`;
  await withRunner({ "A.java": source }, ({ outlines: [{ errors }] }) => {
    assertMatch(errors[0].message, /compiling the submission took too much memory/);
  });
  await closeRunners();
});

testWithJava("Java cannot write more than its scratch folder holds", async () => {
  const source = `class A { public static void main(String[] args) throws Exception {
    java.nio.file.Files.write(java.nio.file.Path.of("big"), new byte[17 << 20]); } }`;
  await withRunner({ "A.java": source }, async (runner) => {
    assertMatch(JSON.stringify(await play(runner, "A.java")), /No space left/);
  });
  await closeRunners();
});
