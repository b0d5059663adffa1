/** The computer's moves are hidden until they are made, so its games are found by playing them. */

import { commonSlots, slotsOf } from "../../../reading/slots.ts";
import { remembering, withNumerals } from "../../../reading/text.ts";
import { numbersIn } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import { turnOf } from "../rules/book.ts";
import { type Format, largestPick, lastMoveWins, playPlans } from "./format.ts";
import { type Fault, type Match, read } from "./match.ts";
import { fixedRandom, pick } from "./starts.ts";
import { suspect, typing } from "./stories.ts";
import { askingOf, type Survey } from "./survey.ts";
import type { Reply } from "./typing.ts";

/** One pick by the person, and the computer's answer to it. */
export interface Round {
  match: Match;
  at: number;
  reply: Reply;
  pick: number;
  /** What the computer had to pick from, and what it took, by the counts shown. */
  left: number;
  taken: number;
  /** What the program says that it took, where it has a place for that. */
  told?: number;
  isLast: boolean;
}

/** Finds the place in the replies that tells the computer's pick: small, changing, and not ours. */
function readPicks(rounds: Round[], most: number): void {
  const slots = remembering((output) => slotsOf(withNumerals(output)));
  const open = rounds.filter(({ left, isLast }) => left > 2 * most + 2 && !isLast);
  const valueIn = (slot: string, { reply }: Round): number => Number(slots(reply.output).get(slot));
  const agreement = (slot: string) => open.filter((one) => valueIn(slot, one) === one.taken).length;
  // It is not a count of the rounds, which the same round always has alike.
  const alike = [...Map.groupBy(open, ({ at, pick }) => `${at} ${pick}`).values()];
  const [slot] = commonSlots(open.map(({ reply }) => slots(reply.output))).filter((slot) =>
    open.every((one) => valueIn(slot, one) <= most + 1) &&
    alike.some((some) => new Set(some.map((one) => valueIn(slot, one))).size > 1)
  ).sort((a, b) => agreement(b) - agreement(a));
  // A guess that the counts do not bear out is kept only where they ignore the computer's pick.
  const isIgnored = new Set(open.map(({ taken }) => taken)).size === 1;
  if (!slot || (agreement(slot) < open.length && !isIgnored)) return;
  for (const round of rounds) {
    if (round.left > 0 && slots(round.reply.output).has(slot)) round.told = valueIn(slot, round);
  }
}

/** Plays a game of one pile from each start, a round at a time. The person is player 0. */
async function playRounds(format: Format, matches: Match[]): Promise<Round[]> {
  const [{ context, game }, random, rounds] = [format, fixedRandom("computer"), [] as Round[]];
  const [{ prompts }, rules] = [askingOf({ format, matches: [] }), game.rules!];
  for (let [going, at] = [matches, 0]; going.length > 0; at++) {
    for (const match of going) {
      const [size] = numbersIn(match.turns.at(-1)?.after ?? { counts: match.numbers });
      // A third of the games are played to win, so that each side's ending is seen.
      const best = (size - Number(!lastMoveWins(format))) % (largestPick(game, size) + 1);
      const move = matches.indexOf(match) % 3 === 1 && best > 0
        ? [best]
        : pick(rules.moves(rules.start([size])), random);
      match.turns.push(turnOf(rules, rules.start([size]), move));
    }
    going = (await playPlans(context, going)).flatMap((replies, index) => {
      const [match, reply] = [Object.assign(going[index], { replies }), replies.at(-1)!];
      const [turn, [shown]] = [match.turns[at], numbersIn(read(format, reply))];
      const [[left], [pick]] = [numbersIn(turn.after), turn.move];
      // Words that we do not know may have ended the game, with another question or another game.
      const isLast = prompts.isOver(reply) ||
        left <= largestPick(game, left) + 1 && !prompts.asks(reply.output) ||
        left <= largestPick(game, left) && shown >= Math.max(7, match.numbers[0] - 3);
      if (!isLast && shown === undefined && left > 0 && !("message" in reply.stop)) return [];
      const count = isLast ? 0 : shown ?? 0;
      rounds.push({ match, at, reply, pick, left, taken: left - count, isLast });
      turn.after = { counts: [count] };
      return count > 0 && left > 0 && reply.stop.kind === "waiting" && at < 120 ? [match] : [];
    });
  }
  return rounds;
}

function faultOf(format: Format, { reply, left, taken, told, isLast }: Round): Fault | undefined {
  const [picked, most] = [told ?? taken, largestPick(format.game, left)];
  if ("message" in reply.stop) return ["ends", `the program ${describeStop(reply.stop)}.`];
  if (left > 0 && (!isLast || told !== undefined) && (picked < 1 || picked > most)) {
    const what = told === undefined ? `the program showed ${left - taken}` : `took ${told}`;
    return ["legal-moves", `the computer had ${left}, and ${what}. It may take 1 to ${most}.`];
  }
  if (isLast && left > Math.max(most, told ?? 0) + Number(!lastMoveWins(format))) {
    return ["ends", `the game ended with some left: the computer had ${left} to pick from.`];
  }
  if (!isLast && left === taken) return ["ends", "the game went on, though none were left."];
}

export async function surveyComputer(format: Format): Promise<Survey> {
  const { game, starts, reader, sample } = format;
  if (!reader) sample.review("The referee could not follow the count. Is the game played rightly?");
  const unplayed = { result: 0, why: "", sound: 0 } as const;
  const all = starts.map((start): Match => ({ ...start, ...unplayed, turns: [], replies: [] }));
  const [rounds, loses] = [await playRounds(format, all), !lastMoveWins(format)];
  readPicks(rounds, largestPick(game, starts[0].numbers[0]));
  const matches = all.filter(({ replies }) => replies.length > 0);
  const played = { ...askingOf({ format, matches }), matches, players: null };
  for (const round of rounds) {
    const { match, at, reply, left, told, isLast } = round;
    const [topic, what] = faultOf(format, round) ?? [];
    const story = topic && `${typing(format, match, at)}, and ${what}`;
    if (story) match.flaw ??= { topic, ...suspect(played, reply, story) };
    if (match.flaw) continue;
    match.sound = at + 1;
    // Where the last one loses, a game may stop with one left, and only `told` says whose it was.
    const isClear = left === 0 ||
      (loses ? left === 1 || told !== undefined : (told ?? left) === left);
    if (!isLast || !isClear) continue;
    const isPersons = left === 0 || loses && left > 1 && told !== left;
    const why = `the last one goes to the ${isPersons ? "person" : "computer"}`;
    Object.assign(match, { ending: reply, result: Number(isPersons === loses), why });
  }
  return { ...played, rounds: rounds.filter(({ reply }) => !("message" in reply.stop)) };
}
