/**
 * `deno task test [deno test's arguments]`: with none, runs every folder of tests, one for each core
 * at a time. Each has a process of its own, since tests change its environment and count its children.
 */

import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { outcomeOf } from "./ok/outcome.ts";

/** They go first, so that no core is left with one of them at the end. */
const SLOWEST = ["corpus", "cli", "faults", "grading/games/referee"].map((name) =>
  join("tests", name)
);

function denoTest(args: string[], output: "inherit" | "piped"): Promise<Deno.CommandOutput> {
  const options = { args: ["test", "-A", ...args], stdout: output, stderr: output };
  return new Deno.Command(Deno.execPath(), options).output();
}

const first = await denoTest(Deno.args.length > 0 ? Deno.args : ["--no-run"], "inherit");
if (Deno.args.length > 0 || !first.success) Deno.exit(first.code);

const files = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith("_test.ts") && !/^corpus.+[\\/]/.test(path))
  .map((path) => join("tests", path)).sort();
const waiting = [...Map.groupBy(files, dirname)]
  .sort(([a], [b]) => Number(SLOWEST.includes(b)) - Number(SLOWEST.includes(a)));
let [passed, failed] = [0, 0];

await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, async () => {
  for (let next; (next = waiting.shift());) {
    const [command, paths] = next;
    const { success, stdout, stderr } = await denoTest(["--no-check", ...paths], "piped");
    const testOutput = new TextDecoder().decode(stdout);
    console.log(testOutput + new TextDecoder().decode(stderr));
    const outcome = outcomeOf({ command, success, testOutput }, false);
    passed += outcome.passed;
    failed += outcome.failed;
  }
}));
console.log(`${failed > 0 ? "FAILED" : "ok"} | ${passed} passed | ${failed} failed`);
Deno.exit(failed > 0 ? 1 : 0);
