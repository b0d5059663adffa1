/** The checks on a one-pile Nim that offers a game against a person or the computer. */

import { type Check, check } from "../../check.ts";
import type { Context } from "../../context.ts";
import { charging } from "../unplayable.ts";
import { playTwoPlayer, type TwoPlayer } from "./games.ts";
import { findNim2Openings } from "./learn.ts";
import { judgeModes, openingOf } from "./modes.ts";
import { byEitherPlayer, judgeRefusals, REPEATED, TOO_MANY, tryPicks } from "./refusals.ts";
import { playVsComputer, type VsComputer } from "./rounds.ts";
import * as people from "./two_player.ts";
import * as computer from "./vs_computer.ts";

async function playPeople(context: Context): Promise<TwoPlayer> {
  return await playTwoPlayer(openingOf(await context.once(findNim2Openings), "two-player"));
}

async function playComputer(context: Context): Promise<VsComputer> {
  return await playVsComputer(
    openingOf(await context.once(findNim2Openings), "vs-computer"),
  );
}

function ofPeople(id: string, title: string, ...judges: ((match: TwoPlayer) => void)[]): Check {
  return check(id, title, 5, async (context) => {
    for (const judge of judges) judge(await context.once(playPeople));
  });
}

function ofComputer(
  id: string,
  title: string,
  weight: number,
  judge: (match: VsComputer) => void | Promise<void>,
): Check {
  return check(id, title, weight, async (context) => await judge(await context.once(playComputer)));
}

export const checks: Check[] = [
  check(
    "modes",
    "Offers a game for one player and for two",
    9,
    charging(async (context) => {
      judgeModes(await context.once(findNim2Openings));
    }),
  ),
  ofPeople(
    "two-players-turns",
    "Two players: calls them by name, in turn",
    people.judgeNames,
    people.judgeAlternation,
  ),
  ofPeople(
    "two-players-picks",
    "Two players: takes their picks until the last bean",
    people.judgePicks,
    people.judgeLastBean,
    people.judgeCount,
  ),
  ofPeople("two-players-winner", "Two players: names the winner", people.judgeBeanWinner),
  check(
    "two-players-rejects",
    "Two players: asks again after an invalid pick",
    5,
    async (context) => {
      const match = await context.once(playPeople);
      const refusals = await tryPicks(match, [
        ...byEitherPlayer(0, 4, -1),
        ...TOO_MANY,
        ...REPEATED.slice(0, 4),
      ]);
      judgeRefusals(
        match,
        refusals,
        ["accepted", "stopped", "lost-turn"],
        "The same player should be asked again.",
      );
    },
  ),
  ofComputer(
    "computer-legal",
    "One player: the computer's picks are legal",
    6,
    computer.judgeComputerLegal,
  ),
  ofComputer(
    "computer-random",
    "One player: the computer's picks are random",
    5,
    computer.judgeComputerRandom,
  ),
  ofComputer(
    "computer-announced",
    "One player: says what the computer picked",
    8,
    computer.judgeAnnounced,
  ),
  ofComputer(
    "one-player-rejects",
    "One player: asks again after an invalid pick",
    4,
    computer.judgeRefusals,
  ),
  ofComputer("one-player-ends", "One player: ends with the last bean", 7, computer.judgeEnd),
  ofComputer("one-player-winner", "One player: names the winner", 8, computer.judgeWinner),
];
