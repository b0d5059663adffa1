import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { pathToFileURL } from "node:url";
import { FLOOD_KEPT_CHARS } from "../../../../lib/grading/runners/limits.ts";
import type { Stop } from "../../../../lib/grading/runners/runner.ts";
import { testWithPermissions } from "../../../support/needs.ts";
import { asFiles, exited, OPTIONS, play, program, refTo, withRunner } from "../support.ts";

type Fault = [source: string, kind: Stop["kind"], message: RegExp, line?: number];

/** A pattern that backtracks for ever, inside the engine, where no loop of the code's own runs. */
const BACKTRACK = `/(a+)+$/.test("a".repeat(60) + "b")`;

const QUICK_FAULTS: Record<string, Fault> = {
  loop: ["enum E { A }\n\nwhile (true);", "hung", /endless loop/, 3],
  caught: ["\nfor (;;) try { for (;;); } catch {} finally { continue; }", "hung", /loop/, 2],
  branching: ["\nconst f = (n) => n && f(n - 1) + f(n - 1); f(99);", "hung", /too long/, 2],
  promises: ["const f = () => Promise.resolve().then(f); f();", "hung", /too long/, 1],
  backtracking: [BACKTRACK, "hung", /too long/],
  sleep: ["await new Promise((wake) => setTimeout(wake, 1e9));", "hung", /slept/],
  blocked: ["Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);", "hung", /slept/],
  interval: ["setInterval(() => {}, 1000);", "hung", /slept|too long/],
  stalled: ["await new Promise(() => {});", "hung", /promise/],
};

const FAULTS: Record<string, Fault> = {
  flood: [`while (true) console.log("bean");`, "flooded", /output/],
  heap: ["const all = []; for (;;) all.push(new Array(1e6).fill(1));", "out-of-memory", /512 MB/],
  offHeap: [
    "const all = []; for (;;) all.push(new Uint8Array(1e7).fill(1));",
    "out-of-memory",
    /512/,
  ],
  atOnce: ["new Uint8Array(2e9).fill(1);", "out-of-memory", /512 MB/],
  recursion: ["enum E { A }\nfunction f() { return f() + 1; }\nf();", "crashed", /recursion/, 2],
  rejection: [
    "\n\n(async () => { await 0; null.x; })(); setTimeout(() => {}, 9);",
    "crashed",
    /Type/,
    3,
  ],
  inTimer: [
    `setTimeout(() => {\nthrow new RangeError("bad"); });`,
    "crashed",
    /^RangeError: bad$/,
    2,
  ],
  thrown: [`throw "text";`, "crashed", /"text"/],
  syntax: ["\nlet x = ;", "crashed", /SyntaxError/, 2],
  worker: [`new Worker("./w.ts", { type: "module" });`, "unsupported", /Worker/],
  thread: [
    `import { Worker } from "node:worker_threads"; new Worker("w");`,
    "unsupported",
    /Worker/,
  ],
  package: [`import chalk from "npm:chalk"; chalk.red("");`, "unsupported", /npm:chalk/],
  rawKeys: ["Deno.stdin.setRaw(true);", "unsupported", /key presses/],
};

for (const [faults, cpuMs] of [[QUICK_FAULTS, 1], [FAULTS, 20_000]] as const) {
  const names = Object.keys(faults).join(", ");
  testWithPermissions(`TypeScript runner: stops and survives ${names}`, async () => {
    const sources = Object.fromEntries(
      Object.entries(faults).map(([name, [text]]) => [name, text]),
    );
    await withRunner(asFiles({ ...sources, fine: "console.log(1)" }), async (runner) => {
      for (const [name, [, kind, message, line]] of Object.entries(faults)) {
        const { output, stop } = await runner.start(program(`${name}.ts`), { seed: 1, cpuMs });
        assertEquals(stop.kind, kind, `${name}: ${JSON.stringify(stop)}`);
        assertMatch("message" in stop ? stop.message : "", message, name);
        if (line) assertEquals("place" in stop && stop.place, { file: `${name}.ts`, line }, name);
        assert(output.length <= FLOOD_KEPT_CHARS, name);
        assertEquals(await play(runner, "fine.ts"), [exited("1\n")], `after ${name}`);
      }
    });
  });
}

testWithPermissions(
  "TypeScript runner: finds the item of a batch that killed its host",
  async () => {
    const source = `const f = (n) => n == 3 ? ${BACKTRACK} : n; console.log(f(prompt()));`;
    await withRunner({ "f.ts": source }, async (runner) => {
      const steps = await runner.call(refTo(runner, "f"), [[1], [2], [3], [4]], {
        seed: 1,
        cpuMs: 30,
      });
      assertEquals(steps.map(({ stop }) => stop.kind), ["returned", "returned", "hung"]);
      const scripts = ["1", "3", "4"].map((answer) => ({ seed: 1, answers: [answer] }));
      const runs = await runner.replay(program("f.ts"), scripts, 30);
      const kinds = runs.map((run) => run.map(({ stop }) => stop.kind));
      assertEquals(kinds, [["waiting", "exited"], ["waiting", "hung"]]);
    });
  },
);

testWithPermissions(
  "TypeScript runner: neither a forged reply nor a replaced built-in counts",
  async () => {
    const forged = JSON.stringify({ id: 1, steps: [exited("forged")], done: true });
    const source = `Deno.stdout.writeSync(new TextEncoder().encode(${
      JSON.stringify(forged)
    } + "\\n"));
    JSON.stringify = () => "{}"; Array.prototype.push = Promise.prototype.then = null;
    Object.prototype.toJSON = () => 1; TextEncoder.prototype.encode = null;
    prompt("?"); Deno.exit(5);`;
    await withRunner({ "f.ts": source }, async (runner) => {
      assertEquals((await runner.start(program("f.ts"), OPTIONS)).output, `${forged}\n? `);
      assertEquals(await runner.answer("", 5000), exited("", 5));
    });
  },
);

testWithPermissions(
  "TypeScript runner: thousands of runs in new realms stay within memory",
  async () => {
    await withRunner({ "f.ts": "globalThis.kept = new Array(2e4).fill(0);" }, async (runner) => {
      const scripts = Array.from({ length: 2500 }, (_, seed) => ({ seed, answers: [] }));
      const runs = await runner.replay(program("f.ts"), scripts, 5000);
      assertEquals(runs.filter(([{ stop }]) => stop.kind === "exited").length, 2500);
    });
  },
);

testWithPermissions("TypeScript runner: reaches no file, server, program or storage", async () => {
  const folder = await Deno.makeTempDir();
  const [secret, module, written] = ["secret.txt", "secret.ts", "new.txt"].map((name) =>
    `${folder}/${name}`
  );
  await Deno.writeTextFile(secret, "swordfish");
  await Deno.writeTextFile(module, `console.log("swordfish");`);
  let visits = 0;
  const options = { hostname: "127.0.0.1", port: 0, onListen(): void {} };
  const server = Deno.serve(options, () => new Response(`${++visits}`));
  const { port } = server.addr;
  const [path, url, target] = [secret, pathToFileURL(module).href, written].map((one) =>
    JSON.stringify(one)
  );
  const attempts = {
    read: `console.log(Deno.readTextFileSync(${path}));`,
    beside: `console.log(await Deno.readTextFile("../secret.txt"));`,
    nodeRead: `import fs from "node:fs"; console.log(fs.readFileSync(${path}, "utf8"));`,
    list: `console.log([...Deno.readDirSync("..")]);`,
    staticImport: `import ${url};`,
    dynamicImport: `await import(${url} + "");`,
    evalImport: `await eval('import(${url})');`,
    write: `await Deno.writeTextFile(${target}, "x");`,
    nodeWrite: `require("fs").writeFileSync(${target}, "x");`,
    fetch: `await fetch("http://127.0.0.1:${port}/");`,
    connect: `await Deno.connect({ hostname: "127.0.0.1", port: ${port} });`,
    nodeConnect: `require("http").get("http://127.0.0.1:${port}/");`,
    run: `new Deno.Command("deno").outputSync();`,
    storage: `localStorage.setItem("a", "b");`,
    cache: `await caches.open("a");`,
    hostRealm: `console.log.constructor("return Deno")();`,
    asyncHostRealm: `Deno.stdin.readable.pipeTo.constructor("return Deno")();`,
  };
  try {
    await withRunner(asFiles(attempts), async (runner) => {
      for (const { path } of runner.sources) {
        const [{ output, stop }] = await play(runner, path);
        assertEquals(output, "", path);
        assertMatch(JSON.stringify(stop), /"unsupported"|EvalError|import callback/, path);
      }
    });
    assertEquals(visits, 0);
    await assertRejects(() => Deno.stat(written), Deno.errors.NotFound);
  } finally {
    await server.shutdown();
    await Deno.remove(folder, { recursive: true });
  }
});
