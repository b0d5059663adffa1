/** Compares a student's function with the reference solution. */

import { type Check, check } from "../check.ts";
import type { Context } from "../context.ts";
import { type Argument, isRunaway, type Value } from "../../runners/runner.ts";
import {
  type Call,
  describeCall,
  expectNoFault,
  makeCalls,
  show,
  type Signature,
  valueOf,
} from "./calls.ts";

/** The largest Java `int`. */
export const MAX_INT = 2 ** 31 - 1;

/** No handout asks for speed, so a big input gets little time, and running out proves nothing. */
const BIG_INPUT_MS = 30;

/** A function that returns a value. */
export interface Subject<A extends Argument[]> extends Signature {
  reference(...args: A): Argument;
  /** How far off a number may be, as a share of the right one. */
  tolerance?: number;
}

/** What one check tries. */
export interface Cases<A extends Argument[]> {
  /** The smallest first: the first that fails is the one reported. */
  calls: A[];
  /** Inputs on which a right method may be slow. They are tried until one takes too long. */
  big?: A[];
  /**
   * Inputs with other right results, for calls that a function could pass by always giving one value,
   * or its argument. It need only give something else for one: a wrong result is another check's fault.
   */
  contrast?: A[];
  /**
   * The same call without what this check is about. Where that is wrong too, the fault belongs to
   * another check, and is not charged twice.
   */
  control?(...args: A): A;
  /** What a beginner should think about, given the call that failed. */
  hint: string | ((...args: A) => string);
}

function isRight<A extends Argument[]>(subject: Subject<A>, call: Call<A>): boolean {
  const [value, expected] = [valueOf(call), subject.reference(...call.args)];
  if (typeof value !== "number" || typeof expected !== "number") return value === expected;
  return Math.abs(value - expected) <= (subject.tolerance ?? 0) * Math.abs(expected);
}

/** Advice for a call that gave no value of the right type, which comes before any other. */
function basicAdvice(call: Call, expected: Value): string | undefined {
  if (call.stop.kind === "waiting") return "It should use its parameters, and read no input.";
  const value = valueOf(call);
  if (value === null) {
    return call.output.trim()
      ? "Printing a value does not return it: use a return statement."
      : "Every path through the function needs a return statement.";
  }
  if (value === undefined || typeof value === "object" || typeof value === typeof expected) return;
  return `It should return ${typeof expected === "boolean" ? "true or false" : "a number"}.`;
}

const ranOut = ({ stop }: Call): boolean =>
  isRunaway(stop) || stop.kind === "crashed" && /stack|recursion|memory/i.test(stop.message);

/** The calls whose control is right, or all of them when too few are left to be evidence. */
async function controlled<A extends Argument[]>(
  context: Context,
  subject: Subject<A>,
  calls: Call<A>[],
  control: (...args: A) => A,
): Promise<Call<A>[]> {
  const controls = await makeCalls(context, subject, calls.map(({ args }) => control(...args)));
  const kept = calls.filter((_, index) => !controls[index] || isRight(subject, controls[index]));
  return kept.length * 2 >= calls.length ? kept : calls;
}

/** Fails the check with the first call whose value is not the reference's. */
export async function expectAgreement<A extends Argument[]>(
  context: Context,
  subject: Subject<A>,
  { calls, big, contrast, control, hint }: Cases<A>,
): Promise<void> {
  const faultOf = (call: Call<A>): string | undefined =>
    isRight(subject, call)
      ? undefined
      : `${describeCall(call)}, expected ${show(subject.reference(...call.args))}.`;
  const advise = (call: Call<A>): string =>
    basicAdvice(call, subject.reference(...call.args)) ??
      (typeof hint === "string" ? hint : hint(...call.args));

  let made = await makeCalls(context, subject, calls);
  if (control && made.length === calls.length && made.some(faultOf)) {
    made = await controlled(context, subject, made, control);
  }
  await expectNoFault(context, subject, made, faultOf, advise);
  if (contrast) {
    const results = calls.map((args) => show(subject.reference(...args)));
    const isIdle = (call: Call<A>): boolean => {
      const value = valueOf(call) ?? null;
      return !isRight(subject, call) &&
        (value === null || value === call.args[0] || results.includes(show(value)));
    };
    const others = await makeCalls(context, subject, contrast);
    if (others.every(isIdle)) await expectNoFault(context, subject, others, faultOf, advise);
  }
  if (!big) return;
  const finished = (await makeCalls(context, subject, big, BIG_INPUT_MS)).filter((call) =>
    !ranOut(call)
  );
  await expectNoFault(context, subject, finished, faultOf, advise);
}

/** Makes the checks that compare one function with its reference. */
export function comparisonWith<A extends Argument[]>(
  subject: Subject<A>,
): (id: string, title: string, weight: number, cases: Cases<A>) => Check {
  return (id, title, weight, cases) =>
    check(id, title, weight, (context) => expectAgreement(context, subject, cases));
}
