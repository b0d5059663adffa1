import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { join } from "node:path";
import { modelAnswer, OUTLINE } from "../../examples/answers.ts";
import { CoinStrip, norm } from "../../mod.ts";
import { ROOT, runDeno } from "../programs/start.ts";
import { testWith, testWithPermissions } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import { answerKey, modelAnswers } from "../tools/answer_key.ts";

const VARIABLES = [..."abcdefg"];

/** The model answer's table: the variables that can be used at lines 1 to 7. */
const USABLE = [...modelAnswer("scope")!.answer.matchAll(/^\| \d +\| (.*?) *\|$/gm)]
  .map(([, names]) => names.split(", "));

/** Writes the method 49 times, each assigning one variable at one line. Returns the files' names. */
function writeProbes(
  folder: string,
  extension: string,
  wrap: (method: string, name: string) => string,
): string[] {
  return USABLE.flatMap((_, i) =>
    VARIABLES.map((variable) => {
      const name = `Line${i + 1}${variable}`;
      const method = OUTLINE
        .replace(
          /\.\.\. +\/\/ (\d)/g,
          (_, line) => Number(line) === i + 1 ? `${variable} = 1;` : "",
        )
        .replace(/\}$/, "return 0; }");
      Deno.writeTextFileSync(join(folder, name + extension), wrap(method, name));
      return name + extension;
    })
  );
}

/** The table of the probes that a compiler did not complain of. */
function accepted(complaints: string): string[][] {
  return USABLE.map((_, i) =>
    VARIABLES.filter((name) => !complaints.includes(`Line${i + 1}${name}.`))
  );
}

async function checkTypeScript(
  folder: string,
  keyword: string,
): Promise<{ code: number; err: string }> {
  const files = writeProbes(folder, ".ts", (method) =>
    method
      .replace("static int sample(int a, int b)", "export function sample(a: number, b: number)")
      .replace(/int (\w)/g, `${keyword} $1: number`));
  return await runDeno(["check", "--quiet", "--no-config", ...files], "", folder);
}

testWith(["javac"], "the scope table is what javac accepts", async () => {
  using temporary = scratch();
  assertEquals(USABLE.length, 7);
  const cwd = temporary.path();
  const args = writeProbes(cwd, ".java", (method, name) => `class ${name} { ${method} }`);
  const { stderr } = await new Deno.Command("javac", { args, cwd }).output();
  assertEquals<unknown>(accepted(new TextDecoder().decode(stderr)), USABLE);
});

testWithPermissions(
  "the scope table is what deno check accepts with let",
  async () => {
    using temporary = scratch();
    const folder = temporary.path();
    assertEquals<unknown>(accepted((await checkTypeScript(folder, "let")).err), USABLE);
  },
);

testWithPermissions(
  "with var, deno check accepts every variable at every line",
  async () => {
    using temporary = scratch();
    const folder = temporary.path();
    const { code, err } = await checkTypeScript(folder, "var");
    assertEquals([code, err], [0, ""]);
  },
);

Deno.test("the model answer's four statements give the four expressions", () => {
  const statements = modelAnswer("norm")!.answer.match(/^ {4}\w = .*;$/gm)!.join("");
  const run = new Function(
    "norm",
    "a",
    "b",
    "c",
    `let p, q, r, s; ${statements} return [p, q, r, s];`,
  );
  const [a, b, c] = [1.5, -2, 7];
  const expected = [
    (a ** 2 + b ** 2 + c ** 2) ** -0.5,
    (a ** 4 + b ** 4 + c ** 4) ** 0.5,
    (4 * a ** 2 + 9 * b ** 2 + 25 * c ** 2) ** 0.5,
    (3 * a ** 2 * 12 * b ** 2 * 27 * c ** 2) ** 0.5,
  ];
  expected.forEach((value, i) => assertAlmostEquals(run(norm, a, b, c)[i], value));
});

Deno.test("the model design names the fields and methods that CoinStrip has", () => {
  const { answer } = modelAnswer("design")!;
  const game = new CoinStrip([1, 2, 3]);
  const named = (pattern: RegExp): string[] =>
    [...answer.matchAll(pattern)].map((match) => match[1]);
  assertEquals(named(/^- `(\w+)`:/gm), Object.keys(game));
  const methods = named(/`(\w+)\(/g);
  assert(methods.length === 7 && methods.every((name) => name in game));
});

Deno.test("modelAnswer has nothing for an exercise with no written part", () => {
  assertEquals(["nim", "constructor"].map(modelAnswer), [undefined, undefined]);
});

testWithPermissions("docs/answers.md and examples/answers.json are current", async () => {
  const read = (path: string): string =>
    Deno.readTextFileSync(join(ROOT, path)).replaceAll("\r\n", "\n");
  const [answers, remedy] = [await modelAnswers(), "Run: deno run -A tests/tools/answer_key.ts"];
  assertEquals(read("docs/answers.md"), answerKey(answers), remedy);
  assertEquals(JSON.parse(read("examples/answers.json")), answers, remedy);
});
