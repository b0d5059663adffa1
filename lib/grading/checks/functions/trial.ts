/** Tries a student's function on all of the solution's calls, and ends each check by the result. */

import { fail, type Pass, review, Verdict } from "../check.ts";
import type { Context } from "../context.ts";
import { requireFunction, runnerOf } from "../locate.ts";
import type { Sides } from "./agreement.ts";
import { chargedTo, isIdle, type Tried } from "./blame.ts";
import { describeCall, evidenceOf, failCall, makeCalls, type Signature } from "./calls.ts";
import { type Case, type Expected, type Group, type Pair, prints, unsure } from "./expected.ts";
import { judgePrinted } from "./printed.ts";
import { judgeResults, type Ruling } from "./results.ts";

export interface Trial {
  expected: Expected;
  sides: Sides;
  groups: Tried[];
  /** By group, why its calls could not be made. */
  untried: Map<string, Verdict>;
}

const signatureOf = ({ name, parameters }: Expected): Signature => ({
  name,
  parameters: parameters.map(({ name }) => name),
});

async function callOn(context: Context, expected: Expected, cases: Case[]): Promise<Pair[]> {
  const calls = await makeCalls(context, signatureOf(expected), cases.map(({ args }) => args));
  return calls.map((call, index) => ({ wanted: cases[index], call }));
}

/** A call that runs away ends its batch. Inputs unlike that one get a second chance. */
async function callGroup(context: Context, expected: Expected, { cases }: Group): Promise<Pair[]> {
  if (cases.length === 0) return [];
  const pairs = await callOn(context, expected, cases);
  const { traits = [], doubt } = pairs.at(-1)!.wanted;
  const unlike = cases.slice(pairs.length).filter((other) =>
    doubt ? !other.doubt : traits.some((trait) => !other.traits?.includes(trait)) &&
      (other.traits ?? []).filter((trait) => traits.includes(trait)).length < traits.length / 2
  );
  if (unlike.length === 0 || context.budget.isLow) return pairs;
  return [...pairs, ...await callOn(context, expected, unlike)];
}

function judge(context: Context, pairs: Pair[], sides: Sides): Ruling[] {
  const rulings = judgeResults(pairs, sides);
  if (prints(sides.expected)) {
    const sound = pairs.filter((_, index) => rulings[index] === undefined);
    const faults = judgePrinted(sound, sides, runnerOf(context).sources);
    for (const [pair, fault] of faults) rulings[pairs.indexOf(pair)] = fault;
  }
  return rulings.map((ruling, index) => {
    const { doubt } = pairs[index].wanted;
    if (!doubt || typeof ruling !== "object" || !ruling.isSure) return ruling;
    return unsure(`${ruling.message} ${doubt}`);
  });
}

/** Makes every check's calls, since which check pays for a fault depends on all of them. */
export async function runTrial(context: Context, expected: Expected): Promise<Trial> {
  const { name, parameters } = signatureOf(expected);
  const ref = requireFunction(context, name, parameters);
  const { language, outlines } = runnerOf(context);
  const outline = outlines.find(({ path }) => path === ref.file)!.functions
    .find(({ name, line }) => name === ref.name && line === ref.line)!;
  const sides = { expected, student: { ...outline, language } };
  const untried = new Map<string, Verdict>();
  const made: Pair[][] = [];
  for (const group of expected.groups) {
    made.push(
      await callGroup(context, expected, group).catch((verdict) => {
        if (!(verdict instanceof Verdict)) throw verdict;
        untried.set(group.id, verdict);
        return [];
      }),
    );
  }
  const rulings = judge(context, made.flat(), sides);
  const groups = expected.groups.map((group, index) => ({
    ...group,
    calls: made[index].map((pair) => ({ ...pair, ruling: rulings.shift() })),
  }));
  return { expected, sides, groups, untried };
}

/** Advice for a call that is wrong only when others came before it. */
async function adviceOnState(context: Context, trial: Trial, pair: Pair): Promise<string | null> {
  const { stop, output } = pair.call;
  if (stop.kind !== "returned" && stop.kind !== "crashed" || context.budget.isLow) return null;
  const [alone] = await callOn(context, trial.expected, [pair.wanted]);
  const differs = JSON.stringify([alone.call.stop, alone.call.output]) !==
    JSON.stringify([stop, output]);
  if (!differs || judgeResults([alone], trial.sides)[0]) return null;
  return "The same call does something else when it is the first one made, so the cause is state " +
    "kept between calls. Declare the function's variables inside it.";
}

/** Passes one check, or ends it with its smallest wrong call. */
export async function concludeCheck(
  context: Context,
  trial: Trial,
  id: string,
  hint = "",
): Promise<Pass> {
  const group = trial.groups.find((group) => group.id === id)!;
  if (trial.untried.has(id)) throw trial.untried.get(id);
  if (group.cases.length === 0) {
    review(
      `The solution gives no steady answer for these inputs, as labs validate shows. ` +
        `Is ${trial.expected.name} right?`,
    );
  }
  const idle = isIdle(trial.groups);
  const other = idle ? undefined : chargedTo(group, trial.groups);
  if (other) return { message: `Some calls went wrong, which is counted under "${other}" alone.` };
  const faults = group.calls.flatMap(({ ruling, ...pair }) =>
    typeof ruling === "object" ? [{ ...ruling, pair }] : []
  );
  const fault = faults.find(({ isSure }) => isSure) ?? faults[0];
  if (!fault && idle) {
    fail(
      `${trial.expected.name} does the same whatever it is given, or only hands that back. ` +
        "That is right for these inputs by chance alone.",
    );
  }
  if (!fault) {
    const right = group.calls.filter(({ ruling }) => ruling === undefined).length;
    if (right >= Math.min(3, group.cases.length / 2)) return;
    const { call } = group.calls.find(({ ruling }) => ruling) ?? group.calls[0];
    review(
      `${describeCall(call)}. Too few calls could be compared with the solution's, whose numbers ` +
        "may overflow or round in another way. Is the function right?",
      evidenceOf(call),
    );
  }
  const { call } = fault.pair;
  if (!fault.isSure && call.stop.kind !== "unsupported") review(fault.message, evidenceOf(call));
  const advice = await adviceOnState(context, trial, fault.pair) ?? hint;
  failCall(context, call, `${fault.message} ${advice}`.trim());
}
