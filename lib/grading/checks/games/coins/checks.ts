/** The checks on a Silver Dollar Game. */

import { type Check, check } from "../../check.ts";
import type { Context } from "../../context.ts";
import * as deals from "./deals.ts";
import * as fouls from "./fouls.ts";
import { learnCoinGame } from "./learn.ts";
import { judgeDistance, judgeLabels, judgeOneLine } from "./notation.ts";
import { type Deal, judgeStarting } from "../deals.ts";
import { type Survey, survey } from "../survey.ts";
import { gameChecks } from "../checks.ts";

async function dealBoards(context: Context): Promise<Deal[]> {
  return await deals.deal(await context.once(learnCoinGame));
}

async function playGames(context: Context): Promise<Survey> {
  const seeds = deals.unusualSeeds(await context.once(dealBoards));
  return await survey(await context.once(learnCoinGame), seeds);
}

function ofDeals(
  id: string,
  title: string,
  judge: (all: Deal[], opening: string[]) => void,
): Check {
  return check(id, title, 5, async (context) => {
    judge(await context.once(dealBoards), (await context.once(learnCoinGame)).dialect.opening);
  });
}

const game = gameChecks({
  learn: learnCoinGame,
  play: playGames,
  fouls: [fouls.jump, fouls.landOnCoin, fouls.goRight, fouls.unknownCoin, fouls.words],
});

const NO_CRASH = "The program must never crash: it should say what was wrong, and ask again.";

export const checks: Check[] = [
  check("shows-board", "Shows a board that tells a player what to type", 5, async (context) => {
    judgeLabels(await context.once(learnCoinGame));
    judgeStarting(await context.once(dealBoards));
  }),
  ofDeals("three-coins", "Deals at least three coins", deals.judgeThreeCoins),
  ofDeals("random-count", "Deals a varying number of coins", deals.judgeVaryingCount),
  ofDeals("random-places", "Deals the coins to varying places", deals.judgeVaryingPlaces),
  ofDeals("not-won-at-start", "Never deals a game that is already won", deals.judgeNotWon),
  check("one-line", "Takes a move as <cn> <ns> on one line", 4, async (context) => {
    await judgeOneLine(await context.once(learnCoinGame));
  }),
  check("distance", "Takes the second number for a distance", 4, async (context) => {
    judgeDistance(await context.once(learnCoinGame));
  }),
  game.moves("Accepts and makes every legal move", 10),
  game.refuses(
    "no-going-right",
    "Refuses a move to the right",
    4,
    fouls.goRight,
    "Coins move only to the left.",
  ),
  game.refuses(
    "no-double-occupancy",
    "Refuses a move onto another coin",
    4,
    fouls.landOnCoin,
    "A square holds at most one coin.",
  ),
  game.refuses("no-jumps", "Refuses a jump", 4, fouls.jump, "A coin cannot pass another."),
  game.refusesIdle(
    "mandatory-progress",
    "Refuses a move of 0",
    4,
    fouls.standStill,
    "A coin must move at least one space.",
  ),
  game.refuses(
    "stays-on-strip",
    "Refuses a move off the left end",
    3,
    fouls.fallOff,
    "No coin can go further than the first square.",
  ),
  game.alternates(3),
  game.samePlayerAgain(3),
  game.keepsAsking(2),
  game.ends("Ends when no coin can move, and no sooner", 4),
  game.winner("Gives the game to whoever moved last", 3, { mustName: false }),
  game.refuses("survives-words", "Survives words for numbers", 3, fouls.words, NO_CRASH),
  game.refuses("survives-blanks", "Survives a blank line", 1, fouls.blanks, NO_CRASH),
  game.refuses(
    "survives-unknown-coins",
    "Survives a coin that is not there",
    2,
    fouls.unknownCoin,
    NO_CRASH,
  ),
  game.refuses("survives-huge-numbers", "Survives huge numbers", 2, fouls.hugeNumbers, NO_CRASH),
];
