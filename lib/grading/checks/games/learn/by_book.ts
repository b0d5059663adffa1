/** Fits a game in which nothing is hidden: each notation is tried on a few of the book's games. */

import { findCounts } from "../../../reading/counts.ts";
import { findGrid } from "../../../reading/grids.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { isSameShape, type Sample } from "../../../reading/views.ts";
import { type Notation, type Plan, playPlans, typedFor } from "../play/format.ts";
import { type Reply, typeOne } from "../play/typing.ts";
import { type Fit, type Fitter, isAligned, type Visit } from "./fits.ts";
import { notationsFor } from "./notations.ts";

/** For one opening. It allows a glance at every notation, and some seventy to be played. */
const MOST_GAMES = 800;

/** Whether a game went on until its last move, and then stopped asking for moves. */
function endsAsDue(replies: Reply[], { turns }: Plan): boolean {
  const prompts = new Prompts(replies.slice(1, -1).map((reply) => reply.output));
  return replies.length === turns.length + 1 && prompts.isOver(replies.at(-1)!);
}

async function fitOf(
  { context, game, run, tried }: Visit,
  notation: Notation,
): Promise<Fit | null> {
  const [start, book] = [
    { seed: run.seed, opening: run.typed, numbers: [], notation },
    game.book([[]]),
  ];
  const plans = [...new Set([...book.slice(0, 6), ...book.slice(-2)])].map((one) => ({
    ...start,
    ...one,
  }));
  // Most notations are refused, and then each move brings the same reply but for its echo.
  const glance = typedFor(plans[0]).slice(0, 4);
  tried.push(await typeOne(context, { ...start, moves: glance }));
  const unechoed = tried.at(-1)!.slice(1)
    .map(({ output }, at) => glance[at].reduce((text, line) => text.replace(line, ""), output));
  if (new Set(unechoed).size < 2 || context.budget.isLow) return null;
  const games = await playPlans(context, plans);
  tried.push(...games);
  const samples = games.map((replies, at): Sample[] =>
    plans[at].turns.slice(0, replies.length).map(({ before }, n) => ({
      output: replies[n].output,
      view: before,
    }))
  );
  const reader = "grid" in samples[0][0].view ? findGrid(samples) : findCounts(samples);
  const ended = games.filter((replies, at) => endsAsDue(replies, plans[at])).length / plans.length;
  if (!reader && ended < 0.5) return null;
  const right = samples.flatMap((all) => all.slice(1))
    .filter(({ output, view }) => reader && isSameShape(reader.read(output, view), view));
  const share = Math.max(
    right.length / plans.flatMap(({ turns }) => turns.slice(1)).length,
    0.7 * ended,
  );
  const [aligned, isPlain] = [isAligned(games), Object.values(game.parts).join() === "amount"];
  // With no position to read, a game that ends when the moves run out proves little.
  const sure = reader
    ? share >= 0.5 || aligned && (isPlain || right.length >= 10)
    : endsAsDue(games.at(-1)!, plans[games.length - 1]) || ended > 0.8;
  const early = samples.flatMap((all) => all.slice(1, 3));
  const made = early.filter((sample) => right.includes(sample));
  const asks = (made.length > 0 ? made : early).map(({ output }) => output);
  const format = {
    context,
    game,
    against: "person" as const,
    starts: [start],
    reader,
    sure,
    asks,
    retries: [],
    proof: {},
  };
  return { format, share, isAligned: aligned };
}

export const fitBook: Fitter = async (visit) => {
  let [best, isNumbered] = [null as Fit | null, false];
  for (const notation of notationsFor(visit.game.parts)) {
    if (visit.context.budget.isLow || best?.share === 1 || visit.tried.length > MOST_GAMES) break;
    if (notation.hasLetters && best?.format.sure && isNumbered) break;
    const fit = await fitOf(visit, notation);
    if (fit && fit.share > (best?.share ?? -1)) [best, isNumbered] = [fit, !notation.hasLetters];
  }
  return best;
};
