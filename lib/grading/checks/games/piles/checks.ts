/** The checks on a Nim with four piles. */

import { type Check, check } from "../../check.ts";
import type { Context } from "../../context.ts";
import { deal, judgeFourPiles, judgeSizes } from "./deals.ts";
import * as fouls from "./fouls.ts";
import { learnPileGame } from "./learn.ts";
import { type Answers, findAnswers, judgeReplay, judgeStopping } from "./series.ts";
import { judgeTally } from "./tally.ts";
import type { Deal } from "../deals.ts";
import { type Survey, survey } from "../survey.ts";
import { gameChecks } from "../checks.ts";

async function dealPiles(context: Context): Promise<Deal[]> {
  return await deal(await context.once(learnPileGame));
}

async function playGames(context: Context): Promise<Survey> {
  return await survey(await context.once(learnPileGame));
}

async function askForMore(context: Context): Promise<Answers> {
  return await findAnswers(await context.once(learnPileGame), await context.once(playGames));
}

const game = gameChecks({
  learn: learnPileGame,
  play: playGames,
  fouls: [fouls.tooMany, fouls.negative, fouls.unknownPile],
});

const AT_LEAST_ONE = "A player must take at least one stick.";

export const checks: Check[] = [
  check("four-piles", "Shows four piles", 2, async (context) => {
    judgeFourPiles(await context.once(learnPileGame), await context.once(dealPiles));
  }),
  check("pile-sizes", "Deals each pile 4 to 8 sticks at random", 4, async (context) => {
    judgeSizes(await context.once(learnPileGame), await context.once(dealPiles));
  }),
  game.moves("Takes any number of sticks from one pile", 5),
  game.refusesIdle("rejects-zero", "Refuses a pick of 0", 2, fouls.nothing, AT_LEAST_ONE),
  game.refuses("rejects-negative", "Refuses a negative pick", 2, fouls.negative, AT_LEAST_ONE),
  game.refuses(
    "rejects-too-many",
    "Refuses more sticks than the pile has",
    2,
    fouls.tooMany,
    "A player can take only what the pile holds.",
  ),
  game.refuses(
    "rejects-unknown-pile",
    "Refuses a pile that is not there",
    2,
    fouls.unknownPile,
    "The program should ask again.",
  ),
  game.refusesIdle(
    "rejects-empty-pile",
    "Refuses an empty pile",
    2,
    fouls.emptyPile,
    "The player should choose another pile.",
  ),
  game.alternates(2),
  game.samePlayerAgain(2),
  game.keepsAsking(1),
  game.ends("Ends with the last stick, and no sooner", 2),
  game.winner("Gives the game to the player who did not take the last stick", 4, {
    mustName: true,
  }),
  check("plays-again", "Starts a new game when the players want one", 3, async (context) => {
    judgeReplay(await context.once(askForMore));
  }),
  check("stops", "Stops when the players are done", 1, async (context) => {
    judgeStopping(await context.once(askForMore));
  }),
  check("tally", "Prints the games won by each player", 4, async (context) => {
    const [piles, games] = [await context.once(learnPileGame), await context.once(playGames)];
    await judgeTally(piles, games, await context.once(askForMore));
  }),
];
