/** What the rules of the Silver Dollar Game forbid, and what a careless player might type. */

import { isNumeral } from "../../../reading/text.ts";
import type { Choose, IllegalKind } from "../illegal_play.ts";
import { type Match, movable, type Position } from "../match.ts";
import { COIN_RULES } from "./rules.ts";

const { room } = COIN_RULES;

interface Typo {
  words: string[];
  story: string;
  lenient?: boolean;
  kin?: IllegalKind[];
  isLarger?: boolean;
}

/** Legal moves with one of their words changed. */
function typos(changes: (name: string, amount: string, match: Match) => Typo[]): IllegalKind {
  return {
    rule: "The program must never crash: it should say what was wrong, and ask again.",
    choose(match, variant) {
      const index = movable(COIN_RULES, match.board.position).at(-1)!;
      const words = match.game.format.words(match.board, { index, amount: 1 });
      const swapped = words[0] !== match.board.names[index];
      const [name, amount] = swapped ? words.toReversed() : words;
      const all = changes(name, amount, match);
      const typo = all[variant % all.length];
      return {
        ...typo,
        words: swapped ? typo.words.toReversed() : typo.words,
        index,
        isNonsense: true,
      };
    },
  };
}

export const words = typos((name, amount) => [
  { words: ["xyz"], story: "a word in place of a move" },
  { words: [name, "xyz"], story: "a word in place of the distance" },
  { words: ["what", "now"], story: "two words in place of a move" },
  { words: ["xyz", amount], story: "a word in place of the coin" },
  { words: [name, "1.5"], story: "a fraction of a square", lenient: true },
  { words: ["?!"], story: "punctuation in place of a move" },
]);

/**
 * Moves of one coin, by an amount that `amountFor` gives if the coin suits. Some programs ask again
 * only for the distance, so a coin that cannot move is tried apart, and its fault charged once.
 */
function sliding(
  rule: string,
  what: string,
  amountFor: (squares: Position, coin: number, variant: number) => number | null,
  kin?: IllegalKind[],
): IllegalKind {
  const among = (isStuck: boolean): Choose => ({ board, game }, variant) => {
    const { position } = board;
    const coins = [...position.keys()].filter((coin) =>
      (room(position, coin) === 0) === isStuck && amountFor(position, coin, variant) !== null
    );
    if (coins.length === 0) return null;
    const index = variant % 2 === 0 ? coins[variant / 2 % coins.length] : coins.at(-1)!;
    const amount = amountFor(position, index, variant)!;
    const story = `${COIN_RULES.describeMove(board.names[index], amount)}${what}`;
    const typed = game.format.words(board, { index, amount });
    // A minus sign may be as unreadable as a word.
    return { words: typed, index, story, kin: isStuck ? kin : amount < 0 ? [words] : [] };
  };
  return { rule, choose: among(false), stuck: kin && among(true) };
}

export const goRight = sliding(
  "Coins move only to the left.",
  ", which is to the right,",
  (squares, coin, variant) => {
    const free = coin + 1 < squares.length ? room(squares, coin + 1) : 1;
    return free === 0 ? null : variant < 4 ? -1 : -free;
  },
);

export const standStill: IllegalKind = {
  ...sliding("A coin must move at least one space.", "", () => 0),
  isIdle: true,
};

export const landOnCoin = sliding(
  "A square holds at most one coin.",
  ", onto another coin,",
  (squares, coin) => coin > 0 ? room(squares, coin) + 1 : null,
  [],
);

export const jump = sliding(
  "A coin cannot pass another.",
  ", over another coin,",
  (squares, coin, variant) => {
    const empty = [...Array(Math.max(0, squares[coin - 1] ?? 0)).keys()]
      .filter((square) => !squares.includes(square));
    return empty.length === 0 ? null : squares[coin] - empty.at(variant % 3 === 2 ? 0 : -1)!;
  },
  [landOnCoin],
);

export const fallOff = sliding(
  "No coin can go further than the first square.",
  ", off the end of the strip,",
  (squares, coin, variant) =>
    coin === 0 || variant % 3 === 2 ? squares[coin] + 1 + (variant >> 2) * 4 : null,
  [landOnCoin],
);

export const blanks = typos((name) => [
  { words: [""], story: "an empty line", kin: [words] },
  { words: ["  "], story: "a line of spaces", kin: [words] },
  { words: [name, ""], story: "a coin with no distance", lenient: true, kin: [words] },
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

export const unknownCoin = typos((_, amount, { board }) =>
  strangers(board.names).map((name) => ({
    words: [`${name}`, amount],
    story: `moving coin ${name}, which is not there,`,
    kin: name === -1 ? [words] : [],
  }))
);

export const hugeNumbers = typos((name, amount) =>
  [
    { words: [name, "99999999999"], story: "a huge distance", kin: [words, fallOff] },
    { words: ["99999999999", amount], story: "a huge coin number", kin: [words, unknownCoin] },
    { words: [name, "2147483647"], story: "a huge distance", kin: [fallOff] },
    { words: [name, "-2147483648"], story: "a huge negative distance", kin: [goRight] },
    { words: ["2147483647", amount], story: "a huge coin number", kin: [unknownCoin] },
    { words: [name, "9".repeat(25)], story: "a huge distance", kin: [words, fallOff] },
  ].map((typo) => ({ ...typo, isLarger: true }))
);
