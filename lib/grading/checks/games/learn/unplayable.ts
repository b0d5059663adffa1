/** Faults that can be proved of a program whose game the referee could not learn. */

import { soundsFinal } from "../../../reading/endings.ts";
import { passesTurn } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { linesOf, numbersOf, questionOf, skeleton } from "../../../reading/text.ts";
import { Verdict } from "../../check.ts";
import type { Dialogue } from "../../dialogue.ts";
import { drawingOf } from "../play/match.ts";
import { mayUseColour, REFUSAL } from "../play/stories.ts";
import { type Reply, unechoed, until } from "../play/typing.ts";
import { comesFirst } from "./guesses.ts";
import type { Search } from "./opening.ts";
import { type Probe, type Study, tryGames } from "./study.ts";

/**
 * Sends a check to a person because the game cannot be played, and carries the proof of why. The
 * checks that have one of its `judges` fail on that proof, so that one fault does not cost them all.
 */
export class Unplayable extends Verdict {
  constructor(readonly dialogue: Dialogue, readonly proof: string, readonly judges: string[]) {
    const question = `${proof} So this could not be tried. Would it work otherwise?`;
    super("review", question, dialogue.evidence);
  }
}

export function unplayable(dialogue: Dialogue, proof: string, judges = ["legal-moves"]): never {
  throw new Unplayable(dialogue, proof, judges);
}

const GO_ON = "go on with the game, and ask for the next move";

/** Ends the check if the program stops at every move. A coin may be stuck, so a strip needs more. */
export function failIfLifeless({ game, tried, run }: Study): void {
  const runs = tried.map((replies) => until(replies, 2));
  if (runs.length === 0 || runs.some(({ waiting }) => waiting)) return;
  if (runs.length < 8 && game.shows === "strip") return;
  // It may have wanted something else than a number.
  if (runs.every(({ stop }) => "message" in stop && /InputMismatch/.test(stop.message))) return;
  const isOneGuess = game.shows === "hint" && runs.every(({ ended }) => ended);
  // These are on a board however it is numbered.
  const fair = runs.find(({ typed }) => /^[12 ,]+$/.test(`${typed.slice(run.typed.length)}`));
  const story = game.shows === "board" && fair || runs[0];
  unplayable(story, story.storyOfStop(GO_ON), [isOneGuess ? "ends" : "legal-moves", "modes"]);
}

/** Ends the check because no game could be played, on what the likeliest openings showed. */
export async function whyNoGame({ story, isDeadEnd }: Search, studies: Study[], someFit: boolean) {
  const attempt = studies[0]?.tried[0] && until(studies[0].tried[0], 2);
  if (isDeadEnd && !attempt) story.failStopped("begin a game, and ask for a move");
  const runs = [story, ...studies[0]?.tried.map((replies) => until(replies, 2)) ?? []];
  if (runs.every(({ steps }) => steps.every(({ output }) => !output.trim()))) {
    story.fail("The program printed nothing. It should show the game and ask for a move.");
  }
  // Other answers before the game may have led somewhere, unless the likeliest all stop it too.
  const isStopped = !story.waiting && story.typed.length <= studies[0]?.run.typed.length + 4;
  if (isStopped) failIfLifeless(studies[0]);
  for (const study of studies.slice(0, 3)) await study.explain!(someFit);
  const question = "The referee could not get a game going. Does it work when you play it?";
  return (attempt ?? story).review(question);
}

/**
 * For a board that always starts alike. Numbers that are on it however it is numbered are known to
 * be taken for moves if they pass the turn, or if others are refused. Ends the check if such a move
 * stops the program, or is shown only with the next, or, where no opening fits even in part, never.
 */
export async function failIfInert(study: Study, someFit: boolean): Promise<void> {
  for (const between of comesFirst(study.run.output) ? [] : [null, "\n", " ", ",", ""]) {
    const cells = between === null ? ["1", "2", "3", "4"] : ["11", "12", "21", "22"];
    const all = [["77"], cells, cells.toReversed(), [cells[0], "77"], [cells[0].replace(/./g, "z")]]
      .map((game) => game.map((cell) => [...cell].join(between ?? "").split("\n")));
    const games = await tryGames(study, all.map((moves) => ({ moves })));
    if (games.length < 3 || games.some(({ length }) => length < 2)) return;
    const [[, off], [start, first, second], [, other, next]] = games;
    const stops = ({ stop, output }: Reply): boolean =>
      "message" in stop || stop.kind === "exited" && soundsFinal(output);
    const isRefused = off.stop.kind === "waiting" &&
      (REFUSAL.test(off.output) || new Prompts([start.output]).knows(off.output));
    const run = first.dialogue();
    const isMove = isRefused || off.stop.kind === "waiting" && "message" in first.stop;
    if (stops(first) && stops(other) && isMove) unplayable(run, run.storyOfStop(GO_ON));
    const [odd, one, two, later = [], word = []] = games.map((game, at) => unechoed(game, all[at]));
    if (one[0] !== two[0] || REFUSAL.test(first.output) || mayUseColour(study)) continue;
    const passes = passesTurn(start.output, first.output);
    const isTaken = passes || odd[0] !== one[0] && later[1] !== one[1] && word[0] !== one[0];
    const isLate = passes && next && second && drawingOf(next) !== drawingOf(second);
    const story = "Every first move gets the same reply. The program should show the move.";
    if (isLate || isTaken && !someFit && one.length === 4 && `${one}` === `${two}`) {
      unplayable(until(games[1], 2), story, ["shows-position"]);
    }
  }
}

/**
 * For a board that is dealt: its lines are those that differ between `starts`. Ends the check if
 * moves pass the turn, or are taken without a word, and yet it is never shown to change.
 */
export function failIfFrozen(probes: Probe[], starts: string[], mayHaveMoved = false): void {
  const boardOf = ({ before }: Probe): string[] =>
    linesOf(before).filter((line) => starts.some((other) => !linesOf(other).includes(line)));
  // A board with a square on each line differs from another only in their order.
  const isRepeated = (probe: Probe): boolean => {
    const [old, now, board] = [linesOf(probe.before), linesOf(probe.output), boardOf(probe)];
    const [was, is] = [old.filter((l) => now.includes(l)), now.filter((l) => old.includes(l))];
    return board.length > 0 && board.every((l) => now.includes(l)) && `${was}`.includes(`${is}`);
  };
  const fail = ([{ dialogue, words }]: Probe[], what: string): never =>
    unplayable(dialogue(), `After "${words.join(" ")}" ${what}, and so for every move tried.`);
  const passing = probes.filter((one) => boardOf(one)[0] && passesTurn(one.before, one.output));
  if (passing.length >= 2 && passing.every(isRepeated)) {
    fail(passing, "the turn passed, but the board stayed as it was");
  }
  const isBoardless = ({ before, words, output }: Probe): boolean =>
    output.length < before.length && numbersOf(output).length <= 6 &&
    numbersOf(output).every((n) => numbersOf(`${words} 1 2 ${questionOf(before)}`).includes(n));
  const signs = ({ output }: Probe): string =>
    output.replace(/\p{L}{2,}|\b\p{L}\b(?![^\n]{0,3}\b\p{L}\b)|[\d ]/gu, "");
  if (passing.length >= 2 && passing.every(isBoardless) && new Set(passing.map(signs)).size === 1) {
    fail(passing, "the turn passed, but no board was shown");
  }
  const known = new Set(starts.flatMap(linesOf).map(skeleton));
  const quiet = probes.filter(({ stop, output }) =>
    stop.kind === "waiting" && linesOf(output).every((line) => known.has(skeleton(line)))
  ).filter(({ before, output }) => linesOf(output).length > 1 || linesOf(before).length === 1);
  if (!mayHaveMoved && quiet.length >= 8 && quiet.every(isRepeated)) {
    fail(quiet, "the program showed the same board");
  }
}
