import { assertEquals, assertMatch, assertNotMatch, assertThrows } from "@std/assert";
import { join } from "node:path";
import { source, table } from "../../examples/notebooks/display.ts";
import { execute, type Notebook } from "../../examples/notebooks/kernel.ts";
import { errorsIn } from "../../examples/notebooks/outputs.ts";
import { runDeno } from "../programs/start.ts";
import { testWith, testWithPermissions } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";

/** nbclient installs this program. */
const NBCLIENT = ["jupyter-execute"];

function notebookOf(...sources: string[]): Notebook {
  const blank = { cell_type: "code", metadata: {}, execution_count: null, outputs: [] };
  const cells = sources.map((source, i) => ({ ...blank, id: `cell-${i}`, source }));
  const notebook = { cells, metadata: {}, nbformat: 4, nbformat_minor: 5 };
  return notebook;
}

testWith(NBCLIENT, "Nim is played to its end through the kernel's input box", async () => {
  const game = notebookOf('import { runNim } from "../../mod.ts"; runNim();');
  const { notebook, prompts } = await execute(game, ["Zoë", "", "Bo", "5", "1", "4", "3", "1"]);
  assertEquals(errorsIn(notebook), []);
  assertEquals(prompts.slice(3), [
    "How many beans to start?  ",
    "Zoë, how many beans to pick up? (5 left)  ",
    "Bo, how many beans to pick up? (4 left)  ",
    "Bo, how many beans to pick up?  ",
    "Zoë, how many beans to pick up? (1 left)  ",
  ]);
  assertEquals(
    notebook.cells[0].outputs!.map(({ text }) => text).join(""),
    "A name cannot be blank.\nnumber of beans must be 1, 2, or 3\nZoë, you win!\n",
  );
});

testWith(
  NBCLIENT,
  "deno task notebooks stores outputs, and fails on a stale one or an error",
  async () => {
    using temporary = scratch();
    const folder = temporary.path();
    const path = join(folder, "test.ipynb");
    const run = (...flags: string[]): ReturnType<typeof runDeno> =>
      runDeno(["run", "-A", "examples/notebooks/run_all.ts", ...flags, path]);
    const counting = "for (let i = 0; i < 200; i++) console.log(i);";
    Deno.writeTextFileSync(path, JSON.stringify(notebookOf(counting, "6 * 7")));
    assertEquals((await run()).code, 0);
    const stored = Deno.readTextFileSync(path);
    assertEquals(JSON.parse(stored).cells[0].outputs[0].text.length, 200);

    Deno.writeTextFileSync(path, stored.replace("6 * 7", "6 * 9"));
    const stale = await run("--check");
    assertEquals(stale.code, 1);
    assertMatch(stale.err, /^test.ipynb: cell 2 \(6 \* 9\) has a stale output.*\n$/);

    Deno.writeTextFileSync(
      path,
      JSON.stringify(notebookOf("(await import('../../mod.ts')).getInput()")),
    );
    const broken = await run();
    assertEquals(broken.code, 1);
    assertMatch(broken.err, /cell 1 .* threw .*Input ended/);
  },
);

testWithPermissions(
  "source shows one declaration, with its comment and without its example",
  () => {
    const { text } = source("lib/methods/digits.ts", "digit");
    assertMatch(
      text,
      /```ts\n\/\*\*\n \* The digit of .*\n \*\/\nexport function digit\([^]*\n\}\n```$/,
    );
    assertNotMatch(text, /numDigits|@example/);
    assertThrows(() => source("lib/methods/digits.ts", "dig"), Error, "nothing called dig");
  },
);

Deno.test("table keeps a cell's text from being read as markup", () => {
  assertEquals(table([{ a: "x|<b>\ny" }]).text, "| a |\n| --- |\n| x\\|\\<b\\> y |");
});
