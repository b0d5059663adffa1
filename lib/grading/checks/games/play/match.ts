/** Finds where one game, as it was played, first departs from the rules. */

import { PARTING, soundsFinal } from "../../../reading/endings.ts";
import { hintOf } from "../../../reading/hints.ts";
import { ANOTHER_GAME, Prompts } from "../../../reading/prompts.ts";
import {
  gistOf,
  hasLetter,
  isNumeral,
  linesOf,
  numbersOf,
  questionOf,
  skeleton,
} from "../../../reading/text.ts";
import { isSameShape, isSameView, numbersIn, type View } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import { FEWEST_GUESSES, statedLimits } from "../learn/limit.ts";
import { span } from "../rules/rules.ts";
import { YES_OR_NO } from "./asides.ts";
import { type Format, type Plan, typedFor } from "./format.ts";
import { describe, doubtsOf, mayUseColour, type Played, proseOf, REFUSAL } from "./stories.ts";
import { suspect, type Suspicion, typing } from "./stories.ts";
import { lastReply, type Reply } from "./typing.ts";

/** The check that a departure costs. */
export type Topic = "shows-position" | "legal-moves" | "alternates" | "ends" | "draw";

export interface Match extends Plan {
  /** What the opening brought, then each move. */
  replies: Reply[];
  /** How many moves went as the rules say. */
  sound: number;
  flaw?: Suspicion & { topic: Topic };
  /** The reply that ended the game, if it ended when it should. */
  ending?: Reply;
}

/** Games that were played, and how the program asks for a move, its second part, and a retry. */
export interface Asking extends Played {
  prompts: Prompts;
  seconds: Prompts;
  retries: Prompts;
}

type Transcript = Played["matches"][number];

/** What is wrong with the reply to a move. */
export type Fault = [topic: Topic, what: string, unsure?: boolean];

const total = (view: View | null): number => numbersIn(view).reduce((a, b) => a + b, 0);

export const read = ({ reader }: Format, reply: Reply | undefined, view?: View): View | null =>
  reply && reader?.read(reply.output, view) || null;

export const shows = (format: Format, reply: Reply | undefined, view: View): boolean =>
  isSameView(read(format, reply, view), view);

/** The words of a reply that ordinary moves do not bring. */
export const newsOf = ({ prompts }: Asking, reply: Reply): string =>
  proseOf(prompts.news(reply.output));

export const drawingOf = ({ output }: Reply): string =>
  linesOf(output).filter((line) => !proseOf(line)).join("\n");

const asksAgain = ({ prompts, seconds, retries }: Asking, output: string): boolean =>
  [prompts, seconds, retries].some((known) => known.knows(output));

/** Whether a reply says no, or has words of its own and the position as it was. */
export function refuses(asking: Asking, reply: Reply, before: View): boolean {
  const news = newsOf(asking, reply);
  return REFUSAL.test(news) || hasLetter(news) && shows(asking.format, reply, before);
}

/** Whether the program has gone past the end of its game after this move, perhaps to a new one. */
async function hasEnded(asking: Asking, game: Transcript, at: number): Promise<boolean> {
  const [{ format, prompts, retries }, reply] = [asking, game.replies[at + 1]];
  const [[first], { before }] = [game.turns, game.turns[at]];
  const asks = prompts.asks(reply.output) || retries.knows(reply.output);
  if (!asks || prompts.isOver(reply) || ANOTHER_GAME.test(gistOf(reply))) return true;
  if (!hasLetter(newsOf(asking, reply))) return false;
  const [size, ...others] = numbersIn(first.before);
  if (others.length > 0) return total(read(format, reply)) > total(before);
  if (size > 3 && numbersOf(reply.output).includes(size)) return true;
  const moves = typedFor(game).slice(0, at + 1);
  moves.push(moves.at("hint" in before ? -1 : 0)!);
  const next = await lastReply(format.context, { ...game, moves });
  const view = read(format, next, first.after);
  // The right guess, typed again, is right again only in the same game.
  const cheer = skeleton(linesOf(newsOf(asking, reply))[0]);
  if ("hint" in before) return view !== null || !skeleton(next.output).includes(cheer);
  return isSameShape(view, first.after) || total(view) > total(before);
}

/** Whether a program that asks nothing after a result still refuses a taken cell as before it. */
async function playsOn(asking: Asking, game: Transcript, at: number): Promise<boolean> {
  const [{ stop }, news] = [game.replies[at + 1], newsOf(asking, game.replies[at + 1])];
  const isAsking = linesOf(news).length > 1 || PARTING.test(news);
  if (!("grid" in game.turns[at].after) || stop.kind !== "waiting" || isAsking) return false;
  const refusalAfter = async (count: number, all = typedFor(game)): Promise<string> => {
    const moves = [...all.slice(0, count), all[0]];
    return proseOf((await lastReply(asking.format.context, { ...game, moves })).output);
  };
  const during = await refusalAfter(at);
  return hasLetter(during) && (await refusalAfter(at + 1)).startsWith(during);
}

/** What is wrong with the reply to a game's last move, if anything. */
async function lastFault(asking: Asking, game: Transcript, at: number): Promise<Fault | undefined> {
  const [{ format, prompts }, reply] = [asking, game.replies[at + 1]];
  const { mover, before, after } = game.turns[at];
  const [news, seen] = [newsOf(asking, reply), read(format, reply, after)];
  const [ended, isAsked] = [await hasEnded(asking, game, at), asksAgain(asking, reply.output)];
  const [isHint, isCount] = ["hint" in after, numbersIn(after).length === 1];
  // The marks of an ending may look like the last stick, but a refusal does not name a winner.
  const isUnmoved = !isHint && reply.stop.kind === "waiting" && isSameView(seen, before) &&
    (isAsked || !soundsFinal(news) && !isCount);
  const topic = game.result === "draw" ? "draw" : "ends";
  if (ended && !isUnmoved) {
    const what = `the program went on taking moves. The game is over: ${game.why}.`;
    return await playsOn(asking, game, at) ? [topic, what] : undefined;
  }
  const isRefused = seen ? !isSameShape(seen, after) : format.reader &&
    (isCount ? refuses(asking, reply, before) : !prompts.isOrdinary(reply.output));
  if (isRefused && !isHint && !soundsFinal(news)) {
    const what = "the program did not make that move, which is legal, and end the game.";
    // A program may not let a player throw the game away.
    const unsure = ended && !isAsked || game.result === 1 - mover && isCount;
    return [total(before) === 1 && isCount ? "ends" : "legal-moves", what, unsure];
  }
  // Words that no move brings may be an ending, and the question that of a new game.
  const unsure = ended && !isAsked || hasLetter(news) && (!format.reader || at === 0 && !isHint) ||
    YES_OR_NO.test(questionOf(reply.output));
  const what = `the program asked for another move. The game is over: ${game.why}.`;
  return [topic, what, unsure];
}

/** What is wrong with ending a game after an earlier move. */
function earlyFault(asking: Asking, game: Transcript, at: number): Fault | undefined {
  const [{ format }, { turns, replies, opening }, { after }] = [asking, game, game.turns[at]];
  const [news, seen] = [newsOf(asking, replies[at + 1]), read(format, replies[at + 1], after)];
  if (seen && numbersIn(after).length > 1 && !isSameView(seen, after)) {
    const what = `the program showed ${describe(seen)}, and ended the game.`;
    return ["legal-moves", `${what} It should show ${describe(after)}.`];
  }
  // The last one can only be taken, so a program may take it for the player.
  const isForced = at + 2 === turns.length && /\b(?:only|must|has to|forced|automatic)/i.test(news);
  const limits = statedLimits(replies[0].output);
  const isCheered = asking.matches.some(({ turns, replies: [, reply] }) =>
    turns.length === 1 && reply && skeleton(newsOf(asking, reply)) === skeleton(news)
  );
  const isShort = limits.length > 0 && Math.min(...limits) > at + 1;
  const mayBeLimit = format.game.mayLimit &&
    (at + 1 >= FEWEST_GUESSES || opening.includes(`${at + 1}`));
  const unsure = isForced || mayBeLimit && !isCheered && !isShort;
  return ["ends", "the program ended the game. It was not over yet.", unsure];
}

/** After which move a game stops, and with what wrong. A wrong board stops nothing. */
async function stopOf(asking: Asking, game: Transcript): Promise<[at: number, Fault?]> {
  const [{ format, prompts }, { turns, replies, result }] = [asking, game];
  for (let at = 0;; at++) {
    const [{ after, settles }, reply, next] = [turns[at], replies[at + 1], replies[at + 2]];
    const isLast = at === turns.length - 1;
    if ("message" in reply.stop) {
      const topic = !isLast ? "legal-moves" : result === "draw" ? "draw" : "ends";
      // If it wanted a number where we typed a letter, the way to type a move may be misread.
      const unsure = "grid" in after && /InputMismatch/.test(reply.stop.message);
      return [at, [topic, `the program ${describeStop(reply.stop)}. That move is legal.`, unsure]];
    }
    if (isLast) return [at, await lastFault(asking, game, at)];
    const asks = prompts.asks(reply.output);
    const goesOn = next && asks && at + 2 === turns.length && prompts.isOver(next) ||
      shows(format, next, turns[at + 1].after) &&
        (asks || !settles && next.stop.kind === "waiting");
    if (goesOn) continue;
    if (settles && await hasEnded(asking, game, at)) return [at];
    const isParting = soundsFinal(newsOf(asking, reply)) || !asks && next?.stop.kind === "exited";
    if (prompts.isOver(reply) || isParting && shows(format, reply, after)) {
      return [at, settles ? undefined : earlyFault(asking, game, at)];
    }
  }
}

const signsIn = ({ output }: Reply): number => output.replace(/[\p{L}\s]/gu, "").length;

/** What is wrong with the position that a move brought, if anything. */
function boardFault(asking: Asking, game: Transcript, at: number, endsWell: boolean) {
  const [{ format }, { turns, replies }] = [asking, game];
  const [{ before, after }, reply] = [turns[at], replies[at + 1]];
  const { marks, isGuess } = format.reader!;
  const [seen, due] = [read(format, reply, after), `It should show ${describe(after, marks)}.`];
  // A count need not be in every reply, and the last one left may be told in words of its own.
  const isExcused = numbersIn(after).length === 1
    ? seen ? total(after) <= 1 : endsWell || !refuses(asking, reply, before)
    : !seen && total(after) === 1;
  const fault = (...fault: Fault): Fault => fault;
  if (isSameView(seen, after) || isExcused) return;
  const shown = seen && `the program showed ${describe(seen, marks)}`;
  if (isSameShape(seen, after)) return fault("alternates", `${shown}, with the wrong mark. ${due}`);
  if ("hint" in after && format.retries.map(skeleton).includes(skeleton(reply.output))) {
    return fault("legal-moves", "the program refused that guess, which is in the range.");
  }
  // If the game still ends as it should, or the next board is right, only the display was wrong.
  const recovers = endsWell && !hasLetter(newsOf(asking, reply)) || "hint" in after ||
    shows(format, replies[at + 2], turns[at + 1].after);
  const topic = recovers ? "shows-position" : "legal-moves";
  if (!seen) {
    // It is a refusal, unless as much was printed as a board takes, and we could not read it.
    const isBare = asksAgain(asking, reply.output) &&
      signsIn(reply) < 0.8 * Math.min(...replies.slice(0, at + 1).map(signsIn));
    const isDrawn = "grid" in after && linesOf(drawingOf(reply)).length >= after.grid.length;
    const isMute = linesOf(reply.output).every((line) => linesOf(replies[0].output).includes(line));
    const isRefusal = !isDrawn && (isBare || refuses(asking, reply, before));
    const unsure = !("hint" in after ? isMute && at === 0 : isRefusal);
    const what = unsure ? "the referee found no position" : "the program showed no new position";
    return fault(topic, `${what}. That move is legal. ${due}`, unsure);
  }
  if (!recovers && isSameView(seen, before)) {
    return fault(topic, "the program did not make that move, which is legal.");
  }
  // A grid that seems wrong in a game that goes right may only be laid out as we do not expect.
  const isUnchanged = drawingOf(reply) === drawingOf(replies[at]) && !mayUseColour(format);
  const drawn = [...drawingOf(reply)].filter((sign) => marks?.includes(sign)).length;
  const isMisread = drawn === at + 1 && "grid" in seen &&
    seen.grid.flat().filter((cell) => cell !== null).length < drawn;
  const unsure = isGuess?.(reply.output) || isMisread || recovers && marks && !isUnchanged;
  return fault(topic, `${shown}. ${due}`, unsure);
}

/** Whether the referee may have lost its place in the dialogue by this move. */
function hasStrayed(asking: Asking, { turns, replies, opening }: Transcript, at: number): boolean {
  // Part of a move may have been typed at a question that does not ask for it.
  const asked = [replies[at].output, ...replies[at + 1].pieces.slice(0, -1)];
  if (numbersIn(turns[at].before).length > 1) {
    return asked.some((output) => !asking.prompts.asks(output) && !asksAgain(asking, output));
  }
  if (!("hint" in turns[at].before)) return false;
  // If no second guess brings a hint, it may have been typed at a question such as "Go on?".
  if (at > 0 && !asking.matches.some(({ replies }) => read(asking.format, replies[2]))) return true;
  if (replies.slice(1, at + 1).some(({ output }) => YES_OR_NO.test(output))) return true;
  // After several guesses, words that are no hint may have begun a round with another secret.
  return replies.slice(opening.some(isNumeral) ? 1 : 3, at + 1)
    .flatMap(({ output }) => linesOf(new Prompts(asking.format.asks).news(output)))
    .some((line) => hasLetter(line) && !hintOf(line));
}

export async function matchOf(asking: Asking, game: Transcript): Promise<Match> {
  const [{ format }, { turns, replies }] = [asking, game];
  if (replies.length === 1) replies[0].dialogue().failStopped("ask for a move");
  const [last, stop] = await stopOf(asking, game);
  const ending = !stop && (turns[last].settles || !turns[last + 1]) ? replies[last + 1] : undefined;
  const shown = format.reader ? span(0, last - 1) : [];
  const faults = shown.map((at) => boardFault(asking, game, at, ending !== undefined));
  const at = faults.some(Boolean) ? faults.findIndex(Boolean) : last;
  const [topic, what, unsure] = faults[at] ?? stop ?? [];
  if (!topic) return { ...game, ending, sound: last + 1 };
  const story = `${typing(format, game, at)}, and ${what}`;
  const suspicion = suspect(asking, replies[at + 1], story, unsure || hasStrayed(asking, game, at));
  const rivals = doubtsOf(read(format, replies[at + 1], turns[at].after));
  const flaw = { topic, ...suspicion, rivals };
  return { ...game, flaw, sound: at, ending: topic === "shows-position" ? ending : undefined };
}
