/** The picks that four-pile Nim forbids. */

import type { FoulPlay } from "../foul_play.ts";
import type { Foul } from "../trial.ts";
import { type Match, movable } from "../match.ts";
import { isNumeral } from "../../../reading/text.ts";
import { PILE_RULES } from "./rules.ts";

function taking({ board, game }: Match, index: number, amount: number): Foul {
  const story = PILE_RULES.describeMove(board.names[index], amount);
  return { words: game.dialect.words(board, { index, amount }), index, story };
}

function fromAPile(amountFor: (sticks: number, variant: number) => number): FoulPlay {
  return (match, variant) => {
    const piles = movable(PILE_RULES, match.board.position);
    const pile = piles[variant % piles.length];
    return taking(match, pile, amountFor(match.board.position[pile], variant));
  };
}

export const nothing = fromAPile(() => 0);
export const negative = fromAPile((_, variant) => -1 - variant % 2);
export const tooMany = fromAPile((sticks, variant) => sticks + (variant < 5 ? 1 : 20));

export const unknownPile: FoulPlay = ({ board, game }, variant) => {
  const [first, last] = [board.names[0], board.names.at(-1)!];
  const names = isNumeral(first)
    ? [Number(last) + 1, Number(first) - 1, 9, -1].map(String)
    : [1, 9].map((beyond) => String.fromCharCode(last.charCodeAt(0) + beyond));
  const name = names[variant % names.length];
  const words = game.dialect.words({ ...board, names: [name] }, { index: 0, amount: 1 });
  return { words, story: `${PILE_RULES.describeMove(name, 1)}, which is not there,` };
};

export const emptyPile: FoulPlay = Object.assign(
  (match: Match): Foul | null => {
    const pile = match.board.position.indexOf(0);
    return pile < 0 ? null : taking(match, pile, 1);
  },
  {
    lead({ board: { position } }: Match): { index: number; amount: number } {
      const smallest = Math.min(...position.filter((sticks) => sticks > 0));
      return { index: position.indexOf(smallest), amount: Math.min(smallest, 3) };
    },
  },
);
