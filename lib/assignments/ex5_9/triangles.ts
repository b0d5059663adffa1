/** Question 12: classifying triangles by their sides and by their angles. */

import { classifyTriangle } from "cs1-labs";
import {
  brokeDown,
  type Check,
  check,
  type Context,
  type Doubt,
  expectGoesOn,
  expectRepeats,
  expectStops,
  type Interview,
  type Manner,
  numbersOf,
  openInterview,
  plainNumbers,
  type Reply,
  separatorsIn,
  unsure,
  without,
  wordsIn,
  wrong,
} from "cs1-labs/unstable-authoring";
import type { Aspect } from "./triangle_claims.ts";
import { type Sides, TriangleReader } from "./triangle_words.ts";

const TASK = "say what kind of triangle the three sides form, if any";
const END: Sides = [0, 0, 0];

const onOneLine = (sides: Sides): string[] => [sides.join(" ")];
const onThreeLines = (sides: Sides): string[] => sides.map(String);

const mannersOf = ({ runner }: Context): Manner<Sides>[] => [
  { spell: onOneLine },
  { spell: onThreeLines },
  ...[...new Set([",", ...separatorsIn(runner?.sources ?? [])])].slice(0, 3)
    .map((mark) => ({ spell: (sides: Sides) => [sides.join(mark)] })),
  { spell: onOneLine, closing: END },
  { spell: onThreeLines, closing: END },
];

/** Every order of the same sides, since the longest or the odd one may come anywhere. */
function inEveryOrder([a, b, c]: Sides): Sides[] {
  const orders: Sides[] = [[a, b, c], [a, c, b], [c, a, b], [b, a, c], [b, c, a], [c, b, a]];
  return [...new Map(orders.map((sides) => [sides.join(), sides])).values()];
}

/** The smallest first. No sum of squares is too large for a Java `int`. */
const REAL: Sides[] = [
  ...([[1, 1, 1], [1, 2, 2], [2, 2, 3], [2, 3, 4], [3, 4, 5], [4, 5, 6]] as Sides[]).flatMap(
    inEveryOrder,
  ),
  [5, 2, 5],
  [7, 7, 7],
  // Sorted as text, these come out in the wrong order.
  [6, 8, 10],
  [13, 5, 12],
  [9, 11, 10],
  [8, 12, 5],
  // Nearly right, so that a rounded root or angle shows.
  [5, 5, 7],
  [4, 8, 9],
  [12, 17, 12],
  [20, 21, 29],
  [99, 70, 70],
  // Past 127, where Java's == fails on an Integer.
  [200, 200, 200],
  [300, 500, 300],
  [696, 985, 697],
];

const TOO_LONG: Sides[] = [...inEveryOrder([1, 2, 4]), [1, 1, 3], [5, 2, 2], [3, 10, 4]];
const FLAT: Sides[] = [...inEveryOrder([1, 1, 2]), ...inEveryOrder([1, 2, 3]), [4, 10, 6]];
const NOT_POSITIVE: Sides[] = [
  [-7, 1, 2],
  ...inEveryOrder([0, 4, 4]),
  ...inEveryOrder([-3, 4, 5]).slice(0, 4),
  [-2, -2, -2],
  [-3, -4, -5],
];

/** Four kinds of answer, and then the first two again with other numbers. */
const PROBES: Sides[] = [[3, 4, 5], [2, 2, 2], [2, 2, 3], [1, 2, 4], [12, 16, 20], [7, 7, 7]];

/** Whether the words follow the shape of the triangle, and not its size. */
function recognises(replies: Reply<Sides>[]): boolean {
  const words = replies.map(({ text }) => wordsIn(text).join());
  return new Set(words).size >= 3 && words[0] === words[4] && words[1] === words[5];
}

const open = (context: Context): Promise<Interview<Sides>> =>
  openInterview(context, mannersOf(context), { probes: PROBES, recognises }, TASK);

interface Survey {
  interview: Interview<Sides>;
  reader: TriangleReader;
  real: Reply<Sides>[];
  tooLong: Reply<Sides>[];
}

/** A flood is soon stopped, and may be a right answer that is printed again and again. */
const hasWords = ({ dialogue, text }: Reply<Sides>): boolean =>
  dialogue.stop.kind === "flooded" && wordsIn(text).length > 0;

/** The program's answers for real and impossible triangles, and the words that they teach. */
async function survey(context: Context): Promise<Survey> {
  const interview = await context.once(open);
  const [real, tooLong] = [
    await interview.ask(REAL, hasWords),
    await interview.ask(TOO_LONG, hasWords),
  ];
  const all = [...real, ...tooLong];
  // Where it never gets to the end of an answer, what it printed until then is all that there is.
  const sound = real.every(brokeDown) ? all : all.filter((reply) => !brokeDown(reply));
  const reader = new TriangleReader(sound.map(({ value, text }) => [value, text]));
  return { interview, reader, real, tooLong };
}

const classifiesBy = (aspect: Aspect): Check["run"] => async (context) => {
  const { interview, reader, real } = await context.once(survey);
  // Refusing a real triangle is another check's fault, while each class is still seen.
  const classified = real.filter(({ text }) => !reader.refuses(text));
  const seen = new Set(classified.map(({ value }) => classifyTriangle(...value)![aspect]));
  const read = ({ value, text }: Reply<Sides>): Doubt | undefined =>
    reader.readPossible(value, text) ?? reader.readClass(value, text, aspect);
  interview.expectRight(seen.size === 3 ? classified : real, read, TASK);
  // One that was stopped too soon to show every class has not earned the check.
  if (seen.size < 3 && real.some(brokeDown)) interview.failStopped(real.find(brokeDown)!, TASK);
};

const readPossible =
  (reader: TriangleReader) => ({ value, text }: Reply<Sides>): Doubt | undefined =>
    reader.readPossible(value, text);

async function tellsPossible(context: Context): Promise<void> {
  const { interview, reader, real, tooLong } = await context.once(survey);
  interview.expectRight(
    [...tooLong, ...real],
    ({ value, text }) => reader.readPossible(value, text) ?? reader.readAfterthought(value, text),
    TASK,
  );
}

const refuses = (impossible: Sides[]): Check["run"] => async (context) => {
  const { interview, reader, real } = await context.once(survey);
  // A program that refuses everything earns nothing here.
  const control = real.find(({ text }) => !reader.refuses(text)) ?? real[0];
  // One that takes a single 0 for the end, and so gives no answer, is charged for that elsewhere.
  const takesForEnd = ({ value, dialogue, text }: Reply<Sides>): boolean =>
    value.includes(0) && dialogue.ended && control.dialogue.waiting && !reader.classifies(text);
  const replies = (await interview.ask(impossible, hasWords)).filter((reply) =>
    !takesForEnd(reply)
  );
  interview.expectRight([...replies, control], readPossible(reader), TASK);
};

function readEcho({ value: sides, text }: Reply<Sides>): Doubt | undefined {
  const printed = numbersOf(plainNumbers(text));
  const lengths = sides.map(Math.abs);
  const spelt = sides.join(" ");
  if (without(lengths, printed).length > 0 || sides[0] < 0 && !/[-−]\s?\d/.test(text)) {
    return wrong(
      `Given ${spelt}, the program did not print those values. It should print them first.`,
    );
  }
  const inOrder = printed.reduce((next, value) => value === lengths[next] ? next + 1 : next, 0);
  if (inOrder === 3) return undefined;
  return unsure(`The program printed ${spelt} in another order. Is that "the values read"?`);
}

/** Judges a whole answer, for the checks on the loop. */
const readAll = (reader: TriangleReader) => (reply: Reply<Sides>): Doubt | undefined => {
  const { value, text } = reply;
  return readPossible(reader)(reply) ??
    (classifyTriangle(...value)
      ? reader.readClass(value, text, "sides") ?? reader.readClass(value, text, "angles")
      : undefined);
};

export const trianglesChecks: Check[] = [
  check("sides", "Classifies triangles by their sides", 5, classifiesBy("sides")),
  check("angles", "Classifies triangles by their angles", 5, classifiesBy("angles")),
  check("possible", "Tells which sides can form a triangle", 3, tellsPossible),
  check("flat", "Refuses two sides that only just reach along the third", 2, refuses(FLAT)),
  check("not-positive", "Refuses a side of 0 or less", 2, refuses(NOT_POSITIVE)),
  check("echo", "Prints the values that it read", 2, async (context) => {
    const sets: Sides[] = [[13, 15, 14], [29, 20, 21], [17, 17, 17], [11, 47, 12], [-7, 11, 12]];
    await (await context.once(open)).expectAnswers(sets, readEcho, TASK);
  }),
  check("repeats", "Reads any number of sets", 2, async (context) => {
    const { interview, reader } = await context.once(survey);
    const sets: Sides[] = [
      [3, 5, 4],
      [5, 2, 5],
      [1, 2, 4],
      [2, 3, 4],
      [-7, 1, 2],
      ...REAL.slice(0, 22),
    ];
    await expectRepeats(interview, sets, readAll(reader), "0 0 0");
  }),
  check("stops", "Ends at 0 0 0, and at nothing else", 3, async (context) => {
    const { interview, reader, tooLong } = await context.once(survey);
    await expectStops(interview, [END], [3, 4, 5]);
    // Where any impossible sides break the program, a 0 among them is not the cause.
    if (tooLong.every(brokeDown)) return;
    const nearly = ([[0, 4, 5], [0, 0, 5], [1, -1, 0]] as Sides[]).flatMap(inEveryOrder);
    await expectGoesOn(interview, nearly, [3, 4, 5], readAll(reader), "end only at 0 0 0");
  }),
];
