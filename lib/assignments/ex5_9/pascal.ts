/** Question 14: Pascal's triangle, in the handout's exact layout. */

import { pascalRows } from "cs1-labs";
import {
  type Check,
  check,
  type Context,
  expectGoesOn,
  expectRepeats,
  expectStops,
  type Interview,
  openInterview,
  range,
  type Read,
  type Reply,
  traceRemover,
  wordingOf,
  wrong,
} from "cs1-labs/unstable-authoring";
import { hasLayout, readAlignment, readEntries, readMargin, rowsIn } from "./pascal_rows.ts";

const TASK = "print that many rows of Pascal's triangle";

/** The most rows whose factorials fit in an `int`. */
const SMALL = 13;

/** A row of three or more entries, even one too many. */
const ROW = /(?<!\d)1\W[\d\W]*\d\W+1(?!\d)/;

const PROBES = [3, 5, 7];

/** Whether the sixth row is printed for 7 rows and not for 3, however it is spaced. */
const recognises = ([three, , seven]: Reply<number>[]): boolean =>
  [seven, three].map(({ text }) => /5\D*10\D*10\D*5/.test(text)).join() === "true,false";

interface Survey {
  interview: Interview<number>;
  /** The reply without a trace. */
  textOf(reply: Reply<number>): string;
  read: Read<number>;
}

async function survey(context: Context): Promise<Survey> {
  const manners = [{ spell: (rows: number) => [String(rows)] }];
  const interview = await openInterview(context, manners, { probes: PROBES, recognises }, TASK);
  const withoutTrace = traceRemover(
    (await interview.ask(PROBES)).map(({ value, text }) => ({
      text,
      wanted: pascalRows(value).flat(),
      allowed: [],
    })),
    ROW,
  );
  const textOf = ({ value, text }: Reply<number>): string =>
    value < 1 || value > 20 || readEntries(value, text) ? withoutTrace(text) : text;
  return { interview, textOf, read: (reply) => readEntries(reply.value, textOf(reply)) };
}

const hasRightEntries = (sizes: number[]): Check["run"] => async (context) => {
  const { interview, textOf, read } = await context.once(survey);
  const replies = await interview.ask(sizes, (reply) => !read(reply));
  const odd = replies.find(read);
  const isRefused = odd && rowsIn(odd.value, textOf(odd)).length === 0 &&
    (await interview.refuses(odd, 21) || await interview.refuses(odd, -1));
  const refusal = wrong(
    `The program refused ${odd?.value}, but every size from 1 to 20 is allowed. Check the < or <= ` +
      "of your test.",
  );
  interview.expectRight(
    replies,
    (reply) => isRefused && reply === odd ? refusal : read(reply),
    TASK,
  );
};

/** Judges the layout of every triangle that has one, whatever its numbers. */
const isLaidOut = (readLayout: typeof readAlignment): Check["run"] => async (context) => {
  const { interview, textOf, read } = await context.once(survey);
  const replies = await interview.ask(range(1, 20));
  const drawn = replies.filter((reply) => hasLayout(reply.value, textOf(reply)));
  if (drawn.length < 3) interview.expectRight(replies, read, TASK);
  for (const reply of drawn) {
    const doubt = readLayout(reply.value, textOf(reply));
    if (doubt) interview.fail(reply, doubt.message);
  }
};

/** A refusal needs no particular words, but it does not announce or print a triangle. */
const refuses = (sizes: number[]): Check["run"] => async (context) => {
  const { interview, textOf, read } = await context.once(survey);
  const task = "refuse a size that is not from 0 to 20, and ask again";
  const [usual] = await interview.ask([3]);
  for (const reply of await expectGoesOn(interview, sizes, 3, read, task)) {
    const { value, text } = reply;
    if (rowsIn(value, textOf(reply)).some((row) => /^\W*1(?!\d)/.test(row.replace("-1", "x")))) {
      interview.fail(reply, `Given ${value}, the program printed rows. It should ${task}.`);
    }
    const heading = text.split("\n").find((line) => line.includes(String(value)));
    if (!heading || !wordingOf(heading) || wordingOf(text) !== wordingOf(usual.text)) continue;
    // What it prints even for 0 announces no triangle.
    const [zero] = await interview.ask([0]);
    if (wordingOf(zero.text).includes(wordingOf(heading))) continue;
    const isHeading = /\brows?\b(?!\s*=)|triang|pascal/i.test(heading);
    interview.fail(
      reply,
      `The program answered ${value} in the same words as 3. It should ${task}.`,
      {
        shown: [value],
        ...isHeading ? {} : { rivals: [`"${heading.trim()}" only repeats what was typed`] },
      },
    );
  }
};

export const pascalChecks: Check[] = [
  check(
    "entries",
    `Prints the right numbers, for 1 to ${SMALL} rows`,
    5,
    hasRightEntries(range(1, SMALL)),
  ),
  check(
    "twenty-rows",
    "Prints the right numbers, for up to 20 rows",
    2,
    hasRightEntries(range(SMALL + 1, 20)),
  ),
  check("alignment", "Aligns the entries from row to row", 4, isLaidOut(readAlignment)),
  check("first-column", "Starts the last row in the first column", 1, isLaidOut(readMargin)),
  check("rejects-too-many", "Refuses more than 20 rows", 2, refuses([21, 30])),
  check("rejects-negative", "Refuses a negative number of rows", 2, refuses([-1, -7])),
  check("repeats", "Prints one triangle after another", 2, async (context) => {
    const sizes = [3, 2, 5, 1, 7, 7, 4, 10, 2, 6, 3, 8];
    const { interview, read } = await context.once(survey);
    await expectRepeats(interview, sizes, read, "0");
  }),
  check("stops", "Ends when 0 is typed", 2, async (context) => {
    await expectStops((await context.once(survey)).interview, [0], 3);
  }),
];
