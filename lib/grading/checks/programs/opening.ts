/** Finds the way from the start of a program to its values: past a name, a pause or a menu. */

import type { Context } from "../context.ts";
import { failStopped, Interview } from "./interview.ts";
import { isRunaway } from "../../runners/runner.ts";
import { brokeDown, gistOf, type Manner, questionIn, type Reply, respond } from "./replies.ts";
import { type Attempt, bestOf, Search, type Test } from "./search.ts";

/** Whether, after every probe, the program stopped or asked the same question again. */
function isSteady<T>({ at, replies }: Attempt<T>): boolean {
  const asked = questionIn(at.output);
  return replies.every(({ dialogue }) =>
    !dialogue.waiting || questionIn(dialogue.output).endsWith(asked)
  );
}

function answerAlike<T>(one: Attempt<T>, other: Attempt<T>): boolean {
  const typed = [...one.replies, ...other.replies].flatMap(({ dialogue }) => dialogue.typed);
  const gists = ({ replies }: Attempt<T>): string =>
    replies.map((reply) => gistOf(reply, typed)).join("\n");
  return gists(one) === gists(other);
}

/** Where no answers are recognised, an extra question that responds must not pass for the real one. */
function choose<T>(attempts: Attempt<T>[]): Attempt<T> | undefined {
  const best = bestOf(attempts);
  if (!best || best.isRecognised || isSteady(best)) return best;
  const steady = attempts.find((attempt) => respond(attempt.replies) && isSteady(attempt));
  return steady && !answerAlike(steady, best) ? steady : best;
}

/** What else the program may be doing, given that the way to its values was found by trial. */
async function rivalsOf<T>(search: Search<T>, found: Attempt<T>): Promise<string[]> {
  const { at, manner, replies, asides, isRecognised } = found;
  const next = replies.filter(({ dialogue }) => dialogue.waiting)
    .map(({ dialogue }) => questionIn(dialogue.output));
  if (!isRecognised && !isSteady(found) && new Set(next).size > 1) {
    return ["the numbers were taken as choices from a menu"];
  }
  for (const [step, answer] of at.typed.entries()) {
    const guesses = search.guesses(at.upTo(step)).filter((guess) => guess !== answer);
    const others = (await search.run(guesses.map((guess) => at.typed.with(step, guess))))
      .filter((other) => other.waiting && questionIn(other.output) === questionIn(at.output));
    for (const other of others) {
      if (search.isSpent) break;
      const attempt = await search.attempt(other, manner, undefined, asides);
      if (!respond(attempt.replies) || answerAlike(attempt, found)) continue;
      return [`it answers otherwise after "${other.typed[step]}" in place of "${answer}"`];
    }
  }
  return [];
}

/** Ends the check when no question was found at which different values get different answers. */
async function giveUp<T>(search: Search<T>, attempts: Attempt<T>[], task: string): Promise<never> {
  const direct = attempts.filter(({ at }) => at === attempts[0].at);
  const met = direct.flatMap(({ replies }) => replies)
    .flatMap(({ dialogue }) => dialogue.steps.map(({ output }) => questionIn(output)));
  const hasMore = attempts.some(({ at }) => !["", ...met].includes(questionIn(at.output)));
  const rivals = hasMore ? ["its first question is not the one that asks for the numbers"] : [];
  const broken = direct.flatMap(({ manner, replies }) =>
    replies.filter((reply) =>
      brokeDown(reply) && reply.lines.length === manner.spell(reply.value).length
    )
  );
  const calm = direct.find((attempt) =>
    attempt.replies.length > 1 && isSteady(attempt) && !attempt.replies.some(brokeDown)
  );
  const stopped = broken.find(({ dialogue }) => !calm || isRunaway(dialogue.stop));
  if (stopped) failStopped(stopped, task, { rivals });
  // A question that comes back whatever is typed may be waiting for an answer that we do not know.
  const isLocked = async ({ at }: Attempt<T>): Promise<boolean> =>
    !search.isSpent && questionIn(at.output) !== "" &&
    (await search.onward(at)).filter((dialogue) => !brokeDown({ dialogue }))
      .every(({ waiting, output }) => waiting && questionIn(output) === questionIn(at.output));
  if (!calm || await isLocked(calm)) {
    return direct[0].replies[0].dialogue.review(
      `The program asks something that we could not answer. Does it ${task}?`,
    );
  }
  const [one, other] = calm.replies.map(({ value }: Reply<T>) => [value].flat().join(" "));
  return calm.replies[0].dialogue.fail(
    `The program's answer to ${one} says nothing that its answer to ${other} does not. ` +
      `It should ${task}.`,
    { rivals },
  );
}

/**
 * Finds the question, and the manner, in which the program answers different values differently.
 * Every check of a program starts here, so one that is silent, echoes or always says the same passes
 * none.
 */
export async function openInterview<T>(
  context: Context,
  manners: Manner<T>[],
  test: Test<T>,
  task: string,
): Promise<Interview<T>> {
  const search = new Search(context, test, manners[0].target);
  const [start] = await search.run([manners[0].prelude ?? []]);
  start.expectWaiting("ask for input");
  const attempts = await search.from(start, manners);
  const found = choose(attempts) ?? await giveUp(search, attempts, task);
  return new Interview(context, search, found, await rivalsOf(search, found));
}

/** The same for a function that asks for a value. Where no way is found, values go in at once. */
export async function openFunction<T>(
  context: Context,
  manner: Manner<T>,
  test: Test<T>,
): Promise<Interview<T>> {
  const search = new Search(context, test, manner.target);
  const [start] = await search.run([[]]);
  const attempts = start.waiting
    ? await search.from(start, [manner])
    : [await search.attempt(start, manner)];
  const found = attempts.find(({ isRecognised }) => isRecognised) ?? attempts[0];
  return new Interview(context, search, found, []);
}
