/** The checks on a one-pile Nim for two people. */

import { type Check, check } from "../../check.ts";
import type { Context } from "../../context.ts";
import { charging, Unplayable } from "../unplayable.ts";
import { playTwoPlayer, type TwoPlayer } from "./games.ts";
import { findNimOpenings, noGame } from "./learn.ts";
import {
  type BadPicks,
  byEitherPlayer,
  judgeRefusals,
  type PickTrial,
  REPEATED,
  TOO_MANY,
  tryPicks,
} from "./refusals.ts";
import * as people from "./two_player.ts";

/** One person plays the computer. That is for the checks on names and turns to fail. */
class OnePlayer extends Unplayable {}

async function playGames(context: Context): Promise<TwoPlayer> {
  const openings = await findNimOpenings(context);
  const { twoPlayer: [two], vsComputer: [one] } = openings;
  // Picks that take too many look like a computer's, but two names come back.
  const opening = two ?? (one?.proof.names.length === 2 ? one : null);
  if (opening) return await playTwoPlayer(opening);
  if (!one) noGame(openings);
  const story = "Only one person is asked to pick, and more beans go than they take. " +
    "The game should be between two people, who take turns.";
  if (one.isCounted && one.proof.names.length === 1) {
    throw new OnePlayer(one.sample.until(2), story);
  }
  return await playTwoPlayer(one);
}

const chargingOnePlayer = (one: Check): Check => ({ ...one, run: charging(one.run, OnePlayer) });

function ofGames(
  id: string,
  title: string,
  weight: number,
  judge: (match: TwoPlayer) => void,
): Check {
  return check(id, title, weight, async (context) => judge(await context.once(playGames)));
}

type Trial = (context: Context) => Promise<PickTrial[]>;

const trying = (picks: BadPicks[]): Trial => async (context) =>
  await tryPicks(await context.once(playGames), picks);
const zero = trying(byEitherPlayer(0));
const negative = trying(byEitherPlayer(-1));
const overThree = trying([...byEitherPlayer(4), { left: 7, picks: [7] }]);
const tooMany = trying(TOO_MANY);

/** The trials of each kind of illegal pick. */
async function tryAll(context: Context): Promise<Map<Trial, PickTrial[]>> {
  const all = new Map<Trial, PickTrial[]>();
  for (const trial of [zero, negative, overThree, tooMany]) all.set(trial, await trial(context));
  return all;
}

const had = (outcome: PickTrial["outcome"]) => (trials: PickTrial[]): boolean =>
  trials.some((trial) => trial.outcome === outcome);

/** A program that breaks down at three kinds has one fault, in how it asks again. */
const breaksDown = (all: Map<Trial, PickTrial[]>): boolean =>
  [...all.values()].filter(had("stopped")).length >= 3;

/** A pick of 0 changes no count: that the turn passes for it alone is the sign that it was taken. */
function takesZero(all: Map<Trial, PickTrial[]>): boolean {
  const others = [negative, overThree, tooMany].map((trial) => all.get(trial)!);
  return !others.some(had("lost-turn")) ||
    !all.get(zero)![0]?.complains && others.flat().some(({ complains }) => complains);
}

function refuses(id: string, title: string, trial: Trial, rule: string): Check {
  return check(id, title, 6, async (context) => {
    const all = await context.once(tryAll);
    const faulty: PickTrial["outcome"][] = ["accepted"];
    const firstToStop = [...all.values()].find(had("stopped"));
    if (!breaksDown(all) && firstToStop === all.get(trial)) faulty.push("stopped");
    if (trial === zero && takesZero(all)) faulty.push("lost-turn");
    judgeRefusals(await context.once(playGames), all.get(trial)!, faulty, rule);
  });
}

async function keepsAsking(context: Context): Promise<void> {
  const [match, all] = [await context.once(playGames), await context.once(tryAll)];
  const rule = "Use one loop that asks until the pick is valid.";
  if (breaksDown(all)) judgeRefusals(match, [...all.values()].flat(), ["stopped"], rule);
  // A pick that is accepted the first time has failed its own check.
  const kinds = new Map([[0, zero], [4, overThree], [3, tooMany]]);
  const isRefused = (pick: number): boolean =>
    all.get(kinds.get(pick)!)!.every(({ outcome }) => outcome === "refused");
  const fair = REPEATED.filter(({ picks }) => picks.every(isRefused));
  const faulty: PickTrial["outcome"][] = ["accepted", "stopped"];
  if (fair.length > 0) faulty.push("lost-turn");
  judgeRefusals(match, await tryPicks(match, fair.length > 0 ? fair : REPEATED), faulty, rule);
}

async function keepsTurn(context: Context): Promise<void> {
  const all = await context.once(tryAll);
  const trials = [...all].flatMap(([trial, made]) => trial === zero && takesZero(all) ? [] : made);
  const rule = "An invalid pick must not cost the turn.";
  judgeRefusals(await context.once(playGames), trials, ["lost-turn"], rule);
}

const ONE_TO_THREE = "A pick must be 1, 2 or 3, so the same player should be asked again.";

/** Whether a game of Nim can be played to its end. */
export function playsNim(context: Context): Promise<boolean> {
  return context.once(playGames).then(({ games }) => !games[0].fault, () => false);
}

export const checks: Check[] = [
  chargingOnePlayer(ofGames("names", "Calls the players by name", 6, people.judgeNames)),
  ofGames("shows-count", "Shows how many beans are left", 4, people.judgeCount),
  chargingOnePlayer(
    ofGames("alternates", "Lets the players take turns", 5, people.judgeAlternation),
  ),
  check(
    "legal-picks",
    "Takes picks of 1, 2 and 3 from the pile",
    9,
    charging(async (context) => people.judgePicks(await context.once(playGames))),
  ),
  refuses("rejects-zero", "Asks again after a pick of 0", zero, ONE_TO_THREE),
  refuses("rejects-negative", "Asks again after a negative pick", negative, ONE_TO_THREE),
  refuses("rejects-four", "Asks again after a pick of more than 3", overThree, ONE_TO_THREE),
  refuses(
    "rejects-too-many",
    "Asks again after a pick of more than is left",
    tooMany,
    "No one can pick up more beans than are left.",
  ),
  check("keeps-asking", "Asks again however many picks are invalid", 4, keepsAsking),
  check("same-player-again", "Lets the same player pick again after an invalid pick", 4, keepsTurn),
  ofGames("ends", "Ends with the last bean, and no sooner", 8, people.judgeLastBean),
  ofGames("winner", "Congratulates whoever takes the last bean", 9, people.judgeBeanWinner),
];
