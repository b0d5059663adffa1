/** Hints: a winning move, and why it wins. */

import { afterCoinMove, isPacked, type Squares } from "../../games/coins.ts";
import { alternateGaps, bestBeanMove, bestCoinMove, bestPileMove } from "../../games/computer.ts";
import { afterPileMove, type Piles } from "../../games/piles.ts";
import type { Terminal } from "../../terminal/terminal.ts";
import { counted, listed } from "../../terminal/words.ts";

/** How a game with hints says so. */
export const HINT_OFFER = 'Type "hint" in place of a move for advice.\n';

const NO_WIN = "Hint: there is no winning move against perfect play.";

/** A terminal on which the answer "hint" prints the hint and repeats the question. */
export function withHint(terminal: Terminal, hint: string): Terminal {
  return {
    write: (text) => terminal.write(text),
    ask(question: string): string | null {
      while (true) {
        const answer = terminal.ask(question);
        if (answer?.trim().toLowerCase() !== "hint") return answer;
        terminal.write(`${hint}\n`);
      }
    },
  };
}

/** Advice for one pile of beans. */
export function beanHint(left: number): string {
  const beans = bestBeanMove(left);
  if (beans === null) {
    return `${NO_WIN}\n${left} is a multiple of 4, and your opponent can always leave you another.`;
  }
  const why = beans === left
    ? "That takes the last bean."
    : `That leaves ${left - beans}, a multiple of 4, and after any reply you can leave another.`;
  return `Hint: take ${counted(beans, "bean")}.\n${why}`;
}

/** Why the player who must move from these piles loses. */
function whyPilesLose(piles: Piles): string {
  if (piles.some((sticks) => sticks > 1)) {
    return `a nim-sum of 0 (${piles.join(" xor ")}).\nEvery move from there upsets it, ` +
      "and the other player can take control again.";
  }
  const singles = counted(piles.filter((sticks) => sticks === 1).length, "single stick");
  return `${singles}, an odd number.\nWhoever moves from there ends up taking the last.`;
}

/** Advice for piles of sticks. */
export function pileHint(piles: Piles): string {
  const move = bestPileMove(piles);
  if (move === null) return `${NO_WIN}\nYou face ${whyPilesLose(piles)}`;
  return `Hint: take ${counted(move.sticks, "stick")} from pile ${move.pile + 1}.\n` +
    `That leaves ${whyPilesLose(afterPileMove(piles, move))}`;
}

/** Why the player who must move from these squares loses. */
function whySquaresLose(squares: Squares): string {
  if (isPacked(squares)) return "no move to make.";
  const coins = [...squares.keys()].filter((coin) => (squares.length - coin) % 2 === 1);
  const gaps = alternateGaps(squares).filter((_, coin) => coins.includes(coin));
  return `a nim-sum of 0 (${gaps.join(" xor ")}) in the gaps left of coins ${listed(coins)}.\n` +
    "Every move from there upsets it, and the other player can restore it.";
}

/** Advice for a coin strip. */
export function coinHint(squares: Squares): string {
  const move = bestCoinMove(squares);
  if (move === null) return `${NO_WIN}\nYou face ${whySquaresLose(squares)}`;
  const { coin, spaces } = move;
  return `Hint: move coin ${coin} left ${counted(spaces, "space")} (type ${coin} ${spaces}).\n` +
    `That leaves ${whySquaresLose(afterCoinMove(squares, move))}`;
}
