/** A program's checks, made from what the teacher's own program says of many inputs. */

import { type Check, check } from "../checks/check.ts";
import type { Context } from "../checks/context.ts";
import {
  describeCase,
  type ProgramAnswers,
  type Required,
} from "../checks/programs/against_solution/model.ts";
import { expectRefusals } from "../checks/programs/against_solution/refusals.ts";
import {
  compare,
  type Comparison,
  expectCases,
} from "../checks/programs/against_solution/verdicts.ts";
import type { Oracle, ProgramSpec } from "./exercises.ts";
import { generalIds } from "./program_ids.ts";

export type { ProgramAnswers };

function checks(spec: ProgramSpec, answers: () => Promise<ProgramAnswers>): Check[] {
  const hiddenIds = spec.checks.filter(({ hidden }) => hidden).map(({ id }) => id);
  const comparing = async (context: Context): Promise<Comparison> =>
    compare(context, {
      ...await answers(),
      name: spec.name,
      within: spec.within,
      hidden: hiddenIds,
    });
  const onCases = (id: string, title: string, weight: number, hint = spec.hint): Check =>
    check(
      id,
      title,
      weight,
      async (context) => expectCases(await context.once(comparing), id, hint),
    );
  return [
    onCases(generalIds(spec).ordinary, "Answers rightly for ordinary inputs", 3),
    onCases(
      generalIds(spec).edges,
      "Answers rightly at the edges, and where the answer changes",
      2,
    ),
    ...spec.checks.map(({ id, title, weight, hint, hidden }) => ({
      ...onCases(id, title ?? `Answers rightly for ${id.replace(/[-_]/g, " ")}`, weight ?? 1, hint),
      hidden,
    })),
    ...Object.entries(spec.invalid).filter(([, values]) => values.length > 0).map((
      [name, values],
    ) =>
      check(
        `invalid-${name}`,
        `Refuses an invalid ${name}, and asks again`,
        1,
        async (context) =>
          expectRefusals(
            context,
            await context.once(comparing),
            Object.keys(spec.inputs).indexOf(name),
            values.map(String),
          ),
      )
    ),
  ];
}

function kindOf(answer: Required, within: number | undefined): string {
  if (answer.kind === "label") {
    return `one of ${answer.labels.map((label) => label ? `"${label}"` : "nothing").join(", ")}`;
  }
  const where = /\p{L}/u.test(answer.wording) ? ` in "${answer.wording}"` : "";
  if (answer.kind === "text") {
    return {
      phrase: "text",
      figure: "a figure",
      bars: "the bars of a chart",
      lines: "lines of text",
    }[answer.form] + where;
  }
  const numbers = answer.places === 0 ? "whole number" : "decimal";
  const noun = answer.kind === "list" ? `a list of ${numbers}s` : `a ${numbers}`;
  const omitted = answer.kind === "number" && answer.omitsZero ? ", left out when it is 0" : "";
  return `${noun}${where}${within === undefined ? "" : `, within ${within}`}${omitted}`;
}

function describe(
  spec: ProgramSpec,
  { fields, cases, answers, dropped }: ProgramAnswers,
): string[] {
  const lines = answers.map((answer): [number, string] => {
    const { number, name, perItem, kind, values } = answer;
    const at = values.findIndex((value, at) => at >= values.length / 2 && value !== null);
    const isShown = !perItem && kind !== "label" && at >= 0 && !String(values[at]).includes("\n");
    const example = isShown
      ? `. For ${describeCase(fields, cases[at].typed)} it is ${JSON.stringify(values[at])}`
      : "";
    const what = `${perItem ? "for each item, " : ""}${kindOf(answer, spec.within)}${example}`;
    return [number, `Answer ${number}${name ? ` (${name})` : ""}: ${what}.`];
  });
  const gone = dropped.map((number): [number, string] => [number, `Answer ${number}: dropped.`]);
  return [
    ...[...lines, ...gone].sort(([a], [b]) => a - b).map(([, line]) => line),
    `Students' programs are tried on ${cases.length} inputs.`,
  ];
}

export const programOracle: Oracle<ProgramSpec, ProgramAnswers> = {
  // Grading a student needs none of this, once the answers are kept.
  study: async (spec, solution) =>
    (await import("./program_study.ts")).studyProgram(spec, solution),
  checks,
  describe,
};
