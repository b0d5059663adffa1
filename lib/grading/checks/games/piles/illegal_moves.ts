/** The picks that four-pile Nim forbids. */

import { isNumeral } from "../../../reading/text.ts";
import type { Choose, IllegalKind } from "../illegal_play.ts";
import { type Match, movable } from "../match.ts";
import type { IllegalMove } from "../trial.ts";
import { PILE_RULES } from "./rules.ts";

function taking({ board, game }: Match, index: number, amount: number): IllegalMove {
  const story = PILE_RULES.describeMove(board.names[index], amount);
  return { words: game.format.words(board, { index, amount }), index, story };
}

function fromAPile(amountFor: (sticks: number, variant: number) => number): Choose {
  return (match, variant) => {
    const piles = movable(PILE_RULES, match.board.position);
    const pile = piles[variant % piles.length];
    return taking(match, pile, amountFor(match.board.position[pile], variant));
  };
}

const AT_LEAST_ONE = "A player must take at least one stick.";

export const nothing: IllegalKind = {
  rule: AT_LEAST_ONE,
  isIdle: true,
  choose: fromAPile(() => 0),
};

export const negative: IllegalKind = {
  rule: AT_LEAST_ONE,
  choose: fromAPile((_, variant) => -1 - variant % 2),
};

export const tooMany: IllegalKind = {
  rule: "A player can take only what the pile holds.",
  choose: fromAPile((sticks, variant) => sticks + (variant < 5 ? 1 : 20)),
};

export const unknownPile: IllegalKind = {
  rule: "The program should ask again.",
  choose({ board, game }, variant) {
    const [first, last] = [board.names[0], board.names.at(-1)!];
    const names = isNumeral(first)
      ? [Number(last) + 1, Number(first) - 1, 9, -1].map(String)
      : [1, 9].map((beyond) => String.fromCharCode(last.charCodeAt(0) + beyond));
    const name = names[variant % names.length];
    const words = game.format.words({ ...board, names: [name] }, { index: 0, amount: 1 });
    return { words, story: `${PILE_RULES.describeMove(name, 1)}, which is not there,` };
  },
};

export const emptyPile: IllegalKind = {
  rule: "The player should choose another pile.",
  isIdle: true,
  isLate: true,
  choose(match) {
    const pile = match.board.position.lastIndexOf(0);
    return pile < 0 ? null : taking(match, pile, 1);
  },
};
