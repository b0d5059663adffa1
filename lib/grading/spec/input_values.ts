/** The values of one input: all of them, the notable ones, or one by chance. */

import { type Random, randomInteger } from "../../terminal/random.ts";
import type { Argument } from "../runners/runner.ts";
import type { Input } from "./exercises.ts";

type Of<Kind> = Extract<Input, { kind: Kind }>;

/** A list's length, then that of each of its rows, and so on. Rows that share it make a grid. */
type Shape = number[];

export const pick = <T>(items: T[], random: Random): T =>
  items[randomInteger(0, items.length - 1, random)];

const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

const unique = (values: Argument[]): Argument[] => [
  ...new Map(values.map((value) => [JSON.stringify(value), value])).values(),
];

/** A range counted in its smallest steps, as 0.01..0.99 is 1..99. */
export function stepsOf({ min, max, places }: Of<"number">): [number, number] {
  return [Math.round(min * 10 ** places), Math.round(max * 10 ** places)];
}

/** The number that so many of the smallest steps come to. Adding 0 turns -0 into 0. */
export const numberAt = ({ places }: Of<"number">, steps: number): number =>
  steps / 10 ** places + 0;

/** Whether a value is one that the input may have. */
export function allows(input: Input, value: Argument): boolean {
  if (input.kind === "choice") return input.values.some((choice) => choice === value);
  if (input.kind === "number") {
    return typeof value === "number" && input.min <= value && value <= input.max &&
      Number(value.toFixed(input.places)) === value;
  }
  const fits = (length: number): boolean => input.length[0] <= length && length <= input.length[1];
  if (input.kind === "text") {
    return typeof value === "string" && fits([...value].length) &&
      [...value].every((letter) => input.characters.includes(letter));
  }
  return Array.isArray(value) && fits(value.length) &&
    value.every((item) =>
      item !== input.until && allows(input.item, item) &&
      (!Array.isArray(item) || item.length === (value[0] as Argument[]).length)
    );
}

/** All the values, unless there may be more than `most`. */
export function everyValue(input: Input, most: number): Argument[] | null {
  if (input.kind === "choice") return input.values.length <= most ? input.values : null;
  if (input.kind === "number") {
    const [least, greatest] = stepsOf(input);
    const count = greatest - least + 1;
    return count <= most ? times(count, (index) => numberAt(input, least + index)) : null;
  }
  const isLetter = input.kind === "text" && input.length.every((length) => length === 1);
  return isLetter && input.characters.length <= most ? [...input.characters] : null;
}

function randomNumber(input: Of<"number">, random: Random): number {
  const [least, greatest] = stepsOf(input);
  const any = randomInteger(least, greatest, random);
  const nearZero = Math.min(Math.max(0, least), greatest);
  const digits = Math.log10(greatest - least + 1);
  const unit = pick([1, 1, 5], random) * 10 ** randomInteger(1, Math.max(1, digits - 0.5), random);
  const small = nearZero + Math.sign(any - nearZero) * Math.floor(10 ** (random() * digits));
  const steps = pick([any, any, any, small, Math.round(any / unit) * unit], random);
  return numberAt(input, least <= steps && steps <= greatest ? steps : any);
}

/** Short more often than long. */
const randomLength = ([least, most]: [number, number], random: Random): number =>
  randomInteger(least, random() < 0.6 ? Math.min(most, least + 5) : most, random);

function randomShape(input: Input, random: Random): Shape {
  if (input.kind !== "list") return [];
  const [length, inner] = [randomLength(input.length, random), randomShape(input.item, random)];
  const { item } = input;
  const canBeSquare = item.kind === "list" && item.length[0] <= length && length <= item.length[1];
  return canBeSquare && random() < 0.3 ? [length, length, ...inner.slice(1)] : [length, ...inner];
}

const ascending = (a: Argument, b: Argument): number => a < b ? -1 : a > b ? 1 : 0;

/** The orders that break programs. The first leaves the items as they were drawn. */
const ARRANGEMENTS: ((items: Argument[], random: Random) => Argument[])[] = [
  (items) => items,
  (items) => items.map(() => items[0]),
  (items) => items.toSorted(ascending),
  (items) => items.toSorted(ascending).reverse(),
  (items) => items.map((_, index) => items[Math.min(index, items.length - 1 - index)]),
  (items, random) => items.map(() => pick(items.slice(0, 3), random)),
  // A palindrome but for one place, and sorted but for one place.
  (items, random) => spoil(ARRANGEMENTS[4](items, random), items, random),
  (items, random) => spoil(items.toSorted(ascending), items, random),
];

function spoil(arranged: Argument[], items: Argument[], random: Random): Argument[] {
  if (items.length === 0) return arranged;
  return arranged.with(randomInteger(0, items.length - 1, random), pick(items, random));
}

/** Letters, capitals, digits, blanks and the rest: a rare kind is drawn as often as a common one. */
function kindsOf(characters: string): string[][] {
  const kindOf = (letter: string): number =>
    [/\p{Ll}/u, /\p{Lu}/u, /\d/, /\s/].findIndex((kind) => kind.test(letter));
  return [...Map.groupBy([...characters], kindOf).values()];
}

/** Gives the items of one list or text. Now and then they all have something in common. */
function itemSource(input: Of<"text" | "list">, shape: Shape, random: Random): () => Argument {
  if (input.kind === "text") {
    const kinds = kindsOf(input.characters);
    const [all, one] = [[...input.characters], pick(kinds, random)];
    const twoCases = all.filter((letter) => /[abe]/i.test(letter));
    const pools = pick([[all], [all, ...kinds], kinds, [one], [twoCases, ...kinds]], random)
      .filter((pool) => pool.length > 0);
    return () => pick(pick(pools, random), random);
  }
  let { item } = input;
  if (item.kind === "number" && item.min < 0 && item.max > 0) {
    const small = { ...item, min: Math.max(item.min, -9), max: Math.min(item.max, 9) };
    item = pick([item, item, item, small, { ...item, max: 0 }, { ...item, min: 0 }], random);
  }
  return () => {
    for (let tries = 0; tries < 100; tries++) {
      const value = randomValue(tries === 0 ? item : input.item, random, shape.slice(1));
      if (value !== input.until) return value;
    }
    throw new RangeError(`A list that ends at ${input.until} needs some other value as an item.`);
  };
}

function sequence(
  input: Of<"text" | "list">,
  shape: Shape,
  arrangement: number,
  random: Random,
): Argument {
  const items = times(shape[0], itemSource(input, shape, random));
  const arranged = ARRANGEMENTS[arrangement](items, random);
  return input.kind === "text" ? arranged.join("") : arranged;
}

/** One value. Small and round numbers, short lists and telling orders come more than their share. */
export function randomValue(input: Input, random: Random, shape?: Shape): Argument {
  if (input.kind === "choice") return pick(input.values, random);
  if (input.kind === "number") return randomNumber(input, random);
  const arrangement = random() < 0.55 ? 0 : randomInteger(1, ARRANGEMENTS.length - 1, random);
  const size = input.kind === "text"
    ? [randomLength(input.length, random)]
    : shape ?? randomShape(input, random);
  return sequence(input, size, arrangement, random);
}

function notableNumbers(input: Of<"number">): number[] {
  const [least, greatest] = stepsOf(input);
  const beside = [least + 1, greatest - 1].map((steps) => numberAt(input, steps));
  const round = [100, 1000].flatMap((unit) =>
    times(4, (index) => (Math.floor(input.min / unit) + index + 1) * unit)
  );
  return [input.min, input.max, 0, 1, -1, 2, ...beside, 10, ...round, 3, 9, -2, 0.5];
}

function notableSequences(input: Of<"text" | "list">, random: Random): Argument[] {
  const [least, most] = input.length;
  const near = (length: number): number => Math.min(Math.max(length, least), most);
  const make = (length: number, arrangement: number): Argument =>
    sequence(input, [near(length), ...randomShape(input, random).slice(1)], arrangement, random);
  const plain = [
    ...[least, 1, most, 2].map((length) => make(length, 0)),
    ...[5, 4].flatMap((length) => ARRANGEMENTS.map((_, index) => make(length, index)).slice(1)),
    make(2, 1),
  ];
  if (input.kind === "list") {
    const items = notableValues(input.item, random).slice(0, 6);
    const alone = items.map((item) => times(near(1), () => item));
    return [...plain.slice(0, 8), ...alone, ...plain.slice(8)];
  }
  // Each character is in some text, and a blank stands at each end and beside another.
  const [letters, size] = [[...input.characters], near(6)];
  const stretches = times(
    Math.ceil(letters.length / Math.max(size, 1)),
    (index) => times(size, (at) => letters[(index * size + at) % letters.length]).join(""),
  );
  const word = letters.filter((letter) => letter !== " ").slice(0, 2).join("");
  const spaced = [`${word} ${word}`, " ", ` ${word}`, `${word} `, `${word}  ${word}`];
  return [...plain, ...spaced, ...stretches];
}

/** The values most likely to break a program, the likeliest first. */
export function notableValues(input: Input, random: Random): Argument[] {
  if (input.kind === "choice") return input.values;
  const values = input.kind === "number" ? notableNumbers(input) : notableSequences(input, random);
  return unique(values.filter((value) => allows(input, value)));
}
