/** Lab 7's first program: the primes up to n, whether n is a square, and its number of digits. */

import { isPrime, leastFactor, numDigits } from "cs1-labs";
import {
  type Call,
  type Check,
  check,
  comparisonWith,
  type Context,
  type Doubt,
  each,
  evidenceOf,
  expectNoFault,
  makePrintingCalls,
  MAX_INT,
  range,
  review,
  type Subject,
} from "cs1-labs/unstable-authoring";
import { PRIMES_AND_NEIGHBOURS, primesReader, readIncluded } from "./prime_list.ts";
import {
  HUGE_SQUARE_CALLS,
  isSquareSubject,
  LARGE_SQUARE_CALLS,
  SMALL_SQUARE_CALLS,
  squareHint,
} from "./squares.ts";
import { refusesInput, returnsInput } from "./get_input.ts";
import {
  asksAgain,
  COMPOSITES,
  printsPrimeN,
  printsPrimes,
  prompts,
  saysDigitCount,
  saysIfSquare,
} from "./number_program.ts";

const parameters = ["n"];
const isPrimeSubject: Subject<[number]> = { name: "isPrime", parameters, reference: isPrime };
const numDigitsSubject: Subject<[number]> = { name: "numDigits", parameters, reference: numDigits };
const findPrimes = { name: "findPrimes", parameters };

function primeHint(n: number): string {
  if (n < 2) return "No number less than 2 is prime.";
  return isPrime(n)
    ? `Only 1 and ${n} divide ${n}, and neither counts against it.`
    : `${n} is ${leastFactor(n)} * ${n / leastFactor(n)}. Does your loop try ${leastFactor(n)}?`;
}

/** Both sides of each power of ten. */
const aroundPowers = (first: number, last: number): number[] =>
  range(first, last).flatMap((power) => [10 ** power - 1, 10 ** power, 10 ** power + 1]);

async function expectPrinted(
  context: Context,
  calls: Call<[number]>[],
  read: (call: Call<[number]>) => Doubt | undefined,
): Promise<void> {
  await expectNoFault(context, findPrimes, calls, (call) => {
    const doubt = read(call);
    return doubt?.status === "failed" ? `${call.text} is wrong. ${doubt.message}` : undefined;
  });
  const unread = calls.find(read);
  if (unread) review(`Look at ${unread.text}. ${read(unread)!.message}`, evidenceOf(unread));
}

async function findsPrimes(context: Context): Promise<void> {
  const calls = await makePrintingCalls(
    context,
    findPrimes,
    each([10, 12, 25, 100, COMPOSITES.at(-1)!]),
  );
  const read = primesReader(new Map(calls.map(({ args: [n], output }) => [n, output])));
  await expectPrinted(context, calls, ({ args: [n], output }) => read(n, output));
}

async function findsPrimeN(context: Context): Promise<void> {
  // Each in a fresh state, since they are compared with one another.
  const calls: Call<[number]>[] = [];
  for (const n of PRIMES_AND_NEIGHBOURS) {
    calls.push(...await makePrintingCalls(context, findPrimes, each([n])));
  }
  const outputs = new Map(calls.map(({ args: [n], output }) => [n, output]));
  await expectPrinted(context, calls, ({ args: [n] }) => readIncluded(n, outputs));
}

const compareIsPrime = comparisonWith(isPrimeSubject);
const compareIsSquare = comparisonWith(isSquareSubject);
const compareNumDigits = comparisonWith(numDigitsSubject);

export const numberChecks: Check[] = [
  check("get-input", "getInput returns the number typed", 5, returnsInput),
  check("get-input-asks-again", "getInput asks again below 2", 6, refusesInput),
  compareIsPrime("is-prime", "isPrime tells primes from other numbers", 11, {
    calls: each([...range(2, 550), 961, 997, 1009, 1681, 1729, 2003]),
    big: each([97 * 97, 10007, 65537, 1009 * 1009, 1000003, MAX_INT - 2]),
    hint: primeHint,
  }),
  compareIsPrime("is-prime-below-two", "isPrime is false for 0 and 1", 2, {
    calls: each([1, 0]),
    contrast: each([7, 2, 3, 13]),
    hint: primeHint,
  }),
  check("find-primes", "findPrimes prints the primes up to n", 9, findsPrimes),
  check("find-primes-includes-n", "findPrimes prints n when it is prime", 2, findsPrimeN),
  compareIsSquare("is-square", "isSquare tells squares from other numbers", 11, {
    calls: [...SMALL_SQUARE_CALLS, ...LARGE_SQUARE_CALLS],
    big: HUGE_SQUARE_CALLS,
    hint: squareHint,
  }),
  compareNumDigits("num-digits", "numDigits counts the digits", 11, {
    calls: each([...range(2, 120), ...aroundPowers(3, 4), 54321]),
    big: each([...aroundPowers(5, 9), MAX_INT]),
    hint: "Count how many whole-number divisions by 10 it takes to reach 0.",
  }),
  check("prompts", "Asks for a number", 2, prompts),
  check("asks-again", "Asks again below 2, however often", 5, asksAgain),
  check("prints-primes", "Prints the primes up to n", 7, printsPrimes),
  check(
    "includes-n",
    "Prints n among the primes when it is prime",
    2,
    (context) => printsPrimeN(context, returnsInput),
  ),
  check("says-square", "Says whether n is a square", 6, saysIfSquare),
  check("says-digits", "Says how many digits n has", 6, saysDigitCount),
];
