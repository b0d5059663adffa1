/** Runs one exercise's checks on one reading of a hand-in. */

import { messageOf, UsageError } from "../core/errors.ts";
import type { CheckResult } from "../core/report.ts";
import { type Check, type Exercise, Verdict } from "./check.ts";
import { type Context, createContext, type Setting } from "./context.ts";
import { rerunOf } from "./dialogue.ts";
import { verify } from "./verifier.ts";

export type Outcome = Pick<CheckResult, "status" | "message" | "transcript" | "findings">;

/** What a check that did not pass comes to, once its claim has been before the verifier. */
async function outcomeOf(verdict: Verdict, context: Context): Promise<Outcome> {
  const { status, message, evidence: { transcript = [], findings = [], run, claim } } = verdict;
  const ruling = run && claim && await verify({ run, claim }, rerunOf(context, run));
  return { status, message, transcript, findings, ...ruling };
}

export async function judge(check: Pick<Check, "run">, context: Context): Promise<Outcome> {
  try {
    try {
      const { message = "", transcript = [], findings = [] } = await check.run(context) ?? {};
      return { status: "passed", message, transcript, findings };
    } catch (verdict) {
      if (!(verdict instanceof Verdict)) throw verdict;
      return await outcomeOf(verdict, context);
    }
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const message = `The grader failed here, through no fault of the student: ${messageOf(error)}`;
    return { status: "error", message, transcript: [], findings: [] };
  }
}

/** The outcome of each check, in order. With no exercise, they are checks on the whole hand-in. */
export async function runChecks(
  setting: Setting,
  exercise: Exercise | null,
  checks: Check[],
): Promise<Outcome[]> {
  const context = createContext(setting, exercise);
  const outcomes: Outcome[] = [];
  for (const check of checks) outcomes.push(await judge(check, context));
  return outcomes;
}
