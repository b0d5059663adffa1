/** The checks on a one-pile Nim for two people. */

import { type Check, check } from "../../check.ts";
import type { Context } from "../../context.ts";
import * as duels from "./duel.ts";
import { findNimWays, noGame } from "./learn.ts";
import {
  type BadPicks,
  byEitherPlayer,
  judgeRefusals,
  type Refusal,
  REPEATED,
  TOO_MANY,
  tryPicks,
} from "./refusals.ts";

async function playGames(context: Context): Promise<duels.Duel> {
  const { duels: [way], story } = await findNimWays(context);
  return await duels.playDuels(way ?? noGame(story));
}

function ofGames(
  id: string,
  title: string,
  weight: number,
  judge: (duel: duels.Duel) => void,
): Check {
  return check(id, title, weight, async (context) => judge(await context.once(playGames)));
}

type Trial = (context: Context) => Promise<Refusal[]>;

const trying = (picks: BadPicks[]): Trial => async (context) =>
  await tryPicks(await context.once(playGames), picks);
const zero = trying(byEitherPlayer(0));
const negative = trying(byEitherPlayer(-1));
const overThree = trying([...byEitherPlayer(4), { left: 7, picks: [7] }]);
const tooMany = trying(TOO_MANY);

function refuses(id: string, title: string, trial: Trial, rule: string): Check {
  return check(id, title, 6, async (context) => {
    // A pick of 0 changes no count: that the turn passes is the only sign that it was taken.
    const faulty: Refusal["outcome"][] = trial === zero ? ["accepted", "lost-turn"] : ["accepted"];
    judgeRefusals(await context.once(playGames), await context.once(trial), faulty, rule);
  });
}

const ONE_TO_THREE = "A pick must be 1, 2 or 3, so the same player should be asked again.";

/** Whether a game of Nim can be played to its end. */
export function playsNim(context: Context): Promise<boolean> {
  return context.once(playGames).then(({ games }) => !games[0].fault, () => false);
}

export const checks: Check[] = [
  ofGames("names", "Calls the players by name", 6, duels.judgeNames),
  ofGames("shows-count", "Shows how many beans are left", 4, duels.judgeCount),
  ofGames("alternates", "Lets the players take turns", 5, duels.judgeAlternation),
  ofGames("legal-picks", "Takes picks of 1, 2 and 3 from the pile", 9, duels.judgePicks),
  refuses("rejects-zero", "Asks again after a pick of 0", zero, ONE_TO_THREE),
  refuses("rejects-negative", "Asks again after a negative pick", negative, ONE_TO_THREE),
  refuses("rejects-four", "Asks again after a pick of more than 3", overThree, ONE_TO_THREE),
  refuses(
    "rejects-too-many",
    "Asks again after a pick of more than is left",
    tooMany,
    "No one can pick up more beans than are left.",
  ),
  check("keeps-asking", "Asks again however many picks are invalid", 4, async (context) => {
    const duel = await context.once(playGames);
    const refused = async (trial: Trial): Promise<boolean> =>
      (await context.once(trial)).every(({ outcome }) => outcome === "refused");
    // A pick that is accepted the first time has failed its own check.
    const known = new Map([[0, await refused(zero)], [4, await refused(overThree)], [
      3,
      await refused(tooMany),
    ]]);
    const fair = REPEATED.filter(({ picks }) => picks.every((pick) => known.get(pick)));
    const refusals = await tryPicks(duel, fair.length > 0 ? fair : REPEATED);
    judgeRefusals(
      duel,
      refusals,
      ["accepted", "lost-turn"],
      "Use one loop that asks until the pick is valid.",
    );
  }),
  check(
    "same-player-again",
    "Lets the same player pick again after an invalid pick",
    4,
    async (context) => {
      const refusals: Refusal[] = [];
      for (const trial of [overThree, negative, tooMany]) {
        refusals.push(
          ...await context.once(trial),
        );
      }
      const lost = refusals.every(({ outcome }) => outcome === "accepted")
        ? "accepted"
        : "lost-turn";
      judgeRefusals(
        await context.once(playGames),
        refusals,
        [lost],
        "An invalid pick must not cost the turn.",
      );
    },
  ),
  ofGames("ends", "Ends with the last bean, and no sooner", 8, duels.judgeLastBean),
  ofGames("winner", "Congratulates whoever takes the last bean", 9, duels.judgeBeanWinner),
];
