/** The checks on a Nim with four piles. */

import { type Check, check } from "../../check.ts";
import type { Context } from "../../context.ts";
import { deal, judgeFourPiles, judgeSizes } from "./deals.ts";
import * as illegal from "./illegal_moves.ts";
import { learnPileGame } from "./learn.ts";
import { type Answers, findAnswers, judgeReplay, judgeStopping, OneGameOnly } from "./series.ts";
import { judgeTally } from "./tally.ts";
import type { Deal } from "../deals.ts";
import { type Survey, survey } from "../survey.ts";
import { charging } from "../unplayable.ts";
import { commonChecks } from "../checks.ts";

async function dealPiles(context: Context): Promise<Deal[]> {
  return await deal(await context.once(learnPileGame));
}

async function playGames(context: Context): Promise<Survey> {
  return await survey(await context.once(learnPileGame));
}

async function askForMore(context: Context): Promise<Answers> {
  return await findAnswers(await context.once(learnPileGame), await context.once(playGames));
}

const game = commonChecks(playGames, [
  illegal.tooMany,
  illegal.negative,
  illegal.unknownPile,
  illegal.nothing,
  illegal.emptyPile,
]);

export const checks: Check[] = [
  check("four-piles", "Shows four piles", 2, async (context) => {
    judgeFourPiles(await context.once(learnPileGame), await context.once(dealPiles));
  }),
  check("pile-sizes", "Deals each pile 4 to 8 sticks at random", 4, async (context) => {
    judgeSizes(await context.once(learnPileGame), await context.once(dealPiles));
  }),
  game.moves("Takes any number of sticks from one pile", 5),
  game.refuses("rejects-zero", "Refuses a pick of 0", 2, illegal.nothing),
  game.refuses("rejects-negative", "Refuses a negative pick", 2, illegal.negative),
  game.refuses("rejects-too-many", "Refuses more sticks than the pile has", 2, illegal.tooMany),
  game.refuses("rejects-unknown-pile", "Refuses a pile that is not there", 2, illegal.unknownPile),
  game.refuses("rejects-empty-pile", "Refuses an empty pile", 2, illegal.emptyPile),
  game.alternates(2),
  game.samePlayerAgain(2),
  game.keepsAsking(1),
  game.ends("Ends with the last stick, and no sooner", 2),
  game.winner("Gives the game to the player who did not take the last stick", 4, {
    mustName: true,
  }),
  check(
    "plays-again",
    "Starts a new game when the players want one",
    3,
    charging(async (context) => {
      judgeReplay(await context.once(askForMore));
    }, OneGameOnly),
  ),
  check("stops", "Stops when the players are done", 1, async (context) => {
    judgeStopping(await context.once(askForMore));
  }),
  check("tally", "Prints the games won by each player", 4, async (context) => {
    const [piles, games] = [await context.once(learnPileGame), await context.once(playGames)];
    await judgeTally(piles, games, await context.once(askForMore));
  }),
];
