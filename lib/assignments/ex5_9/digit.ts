/** Question 7: the digit at a position, counted from the right. */

import { digit } from "cs1-labs";
import {
  type Check,
  check,
  comparisonWith,
  type Context,
  describeCall,
  evidenceOf,
  expectAgreement,
  makeCalls,
  MAX_INT,
  range,
  review,
  type Subject,
  valueOf,
} from "cs1-labs/unstable-authoring";

type Place = [n: number, position: number];

const subject: Subject<Place> = { name: "digit", parameters: ["n", "position"], reference: digit };

const placesIn = (n: number): Place[] =>
  range(0, String(Math.abs(n)).length - 1).map((position) => [n, position]);

const placesLeftOf = (n: number): Place[] =>
  range(0, 2).map((further) => [n, String(n).length + further]);

const hint = (n: number, position: number): string =>
  position >= String(Math.abs(n)).length
    ? "A position left of the first digit holds 0."
    : "Positions count from the right, starting at 0. Whole-number division by 10 drops the last " +
      "digit, and % 10 gives it.";

/** The handout shows no negative n, so a function that is otherwise right does not fail on one. */
async function ignoresSign(context: Context): Promise<void> {
  const places = [7, 763, 8574].flatMap(placesIn);
  const calls = await makeCalls(context, subject, places.map(([n, at]): Place => [-n, at]));
  const odd = calls.find((call) => valueOf(call) !== digit(...call.args));
  if (!odd) return;
  // Wrong digits that are the same for n and -n are another check's fault.
  const usual = (await makeCalls(context, subject, places)).map(valueOf);
  const digits = new Set(usual.filter((value) => typeof value === "number"));
  if (digits.size > 2 && calls.map(valueOf).join() === usual.join()) return;
  await expectAgreement(context, subject, { calls: placesIn(763), hint });
  review(
    `${describeCall(odd)}, but the digit at that position is ${digit(...odd.args)}. The handout ` +
      "shows no negative number. Does your course expect digit to ignore the sign?",
    evidenceOf(odd),
  );
}

const compare = comparisonWith(subject);

export const digitChecks: Check[] = [
  compare("positions", "Gives the digit at each position", 5, {
    calls: [...range(0, 21), 78, 99, 100, 101, 763, 1000, 8574, 90210, 654321].flatMap(
      placesIn,
    ),
    hint,
  }),
  compare("left-of-number", "Gives 0 left of the first digit", 3, {
    calls: [[78, 4], ...[0, 7, 78, 100, 763, 8574].flatMap(placesLeftOf), [78, 12]],
    contrast: [[7, 0], ...placesIn(763)],
    hint,
  }),
  compare("large", "Is right for numbers of up to ten digits", 1, {
    calls: [16777217, 987654321, 999999999, 1000000000, 1234567890, MAX_INT].flatMap(placesIn),
    hint,
  }),
  check("negatives", "Ignores the sign", 1, ignoresSign),
];
