/** Finds where one game, as it was played, first departs from the rules. */

import { soundsFinal } from "../../../reading/endings.ts";
import { hintOf, soundsRight } from "../../../reading/hints.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { hasLetter, linesOf, numbersOf, withNumerals } from "../../../reading/text.ts";
import { isSameShape, isSameView, numbersIn, type View } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import { type Format, type Plan, typedFor } from "./format.ts";
import {
  describe,
  doubtsOf,
  mayUseColour,
  type Played,
  proseOf,
  suspect,
  typing,
} from "./stories.ts";
import type { Suspicion } from "./suspicion.ts";
import { type Reply, typeOne } from "./typing.ts";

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

/** Where a game stops or goes wrong. With no topic, nothing is wrong. */
interface Point {
  at: number;
  topic?: Topic;
  what?: string;
  unsure?: boolean;
}

const total = (view: View | null): number => numbersIn(view).reduce((a, b) => a + b, 0);

export const read = ({ reader }: Format, reply: Reply | undefined, view: View): View | null =>
  reply && reader?.read(reply.output, view) || null;

export const shows = (format: Format, reply: Reply | undefined, view: View): boolean =>
  isSameView(read(format, reply, view), view);

/** The words of a reply that ordinary moves do not bring. */
export const newsOf = ({ prompts }: Asking, { output }: Reply): string =>
  proseOf(prompts.news(output));

const asksAgain = ({ prompts, seconds, retries }: Asking, { output }: Reply): boolean =>
  [prompts, seconds, retries].some((known) => known.likeness(output) >= 0.6);

const REFUSAL = /invalid|illegal|can(?:no|')t|not (?:a )?(?:allowed|legal|valid)|try again|must/i;

/** Whether a reply says no, or has words of its own and the position as it was. */
export function refuses(asking: Asking, reply: Reply, before: View): boolean {
  const news = newsOf(asking, reply);
  return REFUSAL.test(news) || hasLetter(news) && shows(asking.format, reply, before);
}

/** Whether the program has gone past the end of its game after this move, perhaps to a new one. */
async function hasEnded(asking: Asking, plan: Plan, reply: Reply, at: number): Promise<boolean> {
  const [{ format, prompts, retries }, [first], { before }] = [asking, plan.turns, plan.turns[at]];
  const asks = prompts.asks(reply.output) || retries.likeness(reply.output) >= 0.6;
  if (!asks || prompts.isOver(reply)) return true;
  if (!hasLetter(newsOf(asking, reply))) return false;
  const [size, ...others] = numbersIn(first.before);
  if (others.length === 0 && size > 3 && numbersOf(reply.output).includes(size)) return true;
  if (others.length > 0) return total(format.reader?.read(reply.output) ?? null) > total(before);
  const moves = typedFor(plan).slice(0, at + 1);
  moves.push(moves.at("hint" in before ? -1 : 0)!);
  const view = read(
    format,
    (await typeOne(format.context, { ...plan, moves })).at(-1),
    first.after,
  );
  return view !== null &&
    ("hint" in view || isSameShape(view, first.after) || total(view) > total(before));
}

/** What is wrong with the reply to a game's last move, if anything. */
async function lastFault(asking: Asking, plan: Plan, reply: Reply): Promise<Omit<Point, "at">> {
  const [{ format, prompts }, at] = [asking, plan.turns.length - 1];
  const { mover, before, after } = plan.turns[at];
  const [news, seen] = [newsOf(asking, reply), read(format, reply, after)];
  const [ended, isAsked] = [await hasEnded(asking, plan, reply, at), asksAgain(asking, reply)];
  // The marks of an ending may look like the last stick, but a refusal does not name a winner.
  const isUnmoved = !("hint" in after) && reply.stop.kind === "waiting" &&
    isSameView(seen, before) && (isAsked || !soundsFinal(news) && format.game.shows !== "count");
  if (ended && !isUnmoved) return {};
  const isBoard = "grid" in after || numbersIn(after).length > 1;
  const isRefused = seen
    ? !("hint" in after) && !isSameShape(seen, after)
    : format.reader !== null &&
      (isBoard
        ? !prompts.isOrdinary(reply.output)
        : "counts" in after && refuses(asking, reply, before));
  if (isRefused && !soundsFinal(news)) {
    // A program may not let a player throw the game away.
    const unsure = ended && !isAsked || plan.result === 1 - mover && !isBoard;
    return {
      topic: total(before) === 1 && !isBoard ? "ends" : "legal-moves",
      what: "the program did not make that move, which is legal, and end the game.",
      unsure,
    };
  }
  return {
    topic: plan.result === "draw" ? "draw" : "ends",
    what: `the program asked for another move. The game is over: ${plan.why}.`,
    // Words that no move brings may be an ending, and the question that of a new game.
    unsure: ended && !isAsked ||
      hasLetter(news) && (!format.reader || at === 0 && !("hint" in after)),
  };
}

const LIMIT = /\d+(?= (?:tries|attempts|guesses|chances))/gi;

/** How a game stops: where, and with what wrong, if anything. A wrong board stops nothing. */
async function stopOf(asking: Asking, plan: Plan, replies: Reply[]): Promise<Point> {
  const [{ format, prompts }, { turns }] = [asking, plan];
  for (const [at, { after, settles }] of turns.entries()) {
    const [reply, next, isLast] = [replies[at + 1], replies[at + 2], at === turns.length - 1];
    if ("message" in reply.stop) {
      const topic = !isLast ? "legal-moves" : plan.result === "draw" ? "draw" : "ends";
      return { at, topic, what: `the program ${describeStop(reply.stop)}. That move is legal.` };
    }
    if (isLast) return { at, ...await lastFault(asking, plan, reply) };
    const [news, seen] = [newsOf(asking, reply), read(format, reply, after)];
    const goesOn =
      next && prompts.asks(reply.output) && at + 2 === turns.length && prompts.isOver(next) ||
      shows(format, next, turns[at + 1].after) &&
        (prompts.asks(reply.output) || !settles && next.stop.kind === "waiting");
    if (goesOn) continue;
    if (settles && await hasEnded(asking, plan, reply, at)) return { at };
    const isParting = soundsFinal(news) ||
      !prompts.asks(reply.output) && next?.stop.kind === "exited";
    if (!prompts.isOver(reply) && !(isParting && isSameView(seen, after))) continue;
    if (settles) return { at };
    const mayBeLimit = format.game.mayLimit === true && at >= 2;
    if (mayBeLimit && numbersOf(withNumerals(replies[0].output)).includes(at + 1)) {
      return { at: -at };
    }
    if (seen && numbersIn(after).length > 1 && !isSameView(seen, after)) {
      return {
        at,
        topic: "legal-moves",
        what: `the program showed ${describe(seen)}, and ended the game. It should show ${
          describe(after)
        }.`,
      };
    }
    // The last one can only be taken, so a program may take it for the player.
    const isForced = at + 2 === turns.length &&
      /\b(?:only|must|has to|forced|automatic)/i.test(news);
    const limits = withNumerals(replies[0].output).match(LIMIT)?.map(Number) ?? [];
    const isShort = limits.length > 0 && Math.min(...limits) > at + 2;
    const unsure = isForced || mayBeLimit && !soundsRight(news) && !isShort;
    return { at, topic: "ends", what: "the program ended the game. It was not over yet.", unsure };
  }
  throw new Error("A game has no moves.");
}

const OUT_OF_RANGE = /invalid|not (?:a )?valid|out of (?:range|bounds)/i;

export const drawingOf = ({ output }: Reply): string =>
  linesOf(output).filter((line) => !proseOf(line)).join("\n");
const signsIn = ({ output }: Reply): number => output.replace(/[\p{L}\s]/gu, "").length;

/** What is wrong with the position that a move brought, if anything. */
function boardFault(
  asking: Asking,
  plan: Plan,
  replies: Reply[],
  at: number,
  endsWell: boolean,
): Point | undefined {
  const [{ format }, { before, after }, reply] = [asking, plan.turns[at], replies[at + 1]];
  const [seen, marks] = [read(format, reply, after), format.reader!.marks];
  // A count need not be in every reply, and the last one left may be told in words of its own.
  const isExcused = format.game.shows === "count"
    ? seen ? total(after) <= 1 : endsWell || !refuses(asking, reply, before)
    : !seen && total(after) === 1;
  if (isSameView(seen, after) || isExcused) return;
  const due = `It should show ${describe(after, marks)}.`;
  if (seen && isSameShape(seen, after)) {
    return {
      at,
      topic: "alternates",
      what: `the program showed ${describe(seen, marks)}, with the wrong player's mark. ${due}`,
    };
  }
  // If the game still ends as it should, or the next board is right, only the display was wrong.
  const news = newsOf(asking, reply);
  if ("hint" in after && !seen && OUT_OF_RANGE.test(reply.output)) {
    return {
      at,
      topic: "legal-moves",
      what: "the program refused that guess, which is in the range.",
    };
  }
  const isPassing = shows(format, replies[at + 2], plan.turns[at + 1].after);
  const recovers = endsWell && !hasLetter(news) || "hint" in after || isPassing;
  const topic = recovers ? "shows-position" : "legal-moves";
  if (!seen) {
    // It is a refusal, unless as much was printed as a board takes, and we could not read it.
    const isBare = asksAgain(asking, reply) &&
      signsIn(reply) < 0.8 * Math.min(...replies.slice(0, at + 1).map(signsIn));
    const isDrawn = "grid" in after && linesOf(drawingOf(reply)).length >= after.grid.length;
    const unsure = "hint" in after || isDrawn || !isBare && !refuses(asking, reply, before);
    return {
      at,
      topic,
      what: `${
        unsure ? "the referee found no position in the reply" : "the program showed no new position"
      }. That move is legal. ${due}`,
      unsure,
    };
  }
  if (!recovers && isSameView(seen, before)) {
    return { at, topic, what: "the program did not make that move, which is legal." };
  }
  // A grid that seems wrong in a game that goes right may only be laid out as we do not expect.
  const isUnchanged = drawingOf(reply) === drawingOf(replies[at]) && !mayUseColour(format);
  const unsure = format.reader!.isGuess?.(reply.output) ||
    recovers && "grid" in after && !isUnchanged;
  return { at, topic, what: `the program showed ${describe(seen, marks)}. ${due}`, unsure };
}

export async function matchOf(asking: Asking, plan: Plan, replies: Reply[]): Promise<Match> {
  const { format, prompts } = asking;
  if (replies.length === 1) replies[0].dialogue().failStopped("ask for a move");
  const stop = await stopOf(asking, plan, replies);
  const [last, ending] = [
    Math.abs(stop.at),
    stop.topic || stop.at < 0 ? undefined : replies[stop.at + 1],
  ];
  let point: Point | undefined;
  for (let at = 0; at < last && format.reader && !point; at++) {
    point = boardFault(asking, plan, replies, at, ending !== undefined);
  }
  const { at, topic, what, unsure } = point ?? stop;
  if (!topic) return { ...plan, replies, ending, sound: last + 1 };
  const [reply, { before, after }] = [replies[at + 1], plan.turns[at]];
  // Part of a move may have been typed at a question that does not ask for it.
  const hasStrayed = numbersIn(before).length > 1 &&
    [replies[at].output, ...reply.pieces.slice(0, -1)].some((output) =>
      !prompts.asks(output) && !asksAgain(asking, { ...reply, output })
    );
  // After several guesses, words that are no hint may have begun another round, with another secret.
  const isNewRound = "hint" in before &&
    replies.slice(3, at + 1).some(({ output }) =>
      linesOf(new Prompts(format.asks).news(output)).some((line) =>
        hasLetter(line) && !hintOf(line)
      )
    );
  const story = `${typing(format, plan, at)}, and ${what}`;
  const rivals = doubtsOf(read(format, reply, after));
  return {
    ...plan,
    replies,
    ending: topic === "shows-position" ? ending : undefined,
    sound: at,
    flaw: {
      topic,
      ...suspect(asking, reply, story, unsure || hasStrayed || isNewRound, { rivals }),
    },
  };
}
