/** Finds whose fault something is, so that one fault costs one check. */

import { type Check, Verdict } from "../check.ts";
import type { Context } from "../context.ts";
import { runnerOf } from "../locate.ts";
import type { FunctionRef } from "../../runners/runner.ts";
import type { Reply } from "./replies.ts";

/** Whether another check fails, so that its fault need not be charged again. */
export async function isCharged(context: Context, run: Check["run"]): Promise<boolean> {
  try {
    await context.once(run);
    return false;
  } catch (verdict) {
    if (verdict instanceof Verdict) return verdict.status === "failed";
    throw verdict;
  }
}

/** The name of the function in which a run broke down, if it did. */
export function culpritOf(
  context: Context,
  { dialogue: { stop } }: Reply<unknown>,
): string | undefined {
  const place = "place" in stop ? stop.place : undefined;
  return place && runnerOf(context).outlines.find(({ path }) => path === place.file)?.functions
    .find(({ line, endLine }) => line <= place.line && place.line <= endLine)?.name;
}

/** Judges a dialogue with a function, and points a failure at that function's line. */
export function atLine({ file, line, name }: FunctionRef, judge: () => void): void {
  try {
    judge();
  } catch (verdict) {
    if (verdict instanceof Verdict) {
      verdict.evidence.findings ??= [{
        file,
        line,
        severity: "error",
        message: `Look at ${name}.`,
      }];
    }
    throw verdict;
  }
}
