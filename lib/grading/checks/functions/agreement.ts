/** Whether a student's value is the solution's, given what the two languages do to numbers. */

import { MESSAGE_CHARS } from "../../runners/limits.ts";
import type { FunctionOutline } from "../../runners/outline.ts";
import type { Language, Value } from "../../runners/runner.ts";
import { atomsOf, type Case, type Expected, itemTypeOf } from "./expected.ts";

/**
 * `beyond` is a difference that the languages explain, such as an `int` that overflowed: it counts
 * neither for nor against. `fraction` is 3.5 where the solution's division gave 3.
 */
export type Agreement = "same" | "beyond" | "fraction" | "different";

/** The two functions that are compared. */
export interface Sides {
  expected: Expected;
  student: Pick<FunctionOutline, "parameters" | "returns"> & { language: Language };
}

const WORST_FIRST: Agreement[] = ["different", "fraction", "beyond", "same"];
const LIMITS: Record<string, number> = { int: 2 ** 31, long: 2 ** 63 };

/** What a search for the least or greatest starts from. No overflow gives one by chance. */
const EXTREMES = [2 ** 31 - 1, 2 ** 31, Number.MAX_SAFE_INTEGER, 2 ** 63, Number.MAX_VALUE];
export const isExtreme = (value: Value): boolean =>
  typeof value === "number" && EXTREMES.includes(Math.abs(value));

const usesFloat = ({ parameters, returns }: Pick<Expected, "parameters" | "returns">): boolean =>
  [returns, ...parameters.map(({ type }) => type)].some((type) => itemTypeOf(type) === "float");

function isClose(given: number, wanted: number, { expected, student }: Sides): boolean {
  const [gap, size] = [Math.abs(given - wanted), Math.abs(wanted)];
  if (gap <= (expected.within ?? 0) * (1 + 1e-9)) return true;
  if (usesFloat(expected) || usesFloat(student)) return gap <= 1e-5 * Math.max(size, 1);
  const areWhole = Number.isSafeInteger(given) && Number.isSafeInteger(wanted);
  return !areWhole && gap <= Math.max(5e-9 * size, 1e-9);
}

/** Whether one side's whole numbers cannot hold the true answer, or a step on the way to it. */
function overflows(given: number, wanted: number, { expected, student }: Sides): boolean {
  if (isExtreme(given) || !Number.isInteger(given) || !Number.isInteger(wanted)) return false;
  const declared = itemTypeOf(expected.returns);
  const type = declared === "void" ? itemTypeOf(expected.parameters[0]?.type) : declared;
  const limit = LIMITS[type ?? ""];
  // A wrap by 2 ** 32 may since have been halved a few times.
  if (limit) return Math.abs(given) >= limit || (given - wanted) % (limit / 8) === 0;
  const theirs = LIMITS[itemTypeOf(student.returns) ?? ""];
  return type !== "bigint" && type !== "double" && Math.abs(wanted) >= (theirs ?? 2 ** 53);
}

function compareNumbers(given: number, wanted: number, at: Case, sides: Sides): Agreement {
  if (isClose(given, wanted, sides)) return "same";
  if (overflows(given, wanted, sides)) return "beyond";
  const { expected: { division, language }, student } = sides;
  if (division === "none" || language === student.language) return "different";
  // Java's `/` rounds up below 0, where `Math.floor` rounds down.
  const [floored, cut] = language === "java" ? [given, wanted] : [wanted, given];
  const hasNegative = atomsOf(at.args).some((atom) => typeof atom === "number" && atom < 0);
  if (hasNegative && division !== "towards-zero" && cut <= 0 && floored === cut - 1) {
    return "beyond";
  }
  const isUnrounded = language === "java" && Math.trunc(given) === wanted;
  return isUnrounded && division === "unexplained" ? "fraction" : "different";
}

/** A big whole number comes back as it prints, and so does one too big for a `number`. */
function numberIn(value: Value): Value {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (!/^-?\d+(?:n|\.\.\.)?$/.test(value.shown)) return value;
  return Math.max(-1e308, Math.min(parseFloat(value.shown), 1e308));
}

export function compare(theirs: Value, ours: Value, at: Case, sides: Sides): Agreement {
  const [given, wanted] = [numberIn(theirs), numberIn(ours)];
  if (typeof given === "number" && typeof wanted === "number") {
    return compareNumbers(given, wanted, at, sides);
  }
  if (Array.isArray(given) && Array.isArray(wanted)) {
    if (given.length !== wanted.length) return "different";
    const all = new Set(given.map((item, index) => compare(item, wanted[index], at, sides)));
    return WORST_FIRST.find((one) => all.has(one)) ?? "same";
  }
  // A row of Java's characters is as good as a string.
  const asText = (value: Value, { returns }: Pick<Expected, "returns">): Value =>
    Array.isArray(value) && itemTypeOf(returns) === "char" ? value.join("") : value;
  const [a, b] = [asText(given, sides.student), asText(wanted, sides.expected)];
  if (typeof a === "string" && typeof b === "string") {
    return a.slice(0, MESSAGE_CHARS) === b.slice(0, MESSAGE_CHARS) ? "same" : "different";
  }
  return JSON.stringify(given) === JSON.stringify(wanted) ? "same" : "different";
}

/** Whether it returned a number too big even for a `double`, as 200! is. */
export const isInfinite = (value: Value): boolean =>
  typeof value === "object" && value !== null && "shown" in value &&
  /^-?Infinity$/.test(value.shown);
