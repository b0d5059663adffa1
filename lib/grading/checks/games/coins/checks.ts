/** The checks on a Silver Dollar Game. */

import { type Check, check } from "../../check.ts";
import { argumentsGiven } from "../../command_line.ts";
import type { Context } from "../../context.ts";
import * as deals from "./deals.ts";
import * as illegal from "./illegal_moves.ts";
import { judgeChosenCount, offersChance, trySettings } from "./settings.ts";
import { learnCoinGame } from "./learn.ts";
import { judgeDistance, judgeLabels, judgeOneLine } from "./notation.ts";
import { type Deal, judgeStarting } from "../deals.ts";
import { type Survey, survey } from "../survey.ts";
import { commonChecks } from "../checks.ts";

async function dealBoards(context: Context): Promise<Deal[]> {
  return await deals.deal(await context.once(learnCoinGame));
}

async function playGames(context: Context): Promise<Survey> {
  const seeds = deals.unusualSeeds(await context.once(dealBoards));
  return await survey(await context.once(learnCoinGame), seeds);
}

function ofDeals(id: string, title: string, judge: (all: Deal[]) => void): Check {
  return check(id, title, 5, async (context) => judge(await context.once(dealBoards)));
}

const otherSettings = async (context: Context): ReturnType<typeof trySettings> =>
  trySettings(await context.once(learnCoinGame));

async function dealsThree(context: Context): Promise<void> {
  deals.judgeThreeCoins(await context.once(dealBoards));
  judgeChosenCount(await context.once(learnCoinGame), await context.once(otherSettings));
}

async function variesCount(context: Context): Promise<void> {
  if (offersChance(await context.once(otherSettings))) return;
  const { opening, names } = (await context.once(learnCoinGame)).format;
  const isAsked = opening.filter((answer) => answer !== "").length > names.length ||
    context.once(argumentsGiven).length > 0;
  deals.judgeVaryingCount(await context.once(dealBoards), isAsked);
}

const game = commonChecks(playGames, [
  illegal.jump,
  illegal.landOnCoin,
  illegal.goRight,
  illegal.standStill,
  illegal.fallOff,
], [illegal.words, illegal.unknownCoin]);

export const checks: Check[] = [
  check("shows-board", "Shows a board that tells a player what to type", 5, async (context) => {
    judgeLabels(await context.once(learnCoinGame));
    judgeStarting(await context.once(dealBoards));
  }),
  check("three-coins", "Deals at least three coins", 5, dealsThree),
  check("random-count", "Deals a varying number of coins", 5, variesCount),
  ofDeals("random-places", "Deals the coins to varying places", deals.judgeVaryingPlaces),
  check("not-won-at-start", "Never deals a game that is already won", 5, async (context) => {
    const { records } = await context.once(playGames);
    deals.judgeNotWon(
      await context.once(dealBoards),
      records.some(({ outcome }) => outcome === "ended"),
    );
  }),
  check("one-line", "Takes a move as <cn> <ns> on one line", 4, async (context) => {
    await judgeOneLine(await context.once(learnCoinGame));
  }),
  check("distance", "Takes the second number for a distance", 4, async (context) => {
    judgeDistance(await context.once(learnCoinGame));
  }),
  game.moves("Accepts and makes every legal move", 10),
  game.refuses("no-going-right", "Refuses a move to the right", 4, illegal.goRight),
  game.refuses("no-double-occupancy", "Refuses a move onto another coin", 4, illegal.landOnCoin),
  game.refuses("no-jumps", "Refuses a jump", 4, illegal.jump),
  game.refuses("mandatory-progress", "Refuses a move of 0", 4, illegal.standStill),
  game.refuses("stays-on-strip", "Refuses a move off the left end", 3, illegal.fallOff),
  game.alternates(3),
  game.samePlayerAgain(3),
  game.keepsAsking(2),
  game.ends("Ends when no coin can move, and no sooner", 4),
  game.winner("Gives the game to whoever moved last", 3, { mustName: false }),
  game.refuses("survives-words", "Survives words for numbers", 3, illegal.words),
  game.refuses("survives-blanks", "Survives a blank line", 1, illegal.blanks),
  game.refuses(
    "survives-unknown-coins",
    "Survives a coin that is not there",
    2,
    illegal.unknownCoin,
  ),
  game.refuses("survives-huge-numbers", "Survives huge numbers", 2, illegal.hugeNumbers),
];
