/** The games that the referee can play, by the `game` and `rules` of an exercise. */

import { UsageError } from "../../core/errors.ts";
import { resolveId } from "../../core/ids.ts";
import type { Check } from "../check.ts";

type Rules = Record<string, unknown>;

interface Playable {
  /** Those that differ from the game's defaults. */
  rules: Rules;
  load(): Promise<{ checks: Check[] }>;
}

const GAMES: Record<string, { defaults: Rules; playable: Playable[] }> = {
  "nim": {
    defaults: { take: "1..3", last: "wins", piles: 1, start: "asked", against: "person" },
    playable: [
      { rules: {}, load: () => import("./beans/checks.ts") },
      { rules: { against: "either" }, load: () => import("./beans/mode_checks.ts") },
      {
        rules: { piles: 4, take: "any", last: "loses", start: "4..8" },
        load: () => import("./piles/checks.ts"),
      },
    ],
  },
  "coin-strip": {
    defaults: {},
    playable: [{ rules: {}, load: () => import("./coins/checks.ts") }],
  },
};

const written = (rules: Rules): string =>
  `{ ${Object.entries(rules).map(([rule, value]) => `${rule}: ${value}`).join(", ")} }`;

/** A game's checks. Throws a `UsageError` for a game or rules that the referee cannot play. */
export async function gameChecks(game: string, rules: Rules): Promise<Check[]> {
  const { defaults, playable } = GAMES[resolveId("game", game, Object.keys(GAMES))];
  const found = playable.find((one) =>
    written({ ...defaults, ...one.rules }) === written({ ...defaults, ...rules })
  );
  if (found) return (await found.load()).checks;
  const others = playable.slice(1).map(({ rules }) => `, or with ${written(rules)}`).join("");
  throw new UsageError(
    `The referee cannot play ${game} with ${written(rules)}. It can with no rules${others}.`,
  );
}
