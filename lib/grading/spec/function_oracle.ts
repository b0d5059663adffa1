/** A function exercise: what the teacher's function does is what a student's must do. */

import { type Check, check } from "../checks/check.ts";
import type { Context } from "../checks/context.ts";
import { show } from "../checks/functions/calls.ts";
import {
  type Case,
  type Expected,
  type Group,
  prints,
  returnsValue,
} from "../checks/functions/expected.ts";
import { describePrinting } from "../checks/functions/printed.ts";
import { concludeCheck, runTrial, type Trial } from "../checks/functions/trial.ts";
import { counted, listed } from "../core/words.ts";
import type { FunctionSpec, Oracle } from "./exercises.ts";

export interface FunctionAnswers extends Expected {
  /** How many inputs the solution refused or had no answer for, and the smallest as a call. */
  outside: { count: number; first?: string };
}

/** The id of the check on the exercise's inputs at large. A named check may take it. */
export function generalId({ checks }: FunctionSpec): string {
  let id = "answers";
  while (checks.some((named) => named.id.toLowerCase() === id)) id = `other-${id}`;
  return id;
}

function checks(spec: FunctionSpec, answers: () => Promise<FunctionAnswers>): Check[] {
  const trial = async (context: Context): Promise<Trial> =>
    await runTrial(context, await answers());
  const make = (id: string, title: string, weight: number, hint = spec.hint): Check =>
    check(
      id,
      title,
      weight,
      async (context) => await concludeCheck(context, await context.once(trial), id, hint),
    );
  return [
    make(generalId(spec), `${spec.name} gives the right answers`, 1),
    ...spec.checks.map(({ id, title = `${spec.name}: ${id}`, weight = 1, hint, hidden }) => ({
      ...make(id, title, weight, hint),
      ...hidden && { hidden },
    })),
  ];
}

/** One call of the solution, and what came of it. */
export function describeCase({ name, parameters }: Expected, made: Case): string {
  const { args, value, left = args, output } = made;
  const changes = parameters.flatMap(({ name }, at) =>
    JSON.stringify(left[at]) === JSON.stringify(args[at])
      ? []
      : [`leaves ${name} as ${show(left[at])}`]
  );
  const effects = [
    ...value === null ? [] : [`returns ${show(value)}`],
    ...changes,
    ...output ? [`prints ${show(output.trimEnd().padEnd(2))}`] : [],
  ];
  return `${name}(${args.map(show).join(", ")}) ${listed(effects) || "does nothing"}`;
}

/** A smallish call with few repeats in it. */
function tellingCase(cases: Case[]): Case {
  const variety = ({ args, value }: Case): number => new Set(JSON.stringify([args, value])).size;
  return cases.slice(Math.floor(cases.length / 4), Math.ceil(cases.length * 0.4))
    .reduce((best, made) => variety(made) > variety(best) ? made : best);
}

function describe(spec: FunctionSpec, answers: FunctionAnswers): string[] {
  const { name, parameters, groups, outside } = answers;
  const cases = groups.flatMap(({ cases }) => cases);
  const arrays = parameters.flatMap(({ name }, at) => {
    if (!Array.isArray(cases[0]?.args[at])) return [];
    const isChanged = cases.some(({ args, left = args }) =>
      JSON.stringify(left[at]) !== JSON.stringify(args[at])
    );
    return [isChanged ? `changes ${name}` : `leaves ${name} as it was`];
  });
  const effects = [
    ...returnsValue(answers) ? ["returns a value"] : [],
    ...prints(answers) ? [`prints ${describePrinting(answers)}`] : [],
    ...arrays,
  ];
  const byType = parameters.map(({ name }) => name).filter((name) =>
    !Object.hasOwn(spec.inputs, name)
  );
  const sample = ({ id, cases }: Group): string =>
    cases.length === 0
      ? `${id}: no input has an answer.`
      : `${id}: ${counted(cases.length, "call")}, such as ` +
        `${describeCase(answers, tellingCase(cases))}.`;
  return [
    `${name}(${parameters.map(({ name }) => name).join(", ")}) ${
      listed(effects) || "does nothing"
    }.`,
    ...groups.map(sample),
    ...byType.length > 0 ? [`Drawn by type, since "inputs" leaves it out: ${listed(byType)}.`] : [],
    ...outside.first
      ? [`Outside the exercise: ${counted(outside.count, "input")}, such as ${outside.first}.`]
      : [],
  ];
}

export const functionOracle: Oracle<FunctionSpec, FunctionAnswers> = {
  // Grading a student needs none of this, once the answers are kept.
  study: async (spec, solution) =>
    await (await import("./function_study.ts")).studyFunction(spec, generalId(spec), solution),
  checks,
  describe,
};
