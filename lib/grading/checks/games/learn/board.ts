/** Learns a board that always starts alike: each notation is tried on a few of the book's games. */

import { findCounts } from "../../../reading/counts.ts";
import { findGrid } from "../../../reading/grids.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { isSameShape, type Sample } from "../../../reading/views.ts";
import { type Notation, type Plan, typedFor } from "../play/format.ts";
import { type Reply, unechoed } from "../play/typing.ts";
import { notationsFor } from "./notations.ts";
import { type Fit, type Fitter, isAligned, type Study, tryGames } from "./study.ts";
import { failIfInert } from "./unplayable.ts";

/** For one opening. It allows a glance at every notation, and over a hundred to be played. */
const MOST_GAMES = 1400;

/** Whether a game went on until its last move, and then stopped asking for moves. */
function endsAsDue(replies: Reply[], { turns }: Plan): boolean {
  const prompts = new Prompts(replies.slice(1, -1).map((reply) => reply.output));
  return replies.length === turns.length + 1 && prompts.isOver(replies.at(-1)!);
}

async function fitOf(study: Study, notation: Notation): Promise<Fit | null> {
  const { context, game, run: { seed, typed: opening } } = study;
  const [start, book] = [{ seed, opening, numbers: [], notation }, game.book([[]])];
  const short = book.toSorted((a, b) => a.turns.length - b.turns.length).slice(0, 2);
  const plans = [...new Set([...book.slice(0, 6), ...short])].map((one) => ({ ...start, ...one }));
  // Most notations are refused, and then each move brings the same reply but for its echo.
  const moves = typedFor({ ...start, ...short[0] });
  const [glance] = await tryGames(study, [{ moves }]);
  if (new Set(unechoed(glance, moves)).size < 2 || context.budget.isLow) return null;
  const games = await tryGames(study, plans.map((plan) => ({ moves: typedFor(plan) })));
  const samples = games.map((replies, at): Sample[] =>
    plans[at].turns.slice(0, replies.length)
      .map(({ before }, n) => ({ output: replies[n].output, view: before }))
  );
  const reader = "grid" in samples[0][0].view ? findGrid(samples) : findCounts(samples);
  const ends = games.map((replies, at) => endsAsDue(replies, plans[at]));
  const ended = ends.filter(Boolean).length / plans.length;
  if (!reader && ended < 0.5) return null;
  const right = samples.flatMap((all) => all.slice(1))
    .filter(({ output, view }) => reader && isSameShape(reader.read(output, view), view));
  const shown = right.length / plans.flatMap(({ turns }) => turns.slice(1)).length;
  // Other answers before the game may give each player a mark of their own.
  const isOneMark = opening.length > 0 && new Set(reader?.marks).size === 1;
  const share = Math.max(shown * (isOneMark ? 0.9 : 1), 0.7 * ended);
  // A question left before the game would have taken a move, and put most positions out.
  const firsts = samples.filter(([, first]) => right.includes(first)).length / plans.length;
  const aligned = Math.max(shown, firsts) >= 0.8 || isAligned(games);
  // If the board has a mark already, an answer in the opening was a move.
  const [{ output, view }] = samples[0];
  const seen = opening.length > 0 && "grid" in view && shown < 0.8 && reader?.read(output, view);
  if (seen && !isSameShape(seen, view)) return null;
  // With no position to read, a game that ends when the moves run out proves little.
  const isProved = reader
    ? share >= 0.5 || aligned && (`${Object.values(game.parts)}` === "amount" || right.length >= 10)
    : ends.slice(plans.length - 2).includes(true);
  // A size that was typed may have made the board larger than the part of it that is read.
  const isResized = opening.some((line) => +line > 2 && !Object.values(game.parts).includes(+line));
  const early = samples.flatMap((all) => all.slice(1, 3));
  const made = early.filter((sample) => right.includes(sample));
  const asks = (made.length > 0 ? made : early).map(({ output }) => output);
  const sure = isProved && (share === 1 || !isResized);
  return { starts: [start], reader, asks, sure, share, isAligned: aligned };
}

export const fitBoard: Fitter = async (study) => {
  study.explain = (someFit) => failIfInert(study, someFit);
  let [best, isNumbered] = [null as Fit | null, false];
  for (const notation of notationsFor(study.game.parts)) {
    if (study.context.budget.isLow || best?.share === 1 || study.tried.length > MOST_GAMES) break;
    if (notation.hasLetters && best?.sure && isNumbered) break;
    const fit = await fitOf(study, notation);
    if (fit && fit.share! > (best?.share ?? -1)) [best, isNumbered] = [fit, !notation.hasLetters];
  }
  return best;
};
