/** Finds how to play a program: the opening, notation and reader under which most is as predicted. */

import { findCounts } from "../../../reading/counts.ts";
import { findGrid } from "../../../reading/grids.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { linesOf, questionOf, skeleton } from "../../../reading/text.ts";
import { isSameShape, type Sample } from "../../../reading/views.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import { BLIND_MOVES, learnAsides } from "../asides.ts";
import { type Guess, isPreliminary, searchOpenings, settingGuesses } from "../opening.ts";
import type { Deal } from "../rules/rules.ts";
import { Unplayable } from "../unplayable.ts";
import type { Line } from "./book.ts";
import { type Notation, notationsFor } from "./notations.ts";
import { type Game, type Reply, type Table, typedFor, typeMoves } from "./table.ts";

/** A way to play, and the share of what it predicts that came true. */
export interface Fit {
  table: Table;
  share: number;
  /** Whether the first question is like the later ones, so that the opening is complete. */
  isAligned: boolean;
}

/** A run that may be waiting for the first move, and all that has been typed at it as one. */
export interface Trial {
  context: Context;
  game: Game;
  run: Dialogue;
  tried: Reply[][];
}

export type Fitter = (trial: Trial) => Promise<Fit | null>;

/** The openings that are tried, and how many more once one fits in part. */
const [MOST_VISITS, MOST_AFTER_FIT] = [16, 4];

/** What to ask for, where a program asks how big a pile is. */
const sizesFor = (count: number): number[] =>
  count === 1 ? [21] : [7, 6, 8, 5, 9, 4].slice(0, count);

/** The numbers of a start, until the program shows its own. */
export function presumed(deal: Deal, typed: string[]): number[] {
  if (deal.kind === "fixed") return deal.numbers;
  if (deal.kind !== "asked") return Array(deal.count).fill(Math.ceil((deal.min + deal.max) / 2));
  const given = typed.flatMap((line) => line.split(" ")).map(Number).filter((n) =>
    n > 3 && n < 200
  );
  return given.length >= deal.count ? given.slice(-deal.count) : sizesFor(deal.count);
}

function guessesAt({ deal, parts }: Game, output: string, typed: string[]): Guess[] {
  const [question, menu] = [questionOf(output), linesOf(output).slice(-3).join("\n")];
  const asksMark = /\b(?:symbol|mark|marker|token|piece|letter|character|x\W+(?:or\W+)?o)\b/i;
  const marks = typed.includes("X") ? ["O", "X"] : ["X", "x", "O"];
  const sizes = deal.kind === "asked" ? sizesFor(deal.count) : [];
  const own = deal.kind === "asked"
    ? [...sizes.filter((n) => !typed.includes(String(n))).slice(0, 1), ...sizes.slice(1, 2), 12]
    : deal.kind === "secret"
    ? [typed.includes(String(deal.max)) ? deal.min : deal.max, deal.min]
    : Object.values(parts).filter((size) => size !== "amount");
  const later = isPreliminary(output) ? 1 : 0;
  return [
    ...marks.map((answer, rank) => ({ answer, doubt: (asksMark.test(menu) ? 0.2 : 3) + rank / 2 })),
    ...settingGuesses(question, own).map((one) => ({ ...one, doubt: one.doubt / 2 + later })),
    ...settingGuesses(output, []).map((one) => ({ ...one, doubt: one.doubt + later })),
    ...sizes.length > 1
      ? [sizes.join(" "), `${sizes.length}`].map((answer) => ({ answer, doubt: 1 }))
      : [],
  ];
}

export function isAligned(games: Reply[][]): boolean {
  const later = games.flatMap((game) => game.slice(1, 3)).map(({ output }) => output);
  return new Prompts(later).likeness(games[0][0].output) >= 0.6;
}

/** Whether an answer of the opening was given to the very question that asks for a move. */
function holdsMove({ run, tried }: Trial): boolean {
  const asked = [run, ...tried.flatMap((replies) => replies.slice(1, 2))].map(({ output }) =>
    skeleton(questionOf(output))
  );
  const question = skeleton(questionOf(run.steps.at(-2)?.output ?? ""));
  return question !== "" && asked.filter((one) => one === question).length > 1;
}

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
  const sure = share >= 0.5 || aligned && (isPlain || right.length >= 10);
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

/** For a game in which nothing is hidden. */
export const fitOpenGame: Fitter = async (trial) => {
  let best: Fit | null = null;
  for (const notation of notationsFor(trial.game.parts)) {
    if (trial.context.budget.isLow || best?.share === 1) break;
    if (notation.hasLetters && best?.table.sure && !best.table.notation.hasLetters) break;
    const fit = await fitOf(trial, notation, presumed(trial.game.deal, trial.run.typed));
    if (fit && fit.share > (best?.share ?? -1)) best = fit;
  }
  return best;
};

/** Ends the check because no game could be played. `likeliest` is the best attempt at one. */
function noGame(story: Dialogue, isDeadEnd: boolean, likeliest?: Trial): never {
  const tried = likeliest?.tried ?? [];
  const firsts = tried.flatMap((replies) => replies[1] ?? []);
  if (isDeadEnd && (story.typed.length === 0 || !likeliest)) story.failStopped("ask for a move");
  if (
    [story, ...firsts.map((reply) => reply.dialogue())].every(({ steps }) =>
      steps.every(({ output }) => !output.trim())
    )
  ) {
    story.fail("The program waits for input without printing anything. It should ask for a move.");
  }
  const breaks = (replies: Reply[]): boolean =>
    replies.slice(1, 3).some(({ stop }) => stop.kind !== "waiting");
  if (
    tried.length > 0 && tried.every(breaks) &&
    (isDeadEnd || story.typed.length <= likeliest!.run.typed.length + 4 && !story.waiting)
  ) {
    throw Unplayable.stopped(
      tried[0].at(-1)!.dialogue(),
      "go on with the game, but it did so however a move was typed",
    );
  }
  return (tried[0]?.at(-1)?.dialogue() ?? story).review(
    "The referee could not get a game going. Does it work when you play it?",
  );
}

export async function learn(context: Context, game: Game, fitter: Fitter): Promise<Table> {
  const merit = (fit: Fit | null): number => fit ? fit.share + Number(fit.isAligned) / 2 : -1;
  let [best, visitsLeft] = [null as Fit | null, MOST_VISITS];
  let likeliest: Trial | undefined;
  const { story, isDeadEnd } = await searchOpenings(context, {
    guess: (output, typed) => guessesAt(game, output, typed),
    hesitate: ({ output, typed }) =>
      Promise.resolve(
        isPreliminary(output) || (game.deal.kind === "asked" && !typed.some(Number)) ? 2 : 0,
      ),
    async visit(run) {
      const trial: Trial = { context, game, run, tried: [] };
      likeliest ??= trial;
      let fit = await fitter(trial);
      if (!fit?.table.sure && trial === likeliest) {
        const runs = trial.tried.slice(0, 8).map((replies) => replies.at(-1)!.dialogue());
        if (await learnAsides(context, runs, run.typed.length, BLIND_MOVES)) {
          fit = await fitter(trial);
        }
      }
      if (fit && holdsMove(trial)) return "dead-end";
      if (merit(fit) > merit(best)) best = fit;
      visitsLeft = Math.min(visitsLeft - 1, best?.isAligned ? MOST_AFTER_FIT : MOST_VISITS);
      if (visitsLeft === 0 || context.budget.isLow || (fit && fit.share === 1 && fit.isAligned)) {
        return "stop";
      }
      return fit?.isAligned && fit.table.sure ? "dead-end" : "go-on";
    },
  });
  if (!best || !(best.isAligned || best.share >= 0.7)) noGame(story, isDeadEnd, likeliest);
  return best.table;
}
