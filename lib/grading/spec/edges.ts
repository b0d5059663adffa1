/** Finds the inputs on each side of a place where a solution's answer changes. */

import type { Argument } from "../runners/runner.ts";
import type { Input } from "./exercises.ts";
import { allows, numberAt, stepsOf } from "./input_values.ts";
import { drawInputs, type Drawn, smallestFirst } from "./inputs.ts";

/**
 * An answer, for comparing. A text changes where it differs, and a number where it leaves a
 * straight line, as a price does at a discount. Null is no answer.
 */
export type Key = string | number | null;

/** The key of each input, in order. Keys left off the end count as null. */
export type KeysOf = (batch: Drawn[]) => Promise<Key[]>;

/** One number of an input, varied while the rest stay. It is counted in its smallest steps. */
interface Line {
  range: [number, number];
  at(steps: number): Drawn;
}

type Point = { steps: number; key: Key };

const BASES = 3;
const LONGEST_PERIOD = 16;
const EDGES_A_LINE = 12;
const COARSE_POINTS = 100;

function numberIn(input: Input): Extract<Input, { kind: "number" }> | null {
  return input.kind === "list" ? numberIn(input.item) : input.kind === "number" ? input : null;
}

const hasItem = (value: Argument): boolean =>
  !Array.isArray(value) || value.length > 0 && hasItem(value[0]);

const withFirst = (value: Argument, first: number): Argument =>
  Array.isArray(value) ? value.with(0, withFirst(value[0], first)) : first;

/** Each number, and the first item of each list of numbers, from a few starting points. */
function linesOf(inputs: Record<string, Input>): Line[] {
  const drawn = drawInputs(inputs, 24);
  return Object.entries(inputs).flatMap(([name, input]) => {
    const number = numberIn(input);
    if (!number) return [];
    const usable = drawn.filter((base) => hasItem(base[name]));
    const bases = smallestFirst(
      usable.map((base) => ({ ...base, [name]: withFirst(base[name], 0) })),
    );
    const chosen = input.kind === "list"
      ? [...bases.slice(0, 1), ...spread(bases, 1)]
      : spread(bases, BASES);
    return [...new Set(chosen)].map((base) => ({
      range: stepsOf(number),
      at: (steps: number) => ({ ...base, [name]: withFirst(base[name], numberAt(number, steps)) }),
    }));
  });
}

/** At most `count` items, evenly spaced. */
export function spread<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  return Array.from(
    { length: count },
    (_, i) => items[Math.floor((i + 0.5) * items.length / count)],
  );
}

/** Whether `next` is what the points `a` and `b` before it lead one to expect. */
function follows(a: Point, b: Point, next: Point): boolean {
  if (typeof a.key !== "number" || typeof b.key !== "number" || typeof next.key !== "number") {
    return b.key === next.key;
  }
  const slope = a === b ? 0 : (b.key - a.key) / (b.steps - a.steps);
  const expected = b.key + slope * (next.steps - b.steps);
  return Math.abs(expected - next.key) <= 1e-9 * Math.max(1, Math.abs(expected));
}

/** The indexes of the points that break the trend. There are none where nearly all do. */
function breaksIn(points: Point[]): number[] {
  const breaks = [...points.keys()].slice(1).filter((i) =>
    points[i].key !== points[i - 1].key &&
      !follows(points[Math.max(0, i - 2)], points[i - 1], points[i]) ||
    i > 1 && !follows(points[i - 2], points[i - 1], points[i]) &&
      follows(points[Math.max(0, i - 3)], points[i - 2], points[i - 1])
  );
  return points.length > 20 && breaks.length > points.length * 0.8 ? [] : breaks;
}

/** Where answers that repeat in a cycle miss a beat, as leap years do in 1900. */
function missedBeats(points: Point[]): number[] {
  const misses = (period: number): number[] =>
    [...points.keys()].slice(period).filter((i) => points[i].key !== points[i - period].key);
  const all = Array.from({ length: LONGEST_PERIOD }, (_, index) => misses(index + 1));
  const fewest = all.reduce((a, b) => b.length * 2 < a.length ? b : a);
  return fewest.length * 4 < all[0].length ? fewest : [];
}

/** Narrows each break in a coarse scan to two neighbours, and gives the upper one. */
async function narrow(
  points: Point[],
  scan: (steps: number[]) => Promise<Point[]>,
): Promise<number[]> {
  const gaps = spread(breaksIn(points), EDGES_A_LINE * 2).map((i) => ({
    trend: [points[Math.max(0, i - 2)], points[i - 1]] as const,
    low: points[i - 1].steps,
    high: points[i].steps,
  }));
  for (let open; (open = gaps.filter(({ low, high }) => high - low > 1)).length > 0;) {
    const middles = await scan(open.map(({ low, high }) => low + Math.floor((high - low) / 2)));
    for (const [index, gap] of open.entries()) {
      gap[follows(...gap.trend, middles[index]) ? "low" : "high"] = middles[index].steps;
    }
  }
  return gaps.map(({ high }) => high);
}

/** Evenly spaced, and closer together near 0, where a wide range has most of its thresholds. */
function coarseSteps([least, greatest]: [number, number], count: number): number[] {
  const even = Array.from({ length: count + 1 }, (_, i) => least + (greatest - least) * i / count);
  const powers = Array.from({ length: 40 }, (_, i) => 1.5 ** i)
    .filter((steps) => steps < (greatest - least) / count)
    .flatMap((steps) => [steps, -steps, least + steps]);
  return [...new Set([...even, ...powers].map(Math.round))]
    .filter((steps) => least <= steps && steps <= greatest).sort((a, b) => a - b);
}

async function edgesOn({ range, at }: Line, keysOf: KeysOf, calls: number): Promise<Drawn[]> {
  const scan = async (all: number[]): Promise<Point[]> => {
    const keys = await keysOf(all.map(at));
    return all.map((steps, index) => ({ steps, key: keys[index] ?? null }));
  };
  const [least, greatest] = range;
  if (greatest - least >= calls) {
    const coarse = await scan(coarseSteps(range, Math.min(COARSE_POINTS, Math.ceil(calls / 3))));
    return (await narrow(coarse, scan)).flatMap((steps) => [at(steps - 1), at(steps)]);
  }
  const points = await scan(Array.from({ length: greatest - least + 1 }, (_, i) => least + i));
  const beats = spread(missedBeats(points), EDGES_A_LINE);
  const breaks = spread(breaksIn(points), beats.length > 0 ? 3 : EDGES_A_LINE * 2);
  return [...breaks.flatMap((i) => [i - 1, i]), ...beats.flatMap((i) => [i - 1, i, i + 1])]
    .map((index) => at(least + index));
}

/**
 * The inputs beside each change in the answer: 89 and 90 for a letter grade, or 1899, 1900 and
 * 1901 for a leap year. The smallest come first. It asks for about `calls` keys at most.
 */
export async function findEdges(
  inputs: Record<string, Input>,
  keysOf: KeysOf,
  calls = 2000,
): Promise<Drawn[]> {
  const isAllowed = (drawn: Drawn): boolean =>
    Object.entries(inputs).every(([name, input]) => allows(input, drawn[name]));
  // A list's item may pass through the value that ends the list, which is never to be tried.
  const allowedKeys: KeysOf = async (batch) => {
    const allowed = batch.filter(isAllowed);
    const keys = allowed.length > 0 ? await keysOf(allowed) : [];
    const byInput = new Map(allowed.map((drawn, index) => [drawn, keys[index]]));
    return batch.map((drawn) => byInput.get(drawn) ?? null);
  };
  const lines = linesOf(inputs);
  const edges: Drawn[] = [];
  for (const line of lines) edges.push(...await edgesOn(line, allowedKeys, calls / lines.length));
  return smallestFirst(edges.filter(isAllowed));
}
