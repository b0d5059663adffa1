/** Fits a game in which nothing is hidden: each notation is tried on a few of the book's games. */

import { findCounts } from "../../../reading/counts.ts";
import { findGrid } from "../../../reading/grids.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { isSameShape, type Sample } from "../../../reading/views.ts";
import type { Line } from "./book.ts";
import { type Fit, type Fitter, isAligned, presumed, type Trial } from "./learn.ts";
import { type Notation, notationsFor } from "./notations.ts";
import { type Reply, typedFor, typeMoves } from "./table.ts";

/** For one opening. It allows a glance at every notation, and some seventy to be played. */
const MOST_GAMES = 800;

/** Whether a game went on until its last move, and then stopped asking for moves. */
function endsAsDue(replies: Reply[], { plies }: Line): boolean {
  const { stop, output } = replies.at(-1)!;
  const prompts = new Prompts(replies.slice(1, -1).map((reply) => reply.output));
  return replies.length === plies.length + 1 &&
    (stop.kind === "exited" || prompts.isOver({ stop, output }));
}

async function fitOf(trial: Trial, notation: Notation, numbers: number[]): Promise<Fit | null> {
  const { context, game, run: { seed, typed: opening } } = trial;
  const book = game.book(numbers);
  const probes = [...new Set([...book.slice(0, 6), ...book.slice(-2)])];
  const table = {
    context,
    game,
    opening,
    notation,
    numbers,
    bouts: book.map((line) => ({ seed, line })),
  };
  const scripts = probes.map((line) => ({ seed, moves: typedFor(table, line) }));
  // Most notations are refused, and then each move brings the same reply but for its echo.
  const glance = scripts[0].moves.slice(0, 4);
  const [first] = await typeMoves(table, [{ seed, moves: glance }]);
  trial.tried.push(first);
  const unechoed = first.slice(1).map(({ output }, at) =>
    glance[at].reduce((text, line) => text.replace(line, ""), output)
  );
  if (new Set(unechoed).size < 2 || context.budget.isLow) return null;
  const games = await typeMoves(table, scripts);
  trial.tried.push(...games);
  const samples = games.map((replies, at): Sample[] => {
    const views = [probes[at].plies[0].before, ...probes[at].plies.map(({ after }) => after)];
    return replies.slice(0, views.length - 1).map(({ output }, n) => ({ output, view: views[n] }));
  });
  const reader = "grid" in samples[0][0].view ? findGrid(samples) : findCounts(samples);
  const ended = games.filter((replies, at) => endsAsDue(replies, probes[at])).length /
    probes.length;
  if (!reader && ended < 0.5) return null;
  const right = samples.flatMap((all) => all.slice(1))
    .filter(({ output, view }) => reader && isSameShape(reader.read(output, view), view));
  const shown = right.length / probes.flatMap(({ plies }) => plies.slice(1)).length;
  const share = Math.max(shown, 0.7 * ended);
  const aligned = isAligned(games);
  const isPlain = Object.values(game.parts).join() === "amount";
  // With no position to read, a game that ends when the moves run out proves little.
  const sure = reader
    ? share >= 0.5 || aligned && (isPlain || right.length >= 10)
    : endsAsDue(games.at(-1)!, probes[games.length - 1]) || ended > 0.8;
  const fit = { table: { ...table, reader, sure }, share, isAligned: aligned };

  // Counts are what the program chose or made of our answer, so see what its first move leaves.
  const [{ before, after }] = probes[0].plies;
  const seen = reader && games[0][1] && reader.read(games[0][1].output);
  if (share === 1 || !seen || !("counts" in seen && "counts" in before && "counts" in after)) {
    return fit;
  }
  const own = seen.counts.map((n, at) => n + before.counts[at] - after.counts[at]);
  const isNew = String(own) !== String(numbers) &&
    String(numbers) === String(presumed(game.deal, opening));
  if (!game.rules || !isNew || own.some((n) => n < 1 || n > 200)) return fit;
  const other = await fitOf(trial, notation, own);
  return other && other.share > share ? other : fit;
}

export const fitOpenGame: Fitter = async (trial) => {
  let best: Fit | null = null;
  for (const notation of notationsFor(trial.game.parts)) {
    if (trial.context.budget.isLow || best?.share === 1 || trial.tried.length > MOST_GAMES) break;
    if (notation.hasLetters && best?.table.sure && !best.table.notation.hasLetters) break;
    const fit = await fitOf(trial, notation, presumed(trial.game.deal, trial.run.typed));
    if (fit && fit.share > (best?.share ?? -1)) best = fit;
  }
  return best;
};
