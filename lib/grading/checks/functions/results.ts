/** Judges what calls returned, and what they left in their arguments. */

import { isRunaway, type Value } from "../../runners/runner.ts";
import { compare, isInfinite, type Sides } from "./agreement.ts";
import { describeCall, show } from "./calls.ts";
import { type Fault, type Pair, returnsValue, sure, unsure } from "./expected.ts";

/** A call that is no evidence either way is `beyond`. */
export type Ruling = Fault | "beyond" | undefined;

/** Below this, no way of solving an exercise is too slow. */
const BIG_NUMBER = 25;

function kindOf(value: Value): string {
  if (Array.isArray(value)) return "an array or a list";
  if (typeof value === "boolean") return "true or false";
  return typeof value === "string" ? "a string" : "a number";
}

function adviceOn(value: Value, { wanted, call }: Pair): string {
  if (value === null) {
    return call.output.trim()
      ? " Printing a value does not return it: use a return statement."
      : " Every path through the function needs a return statement.";
  }
  const isSameKind = kindOf(value) === kindOf(wanted.value);
  return isSameKind ? "" : ` It should return ${kindOf(wanted.value)}.`;
}

function judgeValue(value: Value, pair: Pair, sides: Sides): Ruling {
  const { wanted, call } = pair;
  const agreement = compare(value, wanted.value, wanted, sides);
  if (agreement === "same" || agreement === "beyond") {
    return agreement === "same" ? undefined : agreement;
  }
  const { within } = sides.expected;
  const story = `${describeCall(call)}, expected ${show(wanted.value)}` +
    (within ? ` (within ${within}).` : ".");
  if (agreement === "different") return sure(story + adviceOn(value, pair));
  return unsure(`${story} The solution's division drops the fraction. Must the student's?`);
}

function judgeArguments(left: Value[], { wanted, call }: Pair, sides: Sides): Ruling {
  for (const [index, before] of wanted.args.entries()) {
    if (!Array.isArray(before)) continue;
    const [theirs, ours] = [left[index] ?? before, wanted.left?.[index] ?? before];
    const agreement = compare(theirs, ours, wanted, sides);
    if (agreement === "beyond") return agreement;
    if (agreement === "same") continue;
    const { name } = sides.expected.parameters[index];
    const isAsBefore = (value: Value): boolean => JSON.stringify(value) === JSON.stringify(before);
    if (isAsBefore(ours)) {
      return sure(`${call.text} changed ${name} to ${show(theirs)}. It should leave it as it was.`);
    }
    const story = `${call.text} left ${name} as ${show(theirs)}, expected ${show(ours)}.`;
    if (!isAsBefore(theirs)) return sure(story);
    // A median may be found by sorting, without sorting being part of the task.
    return wanted.value === null || JSON.stringify(wanted.value) === JSON.stringify(ours)
      ? sure(`${story} It should change the array that it is given.`)
      : unsure(`${story} It returned the right value. Must it also change ${name}?`);
  }
}

const magnitudeOf = ({ wanted }: Pair): number =>
  Math.max(0, ...wanted.args.map((arg) => typeof arg === "number" ? arg : 0));

/** Whether it ran out of time or stack on a number bigger than most that it managed. */
function mayBeSlow(pair: Pair, pairs: Pair[]): boolean {
  const { stop } = pair.call;
  const overflowed = stop.kind === "crashed" && /stack|recursion/i.test(stop.message);
  if (!overflowed && (!isRunaway(stop) || stop.kind === "flooded")) return false;
  const managed = pairs.filter(({ call }) => call.stop.kind === "returned").map(magnitudeOf);
  const smaller = managed.filter((size) => size < magnitudeOf(pair));
  return magnitudeOf(pair) >= (overflowed ? 1000 : BIG_NUMBER) && new Set(smaller).size >= 5 &&
    smaller.length >= managed.length * 0.8;
}

function judgeStop(pair: Pair, pairs: Pair[], { expected }: Sides): Ruling {
  const { wanted, call } = pair;
  if (mayBeSlow(pair, pairs)) {
    return expected.isByType
      ? "beyond"
      : unsure(`${describeCall(call)}. It managed smaller numbers. Is it right, and only slow?`);
  }
  const outcome = returnsValue(expected) ? `, expected ${show(wanted.value)}` : "";
  const advice = call.stop.kind === "waiting"
    ? " It should use its parameters, and read no input."
    : "";
  const story = `${describeCall(call)}${outcome}.${advice}`;
  return call.stop.kind === "unsupported" ? unsure(story) : sure(story);
}

/** A ruling on each call, leaving aside what it printed. */
export function judgeResults(pairs: Pair[], sides: Sides): Ruling[] {
  const hasValue = returnsValue(sides.expected);
  let hasOverflowed = false;
  return pairs.map((pair) => {
    const { stop } = pair.call;
    if (stop.kind !== "returned") return judgeStop(pair, pairs, sides);
    if (hasOverflowed && isInfinite(stop.value)) return "beyond";
    const ruling = hasValue ? judgeValue(stop.value, pair, sides) : undefined;
    hasOverflowed ||= ruling === "beyond" && Math.abs(Number(stop.value)) > 2 ** 63;
    return ruling ?? judgeArguments(stop.args ?? [], pair, sides);
  });
}
