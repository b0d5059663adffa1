/** How `assignment.yaml` writes an input: a range, a choice, a text or a list. */

import { z } from "zod";
import type { Input } from "./exercises.ts";
import { flag, keys, refuse, SPEC_LIMITS } from "./schema_parts.ts";

const NUMBER = String.raw`([-+]?\d+(?:\.(\d+))?)`;
const RANGE = new RegExp(String.raw`^${NUMBER} *\.\. *${NUMBER}$`);
const FORMS = '1..100, 0.5..9.5, [C, F], { text: "a-z", length: 1..8 } or ' +
  "{ list: 1..100, length: 1..8 }";
const DEFAULT_LENGTH: [number, number] = [1, 10];

function rangeOf(text: string, context: z.RefinementCtx): Input & { kind: "number" } {
  const [, low, lowPlaces = "", high, highPlaces = ""] = RANGE.exec(text.trim()) ?? [];
  if (!low) {
    const advice = /\d/.test(text)
      ? "Write one as 1..100 or -0.5..9.5: two plain dots, and a point in a decimal"
      : "For one of a few words, write [C, F]";
    return refuse(context, [], `is "${text.slice(0, 40)}", which is not a range. ${advice}`);
  }
  const [min, max] = [Number(low), Number(high)];
  const places = Math.max(lowPlaces.length, highPlaces.length);
  if (min > max) return refuse(context, [], `runs backwards. Write ${high}..${low}`);
  if (Math.max(-min, max, 1) * 10 ** places > 10 ** SPEC_LIMITS.digits) {
    return refuse(context, [], `can have at most ${SPEC_LIMITS.digits} digits`);
  }
  return { kind: "number", min, max, places };
}

const range = z.string().transform(rangeOf).meta({ pattern: RANGE.source });

const length = z.union([z.number(), range], "must be like 5 or 1..20")
  .transform((given, context): [number, number] => {
    const [min, max] = typeof given === "number" ? [given, given] : [given.min, given.max];
    if ([min, max].every(Number.isInteger) && min >= 0 && max <= SPEC_LIMITS.length) {
      return [min, max];
    }
    return refuse(context, [], `must be whole numbers from 0 to ${SPEC_LIMITS.length}`);
  });

/** A dash is a range only between two letters or two digits, so that `+-*` is three characters. */
const characters = z.string('must be characters, such as "a-z "').min(1, "cannot be empty")
  .transform((text, context): string => {
    if (/^[“‘„].*[”’“]$/.test(text)) {
      return refuse(context, [], 'has curly quotes. Retype them as "');
    }
    const all = text.replace(/\p{Ll}-\p{Ll}|\p{Lu}-\p{Lu}|\d-\d|[ !]-~/gu, (span) => {
      const [first, , last] = [...span].map((character) => character.codePointAt(0)!);
      if (first > last || last - first >= SPEC_LIMITS.choices) {
        refuse(context, [], `has ${span}, which runs backwards or is too wide`);
        return "";
      }
      return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
    });
    if (/[a-z]-[A-Z]|[A-Z]-[a-z]/.test(all)) {
      return refuse(context, [], "has a range across both cases. Write a-zA-Z");
    }
    return [...new Set(all)].join("");
  });

const number = z.number().refine(
  (n) => Math.abs(n) <= 10 ** SPEC_LIMITS.digits,
  `can have at most ${SPEC_LIMITS.digits} digits`,
);

const text = z.string().max(SPEC_LIMITS.length, `can have at most ${SPEC_LIMITS.length} letters`);

/** What a program can be given on one line. */
export const typed = z.union([number, text], "must be a number or a word");

const scalar = z.union([number, text, z.boolean()], "must be a number, a word, true or false");

export type Example = number | string | boolean | Example[];

/** One input's value in an example. */
export const example: z.ZodType<Example> = z.union([
  number,
  text,
  z.boolean(),
  z.array(z.lazy(() => example)).max(SPEC_LIMITS.length, "is too long"),
], "must be a number, a word, true, false or a list of them").meta({ id: "value" });

const choice = z.array(scalar)
  .min(1, "needs something to choose from")
  .max(SPEC_LIMITS.choices, `can offer at most ${SPEC_LIMITS.choices} values`)
  .transform((values, context): Input => {
    const span = values.find((value) => typeof value === "string" && RANGE.test(value));
    if (span === undefined) return { kind: "choice", values };
    const advice = `For one number write ${span} alone, and for an array { list: ${span} }`;
    return refuse(context, [], `has a range among its choices. ${advice}`);
  });

/** The most items or characters that an input can hold. */
function sizeOf(input: Input): number {
  if (input.kind === "list") return input.length[1] * Math.max(sizeOf(input.item), 1);
  return input.kind === "text" ? input.length[1] : 1;
}

const collection = keys({
  text: characters.optional().describe("A string of these characters, such as a-zA-Z0-9"),
  list: z.lazy((): z.ZodType<Input> => input).optional().describe("An array of this input"),
  length: length.optional().describe("How many characters or items: 1..10 if left out"),
  until: typed.optional().describe("For a program: the value that ends the list"),
  counted: flag.optional().describe("For a program: the length is typed first"),
}, FORMS).transform(({ text, list, length = DEFAULT_LENGTH, until, counted }, context): Input => {
  if ((text === undefined) === (list === undefined)) {
    return refuse(context, [], 'needs either "text" or "list"');
  }
  if (until !== undefined && counted) return refuse(context, ["until"], 'cannot go with "counted"');
  if (!list) {
    if (until === undefined && !counted) return { kind: "text", characters: text!, length };
    return refuse(context, [counted ? "counted" : "until"], "is only for a list");
  }
  const made: Input = { kind: "list", item: list, length, until, counted };
  if (sizeOf(made) <= SPEC_LIMITS.items) return made;
  return refuse(context, [], `can hold at most ${SPEC_LIMITS.items} items, not ${sizeOf(made)}`);
});

const constant = z.union([number, z.boolean()])
  .transform((value): Input => ({ kind: "choice", values: [value] }));

export const input: z.ZodType<Input> = z
  .union([range, choice, collection, constant], `must be like ${FORMS}`)
  .meta({ id: "input" });
