/** Runs one exercise's checks on one reading of a hand-in. */

import { messageOf, UsageError } from "../core/errors.ts";
import type { CheckResult } from "../core/report.ts";
import { type Runner, TooSlow } from "../runners/runner.ts";
import { likelyCause } from "./causes.ts";
import { type Check, type Exercise, Verdict } from "./check.ts";
import { type Context, createContext, type Setting } from "./context.ts";
import { rerunOf } from "./dialogue.ts";
import { argumentsGiven, programOf } from "./command_line.ts";
import { findProgramFile } from "./locate.ts";
import { SecondOpinion } from "./second_opinion.ts";
import { isSuspect, mayOnlyBeSlow, type Trouble, watchForTroubles } from "./troubles.ts";
import { verify } from "./verifier.ts";

export type Outcome = Pick<
  CheckResult,
  "status" | "message" | "transcript" | "findings" | "replay"
>;

interface Judgement {
  outcome: Outcome;
  /** The run behind it, if a stand-in may be why that ended as it did. */
  trouble?: Trouble;
}

/** What a check that did not pass comes to, once its claim has been before the verifier. */
async function judgementOf(verdict: Verdict, context: Context): Promise<Judgement> {
  const { status, message, evidence: { transcript = [], findings = [], run, claim } } = verdict;
  const ruling = run && claim && await verify({ run, claim }, rerunOf(context, run));
  const outcome: Outcome = { status, message, transcript, findings, ...ruling };
  if (!run || !context.runner) return { outcome };
  const started = run.target ?? await context.once(programOf).catch(() => undefined);
  if (started) outcome.replay = { target: started, seed: run.seed, answers: run.answers };
  const cause = likelyCause(context.runner, run);
  if (cause && !outcome.message.includes(cause)) outcome.message += ` ${cause}`;
  if (outcome.status === "failed" && mayOnlyBeSlow(run)) {
    outcome.status = "review";
    outcome.message = `Is it endless, or only slow on so large a number? ${outcome.message}`;
  }
  if (!isSuspect(run)) return { outcome };
  const target = run.target ?? await context.once(programOf);
  return { outcome, trouble: { ...run, target } };
}

/** One verdict may end many checks, and proving it can take a runaway or two. */
const judged = new WeakMap<Verdict, Judgement>();

async function attempt(check: Pick<Check, "run">, context: Context): Promise<Judgement> {
  try {
    try {
      const { message = "", transcript = [], findings = [] } = await check.run(context) ?? {};
      return { outcome: { status: "passed", message, transcript, findings } };
    } catch (verdict) {
      if (!(verdict instanceof Verdict)) throw verdict;
      if (!judged.has(verdict)) judged.set(verdict, await judgementOf(verdict, context));
      return judged.get(verdict)!;
    }
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (error instanceof TooSlow) {
      const message = "The code is too slow to be run as often as this check needs, perhaps " +
        "because it counts to pass the time. Does it do this when you run it yourself?";
      return { outcome: { status: "review", message, transcript: [], findings: [] } };
    }
    const message = `The grader failed here, through no fault of the student: ${messageOf(error)}`;
    return { outcome: { status: "error", message, transcript: [], findings: [] } };
  }
}

/** One check's outcome, with no second opinion. */
export async function judge(check: Pick<Check, "run">, context: Context): Promise<Outcome> {
  return (await attempt(check, context)).outcome;
}

/** Arguments that the program needs are one question for a person, on the first check it passes. */
function askAboutArguments(given: string): Judgement {
  const message =
    `The program starts only with command-line arguments, and was given "${given}". ` +
    "With them it passes this check. Will that do?";
  return { outcome: { status: "review", message, transcript: [], findings: [] } };
}

/** A question that cites no run still tells the marker which program to read and to play. */
function playable(outcome: Outcome, { kind }: Check, context: Context): Outcome {
  const isAsked = outcome.status === "review" && kind === "behaviour" && !outcome.replay;
  const file = isAsked && context.runner && context.exercise?.program && findProgramFile(context);
  if (!file) return outcome;
  const target = { kind: "program", file: file.path, args: context.once(argumentsGiven) };
  return { ...outcome, replay: { target, seed: context.seed, answers: [] } };
}

/** A failure stands only if its run has been tried on the real runtime. */
function confirmed({ outcome, trouble }: Judgement, opinion: SecondOpinion): Outcome {
  if (outcome.status !== "failed" || !trouble || opinion.covers(trouble)) return outcome;
  const doubt = "The code hangs in several places, and this one was not given longer. Is it so?";
  return { ...outcome, status: "review", message: `${doubt} ${outcome.message}` };
}

/**
 * The outcome of each check, in order. With no exercise, they are checks on the whole hand-in. If
 * the code does better on the real runtime, the checks that it did not pass are run again there.
 */
export async function runChecks(
  setting: Setting,
  exercise: Exercise | null,
  checks: Check[],
): Promise<Outcome[]> {
  const contextOn = (runner: Runner | null): Context =>
    createContext({ ...setting, runner }, exercise);
  const { runner } = setting;
  const { watched = runner, troubles = [] } = runner?.openPlain ? watchForTroubles(runner) : {};
  const [context, judgements] = [contextOn(watched), [] as Judgement[]];
  let isAsked = false;
  for (const check of checks) {
    const judgement = await attempt(check, context);
    const given = context.once(argumentsGiven).join(" ");
    const asks: boolean = !isAsked && given !== "" && judgement.outcome.status === "passed";
    judgements.push(asks ? askAboutArguments(given) : judgement);
    isAsked ||= asks;
  }
  const outcomes = judgements.map(({ outcome }, at) => playable(outcome, checks[at], context));
  const lost = [...checks.keys()].filter((index) =>
    checks[index].kind === "behaviour" && outcomes[index].status !== "passed"
  );
  if (!runner?.openPlain || lost.length === 0) return outcomes;

  const opinion = new SecondOpinion(runner);
  try {
    const cited = lost.flatMap((index) => judgements[index].trouble ?? []);
    if (!await opinion.clears([...cited, ...troubles])) {
      for (const index of lost) {
        outcomes[index] = confirmed({ ...judgements[index], outcome: outcomes[index] }, opinion);
      }
      return outcomes;
    }
    const plain = contextOn(await opinion.plain());
    for (const index of lost) {
      outcomes[index] = playable(await judge(checks[index], plain), checks[index], plain);
    }
    return outcomes;
  } finally {
    await opinion.close();
  }
}
