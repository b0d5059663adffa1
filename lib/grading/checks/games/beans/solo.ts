/** Games of one-pile Nim against the program's computer player. */

import { describeStop } from "../../dialogue.ts";
import { NAMES } from "../../../reading/players.ts";
import { type Incident, reportShortest } from "../survey.ts";
import type { Played } from "../typing.ts";
import { type Ending, judgeEndings } from "../winner.ts";
import {
  counted,
  hasLetter,
  linesOf,
  listed,
  numbersOf,
  skeleton,
  withNumerals,
  wordsOf,
} from "../../../reading/text.ts";
import { findCounter } from "../../../reading/counter.ts";
import { playPlans } from "./duel.ts";
import { BEANS, untilOver, type Way } from "./learn.ts";

/** One pick by the person, and the computer's answer to it. */
interface Round {
  played: Played;
  reply: number;
  output: string;
  pick: number;
  /** What the computer had to pick from, and what it took, by the counts shown. */
  left: number;
  taken: number;
  last: boolean;
}

export interface Solo extends Way {
  rounds: Round[];
  /** Games that crashed, ran away, or went on with no beans. */
  broken: Incident[];
  read(output: string): number | undefined;
}

const GAMES = 24;

export async function playSolos(way: Way): Promise<Solo> {
  const random = way.context.random("solo picks");
  // Three rounds take 18 beans at most, so these picks are legal whatever the computer does.
  const plans = Array.from(
    { length: GAMES },
    () => Array.from({ length: 14 }, (_, round) => round < 3 ? 1 + Math.floor(random() * 3) : 1),
  );
  const games = (await playPlans(way, "solo", BEANS, plans))!;
  const outputs = way.sample.replies.slice(0, 4).map(({ output }) => output);
  const counter = findCounter(
    outputs,
    ([first, ...rest]) =>
      first !== null && first <= BEANS && first >= BEANS - 3 &&
      rest.every((count, i) => count !== null && count < (rest[i - 1] ?? first)),
  );
  if (!counter) {
    return way.sample.until(4).review(
      "The referee could not follow the count of beans. Is the computer's play right?",
    );
  }
  const read = (output: string): number | undefined => counter.read(output)[0];
  const solo: Solo = { ...way, rounds: [], broken: [], read };
  games.forEach((played, game) => {
    const { over, picks } = untilOver(played, way.prompts);
    let before = read(played.replies[0].output);
    for (let reply = 1; reply <= picks && before !== undefined; reply++) {
      const [{ output, stop }, pick] = [played.replies[reply], plans[game][reply - 1]];
      const left = before - pick;
      const last = reply === picks && over;
      const trouble = stop.kind !== "waiting" && stop.kind !== "exited"
        ? `the program ${describeStop(stop)}`
        : !last && left <= 0 && way.prompts.asks(output)
        ? "the game went on, though no beans were left"
        : null;
      if (trouble) {
        const message = `With ${counted(before, "bean")} left, after a pick of ${pick} ${trouble}.`;
        solo.broken.push({ dialogue: played.until(reply), message, certain: true });
        break;
      }
      before = last ? 0 : read(output);
      if (before !== undefined) {
        solo.rounds.push({ played, reply, output, pick, left, taken: left - before, last });
      }
    }
  });
  return solo;
}

const incident = ({ played, reply }: Round, message: string): Incident => ({
  dialogue: played.until(reply),
  message,
  certain: true,
});

/** The computer's picks from a pile large enough to allow all three. */
function openRounds({ rounds, sample }: Solo): Round[] {
  const open = rounds.filter(({ left, last }) => left >= 4 && !last);
  return open.length >= 40
    ? open
    : sample.until(99).review("Too few of the computer's picks could be seen. Are they right?");
}

export function judgeComputerLegal(solo: Solo): void {
  reportShortest(
    solo.rounds.filter(({ taken, left, last }) => !last && (taken < 1 || taken > Math.min(3, left)))
      .map((round) =>
        incident(
          round,
          `The computer picked from ${counted(round.left, "bean")}, and then the program showed ${
            round.left - round.taken
          }. It must take 1, 2 or 3, and no more than are left.`,
        )
      ),
  );
  openRounds(solo);
}

export function judgeComputerRandom(solo: Solo): void {
  const rounds = openRounds(solo);
  const never = [1, 2, 3].filter((pick) => !rounds.some(({ taken }) => taken === pick));
  const choices = [...Map.groupBy(rounds, ({ left }) => left).values()];
  const scripted = choices.every((same) => same.every(({ taken }) => taken === same[0].taken));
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
const plainRounds = (solo: Solo): Round[] =>
  openRounds(solo).filter(({ pick, taken, left }) =>
    pick !== taken && taken >= 1 && taken <= 3 && left - taken > 3
  );

export function judgeAnnounced(solo: Solo): void {
  const rounds = plainRounds(solo);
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

export function judgeSoloEnd(solo: Solo): void {
  const early = solo.rounds.filter(({ last, left }) => last && left > 3)
    .map((round) =>
      incident(
        round,
        `The game ended when the computer had ${round.left} beans to pick from, so some were left.`,
      )
    );
  const empty = solo.rounds.filter(({ last, left, taken }) => !last && left === taken)
    .map((round) => incident(round, "The computer took the last bean, but the game went on."));
  reportShortest([...solo.broken, ...early, ...empty]);
  if (!solo.rounds.some(({ last }) => last)) {
    solo.sample.until(99).review("Does the game end with the last bean?");
  }
}

const NO_NAME = /^(?:the|you|your|there|now|beans?|it|el|la|le|l|der|die|il|o|a|de)$/;

/** What the program calls its computer player: how every line that tells its pick begins. */
function computerNames(solo: Solo): string[] {
  const human = NAMES[0].toLowerCase();
  const subjects = solo.rounds.filter(({ last }) => !last).map(({ output, taken }) =>
    linesOf(output).filter((line) => spelt(line).includes(taken) && !wordsOf(line).includes(human))
      .flatMap((line) => wordsOf(line).find((word) => hasLetter(word) && !NO_NAME.test(word)) ?? [])
  );
  const first = wordsOf(linesOf(solo.sample.replies[0].output).slice(-2).join(" "));
  return (subjects[0] ?? []).filter((word) =>
    !first.includes(word) && subjects.every((words) => words.includes(word))
  );
}

export function judgeSoloWinner(solo: Solo): void {
  const endings = solo.rounds.filter(({ last, left }) => last && left >= 0 && left <= 3).map((
    round,
  ): Ending => ({
    dialogue: round.played.until(round.reply),
    text: solo.prompts.news(round.output),
    winner: round.left === 0 ? 0 : 1,
    reason: `${round.left === 0 ? NAMES[0] : "The computer"} took the last bean`,
  }));
  if (endings.length === 0) {
    solo.sample.until(99).review(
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
    ...computerNames(solo),
  ];
  // In "Computer, you win!" the "you" is not the person.
  const them = computer.join("|");
  const you = `(?<!\\b(?:${them})[,!]? )you(?! (?:win|won),? (?:${them})\\b)`;
  const mentions: [string, string] = [`${NAMES[0].toLowerCase()}|${you}|player 1`, them];
  judgeEndings(endings, { mentions, names: [NAMES[0], "the computer"], lastMoveWins: true }, true);
}

/** Illegal first picks by the person: after one and a pick of 1, the count must be as after just the 1. */
export async function judgeSoloRefusals(solo: Solo): Promise<void> {
  const plans = [0, 4, -1].flatMap((pick) => Array.from({ length: 4 }, () => [pick, 1]));
  for (const [index, played] of (await playPlans(solo, "solo refusals", BEANS, plans))!.entries()) {
    const story = `Against the computer, a pick of ${plans[index][0]} must be refused, but`;
    const [start, refusal] = played.replies;
    if (refusal.stop.kind !== "waiting") {
      played.until(1).fail(`${story} the program ${describeStop(refusal.stop)}.`);
    }
    const [before, after] = [start, refusal].map(({ output }) => solo.read(output));
    const asUsual = solo.prompts.news(refusal.output).trim() === "" &&
      linesOf(refusal.output).length > 1;
    if (after !== undefined && after !== before && (after > 4 || asUsual)) {
      played.until(1).fail(`${story} the count went from ${before} to ${after}.`);
    }
  }
}
