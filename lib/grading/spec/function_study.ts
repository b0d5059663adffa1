/** Runs a teacher's function on the inputs of each check, and keeps what it does. */

import { type Case, type Expected, type Group, prints } from "../checks/functions/expected.ts";
import { wordingIn } from "../checks/functions/printout.ts";
import { UsageError } from "../core/errors.ts";
import { codeOnly } from "../runners/code_text.ts";
import type { Argument, Runner } from "../runners/runner.ts";
import { findEdges, type Key } from "./edges.ts";
import type { CheckSpec, FunctionSpec, Input, Study } from "./exercises.ts";
import type { FunctionAnswers } from "./function_oracle.ts";
import { traitsOf } from "./input_traits.ts";
import { drawInputs, type Drawn, smallestFirst } from "./inputs.ts";
import { SolutionCalls } from "./solution_calls.ts";
import { functionFor, type SolutionFunction } from "./solution_functions.ts";
import { asType, inputsFor } from "./type_inputs.ts";

/** The inputs drawn for the exercise at large and for a named check, edges and examples aside. */
const [GENERAL_DRAWS, NAMED_DRAWS] = [240, 45];

/** The characters that are kept of one check's calls. The biggest are left out. */
const GROUP_CHARS = 300_000;

function keyOf(made: Case | null): Key {
  if (!made) return null;
  const { value, left, output } = made;
  if (typeof value === "number") return value;
  return JSON.stringify([value, left, output?.replace(/-?\d+(?:\.\d+)?/g, "0")]);
}

const argsOf = ({ parameters }: SolutionFunction, drawn: Drawn): Argument[] =>
  parameters.map(({ name, type }) => asType(drawn[name], type));

/** A check with examples and no inputs of its own is just those examples. */
async function drawFor(
  part: Pick<CheckSpec, "inputs" | "examples">,
  spec: FunctionSpec,
  found: SolutionFunction,
  calls: SolutionCalls,
): Promise<Drawn[]> {
  const sets = inputsFor(found, { ...spec.inputs, ...part.inputs });
  const examples = part.examples.map((example) => ({
    ...drawInputs(sets[0], 9).at(-1),
    ...example,
  }));
  const isGeneral = part === spec;
  if (!isGeneral && Object.keys(part.inputs).length === 0 && examples.length > 0) return examples;
  const count = Math.ceil((isGeneral ? GENERAL_DRAWS : NAMED_DRAWS) / sets.length);
  const drawn = smallestFirst(sets.flatMap((inputs) => drawInputs(inputs, count)));
  const glance = (batch: Drawn[]): Promise<(Case | null)[]> =>
    calls.glance(batch.map((one) => argsOf(found, one)));
  const first = await glance(drawn);
  const isCheap = !calls.hasRunAway && JSON.stringify(first).length < GROUP_CHARS;
  for (const inputs of isCheap ? sets.slice(0, 3) : []) {
    const keysOf = async (batch: Drawn[]): Promise<Key[]> => (await glance(batch)).map(keyOf);
    drawn.push(...await findEdges(inputs, keysOf, isGeneral ? 2000 / sets.length : 300));
  }
  return [...examples, ...drawn];
}

/** Why a call drawn by type may be one that the teacher never meant. */
function doubtOn(
  { args }: Case,
  { parameters, code }: SolutionFunction,
  stated: Record<string, Input>,
): string | undefined {
  const byType = parameters.map(({ name }, at) => ({ name, value: args[at] }))
    .filter(({ name }) => !Object.hasOwn(stated, name));
  const isMeant = (name: string): boolean =>
    new RegExp(`\\b${RegExp.escape(name)} *(?:<|>=) *0\\b|\\babs\\(`).test(code);
  const negative = byType.find(({ name, value }) =>
    typeof value === "number" && value < 0 && !isMeant(name)
  );
  const advice = 'To settle it for everyone, list the "inputs" in assignment.yaml.';
  if (negative) return `Does the exercise cover a negative ${negative.name}? ${advice}`;
  const lengths = byType.flatMap(({ value }) => Array.isArray(value) ? [value.length] : []);
  if (new Set(lengths).size > 1 && /\[(\w+)\].*\[\1\]/.test(code)) {
    return `Does the exercise cover arrays of different lengths? ${advice}`;
  }
}

function divisionOf({ code, comment }: SolutionFunction): Expected["division"] {
  if (!codeOnly(code).includes("/")) return "none";
  const text = comment.join(" ");
  if (/towards? (?:zero|0)|truncat/i.test(text)) return "towards-zero";
  return /round|whole|integer|drop|remainder/i.test(text) ? "whole" : "unexplained";
}

function withinLimit(cases: Case[]): Case[] {
  let chars = 0;
  return cases.filter((made) => (chars += JSON.stringify(made).length) <= GROUP_CHARS);
}

export async function studyFunction(
  spec: FunctionSpec,
  generalId: string,
  solution: Runner,
): Promise<Study<FunctionAnswers>> {
  const found = functionFor(spec, solution);
  const { parameters, outline: { returns } } = found;
  const calls = new SolutionCalls(solution, found);
  const kinds = spec.checks.map(traitsOf);
  const drawnOf = ({ args }: Case): Drawn =>
    Object.fromEntries(parameters.map(({ name }, at) => [name, args[at]]));
  const groups: Group[] = [];
  for (const [index, part] of [spec, ...spec.checks].entries()) {
    const drawn = await drawFor(part, spec, found, calls);
    const isExample = new Set(
      drawn.slice(0, part.examples.length).map((one) => JSON.stringify(argsOf(found, one))),
    );
    const ordered = smallestFirst(
      drawn.map((one) => drawnOf({ args: argsOf(found, one), value: null })),
    );
    const cases = (await calls.cases(ordered.map((one) => argsOf(found, one)))).map(
      (made): Case => {
        const traits = kinds.flat().filter(({ test }) => test(drawnOf(made))).map(({ id }) => id);
        const doubt = isExample.has(JSON.stringify(made.args))
          ? undefined
          : doubtOn(made, found, { ...spec.inputs, ...part.inputs });
        return { ...made, ...traits.length > 0 && { traits }, ...doubt && { doubt } };
      },
    );
    const examples = cases.filter(({ args }) => isExample.has(JSON.stringify(args)));
    const kept = new Set([...withinLimit(cases), ...examples]);
    groups.push({
      id: index === 0 ? generalId : part.id,
      cases: cases.filter((made) => kept.has(made)),
      traits: kinds[index - 1]?.map(({ id }) => id) ?? [],
    });
  }
  if (groups.some(({ cases }) => cases.some(({ value }) => value !== null))) {
    for (const group of groups) group.cases = calls.withValues(group.cases);
  }
  const answers: FunctionAnswers = {
    name: spec.name,
    parameters: parameters.map(({ name, type }) => ({ name, type })),
    returns,
    language: solution.language,
    within: spec.within,
    isByType: parameters.some(({ name }) => !Object.hasOwn(spec.inputs, name)),
    division: divisionOf(found),
    wording: [],
    groups,
    outside: { count: calls.outside.size, first: [...calls.outside][0] },
  };
  if (prints(answers)) answers.wording = wordingIn(solution.sources);
  const cases = groups.flatMap(({ cases }) => cases);
  if (cases.length === 0 && !returns && calls.problems.length === 0) {
    throw new UsageError(
      `The solution's ${spec.name} never returned a number, boolean, character or string, or an ` +
        "array or list of them. Nothing else can be compared.",
    );
  }
  if (
    cases.length > 0 && cases.every(({ value, left, output }) => value === null && !left && !output)
  ) {
    throw new UsageError(
      `The solution's ${spec.name} returns nothing, prints nothing and changes no argument, ` +
        "so there is nothing to grade.",
    );
  }
  return { answers, problems: calls.problems };
}
