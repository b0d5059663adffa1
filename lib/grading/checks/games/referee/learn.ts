/** Finds how to play a program: the opening, notation and reader under which most is as predicted. */

import { Prompts } from "../../../reading/prompts.ts";
import { linesOf, numbersOf, questionOf, skeleton } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import { BLIND_MOVES, learnAsides } from "../asides.ts";
import { type Guess, isPreliminary, searchOpenings, settingGuesses } from "../opening.ts";
import type { Deal } from "../rules/rules.ts";
import { Unplayable } from "../unplayable.ts";
import type { Game, Reply, Table } from "./table.ts";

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

/** The openings that are tried, how many more once one fits in part, and the games in all. */
const [MOST_VISITS, MOST_AFTER_FIT, MOST_TRIED] = [16, 4, 4000];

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
      ? [sizes.join(" "), `${sizes.length}`].map((answer) => ({ answer, doubt: 0.7 }))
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
      "go on with the game. The same happened however a move was typed",
    );
  }
  return (tried[0]?.at(-1)?.dialogue() ?? story).review(
    "The referee could not get a game going. Does it work when you play it?",
  );
}

export async function learn(context: Context, game: Game, fitter: Fitter): Promise<Table> {
  const merit = (fit: Fit | null): number => fit ? fit.share + Number(fit.isAligned) / 2 : -1;
  let [best, visitsLeft, triesLeft] = [null as Fit | null, MOST_VISITS, MOST_TRIED];
  let likeliest: Trial | undefined;
  const { story, isDeadEnd } = await searchOpenings(context, {
    guess: (output, typed) => guessesAt(game, output, typed),
    hesitate: ({ output, typed }) =>
      Promise.resolve(
        isPreliminary(output) ||
          (game.deal.kind === "asked" && numbersOf(typed.join(" ")).length < game.deal.count)
          ? 2
          : 0,
      ),
    async visit(run) {
      const trial: Trial = { context, game, run, tried: [] };
      likeliest ??= trial;
      let fit = await fitter(trial);
      // Small guesses are all answered alike, which would make the question for one look like an aside.
      if (!fit?.table.sure && trial === likeliest && game.deal.kind !== "secret") {
        const runs = trial.tried.slice(0, 8).map((replies) => replies.at(-1)!.dialogue());
        if (await learnAsides(context, runs, run.typed.length, BLIND_MOVES)) {
          fit = await fitter(trial);
        }
      }
      triesLeft -= trial.tried.length;
      if (fit && holdsMove(trial)) return "dead-end";
      if (merit(fit) > merit(best)) best = fit;
      visitsLeft = Math.min(visitsLeft - 1, best?.isAligned ? MOST_AFTER_FIT : MOST_VISITS);
      const isSpent = visitsLeft === 0 || triesLeft <= 0 || context.budget.isLow;
      if (isSpent || fit?.share === 1 && fit.isAligned) return "stop";
      return fit?.isAligned && fit.table.sure ? "dead-end" : "go-on";
    },
  });
  if (!best || !(best.isAligned || best.share >= 0.7)) noGame(story, isDeadEnd, likeliest);
  return best.table;
}
