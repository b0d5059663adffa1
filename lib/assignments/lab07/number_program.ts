/** The checks that talk to Number: to the whole program, and to `getInput`. */

import type { Check } from "../../grading/checks/check.ts";
import type { Context } from "../../grading/checks/context.ts";
import { describeStop } from "../../grading/checks/dialogue.ts";
import { requireFunction, runnerOf } from "../../grading/checks/locate.ts";
import {
  brokeDown,
  expectRight,
  Interview,
  openInterview,
  type Reply,
} from "../../grading/checks/programs/interview.ts";
import { type Doubts, type Outputs, readDigitCounts, readSquares } from "./number_facts.ts";
import { PRIMES_AND_NEIGHBOURS, readIncluded, readPrimes } from "./prime_list.ts";
import { markersOf, wordsIn } from "../../grading/reading/tokens.ts";
import { numbersOf } from "../../grading/reading/text.ts";
import { isRunaway } from "../../grading/runners/runner.ts";
import { show, valueOf } from "../../grading/checks/functions/calls.ts";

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
const RETRIES = [[1, 30], [0, 30], [-5, 30], [1, 0, 30], [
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

const spell = (n: number): string[] => [String(n)];

const open = (context: Context): Promise<Interview<number>> =>
  openInterview(context, [{ spell }], [10, 25, 100], TASK);

const survey = async (context: Context): Promise<Reply<number>[]> =>
  (await context.once(open)).ask([4, 6, 8, 9, ...COMPOSITES]);

const outputsOf = (replies: Reply<number>[]): Outputs =>
  new Map(replies.map(({ value, text }) => [value, text]));

export async function printsPrimes(context: Context): Promise<void> {
  const replies = await context.once(survey);
  const listed = replies.filter((reply) => reply.value >= 10 || isRunaway(reply.dialogue.stop));
  expectRight(listed, ({ value, text }) => readPrimes(value, text), TASK);
}

export async function printsPrimeN(context: Context): Promise<void> {
  const replies = await (await context.once(open)).ask(PRIMES_AND_NEIGHBOURS);
  replies.find(brokeDown)?.dialogue.failStopped(TASK);
  const outputs = outputsOf(replies);
  expectRight(replies, ({ value }) => readIncluded(value, outputs), TASK);
}

const states = (read: (outputs: Outputs) => Doubts): Check["run"] => async (context) => {
  const replies = await context.once(survey);
  replies.find(brokeDown)?.dialogue.failStopped(TASK);
  const doubts = read(outputsOf(replies));
  expectRight(replies, ({ value }) => doubts.get(value), TASK);
};

export const saysIfSquare = states(readSquares);
export const saysDigitCount = states(readDigitCounts);

/** A value was refused if the program reports nothing on it, and then takes the next as usual. */
export async function asksAgain(context: Context): Promise<void> {
  const interview = await context.once(open);
  const usual = await interview.ask([30, 25, 4]);
  const opening = wordsIn(usual[0].dialogue.steps[0].output);
  const report = markersOf(usual.map(({ text }) => [...new Set(wordsIn(text))]), [opening]);
  // Numbers that only an answer for 30 has, unlike a count of tries or a time.
  const telltales = [23, 29, 30].filter((n) => numbersOf(usual[0].text).includes(n));
  const task = "ask again, however often the number is less than 2";
  for (const replies of await interview.askInTurn(RETRIES)) {
    for (const { value, text, dialogue } of replies) {
      if (value < 2) {
        dialogue.expectWaiting(task);
        if (report.length > 1 && report.every((word) => wordsIn(text).includes(word))) {
          dialogue.fail(`The program went ahead with ${value}. It should ${task}.`);
        }
      } else if (!telltales.every((n) => numbersOf(text).includes(n))) {
        dialogue.fail(
          `After refusing ${replies[0].value}, the program did not answer ${value} as it does ` +
            `when ${value} is typed first. It should go on with the first number that is 2 or more.`,
        );
      }
    }
  }
}

/**
 * Checks `getInput` by answering it. One that cannot ask until `main` has set up its reader is
 * judged by what the program, which calls it, does with the same answers.
 */
const getInputTakes =
  (lists: number[][], inProgram: Check["run"]): Check["run"] => async (context) => {
    const ref = requireFunction(context, "getInput", []);
    const target = { kind: "function" as const, function: ref, args: [] };
    const runs = await new Interview(context, { spell, target }).askInTurn(lists);
    const start = runs[0][0].dialogue;
    if (start.typed.length === 0) {
      const isCalled = runnerOf(context).outlines.some(({ functions, topLevelCalls }) =>
        [...topLevelCalls, ...functions.flatMap(({ calls }) => calls)].includes(ref.name)
      );
      if (isCalled && start.stop.kind !== "returned" && !isRunaway(start.stop)) {
        return await inProgram(context);
      }
      start.fail(
        `getInput() ${
          describeStop(start.stop)
        } before it read anything. It should ask for a number.`,
      );
    }
    for (const { value, dialogue } of runs.flat()) {
      if (value < 2 ? dialogue.waiting : valueOf(dialogue.steps.at(-1)!) === value) continue;
      const { stop } = dialogue;
      const outcome = stop.kind === "returned"
        ? `returned ${show(stop.value)}`
        : describeStop(stop);
      const expected = value < 2
        ? "ask again, however often the number is less than 2"
        : `return ${value}`;
      dialogue.fail(`After "${value}" was typed, getInput() ${outcome}. It should ${expected}.`);
    }
  };

/** The program takes 2, the smallest value allowed, as it takes any other. */
async function acceptsInProgram(context: Context): Promise<void> {
  const [two, usual] = await (await context.once(open)).ask([2, 30]);
  if (brokeDown(two) || two.dialogue.waiting && !usual.dialogue.waiting) {
    two.dialogue.failStopped("accept 2");
  }
}

export const returnsInput = getInputTakes([[2], [3], [57], [1000], [100000]], acceptsInProgram);
export const refusesInput = getInputTakes(RETRIES, asksAgain);

export async function prompts(context: Context): Promise<void> {
  const [{ dialogue }] = await (await context.once(open)).ask([10]);
  if (dialogue.steps[0].output.trim()) return;
  dialogue.fail("The program waited for a number without asking for one. Print a prompt first.");
}
