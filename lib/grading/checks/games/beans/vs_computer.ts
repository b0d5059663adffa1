/** Games of one-pile Nim against the program's computer player. */

import { describeStop } from "../../dialogue.ts";
import { commonSlots, slotsOf } from "../../../reading/slots.ts";
import { NAMES } from "../../../reading/players.ts";
import { reportShortest, type Suspicion } from "../suspicion.ts";
import { type Played, playScripts } from "../typing.ts";
import { type Ending, judgeEndings } from "../winner.ts";
import {
  counted,
  hasLetter,
  linesOf,
  listed,
  numbersOf,
  remembering,
  skeleton,
  withNumerals,
  wordsOf,
} from "../../../reading/text.ts";
import { findCounter } from "../../../reading/counter.ts";
import { playPlans } from "./games.ts";
import { type Opening, untilOver } from "./roles.ts";
import { fixedRandom } from "../starts.ts";

/** One pick by the person, and the computer's answer to it. */
interface Round {
  played: Played;
  reply: number;
  output: string;
  pick: number;
  /** What the computer had to pick from, and what it took, by the counts shown. */
  left: number;
  taken: number;
  /** What the program says that it took, where it has a place for that. */
  told?: number;
  last: boolean;
}

export interface VsComputer extends Opening {
  rounds: Round[];
  /** Games that crashed, ran away, or went on with no beans. */
  broken: Suspicion[];
  read(output: string): number | undefined;
}

const GAMES = 24;

export async function playVsComputer(opening: Opening): Promise<VsComputer> {
  const random = fixedRandom("picks against the computer");
  // A round takes 6 beans at most, so these picks are legal whatever the computer does.
  const plans = Array.from(
    { length: GAMES },
    () =>
      Array.from(
        { length: Math.max(14, opening.beans / 2 + 3) },
        (_, round) => 6 * round + 3 <= opening.beans - 3 ? 1 + Math.floor(random() * 3) : 1,
      ),
  );
  const games = await playPlans(opening, opening.beans, plans);
  const outputs = opening.sample.replies.slice(0, 4).map(({ output }) => output);
  const counter = findCounter(
    outputs,
    ([first, ...rest]) =>
      first !== null && first <= opening.beans && first >= opening.beans - 3 &&
      rest.every((count, i) => count !== null && count < (rest[i - 1] ?? first)),
  );
  if (!counter) {
    return opening.sample.until(4).review(
      "The referee could not follow the count of beans. Is the computer's play right?",
    );
  }
  const read = (output: string): number | undefined => counter.read(output)[0];
  const match: VsComputer = { ...opening, rounds: [], broken: [], read };
  games.forEach((played, game) => {
    const { over, picks } = untilOver(played, opening.prompts);
    let before = read(played.replies[0].output);
    for (let reply = 1; reply <= picks && before !== undefined; reply++) {
      const [{ output, stop }, pick] = [played.replies[reply], plans[game][reply - 1]];
      const left = before - pick;
      if (left < 0 && before > 0) break;
      // Words that we do not know may have ended the game, with another question.
      const last = reply === picks && over || !opening.prompts.asks(output) && left <= 3;
      const trouble = stop.kind !== "waiting" && stop.kind !== "exited"
        ? `the program ${describeStop(stop)}`
        : !last && left <= 0 && opening.prompts.asks(output)
        ? "the game went on, though no beans were left"
        : null;
      if (trouble) {
        const story = `With ${counted(before, "bean")} left, after a pick of ${pick} ${trouble}.`;
        match.broken.push({ dialogue: played.until(reply), story });
        break;
      }
      before = last ? 0 : read(output);
      if (before !== undefined) {
        match.rounds.push({ played, reply, output, pick, left, taken: left - before, last });
      }
      if (last) break;
    }
  });
  readPicks(match.rounds);
  return match;
}

/** Finds the place in the replies that tells the computer's pick: small, changing, and not ours. */
function readPicks(rounds: Round[]): void {
  const slots = remembering((output) => slotsOf(withNumerals(output)));
  const open = rounds.filter(({ left, last }) => left > 8 && !last);
  const valueIn = (slot: string, { output }: Round): number => Number(slots(output).get(slot));
  const agreement = (slot: string): number =>
    open.filter((one) => valueIn(slot, one) === one.taken).length;
  const [slot] = commonSlots(open.map(({ output }) => slots(output))).filter((slot) => {
    const values = open.map((round) => valueIn(slot, round));
    return values.every((n) => n >= 0 && n <= 4) && new Set(values).size > 1 &&
      open.some(({ pick }, i) => values[i] !== pick) &&
      // Not a count of the rounds, which the same round always has alike.
      open.some((one, i) =>
        open.some((other, j) =>
          one.reply === other.reply && one.pick === other.pick && values[i] !== values[j]
        )
      );
  }).sort((a, b) => agreement(b) - agreement(a));
  // A guess that the counts do not bear out is kept only where the count ignores the computer's pick.
  const isIgnored = new Set(open.map(({ taken }) => taken)).size === 1;
  if (!slot || (agreement(slot) < open.length && !isIgnored)) return;
  for (const round of rounds) {
    if (round.left > 0 && slots(round.output).has(slot)) round.told = valueIn(slot, round);
  }
}

/** What the computer picked: by the program's own word, if it gives one. */
const pickOf = ({ told, taken }: Round): number => told ?? taken;

const suspicion = ({ played, reply }: Round, story: string): Suspicion => ({
  dialogue: played.until(reply),
  story,
});

/** The computer's picks from a pile large enough to allow all three. */
function openRounds({ rounds, sample }: VsComputer): Round[] {
  const open = rounds.filter(({ left, last }) => left >= 4 && !last);
  return open.length >= 40
    ? open
    : sample.until(99).review("Too few of the computer's picks could be seen. Are they right?");
}

export function judgeComputerLegal(match: VsComputer): void {
  const illegal = match.rounds.filter((round) =>
    (!round.last || round.told !== undefined) && round.left > 0 &&
    (pickOf(round) < 1 || pickOf(round) > Math.min(3, round.left))
  );
  reportShortest(illegal.map((round) => {
    const { left, told, taken } = round;
    const what = told === undefined ? `then the program showed ${left - taken}` : `took ${told}`;
    const rule = "It must take 1, 2 or 3, and no more than are left.";
    return suspicion(
      round,
      `The computer picked from ${counted(left, "bean")}, and ${what}. ${rule}`,
    );
  }));
  openRounds(match);
}

export function judgeComputerRandom(match: VsComputer): void {
  const rounds = openRounds(match);
  const never = [1, 2, 3].filter((pick) => !rounds.some((round) => pickOf(round) === pick));
  const choices = [...Map.groupBy(rounds, ({ left }) => left).values()];
  const scripted = choices.every((same) =>
    same.every((round) => pickOf(round) === pickOf(same[0]))
  );
  if (never.length === 0 && !scripted) return;
  const what = never.length > 0
    ? `never took ${listed(never).replace(" and ", " or ")}`
    : "always took the same number from the same pile";
  rounds[0].played.until(99).fail(
    `In ${rounds.length} turns the computer ${what}. It should pick at random from 1, 2 and 3.`,
  );
}

const spelt = (output: string): number[] =>
  numbersOf(withNumerals(output).replace(/\ba (?:single )?bean\b/gi, "1"));
const times = (output: string, n: number): number =>
  spelt(output).filter((number) => number === n).length;

/** The rounds in which a small number can only be the computer's pick. */
const plainRounds = (match: VsComputer): Round[] =>
  openRounds(match).filter(({ pick, taken, left }) =>
    pick !== taken && taken >= 1 && taken <= 3 && left - taken > 3
  );

export function judgeAnnounced(match: VsComputer): void {
  reportShortest(
    openRounds(match).filter((round) => pickOf(round) !== round.taken).map((round) => ({
      ...suspicion(
        round,
        `The program says that the computer took ${round.told} of ${round.left}, but then shows ${
          round.left - round.taken
        }.`,
      ),
      shown: [round.told!],
    })),
  );
  const rounds = plainRounds(match);
  // "(1-3)" is in every output: a pick is announced if its number is there once more than that.
  const usual = (n: number): number =>
    Math.min(
      ...rounds.filter(({ taken, pick }) => taken !== n && pick !== n).map(({ output }) =>
        times(output, n)
      ),
      9,
    ) % 9;
  const silent = rounds.filter(({ output, taken }) => times(output, taken) <= usual(taken));
  if (silent.length === 0) return;
  const [first] = silent.toSorted((a, b) => a.reply - b.reply);
  const story = `The count shows that the computer took ${first.taken} of ${first.left}`;
  const shape = ({ output }: Round): string =>
    skeleton(output) + output.replace(/[\p{L}\d\s]/gu, "");
  const alike = rounds.some((other) =>
    other.taken !== first.taken && shape(other) === shape(first)
  );
  if (alike) {
    first.played.until(first.reply).fail(
      `${story}, but the program does not say so. Tell the player what it took.`,
    );
  }
  first.played.until(first.reply).review(`${story}. Does the program say so?`);
}

export function judgeEnd(match: VsComputer): void {
  const early = match.rounds.filter(({ last, left, told }) => last && left > Math.max(3, told ?? 0))
    .map((round) =>
      suspicion(
        round,
        `The game ended when the computer had ${round.left} beans to pick from, so some were left.`,
      )
    );
  const empty = match.rounds.filter(({ last, left, taken }) => !last && left === taken)
    .map((round) => suspicion(round, "The computer took the last bean, but the game went on."));
  reportShortest([...match.broken, ...early, ...empty]);
  if (!match.rounds.some(({ last }) => last)) {
    match.sample.until(99).review("Does the game end with the last bean?");
  }
}

const NO_NAME = /^(?:the|you|your|there|now|beans?|it|el|la|le|l|der|die|il|o|a|de)$/;

/** What the program calls its computer player: how every line that tells its pick begins. */
function computerNames(match: VsComputer): string[] {
  const human = NAMES[0].toLowerCase();
  const subjects = match.rounds.filter(({ last }) => !last).map(({ output, taken }) =>
    linesOf(output).filter((line) => spelt(line).includes(taken) && !wordsOf(line).includes(human))
      .flatMap((line) => wordsOf(line).find((word) => hasLetter(word) && !NO_NAME.test(word)) ?? [])
  );
  const first = wordsOf(linesOf(match.sample.replies[0].output).slice(-2).join(" "));
  return (subjects[0] ?? []).filter((word) =>
    !first.includes(word) && subjects.every((words) => words.includes(word))
  );
}

export function judgeWinner(match: VsComputer): void {
  const person = match.proof.names.length > 0 ? NAMES[0] : "the person";
  const endings = match.rounds.filter(({ last, left, told = left }) =>
    last && left >= 0 && left <= 3 && told === left
  ).map((
    round,
  ): Ending => ({
    dialogue: round.played.until(round.reply),
    text: match.prompts.news(round.output),
    winner: round.left === 0 ? 0 : 1,
    reason: `${round.left === 0 ? person : "the computer"} took the last bean`,
  }));
  if (endings.length === 0) {
    match.sample.until(99).review(
      "No game came to its proper end. Would the right winner be named?",
    );
  }
  const computer = [
    "computer",
    "cpu",
    "machine",
    "robot",
    "ai",
    "i",
    "me",
    "player 2",
    NAMES[1].toLowerCase(),
    ...computerNames(match),
  ];
  // In "Computer, you win!" the "you" is not the person.
  const them = computer.join("|");
  const you = `(?<!\\b(?:${them})[,!]? )you(?! (?:win|won),? (?:${them})\\b)`;
  const mentions: [string, string] = [`${NAMES[0].toLowerCase()}|${you}|player 1`, them];
  judgeEndings(endings, { mentions, names: [person, "the computer"], lastMoveWins: true }, true);
}

/** Illegal first picks by the person: after one and a pick of 1, the count must be as after just the 1. */
export async function judgeRefusals(match: VsComputer): Promise<void> {
  const plans = [0, 4, -1].flatMap((pick) => Array.from({ length: 4 }, () => [pick, 1]));
  for (const [index, played] of (await playPlans(match, match.beans, plans)).entries()) {
    const story = `Against the computer, a pick of ${plans[index][0]} must be refused, but`;
    const [start, refusal] = played.replies;
    if (refusal.stop.kind !== "waiting") {
      played.until(1).fail(`${story} the program ${describeStop(refusal.stop)}.`);
    }
    const [before, after] = [start, refusal].map(({ output }) => match.read(output));
    const asUsual = match.prompts.news(refusal.output).trim() === "" &&
      linesOf(refusal.output).length > 1;
    if (after !== undefined && after !== before && (after > 4 || asUsual)) {
      played.until(1).fail(`${story} the count went from ${before} to ${after}.`);
    }
  }
  // More than are left, at the end of a game in which one or two were.
  const ends = match.rounds.filter(({ last, left, taken }) =>
    !last && [1, 2].includes(left - taken)
  );
  for (const [left, [{ played, reply }]] of Map.groupBy(ends, ({ left, taken }) => left - taken)) {
    const { seed, typed, given } = played.until(reply);
    const [tried] = await playScripts(
      match.context,
      typed,
      [{ seed, answers: [String(left + 1)] }],
      given,
    );
    if (!match.prompts.isOver(tried.replies[1]) && tried.until(1).waiting) continue;
    // A refusal may speak of winning too, but then the game still ends with the legal pick.
    const [then] = await playScripts(match.context, typed, [{
      seed,
      answers: [left + 1, left].map(String),
    }]);
    if (
      then.replies[2]?.output ===
        (await playScripts(match.context, typed, [{ seed, answers: [String(left)] }]))[0].replies[1]
          .output
    ) continue;
    tried.until(1).fail(
      `Against the computer, with ${counted(left, "bean")} left, a pick of ${
        left + 1
      } must be refused, but the game ended.`,
    );
  }
}
