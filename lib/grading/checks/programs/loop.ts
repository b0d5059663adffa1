/** The loop that three programs share: answer a value, ask again, and stop at one value. */

import { numbersOf } from "../../reading/text.ts";
import { asksSomethingElse, brokeDown, type Interview, type Reply } from "./interview.ts";
import { asksForValue } from "./side_questions.ts";
import { type Doubt, without, wordingOf } from "../../reading/tokens.ts";

type Read<T> = (reply: Reply<T>) => Doubt | undefined;

const spelt = (value: unknown): string => [value].flat().join(" ");

/** Whether a reply says all that the reply of a fresh run does, be that right or wrong. */
const matches = <T>(reply: Reply<T>, fresh: Reply<T>): boolean =>
  wordingOf(reply.text) === wordingOf(fresh.text) &&
  without(numbersOf(fresh.text), numbersOf(reply.text)).length === 0;

/** A value that was typed at a question which we do not know is no evidence of anything. */
function reviewIfMisunderstood<T>(before: Reply<T>, reply: Reply<T>): void {
  if (!asksSomethingElse(before) || asksForValue(before.dialogue.output)) return;
  reply.dialogue.review(
    `After ${spelt(before.value)} the program asks something that we could not answer. Does it ` +
      `deal rightly with ${spelt(reply.value)} next, when you run it yourself?`,
  );
}

/** Ends the check unless a value that follows another is answered as well as in a fresh run. */
function expectAnswered<T>(
  before: Reply<T>,
  reply: Reply<T>,
  fresh: Reply<T>,
  read: Read<T>,
): void {
  if (brokeDown(reply)) reply.dialogue.failStopped("answer, and ask again");
  const doubt = read(reply);
  // Where the fresh run is wrong too, another check has said so.
  const isNew = read(fresh) === undefined;
  if (!doubt || matches(reply, fresh) && !(isNew && doubt.status === "failed")) return;
  reviewIfMisunderstood(before, reply);
  if (!reply.text.trim()) {
    reply.dialogue.fail(
      `After ${spelt(before.value)}, the program gave no answer to ${spelt(reply.value)}.`,
    );
  }
  if (!isNew) return;
  if (doubt.status === "review") reply.dialogue.review(doubt.message);
  reply.dialogue.fail(
    `${doubt.message} The answer is right when ${spelt(reply.value)} is typed first, so ` +
      "something is left over from an earlier value. Reset your variables inside the loop.",
  );
}

/** The program answers every value in turn, and keeps asking. */
export async function expectRepeats<T>(
  interview: Interview<T>,
  values: T[],
  read: Read<T>,
  until: string,
): Promise<void> {
  const [replies] = await interview.askInTurn([values]);
  const fresh = interview.manner.closing === undefined ? await interview.ask(values) : [];
  for (const [index, reply] of replies.entries()) {
    if (index > 0 && fresh[index]) expectAnswered(replies[index - 1], reply, fresh[index], read);
    reply.dialogue.expectWaiting(`keep asking until ${until} is typed`);
  }
}

/** The program deals with each of `values`, and then answers `next` as usual. Gives its replies. */
export async function expectGoesOn<T>(
  interview: Interview<T>,
  values: T[],
  next: T,
  read: Read<T>,
  task: string,
): Promise<Reply<T>[]> {
  const runs = await interview.askInTurn(values.map((value) => [value, next]));
  const [fresh] = interview.manner.closing === undefined ? await interview.ask([next]) : [];
  for (const [reply, following] of runs) {
    reply.dialogue.expectWaiting(task);
    if (fresh) expectAnswered(reply, following, fresh, read);
  }
  return runs.map(([reply]) => reply);
}

/** Each of `enders` ends the program, whether it comes first or after the ordinary value. */
export async function expectStops<T>(
  interview: Interview<T>,
  enders: T[],
  ordinary: T,
): Promise<void> {
  const lists = enders.flatMap((ender) => [[ender], [ordinary, ender]]);
  for (const [index, replies] of (await interview.askInTurn(lists)).entries()) {
    const { dialogue } = replies.at(-1)!;
    const ender = spelt(lists[index].at(-1));
    if (replies.length < lists[index].length) dialogue.failStopped(`go on until ${ender} is typed`);
    if (dialogue.ended) continue;
    if (replies.length > 1) reviewIfMisunderstood(replies[0], replies[1]);
    if (interview.manner.prelude && dialogue.waiting) {
      dialogue.review(`After ${ender} the program still waits. Is there a way to end it here?`);
    }
    dialogue.failStopped(`end when ${ender} is typed`);
  }
}
