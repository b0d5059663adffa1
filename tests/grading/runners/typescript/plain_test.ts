import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import type { Runner } from "../../../../lib/grading/runners/runner.ts";
import { findProgram, hasPermissions, testWithPermissions } from "../../../support/needs.ts";
import { scratch } from "../../../support/scratch.ts";
import { withEnv } from "../java/support.ts";
import {
  asFiles,
  exited,
  type Files,
  OPTIONS,
  play,
  program,
  refTo,
  returned,
  waiting,
  withRunner,
} from "../support.ts";

function withPlain(files: Files, use: (plain: Runner, quick: Runner) => Promise<void>) {
  return withRunner(files, async (quick) => {
    const plain = await quick.openPlain!();
    await use(plain, quick).finally(() => plain.close());
  });
}

const READERS = {
  prompt: 'console.log(prompt("Name?"));',
  callback:
    `import rl from "node:readline"; const io = rl.createInterface(process.stdin, process.stdout);
    io.question("Name? ", (name) => { console.log(name); io.close(); });`,
  unclosed: `import { createInterface } from "node:readline/promises";
    import { stdin as input, stdout as output } from "node:process";
    console.log(await createInterface({ input, output }).question("Name? "));`,
  iterated: `import rl from "node:readline"; process.stdout.write("Name? ");
    const io = rl.createInterface({ input: process.stdin });
    for await (const line of io) { console.log(line); io.close(); }`,
  events: `process.stdout.write("Name? ");
    process.stdin.once("data", (data) => { process.stdout.write(data); process.stdin.pause(); });`,
  descriptor: `import fs from "node:fs"; fs.writeSync(1, "Name? "); const bytes = Buffer.alloc(9);
    fs.writeSync(1, bytes.toString("utf8", 0, fs.readSync(0, bytes)));`,
  stream: `await Deno.stdout.write(new TextEncoder().encode("Name? "));
    await Deno.stdout.write((await Deno.stdin.readable.getReader().read()).value);`,
  late: `await new Blob(["x"]).text(); await Deno.readTextFile("late.ts");
    await new Promise((wake) => setTimeout(wake, 60_000)); console.log(prompt("Name?"));`,
};

testWithPermissions(
  "the real Deno waits for a line, however it reads",
  () =>
    withPlain(asFiles(READERS), async (plain) => {
      for (const name of Object.keys(READERS)) {
        assertEquals(
          await play(plain, `${name}.ts`, ["Ada"]),
          [waiting("Name? "), exited("Ada\n")],
          name,
        );
      }
    }),
);

const SHOWN: [string, string][] = [
  ["Deno.stdin.isTerminal() && process.stdout.isTTY", "true"],
  ["Deno.consoleSize().columns", "80"],
  ['Deno.env.get("USER") + process.env.TERM', "studentxterm-256color"],
  ['Deno.readTextFileSync("rules.txt")', "Take one"],
  ['await Deno.readTextFile(import.meta.dirname + "/rules.txt")', "Take one"],
  ['(await import("node:fs")).statSync(new URL("rules.txt", import.meta.url)).size', "8"],
  ['await (await import("node:fs/promises")).readFile("rules.txt", "utf8")', "Take one"],
  [
    "(await import('node:crypto')).createHash('md5').update('').digest('hex').slice(0, 6)",
    "d41d8c",
  ],
  ['(await crypto.subtle.digest("SHA-1", new Uint8Array())).byteLength', "20"],
  ["new Intl.NumberFormat('en-US').format(structuredClone([1234])[0])", "1,234"],
  ["new TextEncoder().encode('a').buffer instanceof ArrayBuffer", "true"],
  ['performance.measure("m", performance.mark("a").name).duration', "1"],
  ['require("os").userInfo().username', "student"],
  ["typeof process.memoryUsage().heapUsed", "number"],
];

testWithPermissions("the real Deno has a terminal, an environment and the files beside it", () => {
  const source = SHOWN.map(([code]) => `console.log(${code});`).join("\n");
  return withPlain({ "nim/Nim.ts": source, "nim/rules.txt": "Take one" }, async (plain) => {
    const expected = SHOWN.map(([, shown]) => `${shown}\n`).join("");
    assertEquals(await play(plain, "nim/Nim.ts"), [exited(expected)]);
  });
});

testWithPermissions("the real Deno draws the same lots as the quick host", () => {
  const source = `import { randomInt } from "node:crypto";
    console.log(Math.random(), randomInt(1e6), crypto.randomUUID(), new Date().getTime());`;
  return withPlain({ "a.ts": source }, async (plain, quick) => {
    const scripts = [1, 2, 1].map((seed) => ({ seed, answers: [] }));
    const runs = await plain.replay(program("a.ts"), scripts, OPTIONS.cpuMs);
    assertEquals(runs, await quick.replay(program("a.ts"), scripts, OPTIONS.cpuMs));
    assert(runs[0][0].output !== runs[1][0].output);
  });
});

testWithPermissions("the real Deno is kept from other files, programs and storage", async () => {
  using dir = scratch({ "key.txt": "secret" });
  using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const denied = {
    read: `console.log(Deno.readTextFileSync(${JSON.stringify(dir.path("key.txt"))}));`,
    write: 'Deno.writeTextFileSync("scores.txt", "1");',
    connect: `await Deno.connect({ hostname: "127.0.0.1", port: ${server.addr.port} });`,
    run: 'new Deno.Command("true").outputSync();',
    storage: 'localStorage.setItem("a", "b");',
    caches: 'await caches.open("a");',
    worker: 'import { Worker } from "node:worker_threads"; new Worker("./read.ts");',
    compiled: 'console.log(new Function("return 1")());',
  };
  const env = "console.log(Deno.env.get('DENO_DIR'), Deno.env.get('HOME') === Deno.cwd());";
  await withPlain(asFiles({ ...denied, env }), async (plain) => {
    for (const name of Object.keys(denied)) {
      const [{ output, stop }] = await play(plain, `${name}.ts`);
      assertEquals([output, stop.kind], ["", "unsupported"], `${name}: ${JSON.stringify(stop)}`);
    }
    assertEquals(await play(plain, "env.ts"), [exited("undefined true\n")]);
  });
});

const isRoot = hasPermissions && Deno.uid() === 0 && findProgram("setpriv") !== null;

testWithPermissions(
  "the real Deno reads its files under LABS_RUN_AS, which only root may set",
  () => {
    const files = {
      "a/b.ts": 'console.log(Deno.readTextFileSync("c.txt")); Deno.uid();',
      "a/c.txt": "c",
    };
    const run = () =>
      withEnv({ LABS_RUN_AS: "65534:65534" }, () =>
        withPlain(files, async (plain) => {
          const [{ output, stop }] = await play(plain, "a/b.ts");
          assertEquals([output, stop.kind], ["c\n", "unsupported"]);
        }));
    return isRoot ? run() : assertRejects(run, Error, "LABS_RUN_AS").then(() => {});
  },
);

testWithPermissions("either host serves CommonJS and a program's life events", () => {
  const files = {
    "main.cjs": `const { twice } = require("./maths.cjs"); total = twice(4);
      if (require.main === module) console.log(total, require("path").basename(__filename));`,
    "maths.cjs": `function twice(n) { return 2 * n; } module.exports = { twice };
      if (require.main === module) console.log("alone");`,
    "user.ts": 'import maths from "./maths.cjs"; console.log(maths.twice(1));',
    "life.ts": `addEventListener("unload", () => console.log("bye"));
      globalThis.onload = () => console.log("hello");`,
  };
  return withPlain(files, async (...runners) => {
    for (const runner of runners) {
      assertEquals(await play(runner, "main.cjs"), [exited("8 main.cjs\n")]);
      assertEquals(await play(runner, "user.ts"), [exited("2\n")]);
      assertEquals(await play(runner, "life.ts"), [exited("hello\nbye\n")]);
      assertEquals(await runner.call(refTo(runner, "twice"), [[3]], OPTIONS), [returned(6)]);
    }
  });
});

const PAUSES = [
  "for (let i = 0; i < 3e10; i++);",
  "let n = 0; while (n < 3e10) n++;",
  "let n = 0; do n++; while (n < 3e10);",
  "let n = 3e10; while (n-- > 0) {}",
  "let sum = 0; for (let i = 0; i < 3e10; i += 2) sum += Math.sqrt(i);",
  "for (let i = 0; i < 1e6; i++) for (let j = 1e6; j >= 0; j--) { const k = i * j; }",
  "function wait(s) { for (var i = 0; i < s * 1e10; i++) {} } wait(3); for (let i of []) prompt(i);",
  "const end = Date.now() + 5000; while (Date.now() < end);",
];
const NOT_PAUSES = [
  "let n = 0; while (n < 3e10) n++; console.log(n);",
  "for (let i = 0; i < 10; i--);",
  "for (let i = 0; i < 10; i++) i = 0;",
  "for (let i = 0, n = 5; i < n; i++) n++;",
  "for (let i = 0; i < 10; i++) for (let j = 0; j < 10; i++);",
  "export let sum = 0; for (let i = 0; i < 3e10; i++) sum++;",
];

testWithPermissions("a loop that only passes the time is skipped, and no other", () => {
  const all = [...PAUSES, ...NOT_PAUSES];
  return withRunner(asFiles({ ...all } as object as Files), async (runner) => {
    for (const [index, source] of all.entries()) {
      const { stop } = await runner.start(program(`${index}.ts`), { seed: 1, cpuMs: 5 });
      assertEquals(stop.kind, PAUSES.includes(source) ? "exited" : "hung", source);
    }
  });
});

testWithPermissions("a short allowance is counted, and not timed", () => {
  const source = "function count(n) { let sum = 0; while (sum < n) sum++; return sum; }";
  return withRunner({ "a.ts": source }, async (runner) => {
    const steps = await runner.call(refTo(runner, "count"), [[99_990], [100_010 + 2000]], {
      seed: 1,
      cpuMs: 1,
    });
    assertEquals(steps.map(({ stop }) => stop.kind), ["returned", "hung"]);
  });
});

testWithPermissions("what was printed before the process had to be killed is kept", () => {
  const source = 'prompt("Go?"); console.log("so far"); /(a+)+$/.test("a".repeat(60) + "b");';
  return withRunner({ "a.ts": source }, async (runner) => {
    await runner.start(program("a.ts"), OPTIONS);
    const { output, stop } = await runner.answer("y", 50);
    assertEquals(output, "so far\n");
    assertMatch(JSON.stringify(stop), /hung/);
  });
});
