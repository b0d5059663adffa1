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

/** How many inputs of each sort are kept, and how many are tried in the search for them. */
const COUNTS = {
  drawn: 80,
  named: 24,
  edges: 72,
  exact: 12,
  ofARareKind: 3,
  beyond: 40,
  inexact: 6,
  wide: 500,
  bases: 8,
  alongALine: 150,
};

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

/** For each decimal, the inputs with the other decimals whole: a BMI is just 25 at a height of 2. */
function withRoundOthers(inputs: Record<string, Input>): Record<string, Input>[] {
  const decimals = Object.entries(inputs).flatMap(([name, input]) => {
    if (input.kind !== "number" || input.places === 0) return [];
    const value = [100, 10, 2, 1, Math.ceil(input.min)].find((value) => allows(input, value));
    return value === undefined
      ? []
      : [[name, { kind: "choice", values: [value] }] as [string, Input]];
  });
  if (decimals.length < 2) return [];
  return decimals.map(([name]) => ({
    ...inputs,
    ...Object.fromEntries(decimals),
    [name]: inputs[name],
  }));
}

/** Both sides of each change in the wording, and of each bend in the numbers. */
async function boundaries(spec: ProgramSpec, runs: SolutionRuns): Promise<Drawn[]> {
  const by = (part: 0 | 1, inputs = spec.inputs): Promise<Drawn[]> =>
    findEdges(
      inputs,
      async (batch): Promise<Key[]> =>
        (await gistsOf(runs, batch)).map((one) => one?.[part] ?? null),
      SEARCH_RUNS,
    );
  const worded = evenly(await by(0), COUNTS.edges);
  const exact: Drawn[] = [];
  for (const inputs of worded.length > 0 ? withRoundOthers(spec.inputs) : []) {
    exact.push(...evenly(await by(0, inputs), COUNTS.exact));
  }
  return [...worded, ...exact, ...evenly(await by(1), Math.max(COUNTS.edges - worded.length, 12))];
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

/**
 * The boundaries that only several numbers together reach. From the 30th of February, changing
 * the day leads to the 29th, and from there changing the year leads to 1900.
 */
async function beyond(spec: ProgramSpec, runs: SolutionRuns, rare: Drawn[]): Promise<Drawn[]> {
  const names = Object.keys(spec.inputs).filter((name) => spec.inputs[name].kind === "number");
  if (names.length < 2) return [];
  const wordingOf = async (batch: Drawn[]): Promise<Key[]> =>
    (await gistsOf(runs, batch)).map((one) => one?.[0] ?? null);
  const kinds = new Set(await wordingOf(rare));
  const edgesFrom = async (base: Drawn, name: string): Promise<Drawn[]> => {
    const whole = (batch: Drawn[]): Drawn[] => batch.map((one) => ({ ...base, ...one }));
    const keysOf = (batch: Drawn[]): Promise<Key[]> => wordingOf(whole(batch));
    return whole(await findEdges({ [name]: spec.inputs[name] }, keysOf, COUNTS.alongALine));
  };
  const found: Drawn[] = [];
  let bases = rare;
  for (let round = 0; round < 2; round++) {
    const edges: Drawn[] = [];
    for (const base of evenly(bases, COUNTS.bases)) {
      for (const name of names) edges.push(...await edgesFrom(base, name));
    }
    const fresh = smallestFirst(edges).filter((one) =>
      !bases.some((base) => JSON.stringify(base) === JSON.stringify(one))
    );
    const keys = await wordingOf(fresh);
    bases = fresh.filter((_, at) => kinds.has(keys[at]));
    found.push(...evenly(fresh, COUNTS.beyond));
  }
  return found;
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
  const rare = await rareKinds(spec, runs);
  add(spec.examples, edges);
  share([
    ...await boundaries(spec, runs),
    ...rare,
    ...await beyond(spec, runs, rare),
    ...inexact(spec, drawn),
    ...[...drawn, ...ends].filter((one) => isExtreme(spec.inputs, one)),
  ], edges);
  share(drawn, ordinary);
  return smallestFirst([...chosen.values()].map(({ drawn }) => drawn))
    .map((one) => chosen.get(JSON.stringify(one))!);
}
