/** A game and a program, once it is known how to play the one at the other. */

import type { Reader } from "../../../reading/views.ts";
import type { Step } from "../../../runners/runner.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Deal, Parts, Rules, Setup } from "../rules/rules.ts";
import { playScripts } from "../typing.ts";
import type { Line } from "./book.ts";
import type { Notation } from "./notations.ts";

export interface Game {
  parts: Parts;
  deal: Deal;
  against: Setup["against"];
  /** The kinds of illegal move. */
  kinds: string[];
  hasDraws: boolean;
  /** The games that cover the rules, from the start that has these numbers. */
  book(numbers: number[]): Line[];
  /** A teacher's rules are not here: they run elsewhere, and only their book comes back. */
  rules?: Rules;
}

/** A game to play, and the start of the program at which it can be played. */
export interface Bout {
  seed: number;
  line: Line;
}

export interface Table {
  context: Context;
  game: Game;
  /** The answers that come before the first move. */
  opening: string[];
  notation: Notation;
  /** Null when no position could be read, and only the ends of games can be judged. */
  reader: Reader | null;
  /** Those of the first bout's start. */
  numbers: number[];
  bouts: Bout[];
  /** How each bout went, once it is played. */
  played?: Reply[][];
  /** False when so little fits that the program may have been misread. */
  sure: boolean;
}

/** What one move brought. */
export interface Reply extends Step {
  /** The output after each of the move's lines. */
  pieces: string[];
  dialogue(): Dialogue;
}

export const typedFor = ({ notation }: Pick<Table, "notation">, { plies }: Line): string[][] =>
  plies.map(({ move }) => notation.spell(move) ?? ["?"]);

/**
 * Plays scripts, in which each move is a list of lines. Gives, for each, all that the opening
 * brought and then the reply to each move that was taken. Runaways may leave the last ones out.
 */
export async function typeMoves(
  { context, opening }: Pick<Table, "context" | "opening">,
  scripts: { seed: number; moves: string[][] }[],
): Promise<Reply[][]> {
  const all: Reply[][] = [];
  while (all.length < scripts.length && (all.length === 0 || !context.budget.isLow)) {
    const rest = scripts.slice(all.length);
    const flat = rest.map(({ seed, moves }) => ({ seed, answers: moves.flat() }));
    for (
      const [index, { replies, until }] of (await playScripts(context, opening, flat)).entries()
    ) {
      let end = 0;
      all.push([[""], ...rest[index].moves].flatMap(({ length }) => {
        const steps = replies.slice(end, end += length);
        const [pieces, last] = [steps.map(({ output }) => output), end - 1];
        if (steps.length === 0) return [];
        const { stop } = steps.at(-1)!;
        return [{ output: pieces.join("\n"), stop, pieces, dialogue: () => until(last) }];
      }));
    }
  }
  return all;
}
