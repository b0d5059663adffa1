/** Faults that can be proved of a program whose game the referee could not learn. */

import { linesOf } from "../text.ts";
import { findPlayers } from "./players.ts";
import type { Probe } from "./probes.ts";

/** Fails if the program is mute, or stops at every move however it is typed. */
export function failIfLifeless(probes: Probe[], game: string): void {
  if (probes.length === 0) return;
  if (probes.every(({ before, after }) => (before + after).trim() === "")) {
    probes[0].dialogue().fail(
      `The program printed nothing. It should show ${game} and ask for a move.`,
    );
  }
  if (probes.every(({ stop }) => stop.kind !== "waiting")) {
    probes[0].dialogue().failStopped(`show ${game} and ask for the next move`);
  }
}

/** The lines of a start that some other start does not have: its board. */
export function boardLines(start: string, starts: string[]): string[] {
  return linesOf(start).filter((line) => starts.some((other) => !linesOf(other).includes(line)));
}

/** Fails if moves pass the turn, and the board is printed again just as it was, every time. */
export function failIfFrozen(probes: Probe[], starts: string[], advice: string): void {
  const passing = probes.filter(({ before, after }) => {
    const players = findPlayers(Array(3).fill([before, after, before, after]));
    return players?.inQuestion === true && /\p{L}/u.test(players.title ?? players.labels[0]);
  });
  const frozen = passing.filter(({ before, after }) => {
    const board = boardLines(before, starts);
    return board.length > 0 && board.every((line) => linesOf(after).includes(line));
  });
  if (frozen.length < 5 || frozen.length < 0.9 * passing.length) return;
  frozen[0].dialogue().fail(
    `After "${
      frozen[0].words.join(" ")
    }" the turn passed, but the board stayed as it was, and so ` +
      `for every move tried. ${advice}`,
  );
}
