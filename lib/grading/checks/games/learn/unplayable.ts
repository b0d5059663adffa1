/** Faults that can be proved of a program whose game the referee could not learn. */

import { soundsFinal } from "../../../reading/endings.ts";
import { passesTurn } from "../../../reading/players.ts";
import { linesOf, numbersOf, questionOf, skeleton } from "../../../reading/text.ts";
import { Verdict } from "../../check.ts";
import type { Context } from "../../context.ts";
import { describeStop, type Dialogue } from "../../dialogue.ts";
import { type Reply, typeMoves } from "../play/typing.ts";
import type { Search } from "./opening.ts";
import type { Probe } from "./probes.ts";

/**
 * Sends a check to a person because the game cannot be played, and carries the proof of why. The
 * checks that have one of its `judges` fail on that proof, so that one fault does not cost them all.
 */
export class Unplayable extends Verdict {
  constructor(
    readonly dialogue: Dialogue,
    readonly proof: string,
    readonly judges = ["legal-moves"],
  ) {
    super("review", `${proof} So this could not be tried. Would it work otherwise?`, {
      ...dialogue.evidence,
    });
  }
}

/** Ends the check if the program is mute, or stops at every move. One of `sure` moves is legal. */
export function failIfLifeless(tried: Reply[], sure: number): void {
  if (tried.length === 0) return;
  const dialogue = tried[0].dialogue();
  if (tried.every((reply) => reply.dialogue().steps.every(({ output }) => !output.trim()))) {
    dialogue.fail("The program printed nothing. It should show the game and ask for a move.");
  }
  if (tried.some(({ stop }) => stop.kind === "waiting")) return;
  if (tried.length >= sure) {
    throw new Unplayable(
      dialogue,
      dialogue.storyOfStop("go on with the game, and ask for the next move"),
    );
  }
  dialogue.review(
    `At each of the few moves tried, the program ${describeStop(dialogue.stop)}. ` +
      "They may all have been illegal. Does it play a legal move?",
  );
}

/**
 * Ends the check if a program that refuses a 9 stops at a 1 and at a 2, which are on every board
 * however it is numbered.
 */
export async function failIfFirstMoveStops(
  context: Context,
  { seed, typed }: Dialogue,
): Promise<void> {
  for (const form of ["n", "n\nn", "n n", "n,n"]) {
    const [one, two, nine] = (await typeMoves(
      context,
      [..."129"].map((n) => ({
        seed,
        opening: typed,
        moves: [form.replaceAll("n", n).split("\n")],
      })),
    )).map((replies) => replies.at(-1)!);
    const stops = ({ stop, output }: Reply): boolean =>
      stop.kind === "crashed" || stop.kind === "exited" && soundsFinal(output);
    if (nine?.stop.kind !== "waiting" || !stops(one) || !stops(two)) continue;
    throw new Unplayable(
      one.dialogue(),
      one.dialogue().storyOfStop("make the move, and ask for the next"),
    );
  }
}

/** Ends the check because no game could be played. `attempt` is the likeliest at one. */
export function noGame({ story, isDeadEnd }: Search, attempt?: Dialogue): never {
  if (isDeadEnd && !attempt) story.failStopped("begin a game, and ask for a move");
  if ([story, attempt ?? story].every(({ steps }) => steps.every(({ output }) => !output.trim()))) {
    story.fail(
      "The program waits for input without printing anything. It should say what it asks for.",
    );
  }
  return (attempt ?? story).review(
    "The referee could not get a game going. Does it work when you play it?",
  );
}

const ADVICE = "A legal move must change the board.";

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
 * Fails if no move changes the board, though some are taken without a word: the same board is all
 * that they bring. `probes` are every way of typing a move that was tried.
 */
export function failIfUnmoved(probes: Probe[], starts: string[]): void {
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
      `${probes.length} moves that were tried changed it. ${ADVICE}`,
  );
}

/** Fails if moves pass the turn, and yet the board is never shown again, or always as it was. */
export function failIfFrozen(probes: Probe[], starts: string[]): void {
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
    fail("the board stayed as it was", ADVICE);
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
