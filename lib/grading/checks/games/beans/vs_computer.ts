/** Verdicts on games of one-pile Nim against the program's computer player. */

import { NAMES } from "../../../reading/players.ts";
import {
  counted,
  hasLetter,
  linesOf,
  listed,
  numbersOf,
  questionOf,
  skeleton,
  withNumerals,
  wordsOf,
} from "../../../reading/text.ts";
import { describeStop } from "../../dialogue.ts";
import { tookWayOut } from "../opening.ts";
import { reportShortest, type Suspicion } from "../suspicion.ts";
import { playScripts } from "../typing.ts";
import { type Ending, judgeEndings } from "../winner.ts";
import { playPlans } from "./games.ts";
import { pickOf, type Round, type VsComputer } from "./rounds.ts";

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
    ? `never took ${listed(never, "or")}`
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
function computerNames(match: VsComputer, human: string): string[] {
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
  // A program may ask what to call its computer, even first. The person is the one who is asked.
  const question = questionOf(match.sample.replies[1].output);
  const isSecond = question.includes(NAMES[1]) && !question.includes(NAMES[0]);
  const [ours, theirs] = isSecond ? NAMES.toReversed() : NAMES;
  const person = match.proof.names.length > 0 ? ours : "the person";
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
    theirs.toLowerCase(),
    ...computerNames(match, ours.toLowerCase()),
  ];
  // In "Computer, you win!" the "you" is not the person.
  const them = computer.join("|");
  const you = `(?<!\\b(?:${them})[,!]? )you(?! (?:win|won),? (?:${them})\\b)`;
  const mentions: [string, string] = [`${ours.toLowerCase()}|${you}|player 1`, them];
  judgeEndings(endings, { mentions, names: [person, "the computer"], lastMoveWins: true }, true);
}

/** Illegal first picks by the person: after one and a pick of 1, the count must be as after just the 1. */
export async function judgeRefusals(match: VsComputer): Promise<void> {
  const plans = [0, 4, -1].flatMap((pick) => Array.from({ length: 4 }, () => [pick, 1]));
  for (const [index, played] of (await playPlans(match, match.beans, plans)).entries()) {
    const story = `Against the computer, a pick of ${plans[index][0]} must be refused, but`;
    const [start, refusal] = played.replies;
    if (tookWayOut(played.until(1))) continue;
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
