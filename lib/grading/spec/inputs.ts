/** Draws an exercise's inputs, favouring those that break programs. */

import { type Random, randomInteger, seededRandom } from "../../terminal/random.ts";
import type { Argument } from "../runners/runner.ts";
import type { Input } from "./exercises.ts";
import { allows, everyValue, notableValues, pick, randomValue } from "./input_values.ts";

/** One value for each input, by name. */
export type Drawn = Record<string, Argument>;

/** A range with few values gives repeats, so drawing ends after this many tries for each wanted. */
const TRIES = 12;

const atomsOf = (value: Argument): Argument[] =>
  Array.isArray(value) ? value.flatMap(atomsOf) : [value];

/** How hard a value is to follow by hand: first its length, then the size of its numbers. */
function sizeOf(value: Argument): [number, number] {
  if (typeof value === "boolean") return [0, Number(value)];
  if (typeof value === "string") return [value.length, value.replace(/[a-z]/g, "").length];
  if (typeof value === "number") {
    return [0, Math.abs(value) + (value < 0 ? 0.5 : 0) + (Number.isInteger(value) ? 0 : 0.25)];
  }
  return value.map(sizeOf).reduce(([a, b], [c, d]) => [a + c, b + d], [value.length, 0]);
}

/** Without repeats, and the smallest first. */
export function smallestFirst(drawn: Drawn[]): Drawn[] {
  return [...new Map(drawn.map((one) => [JSON.stringify(one), one])).values()]
    .map((one) => ({ one, size: sizeOf(Object.values(one)) }))
    .sort(({ size: [a, b] }, { size: [c, d] }) => a - c || b - d)
    .map(({ one }) => one);
}

const thrice = (value: Argument): Argument[] => [value, value, value];

/** What another parameter is often meant to be: the same, a part of it, or a place in it. */
function relativesOf(value: Argument, random: Random): Argument[] {
  if (typeof value === "boolean") return [];
  if (typeof value === "number") return [value, value, value - 1, value + 1, -value, value * 2];
  const { length } = value;
  const start = randomInteger(0, Math.max(0, length - 1), random);
  const parts = typeof value === "string" ? [...value] : atomsOf(value);
  return [
    value,
    typeof value === "string" ? [...value].reverse().join("") : value.toReversed(),
    value.slice(start, randomInteger(start + 1, length, random)),
    ...[length, length - 1, start],
    ...parts.length > 0 ? [parts[0], parts.at(-1)!, pick(parts, random)].flatMap(thrice) : [],
  ];
}

/** Ties one value to another, as a search needs an item that is there. */
function relate(inputs: Record<string, Input>, drawn: Drawn, random: Random): Drawn {
  const names = Object.keys(inputs);
  const ties = names.flatMap((name) =>
    names.filter((other) => other !== name)
      .flatMap((other) => relativesOf(drawn[other], random))
      .filter((value) => allows(inputs[name], value))
      .map((value) => ({ [name]: value }))
  );
  return ties.length > 0 ? { ...drawn, ...pick(ties, random) } : drawn;
}

/** Every combination, unless there are more than `most`. */
function everyCombination(inputs: Record<string, Input>, most: number): Drawn[] | null {
  let all: Drawn[] = [{}];
  for (const [name, input] of Object.entries(inputs)) {
    const values = everyValue(input, most / all.length);
    if (!values) return null;
    all = all.flatMap((drawn) => values.map((value) => ({ ...drawn, [name]: value })));
  }
  return all;
}

/**
 * `count` different inputs, or all that there are, with the smallest first. They are the same
 * every time, and a greater count only adds to them.
 */
export function drawInputs(inputs: Record<string, Input>, count: number): Drawn[] {
  const all = everyCombination(inputs, count);
  if (all) return smallestFirst(all);
  const random = seededRandom(1);
  const entries = Object.entries(inputs);
  const notable = entries.map(([, input]) => notableValues(input, random));
  const draw = (choose: (index: number) => Argument | undefined): Drawn =>
    Object.fromEntries(
      entries.map(([name, input], index) => [name, choose(index) ?? randomValue(input, random)]),
    );
  const found = new Map<string, Drawn>();
  for (let round = 0; found.size < count && round < count * TRIES; round++) {
    const any = (): Drawn => draw(() => undefined);
    const batch = [draw((index) => notable[index][round]), any()];
    if (entries.length > 1) {
      const chosen = (): boolean => round % 2 === 0 || random() < 0.5;
      batch.push(
        relate(inputs, any(), random),
        draw((index) => chosen() ? pick(notable[index], random) : undefined),
        relate(inputs, relate(inputs, any(), random), random),
      );
    }
    for (const drawn of batch) if (found.size < count) found.set(JSON.stringify(drawn), drawn);
  }
  return smallestFirst([...found.values()]);
}
