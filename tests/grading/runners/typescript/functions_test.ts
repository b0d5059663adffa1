import { assertEquals, assertMatch } from "@std/assert";
import type { Runner, Step } from "../../../../lib/grading/runners/runner.ts";
import { testWithPermissions } from "../../../support/needs.ts";
import { asFiles, OPTIONS, play, refTo, returned, waiting, withRunner } from "../support.ts";

const call = (runner: Runner, name: string, file?: string): Promise<Step[]> =>
  runner.call(refTo(runner, name, file), [[2], [3]], { seed: 1, cpuMs: 200 });

const TWICE = "function twice(n: number) { return factor * n; } const factor = 2;";

/** Each has a `twice` that doubles. */
const DOUBLERS = {
  exported: `export default async function twice(n: number) { await 0; return 2 * n; }`,
  arrow: `const twice = ((n: number) => 2 * n) as (n: number) => number`,
  wrapped: `const memo = (f) => (n) => f(n); export const twice = memo((n) => 2 * n);`,
  static: `class M { static #by = 2; private static twice(n: number) { return this.#by * n; } }`,
  instance: `class M { by = 2; #twice = (n: number) => this.by * n; }`,
  prompting: `class M { constructor() { prompt(); } twice(n: number) { return 2 * n; } }`,
  object: `export default { by: 2, twice(n: number) { return this.by * n; } } as const;`,
  namespace: `namespace A.B { const by = 2; function twice(n: number) { return by * n; } }`,
  nested: `function main() { const by = 2; prompt(); function twice(n) { return by * n; } }`,
  wrappedInCall: `(async () => { const twice = (n) => 2 * n; twice(prompt()); })();`,
  bigint: `const twice = (n: bigint) => 2n * n;`,
  rest: `const twice = (...ns: number[]) => 2 * ns[0] * ns.length;`,
  afterPrompt: `const n = Number(prompt("?")); console.log(twice(n)); ${TWICE}`,
  afterThrow: `throw new Error("no"); ${TWICE}`,
  afterExit: `console.log("bye"); Deno.exit(1); ${TWICE}`,
  afterLoop: `while (true) {} ${TWICE}`,
  afterFlood: `for (;;) console.log("x".repeat(99)); ${TWICE}`,
  afterGreed: `{ const all = []; for (;;) all.push(new Array(1e5).fill(1)); } ${TWICE}`,
  afterKill: `/(a+)+$/.test("a".repeat(60) + "b"); ${TWICE}`,
  afterStall: `await new Promise(() => {}); setInterval(() => console.log("tick"), 1); ${TWICE}`,
  notMain: `let by = 2; if (import.meta.main) by = 0; const twice = (n) => by * n;`,
  importing: `import { by } from "./asks.ts"; const twice = (n) => by * n;`,
};

testWithPermissions("TypeScript runner: calls a function however it is declared", async () => {
  const files = { ...asFiles(DOUBLERS), "asks.ts": `prompt(); export const by = 2;` };
  await withRunner(files, async (runner) => {
    for (const name of Object.keys(DOUBLERS)) {
      assertEquals(await call(runner, "twice", `${name}.ts`), [returned(4), returned(6)], name);
    }
  });
});

const OPEN = `createInterface({ input: process.stdin, output: process.stdout })`;
const IMPORT = `import { createInterface, Interface } from "node:readline/promises";`;
const GET = `async function getInput() { return Number(await rl.question("? ")); }`;

/** Each has a `getInput` that asks once, and a main program that would take its input. */
const ASKERS = {
  closes: `${IMPORT} const rl = ${OPEN}; ${GET} console.log(await getInput()); rl.close();`,
  unawaited: `${IMPORT} const rl = ${OPEN}; ${GET} void getInput().finally(() => rl.close());`,
  setByMain: `${IMPORT} let rl; ${GET}
    async function main() { rl = ${OPEN}; await getInput(); rl.close(); }
    if (import.meta.main) await main();`,
  parameter: `${IMPORT} const getInput = async (io: Interface) => Number(await io.question("? "));`,
  field: `${IMPORT} class Game { constructor(private rl: Interface) {}
    async getInput() { return Number(await this.rl.question("? ")); } }`,
  queue: `${IMPORT} const waiters = []; ${OPEN}.on("line", (line) => waiters.shift()(Number(line)));
    function getInput() { process.stdout.write("? "); return new Promise((got) => waiters.push(got)); }
    getInput().then(console.log);`,
  generator: `function* read() { while (true) yield Number(prompt("?")); }
    const numbers = read(); const getInput = () => numbers.next().value; getInput();`,
  local: `${IMPORT} async function main() { const rl = ${OPEN}; ${GET} await getInput(); } main();`,
};

testWithPermissions(
  "TypeScript runner: top-level code takes no input from a function",
  async () => {
    await withRunner(asFiles(ASKERS), async (runner) => {
      for (const { path } of runner.sources) {
        const ref = refTo(runner, "getInput", path);
        const script = { seed: 1, answers: ["7"] };
        const runs = await runner.replay({ kind: "function", function: ref, args: [] }, [
          script,
          script,
        ], 5000);
        const expected = [waiting("? "), returned(7)];
        assertEquals(runs, [expected, expected], path);
        assertEquals(await runner.call(ref, [[], []], OPTIONS), [waiting("? ")], path);
      }
    });
  },
);

testWithPermissions("TypeScript runner: a batch of calls goes on after a crash only", async () => {
  const source = `let calls = 0;
    function f(what: string) {
      console.log(++calls);
      if (what === "crash") return [][0].x;
      if (what === "exit") Deno.exit(4);
      return { nan: NaN, list: [1, 2], huge: 2n ** 64n, text: "a" }[what];
    }`;
  await withRunner({ "f.ts": source }, async (runner) => {
    const calls = ["nan", "crash", "list", "huge", "text", "none", "exit", "text"].map((
      one,
    ) => [one]);
    const steps = await runner.call(refTo(runner, "f"), calls, OPTIONS);
    assertEquals(steps.map(({ output }) => output).join(""), "1\n2\n3\n4\n5\n6\n7\n");
    assertEquals(steps.map(({ stop }) => stop), [
      { kind: "returned", value: { shown: "NaN" } },
      {
        kind: "crashed",
        message: "TypeError: Cannot read properties of undefined (reading 'x')",
        place: { file: "f.ts", line: 4 },
      },
      { kind: "returned", value: [1, 2] },
      { kind: "returned", value: { shown: "18446744073709551616n" } },
      { kind: "returned", value: "a" },
      { kind: "returned", value: null },
      { kind: "exited", code: 4 },
    ]);
  });
});

testWithPermissions(
  "TypeScript runner: a function that needs the whole program is unsupported",
  async () => {
    const source = `const name = prompt("Name?");\nconst greet = (n) => name.repeat(n);`;
    await withRunner({ "f.ts": source }, async (runner) => {
      const [{ stop }] = await call(runner, "greet");
      assertMatch(JSON.stringify(stop), /"unsupported".*depends on name/);
    });
  },
);

testWithPermissions("TypeScript runner: a notebook's cells stand or fall alone", async () => {
  const code = (...source: string[]): object => ({ cell_type: "code", source, outputs: [] });
  const cells = [
    { cell_type: "markdown", source: ["function prose() {"] },
    code(`import * as plot from "npm:plot";\n`, "const by = 1;\n", "const twice = () => 0;"),
    code("plot.draw(); null.x;"),
    code("function broken(n: number) {\n", "  return n +;\n", "}"),
    code("const by = 2; function twice(n: number) { return by * n; }\n", "twice(prompt())"),
    code("const half = (n: number) => n / by"),
  ];
  await withRunner({ "Work.ipynb": JSON.stringify({ cells }) }, async (runner) => {
    const [{ errors, missing, functions }] = runner.outlines;
    assertEquals([errors, missing], [[], []]);
    assertEquals(functions.map(({ name }) => name), ["twice", "half", "broken"]);
    assertEquals(await call(runner, "twice"), [returned(4), returned(6)]);
    assertEquals(await call(runner, "half"), [returned(1), returned(1.5)]);
    const line = runner.sources[0].text.split("\n").indexOf("  return n +;") + 1;
    assertEquals((await call(runner, "broken"))[0].stop, {
      kind: "crashed",
      message: "SyntaxError: Unexpected token",
      place: { file: "Work.ipynb", line },
    });
    assertEquals((await play(runner, "Work.ipynb"))[0].stop.kind, "unsupported");
  });
});
