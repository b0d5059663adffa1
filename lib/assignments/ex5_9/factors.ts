/** Question 10: `leastFactor`, and a program that prints prime factors with it. */

import { isPrime, leastFactor, primeFactors } from "cs1-labs";
import {
  brokeDown,
  type Check,
  check,
  comparisonWith,
  type Context,
  countOf,
  each,
  expectGoesOn,
  expectRepeats,
  expectStops,
  type Interview,
  MAX_INT,
  numbersOf,
  openInterview,
  range,
  type Read,
  type Reply,
  type Subject,
  wrong,
} from "cs1-labs/unstable-authoring";
import { FactorReader } from "./factor_list.ts";

const subject: Subject<[number]> = {
  name: "leastFactor",
  parameters: ["n"],
  reference: leastFactor,
};

function hint(n: number): string {
  if (n < 2) return "For a number less than 2, return 0.";
  if (isPrime(n)) return `${n} is prime, so its smallest prime factor is ${n} itself.`;
  return `${n} is ${leastFactor(n)} * ${n / leastFactor(n)}. Try divisors from 2 upwards, and ` +
    "return the first that divides n.";
}

const TASK = "print the number's prime factors";

/** Products of distinct primes, no two with a factor in common. */
const PROBES = [6, 35, 143, 7429];

/** Whether a factor of each of the larger probes is printed for it, and not for the first. */
function recognises([first, , ...larger]: Reply<number>[]): boolean {
  return larger.every(({ value, text }) =>
    primeFactors(value).some((factor) =>
      countOf(numbersOf(text), factor) > countOf(numbersOf(first.text), factor)
    )
  );
}

interface Survey {
  interview: Interview<number>;
  read: Read<number>;
}

async function survey(context: Context): Promise<Survey> {
  const manners = [{ spell: (n: number) => [String(n)] }];
  const interview = await openInterview(context, manners, { probes: PROBES, recognises }, TASK);
  const probes = await interview.ask(PROBES);
  const answered = probes.filter((reply) =>
    !brokeDown(reply) || numbersOf(reply.text).includes(primeFactors(reply.value).at(-1)!)
  );
  if (answered.length < 2) interview.failStopped(probes.find(brokeDown)!, TASK);
  const reader = new FactorReader(new Map(answered.map(({ value, text }) => [value, text])));
  return { interview, read: ({ value, text }) => reader.read(value, text) };
}

const printsFactorsOf = (values: number[]): Check["run"] => async (context) => {
  const { interview, read } = await context.once(survey);
  await interview.expectAnswers(values, (reply) => {
    const hasQuit = reply.dialogue.ended &&
      interview.asked.some(({ dialogue }) => dialogue.waiting);
    return read(reply) && hasQuit
      ? wrong(`After "${reply.value}" was typed, the program ended. It should ${TASK}.`)
      : read(reply);
  }, TASK);
};

const compare = comparisonWith(subject);

export const factorsChecks: Check[] = [
  compare("least-factor", "leastFactor finds the smallest prime factor", 3, {
    calls: each([...range(4, 1000).filter((n) => !isPrime(n)), 97 * 97, 101 * 103, 2 ** 30]),
    big: each([1009 * 1009, 1009 * 1013, MAX_INT - 2, 46337 ** 2]),
    hint,
  }),
  compare("least-factor-of-prime", "leastFactor gives a prime back", 2, {
    calls: each([...range(2, 200).filter(isPrime), 997, 1009, 2003]),
    contrast: each([4, 6, 9, 15, 35]),
    big: each([10007, 65537, 1000003]),
    hint,
  }),
  compare("least-factor-below-two", "leastFactor gives 0 below 2", 2, {
    calls: each([1, 0, -1, -2, -9, -12, -1000]),
    contrast: each([6, 7, 9, 35]),
    hint,
  }),
  check(
    "prints-factors",
    "Prints the prime factors",
    3,
    printsFactorsOf([6, 15, 30, 77, 210, 221, 1001, 7429]),
  ),
  check(
    "repeated-factors",
    "Prints a factor as often as it divides",
    2,
    printsFactorsOf([12, 4, 8, 18, 49, 100, 360, 539, 1024, 1331]),
  ),
  check(
    "prime-input",
    "Gives a prime as its own factor",
    1,
    printsFactorsOf([2, 3, 7, 13, 97, 997, 1009]),
  ),
  check("repeats", "Factors one number after another", 2, async (context) => {
    const { interview, read } = await context.once(survey);
    await expectRepeats(
      interview,
      [12, 35, 13, 143, 8, 2, ...range(14, 22)],
      read,
      "a value less than 1",
    );
  }),
  check("goes-on-after-one", "Goes on after 1", 1, async (context) => {
    const { interview, read } = await context.once(survey);
    await expectGoesOn(interview, [1], 35, read, "ask again: only a value less than 1 ends it");
  }),
  check("stops", "Ends at a value less than 1", 2, async (context) => {
    await expectStops((await context.once(survey)).interview, [0, -1, -12], 6);
  }),
];
