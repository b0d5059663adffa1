import { type Check, check, type Exercise } from "../../grading/checks/check.ts";
import type { Context } from "../../grading/checks/context.ts";
import * as deals from "../../grading/checks/games/coins/deals.ts";
import * as fouls from "../../grading/checks/games/coins/fouls.ts";
import { learnCoinGame } from "../../grading/checks/games/coins/learn.ts";
import {
  judgeDistance,
  judgeLabels,
  judgeOneLine,
} from "../../grading/checks/games/coins/notation.ts";
import { type Deal, judgeStarting } from "../../grading/checks/games/deals.ts";
import { type Survey, survey } from "../../grading/checks/games/survey.ts";
import { gameChecks } from "../../grading/checks/games/checks.ts";
import { coinStripStyle } from "../../grading/checks/style/checks.ts";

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

export const coinStripExercise: Exercise = {
  id: "coin-strip",
  title: "The Silver Dollar Game",
  points: 80,
  file: "CoinStrip",
  solution: "lib/games/coin_strip.ts",
  program: {
    name: /coin|strip|dollar|^main$|game/,
    // Any game has moves and chance, so those alone must not be enough.
    clues: [/coin/i, /coin|dollar|strip/i, /^(?=[^]*move)(?=[^]*random)/i],
  },
  checks: [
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
    ...coinStripStyle,
  ],
};
