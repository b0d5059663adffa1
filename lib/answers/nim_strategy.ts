/** The written question of Lab 7. */

import type { ModelAnswer } from "./answer.ts";

export const nimStrategyAnswer: ModelAnswer = {
  question: "Players take 1, 2 or 3 beans in turn, and the last bean wins. For which starting\n" +
    "counts can the first player always win, for which the second, and why?",
  answer: `\
The second player can always win when the starting count is a multiple of 4.
For every other count, the first player can.

Suppose that your opponent must move from a multiple of 4. They take 1, 2 or 3,
which is never all of it. You answer with 3, 2 or 1, so that four beans go in
the round and they face a multiple of 4 again. The pile shrinks until the
multiple that you leave is 0, and then you have taken the last bean.

If the game starts on a multiple of 4, the second player does this from the
start. If not, the first player takes the remainder on dividing by 4, which is
1, 2 or 3, and does the same. From 21 beans: take 1 to leave 20, then leave 16,
12, 8, 4 and 0.`,
};
