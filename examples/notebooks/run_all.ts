/**
 * `deno task notebooks [--check] [notebook...]`: runs the notebooks and stores their outputs. With
 * `--check` it stores nothing, and fails if an output is stale. A cell that throws always fails.
 */

import { parseArgs } from "@std/cli/parse-args";
import { basename, join } from "node:path";
import { execute, type Notebook } from "./kernel.ts";
import { errorsIn, staleIn, withOutputs } from "./outputs.ts";

/** Runs one notebook, and returns what is wrong with it. */
async function run(path: string, check: boolean): Promise<string[]> {
  const stored: Notebook = JSON.parse(Deno.readTextFileSync(path));
  const { notebook: fresh } = await execute(stored);
  const errors = errorsIn(fresh);
  if (errors.length > 0) return errors;
  if (check) return staleIn(stored, fresh);
  Deno.writeTextFileSync(path, `${JSON.stringify(withOutputs(stored, fresh), null, 1)}\n`);
  return [];
}

if (import.meta.main) {
  const { check, _: named } = parseArgs(Deno.args, {
    boolean: ["check"],
    string: ["_"],
    unknown(arg, key): boolean {
      if (key === undefined) return true;
      console.error(
        `There is no option ${arg}. Usage: deno task notebooks [--check] [notebook...]`,
      );
      Deno.exit(2);
    },
  });
  const here = import.meta.dirname!;
  const all = [...Deno.readDirSync(here)].map(({ name }) => join(here, name))
    .filter((path) => path.endsWith(".ipynb")).sort();
  for (const path of named.length > 0 ? named.map(String) : all) {
    const problems = await run(path, check).catch((error: Error) => [error.message]);
    for (const problem of problems) console.error(`${basename(path)}: ${problem}`);
    if (problems.length > 0) Deno.exitCode = 1;
    else console.log(`${basename(path)}: ${check ? "up to date" : "outputs stored"}`);
  }
}
