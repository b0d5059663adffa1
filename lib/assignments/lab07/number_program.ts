/** The checks that talk to the whole of Number. */

import { isSquare, numDigits } from "cs1-labs";
import {
  askedBefore,
  brokeDown,
  type Check,
  type Context,
  culpritOf,
  type Interview,
  isCharged,
  markersOf,
  numbersOf,
  openInterview,
  type Reply,
  wordsIn,
} from "cs1-labs/unstable-authoring";
import { readDigitCounts } from "./digit_counts.ts";
import { type Doubts, hasSquareLine, type Outputs, readSquares } from "./number_facts.ts";
import { PRIMES_AND_NEIGHBOURS, primesReader, readIncluded } from "./prime_list.ts";

const TASK = "print the primes up to n, whether n is a square, and how many digits it has";

/** None is prime, so that leaving n out of its own list costs only the check on that. */
export const COMPOSITES = [
  10,
  12,
  15,
  16,
  24,
  25,
  26,
  36,
  49,
  50,
  99,
  100,
  120,
  121,
  999,
  1000,
  1024,
];

/** Each list ends with the first value that is allowed. */
export const RETRIES = [[1, 30], [0, 30], [-5, 30], [1, 0, 30], [
  1,
  0,
  -1,
  -100,
  1,
  1,
  0,
  -2,
  1,
  0,
  1,
  1,
  30,
]];

const REFUSED_TWO =
  "The program refused 2 and asked again, but 2 is allowed. Check the < or <= of your test.";

export const spell = (n: number): string[] => [String(n)];

/** Whether the last few primes below 100 are printed for it, and not for 10. */
const recognises = ([ten, , hundred]: Reply<number>[]): boolean =>
  [79, 83, 89].some((p) => numbersOf(hundred.text).includes(p) && !numbersOf(ten.text).includes(p));

const PROBES = [10, 25, 100];

const open = (context: Context): Promise<Interview<number>> =>
  openInterview(context, [{ spell }], { probes: PROBES, recognises }, TASK);

/** Whether a run that had to be stopped got as far as some of its answers. */
const hasBegun = ({ text }: Reply<number>): boolean => numbersOf(text).includes(2);

const outputsOf = (replies: Reply<number>[]): Outputs =>
  new Map(replies.map(({ value, text }) => [value, text]));

async function survey(context: Context): Promise<Reply<number>[]> {
  const interview = await context.once(open);
  await interview.ask(PROBES);
  return interview.ask([4, 6, 8, 9, ...COMPOSITES], hasBegun);
}

export async function printsPrimes(context: Context): Promise<void> {
  const replies = (await context.once(survey)).filter(({ value }) => value >= 10);
  const read = primesReader(outputsOf(replies));
  (await context.once(open)).expectRight(replies, ({ value, text }) => read(value, text), TASK);
}

/** A refusal of 2 is charged here only if the check on `getInput` passes. */
export async function printsPrimeN(context: Context, onGetInput: Check["run"]): Promise<void> {
  const interview = await context.once(open);
  let replies = await interview.ask(PRIMES_AND_NEIGHBOURS, hasBegun);
  const two = replies.find(({ value }) => value === 2);
  if (two && await interview.refuses(two, 1)) {
    if (!await isCharged(context, onGetInput)) interview.fail(two, REFUSED_TWO);
    replies = replies.filter((reply) => reply !== two);
  }
  const outputs = outputsOf(replies);
  interview.expectRight(replies, ({ value }) => readIncluded(value, outputs), TASK);
}

/** One of the things that Number says of n. */
interface Fact {
  of(n: number): boolean | number;
  read(outputs: Outputs): Doubts;
  /** Matches the names of the functions that work out the other facts. */
  others: RegExp;
  isStated?(text: string): boolean;
}

/**
 * Judges one of the facts. A run that broke down counts if it had stated that fact by then. One that
 * broke down in another fact's function is left out, while enough others remain.
 */
async function expectStated(
  context: Context,
  { of, read, others, isStated = () => true }: Fact,
): Promise<void> {
  const [interview, all] = [await context.once(open), await context.once(survey)];
  const own = all.filter((reply) => !others.test(culpritOf(context, reply) ?? ""));
  const replies = new Set(own.map(({ value }) => of(value))).size > 1 ? own : all;
  const doubts = read(outputsOf(replies));
  const broken = replies.find((reply) =>
    brokeDown(reply) && (doubts.size > 0 || !isStated(reply.text))
  );
  if (broken) interview.failStopped(broken, TASK);
  interview.expectRight(replies, ({ value }) => doubts.get(value), TASK);
}

export const saysIfSquare = (context: Context): Promise<void> =>
  expectStated(context, {
    of: isSquare,
    read: readSquares,
    others: /prime|digit/i,
    isStated: hasSquareLine,
  });

export async function saysDigitCount(context: Context): Promise<void> {
  await expectStated(context, { of: numDigits, read: readDigitCounts, others: /prime|square/i });
  // A breakdown after every answer is charged to the last of them.
  const broken = (await context.once(survey)).find(brokeDown);
  if (!broken || await isCharged(context, printsPrimes) || await isCharged(context, saysIfSquare)) {
    return;
  }
  (await context.once(open)).failStopped(broken, "end once it has answered");
}

/** A value was refused if the program reports nothing on it, and then takes the next as usual. */
export async function asksAgain(context: Context): Promise<void> {
  const interview = await context.once(open);
  const usual = await interview.ask([30, 25, 4], hasBegun);
  const opening = usual[0].dialogue.steps.slice(0, usual[0].lines[0] + 1)
    .flatMap(({ output }) => wordsIn(output));
  const report = markersOf(usual.map(({ text }) => [...new Set(wordsIn(text))]), [opening]);
  // Numbers that only an answer for 30 has, unlike a count of tries or a time.
  const telltales = [23, 29, 30].filter((n) => numbersOf(usual[0].text).includes(n));
  if (telltales.length === 0 && brokeDown(usual[0])) interview.failStopped(usual[0], TASK);
  const task = "ask again, however often the number is less than 2";
  // A program that breaks down after its answers is given only the longest list.
  const lists = usual.some(brokeDown) ? RETRIES.slice(-1) : RETRIES;
  for (const replies of await interview.askInTurn(lists)) {
    for (const reply of replies) {
      const { value, text, dialogue } = reply;
      if (value < 2) {
        if (!dialogue.waiting) interview.failStopped(reply, task);
        if (report.length > 1 && report.every((word) => wordsIn(text).includes(word))) {
          // A program that ends after one report has made none if it is still asking.
          const rivals = usual[0].dialogue.ended ? ["it prints those words for any input"] : [];
          dialogue.fail(`The program went ahead with ${value}. It should ${task}.`, { rivals });
        }
      } else if (!telltales.every((n) => numbersOf(text).includes(n))) {
        dialogue.fail(
          `After refusing ${replies[0].value}, the program did not answer ${value} as it does ` +
            `when ${value} is typed first. It should go on with the first number that is 2 or more.`,
          { rivals: dialogue.waiting ? interview.rivalsOf(reply) : [] },
        );
      }
    }
  }
}

/** The program takes 2, the smallest value allowed, as it takes any other. */
export async function acceptsInProgram(context: Context): Promise<void> {
  const interview = await context.once(open);
  const [two] = await interview.ask([2]);
  if (await interview.refuses(two, 1)) interview.fail(two, REFUSED_TWO);
  if (brokeDown(two) && !hasBegun(two)) interview.failStopped(two, "accept 2");
}

export async function prompts(context: Context): Promise<void> {
  const [reply] = await (await context.once(open)).ask([10]);
  if (askedBefore(reply).trim()) return;
  const story = "The program waited for a number without asking for one. Print a prompt first.";
  const hasAsked = reply.dialogue.steps.slice(0, reply.lines[0]).some(({ output }) =>
    output.trim()
  );
  reply.dialogue.fail(story, { rivals: hasAsked ? ["an earlier question asked for it too"] : [] });
}
