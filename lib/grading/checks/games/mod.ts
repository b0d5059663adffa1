/** The games that the referee can play, by the `game` and `rules` of an exercise. */

import { remembering } from "../../reading/text.ts";
import type { Check } from "../check.ts";
import { bookOf } from "./referee/book.ts";
import type { Game } from "./referee/table.ts";
import type { Setup } from "./rules/rules.ts";
import { type Settings, settingsOf, setupOf } from "./rules/settings.ts";

/** The games of the built-in assignments, whose handouts ask for more than their rules. */
const HANDOUTS: [game: string, rules: Settings, load: () => Promise<{ checks: Check[] }>][] = [
  ["nim", {}, () => import("./beans/checks.ts")],
  ["nim", { against: "either" }, () => import("./beans/mode_checks.ts")],
  [
    "nim",
    { piles: 4, take: "any", last: "loses", start: "4..8" },
    () => import("./piles/checks.ts"),
  ],
  ["coin-strip", {}, () => import("./coins/checks.ts")],
];

function gameOf({ rules, deal, against, hasDraws = false }: Setup): Game {
  const books = remembering((numbers) => bookOf(rules, JSON.parse(numbers)));
  const book: Game["book"] = (numbers) => books(JSON.stringify(numbers));

  return {
    parts: rules.parts,
    deal,
    against,
    kinds: Object.keys(rules.illegal),
    hasDraws,
    book,
    rules,
  };
}

export async function refereeChecks(game: Game): Promise<Check[]> {
  return (await import("./referee/checks.ts")).checksFor(game);
}

/** A game's checks. Throws a `UsageError` for a game or rules that the referee cannot play. */
export async function gameChecks(game: string, rules: Settings): Promise<Check[]> {
  const wanted = JSON.stringify(settingsOf(game, rules));
  const handout = HANDOUTS.find(([name, own]) => JSON.stringify(settingsOf(name, own)) === wanted);
  return handout ? (await handout[2]()).checks : await refereeChecks(gameOf(setupOf(game, rules)));
}
