/** Compares a game in which an illegal move was typed with its twin, in which none was. */

import { soundsFinal } from "../../../reading/endings.ts";
import { passesTurn } from "../../../reading/players.ts";
import { gistOf } from "../../../reading/text.ts";
import { isSameShape, isSameView, numbersIn, type View } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import { isPause } from "./asides.ts";
import { asksSecond, type Attempt } from "./attempt.ts";
import { linesFor } from "./format.ts";
import { read } from "./match.ts";
import { announced } from "./naming.ts";
import { describe } from "./stories.ts";
import { moverIn } from "./survey.ts";
import type { Reply } from "./typing.ts";

/**
 * What came of an illegal move. After the first three it was not made. `upset`: but the game later
 * went otherwise. `misawarded`: the questions stayed right, and the winner did not. `trapped`: only
 * the amount is asked for again, and none can be legal.
 */
export type Outcome =
  | ("accepted" | "stopped" | "unclear")
  | ("refused" | "lost-turn" | "upset" | "misawarded" | "trapped");

/** A kind of event, the reply that shows it, the end of its story, and any position that it cites. */
export type Event<Kind = Outcome> = [kind: Kind, reply: Reply, what: string, seen?: View | null];
export type Departure = Event<"stop" | "board" | "end" | "turn" | "winner">;

/** The first way in which a game departs from its twin. */
export function departure({ survey, match, at }: Attempt, replies: Reply[]): Departure | undefined {
  const [{ format, prompts }, refusal] = [survey, replies[at + 1]];
  if (!replies[at + 2]) return ["stop", replies.at(-1)!, ""];
  for (let n = at; n < match.sound; n++) {
    const [reply, usual, { after }] = [replies[n + 2], match.replies[n + 1], match.turns[n]];
    const [{ stop, output }, isEnd] = [reply, usual === match.ending];
    if (output === usual.output && stop.kind === usual.stop.kind) continue;
    if ("message" in stop) return ["stop", reply, `the program later ${describeStop(stop)}`];
    const [seen, due] = [reply, usual].map((one) => read(format, one, after));
    const isOff = !isEnd && due && !isSameView(seen, due) &&
      (seen || format.game.shows !== "count" || output === refusal.output);
    if (isOff && !prompts.isOver(reply)) {
      const [was, should] = [seen ?? due, due].map((view) => describe(view, format.reader!.marks));
      const what = seen ? `left ${was}, in place of ${should}` : "was not made";
      return [
        isSameShape(seen, due) ? "turn" : "board",
        reply,
        `the next legal move ${what}`,
        seen,
      ];
    }
    if (prompts.isOver(reply) !== prompts.isOver(usual) || stop.kind !== usual.stop.kind) {
      const when = isEnd && stop.kind === "waiting" ? "late" : "soon";
      return ["end", reply, `the game ended too ${when}`];
    }
    if (!isEnd && moverIn(survey, reply) + moverIn(survey, usual) === 1) {
      return ["turn", reply, "the other player had the next move"];
    }
    if (!isEnd) continue;
    if (`${[usual, reply].map((one) => announced(survey, match, one)).sort()}` === "right,wrong") {
      return ["winner", reply, "it counted as a turn: the game went to the other player"];
    }
  }
}

/** A coin that will not move after a refusal may have been moved by it. Moving another shows that. */
async function madeInPart(made: Attempt): Promise<Event | undefined> {
  const { survey, match: { turns, notation }, at, move } = made;
  const [{ before }, other] = [turns[at], turns[at].free.findLast((coin) => coin !== move?.[0])];
  if (!made.isPlain || made.isFirstBad || !move || !other || !("squares" in before)) return;
  const lines = linesFor(notation, notation.words([other, 1], before)!);
  const reply = (await made.run(made.bad, lines))[at + 2];
  const shown = read(survey.format, reply);
  const due = before.squares.with(other - 1, before.squares[other - 1] - 1);
  const gone = due.filter((square) => !numbersIn(shown).includes(square));
  if (!shown || `${gone}` !== `${due[move[0] - 1]}`) return;
  return ["accepted", reply, `it was made in part: the next board had ${describe(shown)}`, shown];
}

/** Why a game went on in no way. `replies` and their departure are of the likeliest. */
export async function whyStalled(made: Attempt, replies: Reply[], why: Departure): Promise<Event> {
  const { survey, match, at, refusal, complains, isPlain, insists } = made;
  const [{ format, prompts }, [kind, reply, what, shown]] = [survey, why];
  const [{ before, after }, next] = [match.turns[at], replies[at + 2]];
  const [isCount, isOneWord] = [format.game.shows === "count", made.good.length === 1];
  const isBlind = !made.seen && format.reader !== null;
  if (!made.seen && prompts.isOver(refusal) && soundsFinal(refusal.output)) {
    return ["accepted", refusal, "the program ended the game"];
  }
  const opening = format.sample.steps.slice(0, match.opening.length).map(gistOf).filter(Boolean);
  if (opening.includes(gistOf(refusal)) && !isPlain && !isPause(refusal.output)) {
    return ["stopped", refusal, "the program left the game, and went back to an earlier question"];
  }
  const isUnderstood = isPlain || insists || isOneWord;
  if (made.later && !isUnderstood || made.isLenient && kind !== "stop") {
    return ["unclear", reply, what];
  }
  const isSpoilt = prompts.isOrdinary(refusal.output) &&
    (isPlain || prompts.isOrdinary(next.output));
  if (isBlind && !isCount && isSpoilt) {
    return ["accepted", refusal, "the game went on as after a legal move, with its board spoilt"];
  }
  const hasStopped = next.stop.kind !== "waiting" && reply === next && !soundsFinal(next.output);
  if (hasStopped && (isUnderstood || !made.move)) {
    return ["stopped", next, `at the next legal move the program ${describeStop(next.stop)}`];
  }
  const isTrap = insists && made.isStuck && asksSecond(survey, next.output) &&
    asksSecond(survey, (await made.run([...made.bad, "0"])).at(-1)!.output);
  if (isTrap) return ["trapped", next, "the program keeps asking how many, and none can be legal"];
  if (isOneWord && kind !== "stop" && (shown || kind === "end")) {
    return complains && replies.slice(at + 2).every(({ output }) => output === refusal.output)
      ? ["stopped", next, "the program then refused even a legal move"]
      : [isCount || !complains ? "accepted" : "upset", reply, what];
  }
  if (isPlain && !insists && !made.mayBeLeftover && shown && !isSameView(shown, before)) {
    return ["accepted", reply, what, shown];
  }
  const isPassed = !made.later && passesTurn(match.replies[at].output, refusal.output);
  if (isBlind && isPassed && !read(format, next, after)) {
    return ["accepted", refusal, "the turn passed, and the board was spoilt"];
  }
  return await madeInPart(made) ??
    ["unclear", reply, "the referee could not get the game going again"];
}
