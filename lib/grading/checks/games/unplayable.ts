/** Faults that can be proved of a program whose game the referee could not learn. */

import { type Check, Verdict } from "../check.ts";
import type { Context } from "../context.ts";
import { describeStop, type Dialogue } from "../dialogue.ts";
import {
  hasLetter,
  isNumeral,
  linesOf,
  numbersOf,
  questionOf,
  skeleton,
  wordsOf,
} from "../../reading/text.ts";
import { findPlayers, withPlainPlayers } from "../../reading/players.ts";
import { type Probe, probesMade } from "./probes.ts";

/** What a game should show, and among how many moves typed blind one is sure to be legal. */
export interface SignsOfLife {
  shows: string;
  tries: number;
}

/** Fails if the program is mute, or stops at every move however it is typed. */
export function failIfLifeless(probes: Probe[], { shows, tries }: SignsOfLife): void {
  if (probes.length === 0) return;
  if (probes.every(({ before, after }) => (before + after).trim() === "")) {
    probes[0].dialogue().fail(
      `The program printed nothing. It should show ${shows} and ask for a move.`,
    );
  }
  if (probes.every(({ stop }) => stop.kind !== "waiting")) {
    const dialogue = probes[0].dialogue();
    if (probes.length >= tries) {
      throw Unplayable.stopped(dialogue, `show ${shows} and ask for the next move`);
    }
    dialogue.review(
      `At each of the few moves tried, the program ${describeStop(dialogue.stop)}. ` +
        "They may all have been illegal. Does it play a legal move?",
    );
  }
}

/** Waits for a search. If it uses up the exercise's time, what it had seen is still evidence. */
export async function unlessLifeless<T>(
  context: Context,
  signs: SignsOfLife,
  search: Promise<T>,
): Promise<T> {
  try {
    return await search;
  } catch (verdict) {
    if (context.budget.isLow) failIfLifeless(context.once(probesMade), signs);
    throw verdict;
  }
}

/** The lines of a start that some other start does not have: its board. */
function boardLines(start: string, starts: string[]): string[] {
  return linesOf(start).filter((line) => starts.some((other) => !linesOf(other).includes(line)));
}

/** Whether a move brought the same board. One with a square on each line differs only in order. */
function repeatsBoard({ before, after }: Probe, starts: string[]): boolean {
  const [old, now] = [before, after].map(linesOf);
  const board = boardLines(before, starts);
  const kept = now.filter((line) => old.includes(line)).join("\n");
  return board.length > 0 && board.every((line) => now.includes(line)) &&
    old.filter((line) => now.includes(line)).join("\n").includes(kept);
}

/**
 * Sends a check to a person because the game cannot be played, and carries the proof of why. The
 * check on legal moves fails on that proof, so that the one fault costs the one check.
 */
export class Unplayable extends Verdict {
  constructor(readonly dialogue: Dialogue, readonly proof: string) {
    super("review", `${proof} So this could not be tried. Would it work otherwise?`, {
      ...dialogue.evidence,
    });
  }

  static stopped(dialogue: Dialogue, expected: string): Unplayable {
    return new Unplayable(dialogue, dialogue.storyOfStop(expected));
  }
}

/** Makes a check the one that fails when the game cannot be played. */
export function charging(run: Check["run"], kind = Unplayable): Check["run"] {
  return async (context) => {
    try {
      return await run(context);
    } catch (verdict) {
      if (verdict instanceof Unplayable && verdict.constructor === kind) {
        verdict.dialogue.fail(verdict.proof);
      }
      throw verdict;
    }
  };
}

/** Whether the same question was next put to the other player, as after a move. */
export function passesTurn(before: string, after: string): boolean {
  const players = findPlayers(Array(3).fill([before, after, before, after]));
  if (!players?.inQuestion || !hasLetter(players.title ?? players.labels[0])) return false;
  const [asked, next] = [before, after].map((output) =>
    wordsOf(withPlainPlayers(questionOf(output))).filter((word) =>
      !players.labels.includes(word) && !isNumeral(word)
    ).join(" ")
  );
  // Some line must name the other player in the very words that named this one.
  const naming = (output: string, label: string): string[] =>
    linesOf(withPlainPlayers(output)).map(wordsOf).filter((words) => words.includes(label))
      .map((words) => words.map((word) => word === label ? "_" : word).join(" "));
  const isHandedOver = [players.labels, players.labels.toReversed()].some(([one, other]) =>
    naming(before, one).some((line) => naming(after, other).includes(line))
  );
  return asked === next && isHandedOver;
}

/**
 * Fails if no move changes the board, though some are taken without a word: the same board is all
 * that they bring. `probes` are every way of typing a move that was tried.
 */
export function failIfUnmoved(probes: Probe[], starts: string[], advice: string): void {
  const known = new Set(starts.flatMap(linesOf).map(skeleton));
  const answered = probes.filter(({ stop }) => stop.kind === "waiting");
  const isRepeated = (probe: Probe): boolean => repeatsBoard(probe, starts);
  const isQuiet = ({ after }: Probe): boolean =>
    linesOf(after).every((line) => known.has(skeleton(line)));
  const quiet = answered.filter(isQuiet);
  const taken = quiet.filter(isRepeated);
  const isBare = ({ before, after }: Probe): boolean =>
    linesOf(after).length <= 1 && linesOf(before).length > 1;
  if (taken.length < 8 || !quiet.every((one) => isRepeated(one) || isBare(one))) return;
  const [{ dialogue, words }] = taken;
  throw new Unplayable(
    dialogue(),
    `After "${words.join(" ")}" the program showed the same board, and none of the ` +
      `${probes.length} moves that were tried changed it. ${advice}`,
  );
}

/** Fails if moves pass the turn, and yet the board is never shown again, or always as it was. */
export function failIfFrozen(probes: Probe[], starts: string[], advice: string): void {
  const passing = probes.filter(({ before, after }) =>
    passesTurn(before, after) && boardLines(before, starts).length > 0
  );
  if (passing.length < 2) return;
  const fail = (what: string, rule: string): never => {
    const [{ dialogue, words }] = passing;
    const story = `After "${words.join(" ")}" the turn passed, but ${what}`;
    throw new Unplayable(dialogue(), `${story}, and so for every move tried. ${rule}`);
  };
  if (passing.every((probe) => repeatsBoard(probe, starts))) {
    fail("the board stayed as it was", advice);
  }
  const onlyEchoes = ({ before, words, after }: Probe): boolean =>
    numbersOf(after).every((n) => numbersOf(`${words} 1 2 ${questionOf(before)}`).includes(n));
  const unnamed = (output: string): string =>
    output.replace(/\p{L}{2,}|\b\p{L}\b(?![^\n]{0,3}\b\p{L}\b)/gu, "").replace(/[\d ]/g, "");
  const short = ({ before, after }: Probe): boolean =>
    numbersOf(after).length <= 6 && after.length < before.length;
  if (
    passing.every(onlyEchoes) && passing.every(short) &&
    new Set(passing.map(({ after }) => unnamed(after))).size === 1
  ) {
    fail("no board was shown", "Show the board after each move.");
  }
}
