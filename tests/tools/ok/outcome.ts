/** Counts what passed and what failed in the checks of `deno task ok`. */

import { stripAnsiCode } from "@std/fmt/colors";

export interface Run {
  command: string;
  success: boolean;
  /** What `deno test` printed, or null for a check that counts as one. */
  testOutput: string | null;
}

export interface Outcome {
  command: string;
  passed: number;
  failed: number;
  /** The tests that were ignored for want of a permission or a program. */
  unmet: string[];
}

const TOTALS = /^(?:ok|FAILED) \| (\d+) passed[^|]*\| (\d+) failed/gm;
const UNMET = /^\s*(.*\[needs .*\]) \.\.\. ignored/gm;

/** A command that failed, or gave no totals, counts at least one failure. */
export function outcomeOf({ command, success, testOutput }: Run, mustRunAll: boolean): Outcome {
  if (testOutput === null) {
    return { command, passed: success ? 1 : 0, failed: success ? 0 : 1, unmet: [] };
  }
  const text = stripAnsiCode(testOutput);
  const [, passed = "0", failed = "1"] = [...text.matchAll(TOTALS)].at(-1) ?? [];
  const unmet = [...text.matchAll(UNMET)].map(([, name]) => name);
  return {
    command,
    passed: Number(passed),
    failed: Math.max(Number(failed), success ? 0 : 1) + (mustRunAll ? unmet.length : 0),
    unmet,
  };
}

/** A line for each check, and last the totals. */
export function summaryOf(outcomes: Outcome[]): string {
  const total = (key: "passed" | "failed"): number =>
    outcomes.reduce((sum, outcome) => sum + outcome[key], 0);
  return [
    ...outcomes.flatMap(({ command, failed, unmet }) => [
      `${failed > 0 ? "FAILED" : "ok    "}  ${command}`,
      ...unmet.map((name) => `        not run: ${name}`),
    ]),
    `${total("passed")} passed, ${total("failed")} failed`,
  ].join("\n");
}
