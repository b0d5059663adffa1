/** What a starter's self-check tries: examples written by hand, and some of the solution's answers. */

import { parse } from "yaml";
import { z } from "zod";
import { gradeOnScale } from "../../methods/grade_scale.ts";
import { atomsOf, type Case, itemTypeOf } from "../checks/functions/expected.ts";
import { itemsOf, type ProgramAnswers } from "../checks/programs/against_solution/model.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { decodeText } from "../intake/text.ts";
import type { Argument } from "../runners/runner.ts";
import type { Example } from "../runners/stubs.ts";
import type { Assignment } from "./assignment.ts";
import type { FunctionSpec, ProgramSpec } from "./exercises.ts";
import type { FunctionAnswers } from "./function_oracle.ts";
import type { Rubric } from "./rubric.ts";

/** The examples that are written by hand, in the assignment's folder. */
export const EXAMPLES_FILE = "starter/self_check.yaml";

/** How many are added to the examples of `assignment.yaml`. */
const MORE = 3;

const argument: z.ZodType<Argument> = z.lazy(() =>
  z.union([z.number(), z.string(), z.boolean(), z.array(argument)])
);
const lines = z.array(z.coerce.string()).optional();
const written = z.record(
  z.string(),
  z.array(z.strictObject({
    call: z.string().default("main"),
    args: z.array(argument).default([]),
    typed: lines,
    waits: z.boolean().optional(),
    returns: z.array(argument).optional(),
    prints: lines,
    within: z.number().optional(),
    scale: z.boolean().optional(),
  })),
);

function writtenExamples({ files, folder }: Assignment, rubric?: Rubric): Example[] {
  const found = files.find(({ path }) => path === EXAMPLES_FILE);
  try {
    return Object.entries(found ? written.parse(parse(decodeText(found.bytes))) : {})
      .flatMap(([file, examples]) =>
        examples.map(({ scale, ...example }) => ({
          file,
          ...example,
          ...scale && rubric?.gradeScale &&
            { returns: [gradeOnScale(Number(example.args[0]), rubric.gradeScale)] },
        }))
      );
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UsageError(`${folder}/${EXAMPLES_FILE} cannot be used. ${why}`);
  }
}

/** The cases that are the teacher's examples, and a few from the smaller half of the rest. */
function choose<T>(
  cases: T[],
  examples: Record<string, Argument>[],
  valueOf: (made: T, name: string) => unknown,
): T[] {
  const flat = (value: unknown): string =>
    JSON.stringify([value].flat(Infinity).map((item) => Number(item) || String(item)));
  const given = examples.flatMap((example) =>
    cases.findLast((made) =>
      Object.entries(example).every(([name, value]) => flat(value) === flat(valueOf(made, name)))
    ) ?? []
  );
  const more = Array.from({ length: MORE }, (_, at) => (at + 1) / MORE / 2)
    .flatMap((share) => cases[Math.floor(cases.length * share)] ?? []);
  return [...new Set([...given, ...more])];
}

const hiddenIds = ({ checks }: FunctionSpec): string[] =>
  checks.filter(({ hidden }) => hidden).map(({ id }) => id);

function functionExamples(file: string, spec: FunctionSpec, answers: FunctionAnswers): Example[] {
  const { name, parameters, groups, within } = answers;
  if (parameters.some(({ type }) => itemTypeOf(type) === "bigint")) return [];
  const hidden = groups.filter(({ id }) => hiddenIds(spec).includes(id));
  const isHidden = ({ args, traits: own = [] }: Case): boolean =>
    hidden.some(({ cases, traits }) =>
      (traits.length > 0 && traits.every((trait) => own.includes(trait))) ||
      cases.some((other) => JSON.stringify(other.args) === JSON.stringify(args))
    );
  const isPlain = ({ value, left = [] }: Case): boolean =>
    atomsOf([value, left]).every((atom) => atom === null || typeof atom !== "object");
  const open = groups[0].cases.filter((made) => !made.doubt && isPlain(made) && !isHidden(made));
  const valueOf = ({ args }: Case, name: string): Argument =>
    args[parameters.findIndex((parameter) => parameter.name === name)];
  return choose(open, spec.examples, valueOf).map(({ args, value, left, output }) => ({
    file,
    call: name,
    args,
    returns: value === null ? undefined : [value],
    leaves: left ?? (args.some(Array.isArray) ? args : undefined),
    prints: output?.trim() ? [] : undefined,
    within,
  }));
}

/** Wording is the student's own, so only the answers that are numbers are looked for. */
function programExamples(file: string, spec: ProgramSpec, study: ProgramAnswers): Example[] {
  const { fields, cases, answers, ties } = study;
  const hidden = cases.filter(({ check }) => hiddenIds(spec).includes(check))
    .map(({ typed }) => JSON.stringify(typed));
  const open = [...cases.keys()].filter((at) => !hidden.includes(JSON.stringify(cases[at].typed)));
  const valueOf = (at: number, name: string): string[] => {
    const field = fields.findIndex((field) => field.name === name);
    return itemsOf(fields[field], cases[at].typed[field]);
  };
  const numbersAt = (at: number): string[] =>
    answers.filter(({ perItem, isMisread }) => !perItem && !isMisread && !ties?.includes(at))
      .filter(({ kind }) => kind === "number" || kind === "list")
      .map(({ values }) => [values[at] || []].flat().join(" ")).filter(Boolean);
  const places = answers.flatMap((answer) => "places" in answer && answer.places || []);
  return choose(open, spec.examples, valueOf).map((at) => ({
    file,
    call: "main",
    args: [],
    typed: cases[at].typed.flat(),
    waits: true,
    prints: numbersAt(at),
    within: spec.within ?? (places.length > 0 ? 0.5 / 10 ** Math.min(...places) : undefined),
  }));
}

/** Each `file` is a name without its extension. None is a case of a hidden check. */
export async function examplesOf(assignment: Assignment, rubric?: Rubric): Promise<Example[]> {
  const byHand = writtenExamples(assignment, rubric);
  const studies = await assignment.studies();
  const made = assignment.spec.exercises.flatMap((spec, index): Example[] => {
    const file = assignment.exercises[index].file!;
    const answers = studies[spec.id]?.answers;
    if (spec.function) return functionExamples(file, spec.function, answers as FunctionAnswers);
    if (!spec.program) return [];
    if (answers) return programExamples(file, spec.program, answers as ProgramAnswers);
    const isTried = byHand.some((example) => example.file === file && example.call === "main");
    return isTried ? [] : [{ file, call: "main", args: [], waits: true }];
  });
  return [...byHand, ...made];
}
