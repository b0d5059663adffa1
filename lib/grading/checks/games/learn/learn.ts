/** Finds how to play a program. What a game shows decides which experiments can tell. */

import type { Context } from "../../context.ts";
import type { Format, Game } from "../play/format.ts";
import type { Opponent } from "../rules/rules.ts";
import { fitBook } from "./by_book.ts";
import { learnCount } from "./count.ts";
import { searchDealt } from "./dealt.ts";
import { searchFits } from "./fits.ts";
import { studyPiles } from "./piles.ts";
import { fitSecret } from "./secret.ts";
import { studyStrip } from "./strip.ts";

/** If it cannot be learnt the check ends, and says why. */
export function learn(context: Context, game: Game, against: Opponent): Promise<Format> {
  if (game.shows === "count") {
    return learnCount(context, game, against === "computer" ? against : "person");
  }
  if (game.shows === "piles") return searchDealt(context, game, studyPiles);
  if (game.shows === "strip") return searchDealt(context, game, studyStrip);
  return searchFits(context, game, game.shows === "hint" ? fitSecret : fitBook);
}
