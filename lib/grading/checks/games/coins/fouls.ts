/** What the rules of the Silver Dollar Game forbid, and what a careless player might type. */

import type { FoulPlay } from "../foul_play.ts";
import type { Foul } from "../trial.ts";
import { type Match, movable, type Position } from "../match.ts";
import { isNumeral } from "../../../reading/text.ts";
import { COIN_RULES } from "./rules.ts";

const { room } = COIN_RULES;

/**
 * A foul with one coin, by an amount that `amountFor` gives if the coin suits. The coin can also
 * move legally, since some programs ask again only for the distance.
 */
function slide(
  amountFor: (squares: Position, coin: number, variant: number) => number | null,
  what: string,
): FoulPlay {
  return ({ board, game }, variant) => {
    const suits = (coin: number): boolean => amountFor(board.position, coin, variant) !== null;
    const coins = movable(COIN_RULES, board.position).filter(suits);
    if (coins.length === 0) return null;
    const index = variant % 2 === 0 ? coins[variant / 2 % coins.length] : coins.at(-1)!;
    const amount = amountFor(board.position, index, variant)!;
    const story = `${COIN_RULES.describeMove(board.names[index], amount)}${what}`;
    return { words: game.dialect.words(board, { index, amount }), index, story };
  };
}

export const goRight = slide(
  (squares, coin, variant) => {
    const free = coin + 1 < squares.length ? room(squares, coin + 1) : 1;
    return free === 0 ? null : variant < 4 ? -1 : -free;
  },
  ", which is to the right,",
);

export const standStill = slide(() => 0, "");

export const landOnCoin = slide(
  (squares, coin) => coin > 0 ? room(squares, coin) + 1 : null,
  ", onto another coin,",
);

export const jump = slide(
  (squares, coin, variant) => {
    const empty = [...Array(squares[coin - 1] ?? 0).keys()].filter((square) =>
      !squares.includes(square)
    );
    return empty.length === 0 ? null : squares[coin] - empty.at(variant % 3 === 2 ? 0 : -1)!;
  },
  ", over another coin,",
);

export const fallOff = slide(
  (squares, coin, variant) =>
    coin === 0 || variant % 3 === 2 ? squares[coin] + 1 + (variant >> 2) * 4 : null,
  ", off the end of the strip,",
);

/** A foul made of a legal move with one of its words changed. */
function typo(
  changes: (name: string, amount: string, match: Match) => [string[], string, boolean?][],
): FoulPlay {
  return (match, variant): Foul => {
    const index = movable(COIN_RULES, match.board.position).at(-1)!;
    const words = match.game.dialect.words(match.board, { index, amount: 1 });
    const swapped = words[0] !== match.board.names[index];
    const [name, amount] = swapped ? words.toReversed() : words;
    const all = changes(name, amount, match);
    const [typed, story, lenient] = all[variant % all.length];
    return { words: swapped ? typed.toReversed() : typed, index, story, lenient };
  };
}

export const words = typo((name, amount) => [
  [["xyz"], "a word in place of a move"],
  [[name, "xyz"], "a word in place of the distance"],
  [["what", "now"], "two words in place of a move"],
  [["xyz", amount], "a word in place of the coin"],
  [[name, "1.5"], "a fraction of a square", true],
  [["?!"], "punctuation in place of a move"],
]);

export const blanks = typo((name) => [
  [[""], "an empty line"],
  [["  "], "a line of spaces"],
  [[name, ""], "a coin with no distance", true],
]);

/** Names that mean no coin. */
function strangers(names: string[]): (string | number)[] {
  const known = names.filter(isNumeral).map(Number);
  if (known.length === 0) {
    return ["Z", String.fromCharCode(names.at(-1)!.charCodeAt(0) + 1), 99, -1];
  }
  const last = Math.max(...known);
  // Where a square names its coin: an empty one from which a move of 1 would otherwise be legal.
  const gap =
    [...Array(last).keys()].find((n) => n > 1 && !known.includes(n) && !known.includes(n - 1)) ??
      last + 2;
  return [99, last + 1, -1, known.includes(0) ? gap : 0, gap, gap];
}

export const unknownCoin = typo((_, amount, { board }) =>
  strangers(board.names).map((name) => [
    [`${name}`, amount],
    `moving coin ${name}, which is not there,`,
  ])
);

export const hugeNumbers = typo((name, amount) => [
  [[name, "99999999999"], "a huge distance"],
  [["99999999999", amount], "a huge coin number"],
  [[name, "2147483647"], "a huge distance"],
  [[name, "-2147483648"], "a huge negative distance"],
  [["2147483647", amount], "a huge coin number"],
  [[name, "9".repeat(25)], "a huge distance"],
]);
