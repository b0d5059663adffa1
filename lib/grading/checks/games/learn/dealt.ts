/** For a game that deals a board: the opening, and the players' names in it. */

import { numbersOf, questionOf } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import { type Dialogue, replay } from "../../dialogue.ts";
import { keepingAsides, learnAsides } from "../play/asides.ts";
import { type Format, type Game, plansOf, playPlans } from "../play/format.ts";
import { outputSoFar, soundStarts } from "../play/starts.ts";
import { findNames } from "./names.ts";
import { type Guess, isPreliminary, searchOpenings, settingGuesses } from "./opening.ts";
import { type Probe, probesMade } from "./probes.ts";
import { failIfFrozen, failIfLifeless, failIfUnmoved, noGame } from "./unplayable.ts";

/** An opening after which a game may have begun, and what some starts printed by then. */
export interface Study {
  context: Context;
  game: Game;
  opening: string[];
  runs: Dialogue[];
  starts: string[];
  /** The probes of each way to type a move, the likeliest first. */
  tried: Probe[][];
  /** Ends the check on what was seen, if no opening does better. */
  explain?(): void;
  /** Whether some move was seen to change the board. */
  hasMoved?: boolean;
}

const [STARTS, MOST_STUDIES] = [48, 8];
const MOVE = /\b(?:move|slide|turn|which coin|piles?|heaps?|rows?|sticks)\b/i;
const SETTING = /\b(?:how many coins|how (?:long|big)|number of (?:coins|squares)|length|size)\b/i;

/** What to ask for, where a program asks how big its piles are. */
const SIZES = [7, 6, 8, 5, 9, 4];

function guessesAt({ deal }: Game, output: string, typed: string[]): Guess[] {
  if (deal.kind === "asked") {
    const sizes = SIZES.slice(0, deal.count);
    const next = sizes.filter((size) => !typed.includes(`${size}`)).slice(0, 1);
    return [
      ...next.map((size) => ({ answer: `${size}`, doubt: Number(isPreliminary(output)) })),
      ...[sizes.join(" "), `${deal.count}`].map((answer) => ({ answer, doubt: 0.7 })),
    ];
  }
  // A strip must have room for its coins.
  const isCount = /coins/i.test(questionOf(output)) &&
    !/squares|spaces|long|length/i.test(questionOf(output));
  return settingGuesses(output, deal.kind !== "free" ? [] : isCount ? [4, 3] : [14, 10, 4]);
}

/** The format, with our players' names typed where a name is seen to come back. */
async function withNames(format: Format): Promise<Format> {
  const { context, starts: [{ opening }] } = format;
  if (opening.every((answer) => answer === "")) return format;
  // The names may be shown only for the winner, so each player must win a game.
  const plans = [...Map.groupBy(plansOf(format), ({ result }) => result).values()].map(([plan]) =>
    plan
  );
  const games = (await playPlans(context, plans)).map((replies) => replies.at(-1)!.dialogue())
    .map(({ seed, typed }) => ({ seed, answers: typed.slice(opening.length) }));
  const named = await findNames(context, opening, games);
  const starts = format.starts.map((start) => ({ ...start, opening: named.opening }));
  const asks =
    (await playPlans(context, plans.map((plan) => ({ ...plan, opening: named.opening }))))
      .flatMap((replies, at) => replies.slice(1, Math.min(3, plans[at].turns.length - 1)))
      .filter(({ stop }) => stop.kind === "waiting").map(({ output }) => output);
  const isRenamed = String(named.opening) !== String(opening);
  return {
    ...format,
    starts,
    asks: [...format.asks, ...isRenamed ? asks : []],
    proof: { names: named.names },
  };
}

/** Studies one opening after another. The game has most likely begun where starts begin to differ. */
export async function searchDealt(
  context: Context,
  game: Game,
  learnFrom: (study: Study) => Promise<Format | null>,
): Promise<Format> {
  // One stick can always be taken from the first pile, but a coin may be stuck.
  const [studies, sure] = [[] as Study[], game.shows === "piles" ? 1 : 8];
  let format = null as Format | null;
  const search = await searchOpenings(context, {
    guess: (output, typed) => guessesAt(game, output, typed),
    async hesitate({ typed, output }) {
      const [starts, question] = [await soundStarts(context, typed, 6), questionOf(output)];
      const isDealt = game.deal.kind === "asked"
        ? numbersOf(typed.join(" ")).length >= game.deal.count
        : game.deal.kind === "fixed" || new Set(starts.map((start) => outputSoFar(start))).size > 1;
      const isOther = !MOVE.test(question) && (isPreliminary(output) || SETTING.test(question));
      // An answer that was taken for a move, and refused, is no part of an opening.
      return 2.5 * Number(!isDealt) + 1.5 * Number(isOther) + typed.length / 100;
    },
    async visit({ typed: opening }) {
      const runs = await soundStarts(context, opening, STARTS);
      const study = {
        context,
        game,
        opening,
        runs,
        starts: runs.map((run) => outputSoFar(run)),
        tried: [],
      };
      const blind = [["1", "1"], ["2", "1"], ["3", "1"], ["1 1"], ["2 1"], ["3 1"], ["A", "1"]]
        .map((lines, at) => ({
          seed: runs[at % runs.length].seed,
          answers: [...opening, ...lines, ...lines],
        }));
      studies.push(study);
      format = await keepingAsides(context, async () => {
        if (context.budget.runaways === 0) {
          await learnAsides(study, await replay(context, blind), opening.length);
        }
        return await learnFrom(study);
      }, Boolean);
      return format || studies.length >= MOST_STUDIES ? "stop" : "go-on";
    },
  }).catch((verdict) => {
    // If the search has used up the exercise's time, what it had seen is still evidence.
    if (context.budget.isLow) failIfLifeless(context.once(probesMade), sure);
    throw verdict;
  });
  if (format) return await withNames(format);
  const { tried = [], starts = [], explain, hasMoved } = studies.at(0) ?? {};
  failIfLifeless(tried.flat(), sure);
  explain?.();
  for (const probes of tried) failIfFrozen(probes, starts);
  if (!hasMoved) failIfUnmoved(tried.flat(), starts);
  return noGame(search, tried[0]?.[0]?.dialogue());
}
