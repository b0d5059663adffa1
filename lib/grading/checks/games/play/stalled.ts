/** Why a game could not be brought to go on, in any way, after an illegal move. */

import { soundsFinal } from "../../../reading/endings.ts";
import { passesTurn } from "../../../reading/players.ts";
import { isSameView, numbersIn } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import { asksSecond, type Attempt, concluded, type Trial } from "./attempt.ts";
import type { Departure } from "./departure.ts";
import { linesFor } from "./format.ts";
import { read } from "./match.ts";
import { describe } from "./stories.ts";
import type { Reply } from "./typing.ts";

/** A coin that will not move after a refusal may have been moved by it. Moving another shows that. */
async function madeInPart(made: Attempt): Promise<Trial | undefined> {
  const { survey, match: { turns, notation }, at, move } = made;
  const { before, free } = turns[at];
  const other = free.findLast((coin) => coin !== move?.[0]);
  if (!made.isPlain || made.isFirstBad || !move || !other || !("squares" in before)) return;
  const reply =
    (await made.run(made.bad, linesFor(notation, notation.words([other, 1], before)!)))[at + 2];
  const shown = reply && survey.format.reader!.read(reply.output);
  const due = before.squares.with(other - 1, before.squares[other - 1] - 1);
  const gone = due.filter((square) => !numbersIn(shown).includes(square));
  if (!shown || String(gone) !== `${due[move[0] - 1]}`) return;
  return concluded(
    made,
    "accepted",
    reply,
    `it was made in part: the next board showed ${describe(shown)}`,
    shown,
  );
}

/** `replies` and `wrong` are of the likeliest way to go on. */
export async function whyStalled(
  made: Attempt,
  replies: Reply[],
  wrong: Departure,
): Promise<Trial> {
  const { survey, match, at, refusal, seen, complains, isPlain, insists } = made;
  const [{ format, prompts }, { before, after }, next] = [survey, match.turns[at], replies[at + 2]];
  const [isCount, isOneWord] = [format.game.shows === "count", made.good.length === 1];
  const isRepeated = made.later.length > 0;
  if (!seen && prompts.isOver(refusal) && soundsFinal(refusal.output)) {
    return concluded(made, "accepted", refusal, "the program ended the game");
  }
  if (isRepeated && !isOneWord && !isPlain && !insists || made.isLenient && wrong.kind !== "stop") {
    return concluded(made, "unclear", wrong.reply, wrong.what);
  }
  const isBlind = !seen && format.reader !== null;
  if (
    isBlind && !isCount && prompts.isOrdinary(refusal.output) &&
    (isPlain || prompts.isOrdinary(next.output))
  ) {
    return concluded(
      made,
      "accepted",
      refusal,
      "the program went on as after a legal move, and its board was spoilt",
    );
  }
  const wasUnderstood = isPlain || insists || !made.move || isOneWord;
  if (
    next.stop.kind !== "waiting" && wrong.reply === next && !soundsFinal(next.output) &&
    wasUnderstood
  ) {
    return concluded(
      made,
      "stopped",
      next,
      `at the next legal move the program ${describeStop(next.stop)}`,
    );
  }
  const isTrap = insists && made.isStuck && asksSecond(survey, next.output) &&
    asksSecond(survey, (await made.run([...made.bad, "0"])).at(-1)!.output);
  if (isTrap) {
    return concluded(
      made,
      "trapped",
      next,
      "the program keeps asking how many, and no answer can be legal",
    );
  }
  if (isOneWord && wrong.kind !== "stop" && (wrong.seen || wrong.kind === "end")) {
    return complains && replies.slice(at + 2).every(({ output }) => output === refusal.output)
      ? concluded(made, "stopped", next, "the program then refused even a legal move")
      : concluded(made, isCount || !complains ? "accepted" : "upset", wrong.reply, wrong.what);
  }
  if (isPlain && !insists && !made.mayBeLeftover && wrong.seen && !isSameView(wrong.seen, before)) {
    return concluded(made, "accepted", wrong.reply, wrong.what, wrong.seen);
  }
  if (
    isBlind && !isRepeated && !read(format, next, after) &&
    passesTurn(match.replies[at].output, refusal.output)
  ) {
    return concluded(made, "accepted", refusal, "the turn passed, and the board was spoilt");
  }
  return await madeInPart(made) ??
    concluded(made, "unclear", wrong.reply, "the referee could not get the game going again");
}
