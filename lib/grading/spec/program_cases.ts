/** Chooses the inputs that a program is tried on, and the check that each belongs to. */

import { replyOf } from "../checks/programs/against_solution/typing.ts";
import { clauseReader, withoutEchoes } from "../reading/answers/clauses.ts";
import { repeats } from "../reading/answers/numbers.ts";
import { seededRandom } from "../../terminal/random.ts";
import { findEdges, type Key } from "./edges.ts";
import type { Input, ProgramSpec } from "./exercises.ts";
import { allows, notableValues, numberAt, stepsOf } from "./input_values.ts";
import { drawInputs, type Drawn, smallestFirst } from "./inputs.ts";
import { generalIds } from "./program_ids.ts";
import type { SolutionRuns } from "./program_runs.ts";

const COUNTS = { drawn: 80, named: 24, edges: 72, wide: 500, ofARareKind: 3, inexact: 6 };

/** The runs that a search for boundaries may take. It looks at every year from 1600 to 2400. */
const SEARCH_RUNS = 1200;

export interface Chosen {
  drawn: Drawn;
  check: string;
  /** The check's own inputs. */
  inputs: Record<string, Input>;
}

/** What each reply says, and what its numbers come to, echoes aside. */
async function gistsOf(runs: SolutionRuns, batch: Drawn[]): Promise<([string, number] | null)[]> {
  const read = clauseReader();
  return (await runs.run(batch.map((drawn) => runs.typedFor(drawn)))).map((attempt) => {
    if (!attempt) return null;
    const whole = replyOf(runs.fields, attempt, true);
    const clauses = read(withoutEchoes(whole, new Set()));
    const sum = read(replyOf(runs.fields, attempt).text).flatMap(({ numbers }) => numbers)
      .reduce((total, { value }, at) => total + value * (at + 1), 0);
    const isEcho = clauses.every(({ numbers }) =>
      numbers.every((one) => whole.echoes.some((typed) => repeats(one, typed)))
    );
    const wording = [...new Set(clauses.map(({ key }) => key))].sort().join("/");
    return [wording, isEcho || !Number.isFinite(sum) ? 0 : sum];
  });
}

const evenly = <T>(items: T[], count: number): T[] =>
  items.filter((_, at) =>
    Math.floor(at * count / items.length) !== Math.floor((at - 1) * count / items.length)
  );

/** Both sides of each change in the wording, and of each bend in the numbers. */
async function boundaries(spec: ProgramSpec, runs: SolutionRuns): Promise<Drawn[]> {
  const by = (part: 0 | 1): Promise<Drawn[]> =>
    findEdges(
      spec.inputs,
      async (batch): Promise<Key[]> =>
        (await gistsOf(runs, batch)).map((one) => one?.[part] ?? null),
      SEARCH_RUNS,
    );
  const worded = evenly(await by(0), COUNTS.edges);
  return [...worded, ...evenly(await by(1), Math.max(COUNTS.edges - worded.length, 12))];
}

/** A few inputs for each thing that the solution seldom says, such as "equilateral". */
async function rareKinds(spec: ProgramSpec, runs: SolutionRuns): Promise<Drawn[]> {
  const wide = drawInputs(spec.inputs, COUNTS.wide);
  const gists = await gistsOf(runs, wide);
  const kinds = [...Map.groupBy(wide, (_, at) => gists[at]?.[0]).values()];
  if (kinds.length > 40) return [];
  return kinds.filter(({ length }) => length * 20 < wide.length)
    .flatMap((kind) => evenly(kind, COUNTS.ofARareKind * (kinds.length < 10 ? 4 : 1)));
}

/** Decimals such as 0.29, which floating point holds as a little less: they lose a cent. */
function inexact({ inputs }: ProgramSpec, bases: Drawn[]): Drawn[] {
  return Object.entries(inputs).flatMap(([name, input]) => {
    if (input.kind !== "number" || input.places === 0) return [];
    const [least, greatest] = stepsOf(input);
    const values = Array.from(
      { length: Math.min(greatest - least + 1, 2000) },
      (_, at) => least + at,
    )
      .filter((steps) => Math.trunc(numberAt(input, steps) * 10 ** input.places) !== steps);
    return evenly(values, COUNTS.inexact).map((steps, at) => (
      { ...bases[(at * 13) % bases.length], [name]: numberAt(input, steps) }
    ));
  });
}

/** Whether an input has a value at an end of its range, a 0, or a list or text of one or none. */
function isExtreme(inputs: Record<string, Input>, drawn: Drawn): boolean {
  const reaches = (input: Input, value: Drawn[string]): boolean => {
    if (input.kind === "number") return [input.min, input.max, 0].includes(value as number);
    if (input.kind === "choice") return false;
    const { length } = value as string | unknown[];
    return length <= Math.min(1, input.length[1] - 1) ||
      input.kind === "list" && (value as Drawn[string][]).some((item) => reaches(input.item, item));
  };
  return Object.entries(inputs).some(([name, input]) => reaches(input, drawn[name]));
}

/** The smallest first. An input of a kind that has its own check belongs to that check alone. */
export async function chooseCases(spec: ProgramSpec, runs: SolutionRuns): Promise<Chosen[]> {
  const drawn = drawInputs(spec.inputs, COUNTS.drawn);
  const filled = (example: Drawn): Drawn =>
    Object.fromEntries(
      Object.keys(spec.inputs).map((name) => [name, example[name] ?? drawn.at(-1)![name]]),
    );
  const chosen = new Map<string, Chosen>();
  const add = (all: Drawn[], check: string, inputs: Record<string, Input> = {}): void => {
    for (const one of all.map(filled)) {
      const key = JSON.stringify(one);
      if (!chosen.has(key)) chosen.set(key, { drawn: one, check, inputs });
    }
  };
  for (const { id, inputs, examples } of spec.checks) {
    const hasOwn = Object.keys(inputs).length > 0;
    add(
      [...examples, ...hasOwn ? drawInputs({ ...spec.inputs, ...inputs }, COUNTS.named) : []],
      id,
      inputs,
    );
  }
  const ownerOf = (one: Drawn): string | undefined =>
    spec.checks.find(({ inputs }) =>
      Object.keys(inputs).length > 0 &&
      Object.entries(inputs).every(([name, input]) => allows(input, one[name]))
    )?.id;
  const share = (all: Drawn[], check: string): void => {
    for (const one of all) add([one], ownerOf(one) ?? check);
  };
  const ends = Object.entries(spec.inputs).flatMap(([name, input]) =>
    notableValues(input, seededRandom(1)).slice(0, 2).map((value) => filled({ [name]: value }))
  );
  const { ordinary, edges } = generalIds(spec);
  add(spec.examples, edges);
  share([
    ...await boundaries(spec, runs),
    ...await rareKinds(spec, runs),
    ...inexact(spec, drawn),
    ...[...drawn, ...ends].filter((one) => isExtreme(spec.inputs, one)),
  ], edges);
  share(drawn, ordinary);
  return smallestFirst([...chosen.values()].map(({ drawn }) => drawn))
    .map((one) => chosen.get(JSON.stringify(one))!);
}
