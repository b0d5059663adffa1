/** A game and a program, once it is known how to play the one at the other. */

import type { Random } from "../../../../terminal/random.ts";
import type { Reader, View } from "../../../reading/views.ts";
import type { Context } from "../../context.ts";
import type { Proof } from "../../witness.ts";
import { bookOf, type Playout } from "../rules/book.ts";
import type { Move, Opponent, Parts, Rules, Setup } from "../rules/rules.ts";
import type { Suspicion } from "./suspicion.ts";
import { type Reply, typeMoves } from "./typing.ts";

export interface Game extends Omit<Setup, "rules"> {
  parts: Parts;
  /** The kinds of illegal move. */
  kinds: string[];
  /** The games that cover the rules, from the starts that have these numbers. */
  book(starts: number[][], chance?: Random): Playout[];
  /** A teacher's rules are not here: they run elsewhere, and only their book comes back. */
  rules?: Rules;
}

export function gameOf(setup: Setup): Game {
  const { rules } = setup;
  let fixed: Playout[] | undefined;
  const book: Game["book"] = (starts, chance) =>
    setup.shows === "board" ? fixed ??= bookOf(rules, starts) : bookOf(rules, starts, chance);
  return { ...setup, parts: rules.parts, kinds: Object.keys(rules.illegal), book };
}

/** How a move is typed. */
export interface Notation {
  /** In the order of typing. Null for a move that cannot be said, such as the row before A. */
  words(move: Move, before: View): string[] | null;
  /** What stands between the words: a line break when the program asks two questions. */
  separator: string;
}

export const linesFor = ({ separator }: Notation, words: string[]): string[] =>
  words.join(separator).split("\n");

/** A start of the program, with the numbers of its first position. */
export interface Start {
  seed: number;
  /** The answers that come before the first move. */
  opening: string[];
  numbers: number[];
  notation: Notation;
}

/** A game to play, and where. */
export type Plan = Start & Omit<Playout, "start">;

export interface Format {
  context: Context;
  game: Game;
  against: Opponent;
  /** The first is the one on which it was learnt. */
  starts: Start[];
  /** Null when no position could be read, and only the ends of games can be judged. */
  reader: Reader | null;
  /** False when so little fits that the program may have been misread. */
  sure: boolean;
  /** Outputs that asked for a move after one was made, and after one was not. */
  asks: string[];
  retries: string[];
  /** The experiments that proved the opening's answers. Without `roles`, each story proves a move. */
  proof: Pick<Proof, "roles" | "names">;
  /** What learning has shown to be wrong, by the judge that it concerns. */
  faults?: Record<string, Suspicion | undefined>;
}

export function plansOf({ game, starts, context }: Format): Plan[] {
  return game.book(starts.map(({ numbers }) => numbers), context.random("moves"))
    .map((playout) => ({ ...starts[playout.start], ...playout }));
}

export const typedFor = ({ notation, turns }: Plan): string[][] =>
  turns.map(({ move, before }) => linesFor(notation, notation.words(move, before) ?? ["?"]));

export const playPlans = (context: Context, plans: Plan[]): Promise<Reply[][]> =>
  typeMoves(context, plans.map((plan) => ({ ...plan, moves: typedFor(plan) })));
