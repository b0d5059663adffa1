/** The loop that many programs share: answer a value, ask again, and stop at one value. */

import type { Dialogue } from "../dialogue.ts";
import { numbersOf, resemblance } from "../../reading/text.ts";
import { type Interview, type Read, spelt } from "./interview.ts";
import { askedBefore, brokeDown, questionIn, type Reply, stopsAfter } from "./replies.ts";
import { ANY_NUMBER } from "./side_questions.ts";
import { lastLine, without, wordingOf } from "../../reading/tokens.ts";

/** Whether a reply says all that the reply of a fresh run does, be that right or wrong. */
const matches = <T>(reply: Reply<T>, fresh: Reply<T>): boolean =>
  wordingOf(reply.text) === wordingOf(fresh.text) &&
  without(numbersOf(fresh.text), numbersOf(reply.text)).length === 0;

/** The reply with any list of the values so far put back as in a fresh run, where it only echoes. */
function withoutHistory<T>(reply: Reply<T>, fresh: Reply<T>): Reply<T> {
  const lines = fresh.text.split("\n");
  const isEcho = (line: string): boolean =>
    numbersOf(line).join() === numbersOf(spelt(fresh.value)).join();
  const restored = reply.text.split("\n").map((line) => {
    const alike = lines.filter((other) => wordingOf(other) === wordingOf(line));
    return alike.length === 1 && isEcho(alike[0]) ? alike[0] : line;
  });
  return { ...reply, text: restored.join("\n") };
}

/** Ends the check unless a value that follows another is answered as well as in a fresh run. */
function expectAnswered<T>(
  interview: Interview<T>,
  [before, reply]: Reply<T>[],
  fresh: Reply<T>,
  read: Read<T>,
): void {
  if (brokeDown(reply)) interview.failStopped(reply, "answer, and ask again");
  const doubt = read(reply);
  // Where the fresh run is wrong too, another check has said so.
  const isNew = read(fresh) === undefined;
  if (!doubt || matches(reply, fresh) && !(isNew && doubt.status === "failed")) return;
  if (isNew && !read(withoutHistory(reply, fresh))) return;
  const rivals = interview.rivalsOf(reply);
  if (!reply.text.trim()) {
    reply.dialogue.fail(
      `After ${spelt(before.value)}, the program gave no answer to ${spelt(reply.value)}.`,
      { rivals },
    );
  }
  if (!isNew) return;
  if (doubt.status === "review") reply.dialogue.review(doubt.message);
  interview.fail(
    reply,
    `${doubt.message} The answer is right when ${spelt(reply.value)} is typed first, so ` +
      "something is left over from an earlier value. Reset your variables inside the loop.",
    { rivals, shown: doubt.shown },
  );
}

/** A program that reads at both ends of its loop loses a value, which looks like a side question. */
function reviewLostValue(reply: Reply<unknown>): void {
  const { dialogue: { steps, typed }, lines } = reply;
  const asked = questionIn(askedBefore(reply));
  const step = typed.findIndex((answer, step) =>
    !lines.includes(step) && answer === ANY_NUMBER &&
    resemblance(questionIn(steps[step].output), asked) >= 0.5
  );
  if (step < 0) return;
  reply.dialogue.review(
    `The program gave no answer to the number typed at "${
      lastLine(steps[step].output)
    }". Should it have?`,
  );
}

/** The program answers every value in turn, and keeps asking. */
export async function expectRepeats<T>(
  interview: Interview<T>,
  values: T[],
  read: Read<T>,
  until: string,
): Promise<void> {
  const task = `keep asking until ${until} is typed`;
  const isDirect = interview.manner.closing === undefined;
  // A breakdown after a right answer has cost no other check, and one before it has.
  const broken = interview.asked.filter(brokeDown);
  const late = broken.find((reply) => !read(reply));
  if (late) interview.failStopped(late, task);
  const fresh = isDirect ? await interview.ask(values) : [];
  const freshOf = (value: T): Reply<T> | undefined =>
    fresh.find((reply) => spelt(reply.value) === spelt(value));
  const sound = broken.length === 0 ? values : values.filter((value) => {
    const alone = freshOf(value);
    return alone && !brokeDown(alone);
  });
  const [replies] = await interview.askInTurn([sound.length < 3 ? values : sound]);
  for (const [index, reply] of replies.entries()) {
    const alone = freshOf(reply.value);
    if (index > 0 && alone) expectAnswered(interview, [replies[index - 1], reply], alone, read);
    if (!reply.dialogue.waiting) interview.failStopped(reply, task);
  }
  reviewLostValue(replies[0]);
}

/** The program deals with each of `values`, and then answers `next` as usual. Gives its replies. */
export async function expectGoesOn<T>(
  interview: Interview<T>,
  values: T[],
  next: T,
  read: Read<T>,
  task: string,
): Promise<Reply<T>[]> {
  const [fresh] = interview.manner.closing === undefined ? await interview.ask([next]) : [];
  // Where `next` breaks the program on its own, that is not the fault of the value before it.
  const follows = fresh && !brokeDown(fresh);
  const control = fresh?.dialogue.typed;
  const runs = await interview.askInTurn(values.map((value) => follows ? [value, next] : [value]));
  for (const replies of runs) {
    if (!replies[0].dialogue.waiting) interview.failStopped(replies[0], task, { control });
    if (follows) expectAnswered(interview, replies, fresh, read);
  }
  return runs.map(([reply]) => reply);
}

/** Whether some answer to this question ends the program, if only after a pause. */
async function canEnd<T>(interview: Interview<T>, at: Dialogue, depth = 2): Promise<boolean> {
  const { questions, search } = interview;
  if (depth === 0 || questions.purposeOf(at.output) === "value") return false;
  const onward = await search.onward(at);
  if (onward.some(({ ended }) => ended)) return true;
  const others = new Map(onward.map((next) => [questionIn(next.output), next]));
  others.delete(questionIn(at.output));
  for (const next of [...others.values()].filter(({ waiting }) => waiting).slice(0, 4)) {
    if (questions.purposeOf(next.output) === undefined) continue;
    if (await canEnd(interview, next, depth - 1)) return true;
  }
  return false;
}

/** Ends the check unless the ender leads, unlike an ordinary value, to the end or a way there. */
async function expectEnded<T>(
  interview: Interview<T>,
  reply: Reply<T>,
  usual: Reply<T>,
): Promise<void> {
  const { dialogue, value } = reply;
  if (dialogue.ended) return;
  const questionsAfter = (one: Reply<T>): string[] =>
    stopsAfter(one).map(({ output }) => questionIn(output));
  const fork = stopsAfter(reply).find(({ output }) =>
    !questionsAfter(usual).includes(questionIn(output))
  );
  if (fork && await canEnd(interview, fork)) return;
  const opening = dialogue.steps.slice(0, interview.manner.prelude?.length ?? 0);
  const isAtMenu = opening.some(({ output }) => questionsAfter(reply).includes(questionIn(output)));
  if (
    dialogue.waiting && (isAtMenu || interview.questions.purposeOf(dialogue.output) !== "value")
  ) {
    dialogue.review(
      `After ${spelt(value)} the program still waits. Is there a way to end it here?`,
    );
  }
  // Side questions were answered so as to go on, so the story ends before them.
  const story = dialogue.waiting ? stopsAfter(reply)[0] : dialogue;
  const rivals = interview.rivalsOf(reply);
  interview.failStopped({ ...reply, dialogue: story }, `end when ${spelt(value)} is typed`, {
    rivals,
  });
}

/** Each of `enders` ends the program, whether it comes first or after the ordinary value. */
export async function expectStops<T>(
  interview: Interview<T>,
  enders: T[],
  ordinary: T,
): Promise<void> {
  const [usual] = await interview.ask([ordinary]);
  const lists = enders.flatMap((ender) =>
    brokeDown(usual) ? [[ender]] : [[ender], [ordinary, ender]]
  );
  for (const [index, replies] of (await interview.askInTurn(lists)).entries()) {
    const reply = replies.at(-1)!;
    if (replies.length < lists[index].length) {
      interview.failStopped(reply, `go on until ${spelt(lists[index].at(-1))} is typed`);
    }
    await expectEnded(interview, reply, usual);
  }
}
