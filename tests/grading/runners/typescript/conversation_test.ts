import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { testWithPermissions } from "../../../support/needs.ts";
import { asFiles, exited, OPTIONS, play, program, waiting, withRunner } from "../support.ts";

const READLINE = `import readline from "node:readline";
  const rl = readline.createInterface({ input: process.stdin, output: process.stdout });`;
const twice = (read: string, setUp = ""): string =>
  `${setUp}
  const text = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
  const buffer = new Uint8Array(64);
  async function ask() { process.stdout.write("? "); ${read} }
  console.log((await ask()).trim() + "+" + (await ask()).trim());`;
const COLLECT = `const got: string[] = []; process.stdout.write("? ");
  function take(line: unknown, done: () => void) {
    if (got.push(String(line).trim()) < 2) return void process.stdout.write("? ");
    console.log(got.join("+")); done();
  }`;

/** Each asks `? ` twice, and prints both answers. */
const READERS = {
  "prompt": `console.log(prompt("?") + "+" + prompt("?"));`,
  "readSync": twice(`return text(buffer.subarray(0, Deno.stdin.readSync(buffer)!));`),
  "read": twice(`return text(buffer.subarray(0, (await Deno.stdin.read(buffer))!));`),
  "a byte at a time": twice(`let n = 0;
    do await Deno.stdin.read(buffer.subarray(n, n + 1)); while (buffer[n++] !== 10);
    return text(buffer.subarray(0, n));`),
  "a reader": twice(
    `return text((await reader.read()).value!);`,
    `const reader = Deno.stdin.readable.getReader();`,
  ),
  "a decoder and a transform": twice(
    `return (await lines.next()).value;`,
    `const lines = Deno.stdin.readable.pipeThrough(new TextDecoderStream()).pipeThrough(
      new TransformStream({ transform(chunk, out) { out.enqueue(chunk.split("\\n")[0]); } })).values();`,
  ),
  "fs.readSync": twice(
    `return text(buffer.subarray(0, readSync(0, buffer, 0, 64, null)));`,
    `import { readSync } from "fs";`,
  ),
  "once data": twice(`return String(await new Promise((got) => process.stdin.once("data", got)));`),
  "events.once": twice(
    `return (await once(rl, "line"))[0];`,
    `import { once } from "node:events"; ${READLINE}`,
  ),
  "on data": `${COLLECT} process.stdin.on("data", (d) => take(d, () => process.stdin.pause()));`,
  "on readable": `${COLLECT} process.stdin.on("readable", () => {
    for (let d; (d = process.stdin.read()) !== null;) take(d, process.exit); });`,
  "for await of stdin": `${COLLECT} for await (const d of process.stdin) take(d, Deno.exit);`,
  "for await of readable": `${COLLECT} let over = false;
    for await (const d of Deno.stdin.readable) {
      take(new TextDecoder().decode(d), () => over = true); if (over) break; }`,
  "on line": `${READLINE} ${COLLECT} rl.on("line", (line) => take(line, () => rl.close()));`,
  "for await of readline": `${READLINE} ${COLLECT}
    for await (const line of rl) take(line, () => rl.close());`,
  "question, left open": `${READLINE}
    rl.question("? ", (a) => rl.question("? ", (b) => console.log(a + "+" + b)));`,
  "promisified question": `${READLINE} import { promisify } from "node:util";
    const ask = promisify(rl.question).bind(rl);
    console.log(await ask("? ") + "+" + await ask("? "));`,
  "an interface for each question": `import * as readline from "node:readline/promises";
    import { stdin as input, stdout as output } from "node:process";
    async function ask() {
      const rl = readline.createInterface({ input, output });
      try { return await rl.question("? "); } finally { rl.close(); }
    }
    ask().then(async (a) => console.log(a + "+" + await ask()));`,
  "require, with a prompt":
    `const rl = require("readline").createInterface(process.stdin, process.stdout);
    const got = []; rl.setPrompt("? "); rl.prompt();
    rl.on("line", (line) => got.push(line) < 2 ? rl.prompt() : rl.close())
      .on("close", () => console.log(got.join("+")));`,
  "after a sleep": twice(
    `return await new Promise((got) => waiter = got);`,
    `${READLINE} let waiter; rl.on("line", (line) => { waiter(line); if (line === "2") rl.close(); });
    await new Promise((wake) => setTimeout(wake, 2000));`,
  ),
};

testWithPermissions("TypeScript runner: serves every way of reading", async () => {
  await withRunner(asFiles(READERS), async (runner) => {
    const expected = [waiting("? "), waiting("? "), exited("Zoë+2\n")];
    for (const { path } of runner.sources) {
      assertEquals(await play(runner, path, ["Zoë", "2", "unused"]), expected, path);
      assertEquals(await runner.start(program(path), OPTIONS), expected[0], path);
      assertEquals(await runner.answer("Zoë", 5000), expected[1], path);
      // The next start abandons it.
    }
  });
});

const BYTES = `new TextEncoder().encode("é\\n")`;
const PRINTERS: Record<string, [source: string, output: string]> = {
  values: [
    `console.log("a", 1, -0, 2n, [1, "b"], { x: 1 }, new Map([[1, 2]]), null);`,
    `a 1 -0 2n [ 1, "b" ] { x: 1 } Map(1) { 1 => 2 } null\n`,
  ],
  formats: [`console.error("%c%s has %d%%", "color: red", "Al", 3);`, "Al has 3%\n"],
  groups: [
    `console.group("a"); console.info("b"); console.groupEnd(); console.warn();`,
    "a\n  b\n\n",
  ],
  table: [
    `console.table([7]);`,
    "┌───────┬────────┐\n│ (idx) │ Values │\n├───────┼────────┤\n│     0 │      7 │\n└───────┴────────┘\n",
  ],
  bytes: [`Deno.stdout.writeSync(${BYTES}); await Deno.stderr.write(${BYTES});`, "é\né\n"],
  split: [`for (const byte of ${BYTES}) Deno.stdout.writeSync(Uint8Array.of(byte));`, "é\n"],
  writable: [`await Deno.stdout.writable.getWriter().write(${BYTES});`, "é\n"],
  node: [
    `process.stderr.write("a"); process.stdout.write(Buffer.from("b")); require("fs").writeSync(1, "c");`,
    "abc",
  ],
  alert: [`alert("Hello"); alert("again");`, "Hello\nagain\n"],
  timers: [
    `setTimeout(() => console.log("c"), 60_000); setTimeout(console.log, 10, "b");
    const began = Date.now(); while (Date.now() < began + 5); console.log("a");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30_000);
    await require("timers/promises").setTimeout(50_000); console.log(Date.now() - began >= 80_000);`,
    "a\nb\nc\ntrue\n",
  ],
  std: [
    `import { bold, blue } from "jsr:@std/fmt@1/colors"; import { parseArgs } from "@std/cli";
    import { assertEquals } from "@std/assert"; import { EOL } from "node:os";
    assertEquals([1, { a: 2 }], [1, { a: 2 }]);
    console.log(bold(blue("x")) + EOL, parseArgs(Deno.args)._, import.meta.main);`,
    "x\n [] true\n",
  ],
  syntax: [
    `#!/usr/bin/env -S deno run
    const enum Side { Left, Right } namespace N { export const n: string = 1; }
    abstract class A { constructor(private readonly x: number) {} get y() { return this.x; } }
    class B extends A { constructor(public z = 3) { super(2); } }
    const pair = (a: number) => ({ a }); export default <number> 4;
    rows: for (;;) for (;;) break rows;
    console.log(Side.Right, N.n, new B().y, new B().z, pair(1).a)`,
    "1 1 2 3 1\n",
  ],
};

testWithPermissions("TypeScript runner: serves every way of printing", async () => {
  const sources = Object.entries(PRINTERS).map(([name, [source]]) => [name, source]);
  await withRunner(asFiles(Object.fromEntries(sources)), async (runner) => {
    for (const [name, [, output]] of Object.entries(PRINTERS)) {
      assertEquals(await play(runner, `${name}.ts`), [exited(output)], name);
    }
  });
});

testWithPermissions("TypeScript runner: knows a wait from an end", async () => {
  const sources = {
    confirm: `console.log(confirm("Again?"), confirm("Sure?"), prompt("Name?", "Al"));`,
    stubborn:
      `while (true) { try { if (prompt("?") === "q") Deno.exit(3); } catch { console.log("no"); } }`,
    slurps: `console.log(require("fs").readFileSync(0, "utf8"));`,
    timed:
      `${READLINE} setTimeout(() => Deno.exit(1), 10_000); rl.question("?", () => Deno.exit());`,
    code: `process.on("exit", () => console.log("bye")); process.exitCode = 2;`,
  };
  await withRunner(asFiles(sources), async (runner) => {
    assertEquals(await play(runner, "confirm.ts", ["y", "", ""]), [
      waiting("Again? [y/N] "),
      waiting("Sure? [y/N] "),
      waiting("Name? "),
      exited("true false Al\n"),
    ]);
    assertEquals(await play(runner, "stubborn.ts"), [waiting("? ")]);
    assertEquals(await play(runner, "stubborn.ts", ["q"]), [waiting("? "), exited("", 3)]);
    assertEquals(await play(runner, "slurps.ts", ["1"]), [waiting(""), waiting("")]);
    assertEquals(await play(runner, "timed.ts", ["1"]), [waiting("?"), exited("")]);
    assertEquals(await play(runner, "code.ts"), [exited("bye\n", 2)]);
  });
});

testWithPermissions("TypeScript runner: all chance follows the seed", async () => {
  const sources = {
    random: `console.log(Math.floor(Math.random() * 4));`,
    date: `console.log(new Date().getTime() % 4);`,
    performance: `console.log(Math.floor(performance.now()) % 4);`,
    values: `console.log(crypto.getRandomValues(new Uint32Array(1))[0] % 4);`,
    integer: `import { randomInt } from "node:crypto"; console.log(randomInt(4));`,
  };
  const scripts = Array.from({ length: 400 }, (_, seed) => ({ seed, answers: [] }));
  await withRunner(asFiles(sources), async (runner) => {
    for (const { path } of runner.sources) {
      const runs = await runner.replay(program(path), scripts, 5000);
      assertEquals(await runner.replay(program(path), scripts, 5000), runs, path);
      for (const output of ["0\n", "1\n", "2\n", "3\n"]) {
        const count = runs.filter(([step]) => step.output === output).length;
        assert(count > 60 && count < 140, `${path} printed ${output} ${count} times in 400`);
      }
    }
  });
});

testWithPermissions("TypeScript runner: every run starts afresh", async () => {
  const counters = [
    `import { next } from "./counter.ts"; console.log(next());`,
    `console.log(globalThis.count = (globalThis.count ?? 0) + 1);`,
    `console.log(Array.prototype.count = ([].count ?? 0) + 1);`,
    `const m = Math; console.log(m.count = (m.count ?? 0) + 1);`,
    `console.log(Object.assign(JSON, { count: (JSON.count ?? 0) + 1 }).count);`,
    `console.log(console.count2 = (console.count2 ?? 0) + 1); console.log = prompt = null;`,
  ];
  for (const main of counters) {
    const files = { "main.ts": main, "counter.ts": `let n = 0; export const next = () => ++n;` };
    await withRunner(files, async (runner) => {
      for (let run = 0; run < 2; run++) {
        assertEquals(await play(runner, "main.ts"), [exited("1\n")], main);
      }
    });
  }
});

testWithPermissions("TypeScript runner: finds imports however they are spelt", async () => {
  const files = {
    "src/main.ts": `import { Shape, a } from "./HELPER"; import b, { count, bump } from "./b.js";
      import * as all from "../lib/all.ts"; import { Gone } from "./gone.ts";
      import { given } from "./Given.ts"; import data from "./data.json" with { type: "json" };
      const gone: Gone & Shape = bump();
      console.log(a, b(), count, all.a, all.c, given, data.x, (await import("./late.ts")).main);
      console.log(await Deno.readTextFile("words.txt"));`,
    "src/helper (1).ts": `export interface Shape {} export const a = 1; export { Shape as Form };`,
    "src/b.ts": `import { a } from "./all.ts"; export let count = 2;
      export function bump() { count++; } export default function () { return a + 1; }`,
    "all.ts": `export * from "./src/helper.ts"; export { count as c } from "./src/b.ts";`,
    "src/late.ts": `export const main = import.meta.main;`,
    "src/data.json": `{ "x": 5 }`,
    "src/words.txt": "bean",
    "wrong.ts": `\nimport { absent } from "./all.ts"; absent();`,
  };
  await withRunner(files, async (runner) => {
    assertEquals(await play(runner, "src/main.ts"), [exited("1 2 3 1 3 4 5 false\nbean\n")]);
    assertEquals((await play(runner, "wrong.ts"))[0].stop, {
      kind: "crashed",
      message: "SyntaxError: ./all.ts does not provide an export named 'absent'",
      place: { file: "wrong.ts", line: 2 },
    });
    assertNotEquals(runner.sources.at(-1)!.path, "Given.ts");
  }, { "Given.ts": "export const given = 4;" });
});
