/** Nim with four piles, as the referee keeps it. */

import type { Position, Rules } from "../match.ts";
import { listed } from "../../../reading/text.ts";

export const sticksLeft = (piles: Position): number =>
  piles.reduce((sum, sticks) => sum + sticks, 0);

export const PILE_RULES: Rules = {
  room: (piles, pile) => piles[pile],
  isSettled: (piles) => sticksLeft(piles) === 1,
  doubts: () => [],
  lastMoveWins: false,
  describe: (piles) => `piles of ${listed(piles)}`,
  describeMove: (name, amount) => `taking ${amount} from pile ${name}`,
  lastMove: "took the last stick",
};
