/** The computer's moves are hidden until they are made, so its games are found by playing them. */

import { commonSlots, slotsOf } from "../../../reading/slots.ts";
import { remembering, withNumerals } from "../../../reading/text.ts";
import { numbersIn } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import { turnOf } from "../rules/book.ts";
import type { Move, Rules } from "../rules/rules.ts";
import { type Format, playPlans } from "./format.ts";
import type { Match, Topic } from "./match.ts";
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

/** The moves that leave the other player with none that wins. */
function winningMoves(rules: Rules): (position: unknown) => Move[] {
  const known = remembering((json): Move[] => {
    const position = JSON.parse(json);
    return rules.moves(position).filter((move) => {
      const next = rules.next(position, move);
      const result = rules.result(next);
      return result === null
        ? known(JSON.stringify(next)).length === 0
        : result === rules.turn(position);
    });
  });
  return (position) => known(JSON.stringify(position));
}

/** Finds the place in the replies that tells the computer's pick: small, changing, and not ours. */
function readPicks(rounds: Round[], most: number): void {
  const slots = remembering((output) => slotsOf(withNumerals(output)));
  const open = rounds.filter(({ left, isLast }) => left > 2 * most + 2 && !isLast);
  const valueIn = (slot: string, { reply }: Round): number => Number(slots(reply.output).get(slot));
  const agreement = (slot: string): number =>
    open.filter((one) => valueIn(slot, one) === one.taken).length;
  const [slot] = commonSlots(open.map(({ reply }) => slots(reply.output))).filter((slot) => {
    const values = open.map((round) => valueIn(slot, round));
    // It is not a count of the rounds, which the same round always has alike.
    return values.every((n) => n >= 0 && n <= most + 1) && open.some(({ pick }, i) =>
      values[i] !== pick
    ) &&
      open.some((one, i) =>
        open.some(({ at, pick }, j) =>
          one.at === at && one.pick === pick && values[i] !== values[j]
        )
      );
  }).sort((a, b) => agreement(b) - agreement(a));
  // A guess that the counts do not bear out is kept only where the count ignores the computer's pick.
  const isIgnored = new Set(open.map(({ taken }) => taken)).size === 1;
  if (!slot || (agreement(slot) < open.length && !isIgnored)) return;
  for (const round of rounds) {
    if (round.left > 0 && slots(round.reply.output).has(slot)) round.told = valueIn(slot, round);
  }
}

/** Plays a game of one pile from each start, a round at a time. The person is player 0. */
export async function surveyComputer(format: Format): Promise<Survey> {
  const [{ context, reader, starts }, rules] = [format, format.game.rules!];
  const [random, winning, rounds] = [fixedRandom("computer"), winningMoves(rules), [] as Round[]];
  const mostFrom = (left: number): number => rules.moves(rules.start([left])).length;
  const matches = starts.map((start): Match => ({
    ...start,
    turns: [],
    replies: [],
    result: 0,
    why: "",
    sound: 0,
  }));
  const { prompts } = askingOf({ format, matches: [] });
  for (let [going, at] = [matches, 0]; going.length > 0; at++) {
    for (const match of going) {
      const position = rules.start(
        numbersIn(match.turns.at(-1)?.after ?? { counts: match.numbers }),
      );
      // A third of the games are played to win, so that each side's ending is seen.
      const move = matches.indexOf(match) % 3 === 1 && winning(position)[0] ||
        pick(rules.moves(position), random);
      match.turns.push(turnOf(rules, position, move));
    }
    going = (await playPlans(context, going)).flatMap((replies, index) => {
      const [match, reply] = [Object.assign(going[index], { replies }), replies.at(-1)!];
      const turn = match.turns[at];
      const [left] = numbersIn(turn.after);
      // Words that we do not know may have ended the game, with another question.
      const isLast = prompts.isOver(reply) ||
        left <= mostFrom(left) + 1 && !prompts.asks(reply.output) ||
        left <= mostFrom(left) &&
          numbersIn(reader!.read(reply.output))[0] >= Math.max(7, match.numbers[0] - 3);
      const [count] = isLast ? [0] : numbersIn(reader!.read(reply.output));
      if (count === undefined && left > 0 && !("message" in reply.stop)) return [];
      rounds.push({
        match,
        at,
        reply,
        pick: turn.move[0],
        left,
        taken: left - (count ?? 0),
        isLast,
      });
      turn.after = { counts: [count ?? 0] };
      return count > 0 && left > 0 && reply.stop.kind === "waiting" && at < 120 ? [match] : [];
    });
  }
  readPicks(rounds, mostFrom(starts[0].numbers[0]));
  const played = askingOf({ format, matches: matches.filter(({ replies }) => replies.length > 0) });
  const loses = rules.result(rules.start([0])) === 0;
  for (const { match, at, reply, left, taken, told, isLast } of rounds) {
    const flaw = (topic: Topic, what: string): void => {
      match.flaw ??= {
        topic,
        ...suspect(played, reply, `${typing(format, match, at)}, and ${what}`),
      };
    };
    const picked = told ?? taken;
    if ("message" in reply.stop) flaw("ends", `the program ${describeStop(reply.stop)}.`);
    else if (
      left > 0 && (!isLast || told !== undefined) && (picked < 1 || picked > mostFrom(left))
    ) {
      const what = told === undefined ? `the program showed ${left - taken}` : `took ${told}`;
      flaw(
        "legal-moves",
        `the computer picked from ${left}, and ${what}. It may take from 1 to ${mostFrom(left)}.`,
      );
    } else if (isLast && left > Math.max(mostFrom(left), told ?? 0) + Number(loses)) {
      flaw("ends", `the game ended when the computer had ${left} to pick from, so some were left.`);
    } else if (!isLast && left === taken) flaw("ends", "the game went on, though none were left.");
    if (match.flaw) continue;
    match.sound = at + 1;
    // Where the last one loses, a game may stop with one left, and only `told` says whose it was.
    const isClear = left === 0 ||
      (loses ? left === 1 || told !== undefined : (told ?? left) === left);
    if (!isLast || !isClear) continue;
    const isPersons = left === 0 || loses && left > 1 && told !== left;
    match.ending = reply;
    match.result = isPersons === loses ? 1 : 0;
    match.why = `the last one goes to the ${isPersons ? "person" : "computer"}`;
  }
  return {
    ...played,
    matches: played.matches as Match[],
    players: null,
    rounds: rounds.filter(({ reply }) => !("message" in reply.stop)),
  };
}
