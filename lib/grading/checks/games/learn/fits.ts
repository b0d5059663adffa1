/** For a game that always starts alike: the opening, notation and reader that predict the most. */

import { Prompts } from "../../../reading/prompts.ts";
import { linesOf, questionOf, skeleton } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import { keepingAsides, learnAsides } from "../play/asides.ts";
import type { Format, Game } from "../play/format.ts";
import type { Reply } from "../play/typing.ts";
import { type Guess, isPreliminary, searchOpenings, settingGuesses } from "./opening.ts";
import { failIfFirstMoveStops, failIfLifeless, noGame } from "./unplayable.ts";

/** A way to play, and the share of what it predicts that came true. */
export interface Fit {
  format: Format;
  share: number;
  /** Whether the first question is like the later ones, so that the opening is complete. */
  isAligned: boolean;
}

/** A run that may be waiting for the first move, and all that has been typed at it as one. */
export interface Visit {
  context: Context;
  game: Game;
  run: Dialogue;
  tried: Reply[][];
}

export type Fitter = (visit: Visit) => Promise<Fit | null>;

/** The openings that are tried, how many more once one fits in part, and the games in all. */
const [MOST_VISITS, MOST_AFTER_FIT, MOST_TRIED] = [16, 4, 4000];

const LEAST = /\b(?:min\w*|lower|lowest|smallest)\b/i;
const PERSON = /\b(?:human|friend|person|pvp|multi\w*)\b/gi;
const COMPUTER = /\b(?:ai|bot|cpu|computer)\b/i;
const MARK = /\b(?:symbol|sign|mark|marker|token|piece|letter|character|x\W+(?:or\W+)?o)\b/i;
const MOVE = /\b(?:row|col\w*|cell|position|square|spot|slot|move|place|where|guess)\b/i;

const asksMark = (output: string): boolean => MARK.test(linesOf(output).slice(-3).join("\n"));

/** Whether a question sounds like anything but the one for a move. */
const comesFirst = (output: string): boolean =>
  isPreliminary(output) || asksMark(output) && !MOVE.test(linesOf(output).slice(-2).join("\n"));

function guessesAt({ deal, parts }: Game, output: string, typed: string[]): Guess[] {
  const question = questionOf(output);
  const marks = typed.includes("X") ? ["O", "X"] : ["X", "x", "O"];
  const own = deal.kind === "secret"
    ? [typed.includes(String(deal.max)) || LEAST.test(question) ? deal.min : deal.max, deal.min]
    : Object.values(parts).filter((size) => size !== "amount");
  const later = isPreliminary(output) ? 1 : 0;
  return [
    ...marks.map((answer, rank) => ({ answer, doubt: (asksMark(output) ? 0.2 : 3) + rank / 2 })),
    ...[...question.match(PERSON) ?? [], ...COMPUTER.test(question) ? ["n", "N", "no"] : []]
      .map((answer, rank) => ({ answer, doubt: rank / 4 })),
    ...settingGuesses(question, own).map((one) => ({ ...one, doubt: one.doubt / 2 + later })),
    ...settingGuesses(output, []).map((one) => ({ ...one, doubt: one.doubt + later })),
  ];
}

const laterOutputs = (games: Reply[][]): string[] =>
  games.flatMap((game) => game.slice(1, 3)).map(({ output }) => output);

export const isAligned = (games: Reply[][]): boolean =>
  new Prompts(laterOutputs(games)).likeness(games[0][0].output) >= 0.6;

/** Whether an answer of the opening was given to the very question that asks for a move. */
function holdsMove({ run, tried }: Visit): boolean {
  const asked = [run, ...tried.flatMap((replies) => replies.slice(1, 2))]
    .map(({ output }) => skeleton(questionOf(output)));
  const question = skeleton(questionOf(run.steps.at(-2)?.output ?? ""));
  return question !== "" && asked.filter((one) => one === question).length > 1;
}

export async function searchFits(context: Context, game: Game, fitter: Fitter): Promise<Format> {
  const merit = (fit: Fit | null): number => fit ? fit.share + Number(fit.isAligned) / 2 : -1;
  let [best, visitsLeft, triesLeft] = [null as Fit | null, MOST_VISITS, MOST_TRIED];
  let likeliest: Visit | undefined;
  const search = await searchOpenings(context, {
    guess: (output, typed) => guessesAt(game, output, typed),
    hesitate: ({ output }) => Promise.resolve(comesFirst(output) ? 2 : 0),
    async visit(run) {
      const visit: Visit = { context, game, run, tried: [] };
      likeliest ??= visit;
      let fit = await fitter(visit);
      if (!fit?.format.sure && MOST_VISITS - visitsLeft < MOST_AFTER_FIT) {
        const runs = visit.tried.slice(0, 8).map((replies) => replies.at(-1)!.dialogue());
        const refit = async () =>
          await learnAsides(visit, runs, run.typed.length) ? fitter(visit) : fit;
        fit = await keepingAsides(context, refit, Boolean);
      }
      triesLeft -= visit.tried.length;
      if (fit && holdsMove(visit)) return "dead-end";
      if (merit(fit) > merit(best)) best = fit;
      visitsLeft = Math.min(
        visitsLeft - 1,
        best?.isAligned && best.share >= 0.5 ? MOST_AFTER_FIT : MOST_VISITS,
      );
      const isSpent = visitsLeft === 0 || triesLeft <= 0 || context.budget.isLow;
      if (isSpent || fit?.share === 1 && fit.isAligned) return "stop";
      return fit?.isAligned && fit.format.sure ? "dead-end" : "go-on";
    },
  });
  if (best && (best.isAligned || best.share >= 0.7)) return best.format;
  const seconds = likeliest?.tried.map((replies) => replies.slice(0, 3).at(-1)!) ?? [];
  // Other answers before the game may have led somewhere, unless the likeliest all stop it too.
  if (
    !search.story.waiting && search.story.typed.length <= (likeliest?.run.typed.length ?? 0) + 4
  ) {
    failIfLifeless(seconds, 1);
  }
  if (likeliest && game.shows === "board" && !comesFirst(likeliest.run.output)) {
    await failIfFirstMoveStops(context, likeliest.run);
  }
  return noGame(search, seconds[0]?.dialogue());
}
