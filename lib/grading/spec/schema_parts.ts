/** What the parts of `assignment.yaml`'s schema share. A message follows its key's name. */

import { closest } from "fastest-levenshtein";
import { z } from "zod";
import { idKey } from "../core/ids.ts";
import { shorten } from "../core/trim.ts";

/** How much one `assignment.yaml` may ask for. */
export const SPEC_LIMITS = {
  aliases: 100,
  /** Keys and values, with every alias written out. */
  values: 20_000,
  depth: 20,
  exercises: 50,
  /** Of one exercise: its inputs, its named checks, its style rules, its questions. */
  parts: 20,
  checks: 40,
  examples: 100,
  choices: 1000,
  /** Of a text or a list. */
  length: 1000,
  /** In one input, with its inner lists and texts at their longest. */
  items: 10_000,
  /** Of a number, with its decimal places. */
  digits: 15,
  points: 10_000,
} as const;

/** A mapping with just these keys. Any other is refused, with the nearest that it has. */
export function keys<Shape extends z.ZodRawShape>(
  shape: Shape,
  example: string,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error(issue): string {
      if (issue.code !== "unrecognized_keys") return `must be like ${example}`;
      const key = shorten(issue.keys[0], 60);
      const advice = /:\S/.test(key)
        ? "Put a space after the colon."
        : `Did you mean "${closest(key.toLowerCase(), Object.keys(shape))}"?`;
      return `has no key "${key}". ${advice}`;
    },
  });
}

const NAME = /^(?!\d+$)[\p{L}\p{N}][\p{L}\p{M}\p{N}_$-]{0,59}$/u;

/** A mapping whose keys the teacher chooses, and whose order counts. */
export function named<Value extends z.ZodType>(
  value: Value,
  most: number,
  example: string,
): z.ZodRecord<z.ZodString, Value> {
  return z.record(z.string(), value, `must be like ${example}`).superRefine((entries, context) => {
    const names = Object.keys(entries);
    if (names.length > most) context.addIssue(`can hold at most ${most}, not ${names.length}`);
    for (const name of names.filter((name) => !NAME.test(name))) {
      refuse(
        context,
        [name],
        "is not a name: use up to 60 letters, digits, - and _, with a letter",
      );
    }
  });
}

/** As `named`, for keys that become ids, which ignore case, `-` and `_`. */
export function identified<Value extends z.ZodType>(
  value: Value,
  most: number,
  example: string,
): z.ZodRecord<z.ZodString, Value> {
  return named(value, most, example).superRefine((entries, context) => {
    const seen = new Map<string, string>();
    for (const id of Object.keys(entries)) {
      const twin = seen.get(idKey(id));
      if (twin) refuse(context, [id], `is too like "${twin}": ids ignore case, - and _`);
      seen.set(idKey(id), id);
    }
  });
}

export function refuse(context: z.RefinementCtx, path: PropertyKey[], message: string): never {
  context.addIssue({ code: "custom", path, message });
  return z.NEVER;
}

export const words = z.string("must be text").trim().min(1, "cannot be blank");

export const flag = z.boolean("must be true or false");

export function amount(most: number): z.ZodNumber {
  return z.number("must be a number, such as 5 or 2.5, without quotes")
    .min(0, "cannot be negative")
    .max(most, `cannot be more than ${most}`);
}
