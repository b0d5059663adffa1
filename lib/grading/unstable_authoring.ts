/**
 * What a folder's `checks.ts` can use, as `cs1-labs/unstable-authoring`. It may change in any
 * release. `docs/assignments.md` shows how to use the first part, which is all that most need.
 *
 * @module
 */

import type { Context } from "./checks/context.ts";
import { Conversation } from "./checks/dialogue.ts";
import { type Call, describeCall, failCall, makeCalls, valueOf } from "./checks/functions/calls.ts";
import type { Argument, Value } from "./runners/runner.ts";

export { type Check, check, fail, review } from "./checks/check.ts";
export type { Context };

/** Calls the student's function in a fresh state. The check fails unless the call returns. */
export async function call(
  context: Context,
  name: string,
  args: Record<string, Argument>,
): Promise<Call & { value: Value }> {
  const signature = { name, parameters: Object.keys(args) };
  const [made] = await makeCalls(context, signature, [Object.values(args)]);
  const value = valueOf(made);
  if (value === undefined) failCall(context, made, `${describeCall(made)}. It should return.`);
  return { ...made, value };
}

/** Starts the student's program. The seed settles all that it draws at random. */
export function start(context: Context, seed = context.seed): Promise<Conversation> {
  return Conversation.start(context, seed);
}

// Many calls of a function, and comparing them with a function of your own.
export {
  type Call,
  describeCall,
  each,
  evidenceOf,
  expectNoFault,
  failCall,
  makeCalls,
  makePrintingCalls,
  range,
  show,
  valueOf,
} from "./checks/functions/calls.ts";
export {
  comparisonWith,
  expectAgreement,
  MAX_INT,
  type Subject,
} from "./checks/functions/compare.ts";
export { isRunaway, type Step, type Value } from "./runners/runner.ts";

// A program that answers one value after another, whatever else it asks.
export * from "./checks/programs/mod.ts";

// A function that asks for a move.
export { Conversation, describeStop, replay, seeds } from "./checks/dialogue.ts";
export { canBePlayed } from "./checks/games/judge/checks.ts";
export { say, skipAsides } from "./checks/games/play/typing.ts";
export { requireFunction, runnerOf } from "./checks/locate.ts";
export { NAMES } from "./reading/players.ts";

// The numbers and words in what was printed.
export {
  counted,
  hasLetter,
  linesOf,
  listed,
  numbersOf,
  remembering,
  skeleton,
} from "./reading/text.ts";
export {
  commonTo,
  countOf,
  type Doubt,
  fold,
  isAffirmation,
  isNegation,
  lineAt,
  markersOf,
  type Numeral,
  numeralsIn,
  plainNumbers,
  unsure,
  withNumerals,
  without,
  wordingOf,
  wordsIn,
  wrong,
} from "./reading/tokens.ts";
export { traceRemover } from "./reading/traces.ts";
export { distance } from "fastest-levenshtein";
