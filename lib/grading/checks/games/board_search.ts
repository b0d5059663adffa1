/** Finds the opening of a game that deals a board, and the players' names in it. */

import { questionOf } from "../../reading/text.ts";
import type { Context } from "../context.ts";
import { replay } from "../dialogue.ts";
import { BLIND_MOVES, keepingAsides, learnAsides } from "./asides.ts";
import type { Game } from "./match.ts";
import { findNames } from "./names.ts";
import { isPreliminary, outputSoFar, type Search, searchOpenings, type Seeker } from "./opening.ts";
import { fixedRandom, soundStarts } from "./starts.ts";
import { fromTheLeft, matches, playOut } from "./survey.ts";
import { type SignsOfLife, unlessLifeless } from "./unplayable.ts";

interface BoardSeeker extends Pick<Seeker, "guess"> {
  signs: SignsOfLife;
  /** Words that make a question likelier to be for a move. */
  move: RegExp;
  /** Tries to learn the game from what some starts printed. Says whether it has. */
  study(opening: string[], starts: string[], seeds: number[]): Promise<boolean>;
}

const STARTS = 48;
const MOST_STUDIES = 8;
const SETTING = /\b(?:how many coins|how (?:long|big)|number of (?:coins|squares)|length|size)\b/i;

/** Studies one opening after another. The game has most likely begun where starts begin to differ. */
export function searchBoards(context: Context, seeker: BoardSeeker): Promise<Search> {
  let studies = 0;
  const search = searchOpenings(context, {
    guess: seeker.guess,
    async hesitate({ typed, output }) {
      const starts = await soundStarts(context, typed, 6);
      const varies = new Set(starts.map((start) => outputSoFar(start))).size > 1;
      const question = questionOf(output);
      const isOther = !seeker.move.test(question) &&
        (isPreliminary(output) || SETTING.test(question));
      // An answer that was taken for a move, and refused, is no part of an opening.
      return 2.5 * Number(!varies) + 1.5 * Number(isOther) + typed.length / 100;
    },
    async visit({ typed }) {
      const starts = await soundStarts(context, typed, STARTS);
      const seeds = starts.map(({ seed }) => seed);
      const blind = [["1", "1"], ["2", "1"], ["3", "1"], ["1 1"], ["2 1"], ["3 1"], ["A", "1"]]
        .map((lines, i) => ({
          seed: seeds[i % seeds.length],
          answers: [...typed, ...lines, ...lines],
        }));
      const study = async (): Promise<boolean> => {
        if (context.budget.runaways === 0) {
          await learnAsides(context, await replay(context, blind), typed.length, BLIND_MOVES);
        }
        return await seeker.study(typed, starts.map((start) => outputSoFar(start)), seeds);
      };
      const isLearnt = await keepingAsides(context, study, Boolean);
      return isLearnt || ++studies >= MOST_STUDIES ? "stop" : "go-on";
    },
  });
  return unlessLifeless(context, seeker.signs, search);
}

/** The game, with our players' names typed where a name is seen to come back. */
export async function withNames<G extends Game>(game: G): Promise<G> {
  const { context, format } = game;
  if (format.opening.every((answer) => answer === "")) return game;
  // The names may be shown only for the winner, so each player must win a game.
  const games = new Map<number, { seed: number; answers: string[] }>();
  for await (const match of matches(game, fixedRandom("names"), 6)) {
    const { outcome } = await playOut(match, fromTheLeft(3));
    const { seed, typed } = match.conversation;
    games.set(match.outputs.length % 2, { seed, answers: typed.slice(format.opening.length) });
    if (games.size === 2 || outcome !== "ended") break;
  }
  return {
    ...game,
    format: { ...format, ...await findNames(context, format.opening, [...games.values()]) },
  };
}
