/** Question 14: Pascal's triangle, in the handout's exact layout. */

import { type Check, check, type Exercise } from "../../grading/checks/check.ts";
import type { Context } from "../../grading/checks/context.ts";
import {
  brokeDown,
  expectRight,
  type Interview,
  openInterview,
  type Reply,
} from "../../grading/checks/programs/interview.ts";
import { expectGoesOn, expectRepeats, expectStops } from "../../grading/checks/programs/loop.ts";
import { hasLayout, readAlignment, readEntries, readMargin, rowsIn } from "./pascal_rows.ts";
import { type Doubt, wordingOf } from "../../grading/reading/tokens.ts";
import { range } from "../../grading/checks/functions/calls.ts";

const TASK = "print that many rows of Pascal's triangle";

/** The most rows whose factorials fit in an `int`. */
const SMALL = 13;

const open = (context: Context): Promise<Interview<number>> =>
  openInterview(context, [{ spell: (rows) => [String(rows)] }], [3, 5, 7], TASK);

const askSmall = async (context: Context): Promise<Reply<number>[]> =>
  (await context.once(open)).ask(range(1, SMALL));

const askLarge = async (context: Context): Promise<Reply<number>[]> =>
  (await context.once(open)).ask(range(SMALL + 1, 20));

const read = ({ value, text }: Reply<number>): Doubt | undefined => readEntries(value, text);

const hasRightEntries = (ask: typeof askSmall): Check["run"] => async (context) =>
  expectRight(await context.once(ask), read, TASK);

/** Judges the layout of every triangle that has one, whatever its numbers. */
const isLaidOut = (readLayout: typeof readAlignment): Check["run"] => async (context) => {
  const replies = [...await context.once(askSmall), ...await context.once(askLarge)];
  const drawn = replies.filter((reply) => !brokeDown(reply) && hasLayout(reply.value, reply.text));
  if (drawn.length < 3) expectRight(replies, read, TASK);
  expectRight(drawn, ({ value, text }) => readLayout(value, text), TASK);
};

/** A refusal needs no particular words, but it does not announce or print a triangle. */
const refuses = (sizes: number[]): Check["run"] => async (context) => {
  const interview = await context.once(open);
  const task = "refuse a size that is not from 0 to 20, and ask again";
  const [usual] = await interview.ask([3]);
  for (const { value, text, dialogue } of await expectGoesOn(interview, sizes, 3, read, task)) {
    const rows = rowsIn(value, text).filter((row) => row.trim() !== String(value));
    if (rows.length > 0) {
      dialogue.fail(`Given ${value}, the program printed rows. It should ${task}.`);
    }
    if (wordingOf(text) !== "" && wordingOf(text) === wordingOf(usual.text) && /\d/.test(text)) {
      dialogue.fail(`The program answered ${value} in the same words as 3. It should ${task}.`);
    }
  }
};

export const pascalExercise: Exercise = {
  id: "pascal",
  title: "Pascal's triangle",
  points: 10,
  file: "Pascal",
  solution: "lib/programs/pascal.ts",
  program: {
    name: /pascal|^(?:[a-z]*(?:59|5)?)14[a-z]?$/,
    clues: [
      /pascal|factorial|choose|binomial/i,
      /\b20\b|twenty/i,
      /rows?\b/i,
      /pascal|%6|pad\w*\([^)]*6|\b6 ?-/i,
      /pascal|factorial|choose|binomial|\[\w+ ?- ?1\]/i,
    ],
  },
  checks: [
    check(
      "entries",
      `Prints the right numbers, for 1 to ${SMALL} rows`,
      5,
      hasRightEntries(askSmall),
    ),
    check(
      "twenty-rows",
      "Prints the right numbers, for up to 20 rows",
      2,
      hasRightEntries(askLarge),
    ),
    check("alignment", "Aligns the entries from row to row", 4, isLaidOut(readAlignment)),
    check("first-column", "Starts the last row in the first column", 1, isLaidOut(readMargin)),
    check("rejects-too-many", "Refuses more than 20 rows", 2, refuses([21, 30])),
    check("rejects-negative", "Refuses a negative number of rows", 2, refuses([-1, -7])),
    check("repeats", "Prints one triangle after another", 2, async (context) => {
      const sizes = [3, 2, 5, 1, 7, 7, 4, 10, 2, 6, 3, 8];
      await expectRepeats(await context.once(open), sizes, read, "0");
    }),
    check("stops", "Ends when 0 is typed", 2, async (context) => {
      await expectStops(await context.once(open), [0], 3);
    }),
  ],
};
