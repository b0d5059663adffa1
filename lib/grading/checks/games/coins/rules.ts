/** The Silver Dollar Game, as the referee keeps it. */

import { room } from "../../../../games/coins.ts";
import type { Rules } from "../match.ts";
import { listed } from "../../../reading/text.ts";

export const COIN_RULES: Rules = {
  room,
  isSettled: () => false,
  doubts: ([first]) =>
    first < 0 ? ["the strip begins further left than the referee took it to"] : [],
  lastMoveWins: true,
  describe: (squares) =>
    squares.length === 0 ? "no coins" : `coins on squares ${listed(squares)} (counting from 0)`,
  describeMove: (name, amount) => `moving coin ${name} left by ${amount}`,
  lastMove: "made the last move",
};
