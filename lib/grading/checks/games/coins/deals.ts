/** How a CoinStrip deals its boards, judged on many starts. */

import { isPacked } from "../../../../games/coins.ts";
import { type Deal, dealMany, readDeals, shareOf } from "../deals.ts";
import type { Position } from "../match.ts";
import { byFrequency, counted } from "../../../reading/text.ts";
import type { CoinGame } from "./learn.ts";
import { COIN_RULES } from "./rules.ts";

export function deal(game: CoinGame): Promise<Deal[]> {
  return dealMany(game, (output) => {
    const squares = game.readings[0].read(output)?.squares ?? null;
    if (squares !== null && COIN_RULES.doubts(squares).length > 0) return null;
    if (squares === null || (squares.length >= 3 && !isPacked(squares))) return squares;
    // A board that would fail a check must look the same under every reading.
    const agreed = game.readings.every(({ read }) =>
      String(read(output)?.squares ?? squares) === String(squares)
    );
    return agreed ? squares : null;
  });
}

export function judgeThreeCoins(deals: Deal[]): void {
  const few = deals.filter(({ position }) => position !== null && position.length < 3);
  if (few.length > 0) {
    const [{ run, position }] = few;
    run.fail(
      `The game began with ${counted(position!.length, "coin")}; a board needs at least three. ` +
        `${shareOf(few, deals)} Look at the smallest count, and at two coins dealt to one square.`,
    );
  }
  readDeals(deals);
}

/** `isRead`: some game has ended when it should, which proves where the strip begins. */
export function judgeNotWon(deals: Deal[], isRead: boolean): void {
  // A board of too few coins has failed its own check.
  const won = deals.filter(({ run, position }) =>
    position ? position.length >= 3 && isPacked(position) : run.ended
  );
  if (won.length > 0) {
    const [{ run, position }] = won;
    const how = position
      ? `began with ${COIN_RULES.describe(position)}, so no move was legal`
      : "ended before any move";
    const rivals = isRead || run.ended ? [] : ["its strip begins further left"];
    run.fail(`The game ${how}. ${shareOf(won, deals)} Deal again until some coin can move.`, {
      rivals,
    });
  }
  readDeals(deals);
}

/** `isAsked`: something but names is asked before the deal. */
export function judgeVaryingCount(deals: Deal[], isAsked: boolean): void {
  const counts = new Set(readDeals(deals).map((squares) => squares.length));
  if (counts.size > 1) return;
  const always = `All ${deals.length} starts had ${counted([...counts][0], "coin")}.`;
  if (isAsked) {
    deals[0].run.review(`${always} The player is asked first. Will that do for a random count?`);
  }
  deals[0].run.fail(`${always} The number of coins must be chosen at random.`);
}

export function judgeVaryingPlaces(deals: Deal[]): void {
  const all = readDeals(deals);
  const [usual] = byFrequency(all.map((squares) => squares.length));
  const layouts = all.filter((squares) => squares.length === usual);
  if (new Set(layouts.map(String)).size > 1) return;
  deals.find(({ position }) => position === layouts[0])!.run.fail(
    `All ${layouts.length} starts with ${counted(usual, "coin")} had ${
      COIN_RULES.describe(layouts[0])
    }. ` +
      "Their places must be chosen at random.",
  );
}

/** The starts with the most coins and the longest strip, where labels widen and limits show. */
export function unusualSeeds(deals: Deal[]): number[] {
  const read = deals.filter(({ position, run }) => position && position.length >= 3 && run.waiting);
  const most = (size: (squares: Position) => number): Deal[] =>
    read.toSorted((a, b) => size(b.position!) - size(a.position!)).slice(0, 1);
  return [...most((squares) => squares.length), ...most((squares) => squares.at(-1)!)].map((
    { run },
  ) => run.seed);
}
