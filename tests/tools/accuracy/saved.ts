/** Saved runs: one result a line, as JSON. */

import { messageOf, UsageError } from "../../../lib/grading/core/errors.ts";
import type { Result } from "./trials.ts";

export function saveResult(path: string, result: Result): void {
  Deno.writeTextFileSync(path, `${JSON.stringify(result)}\n`, { append: true });
}

function resultsIn(path: string): Result[] {
  try {
    // A line with no end is still being written.
    return Deno.readTextFileSync(path).split("\n").slice(0, -1).map((line, index) => {
      const result = JSON.parse(line);
      if (result?.sample?.name && Array.isArray(result.checks)) return result;
      throw new Error(`Line ${index + 1} is not a result.`);
    });
  } catch (error) {
    throw new UsageError(`Cannot read the saved run ${path}. ${messageOf(error)}`);
  }
}

/** The results in these files. Of those for one sample and seed, the last counts. */
export function readResults(paths: string[]): Result[] {
  const all = paths.flatMap(resultsIn);
  return [...new Map(all.map((one) => [`${one.sample.name} ${one.seed}`, one])).values()];
}
