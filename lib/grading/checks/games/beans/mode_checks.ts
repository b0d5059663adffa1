/** The checks on a one-pile Nim that offers a game against a person or the computer. */

import { type Check, check } from "../../check.ts";
import type { Context } from "../../context.ts";
import * as duels from "./duel.ts";
import { findNim2Ways } from "./learn.ts";
import { judgeModes, wayInto } from "./modes.ts";
import { byEitherPlayer, judgeRefusals, REPEATED, TOO_MANY, tryPicks } from "./refusals.ts";
import * as solos from "./solo.ts";

async function playPeople(context: Context): Promise<duels.Duel> {
  return await duels.playDuels(wayInto(await context.once(findNim2Ways), "duel"));
}

async function playComputer(context: Context): Promise<solos.Solo> {
  return await solos.playSolos(wayInto(await context.once(findNim2Ways), "solo"));
}

function ofPeople(id: string, title: string, ...judges: ((duel: duels.Duel) => void)[]): Check {
  return check(id, title, 5, async (context) => {
    for (const judge of judges) judge(await context.once(playPeople));
  });
}

function ofComputer(
  id: string,
  title: string,
  weight: number,
  judge: (solo: solos.Solo) => void | Promise<void>,
): Check {
  return check(id, title, weight, async (context) => await judge(await context.once(playComputer)));
}

export const checks: Check[] = [
  check("modes", "Offers a game for one player and for two", 9, async (context) => {
    judgeModes(await context.once(findNim2Ways));
  }),
  ofPeople(
    "two-players-turns",
    "Two players: calls them by name, in turn",
    duels.judgeNames,
    duels.judgeAlternation,
  ),
  ofPeople(
    "two-players-picks",
    "Two players: takes their picks until the last bean",
    duels.judgePicks,
    duels.judgeLastBean,
    duels.judgeCount,
  ),
  ofPeople("two-players-winner", "Two players: names the winner", duels.judgeBeanWinner),
  check(
    "two-players-rejects",
    "Two players: asks again after an invalid pick",
    5,
    async (context) => {
      const duel = await context.once(playPeople);
      const refusals = await tryPicks(duel, [
        ...byEitherPlayer(0, 4, -1),
        ...TOO_MANY,
        ...REPEATED.slice(0, 4),
      ]);
      judgeRefusals(
        duel,
        refusals,
        ["accepted", "lost-turn"],
        "The same player should be asked again.",
      );
    },
  ),
  ofComputer(
    "computer-legal",
    "One player: the computer's picks are legal",
    6,
    solos.judgeComputerLegal,
  ),
  ofComputer(
    "computer-random",
    "One player: the computer's picks are random",
    5,
    solos.judgeComputerRandom,
  ),
  ofComputer(
    "computer-announced",
    "One player: says what the computer picked",
    8,
    solos.judgeAnnounced,
  ),
  ofComputer(
    "one-player-rejects",
    "One player: asks again after an invalid pick",
    4,
    solos.judgeSoloRefusals,
  ),
  ofComputer("one-player-ends", "One player: ends with the last bean", 7, solos.judgeSoloEnd),
  ofComputer("one-player-winner", "One player: names the winner", 8, solos.judgeSoloWinner),
];
