/** A game and a program, once it is known how to play the one at the other. */

import type { Random } from "../../../../terminal/random.ts";
import type { Reader, View } from "../../../reading/views.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Proof } from "../../witness.ts";
import { anyMove, bookOf, hasAmount, type Playout, playOut, playoutOf } from "../rules/book.ts";
import { type Style, upTo } from "../rules/book.ts";
import type { Move, Opponent, Parts, Rules, Setup } from "../rules/rules.ts";
import { fixedRandom } from "./starts.ts";
import type { Suspicion } from "./stories.ts";
import { type Reply, typeMoves } from "./typing.ts";

export interface Game extends Omit<Setup, "rules"> {
  parts: Parts;
  /** The kinds of illegal move. */
  kinds: string[];
  /** The games that cover the rules, from the starts that have these numbers. */
  book(starts: number[][]): Playout[];
  /** A teacher's rules are not here: they run elsewhere, and only their book comes back. */
  rules?: Rules;
}

export function gameOf({ rules, ...setup }: Setup): Game {
  let fixed: Playout[] | undefined;
  const book: Game["book"] = (starts) =>
    setup.shows === "board" ? fixed ??= bookOf(rules, starts) : bookOf(rules, starts);
  return { ...setup, rules, parts: rules.parts, kinds: Object.keys(rules.illegal), book };
}

export const opponentsOf = ({ against }: Game): Opponent[] =>
  against === "either" ? ["person", "computer"] : [against];

/** The most that may be taken from one pile of this size. */
export const largestPick = ({ rules }: Game, size = 10): number =>
  rules!.moves(rules!.start([size])).length;

export const lastMoveWins = ({ game: { rules, shows, book }, starts }: Format): boolean =>
  shows === "board"
    ? book([[]]).every(({ result, turns }) => result !== 1 - turns.at(-1)!.mover)
    : rules!.result(rules!.start(starts[0].numbers.map(() => 0))) !== 0;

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

/** A game to play, and where. One `isByChance` follows `--seed`, so no more is tried in it. */
export type Plan = Start & Omit<Playout, "start"> & { isByChance?: boolean };

export interface Format {
  context: Context;
  game: Game;
  against: Opponent;
  /** The first is the one on which it was learnt, and `sample` its first two moves. */
  starts: Start[];
  sample: Dialogue;
  /** Null when no position could be read, and only the ends of games can be judged. */
  reader: Reader | null;
  /** How much of what it predicts came true, and whether no question is left before a move. */
  share: number;
  isAligned: boolean;
  /** False when so little fits that the program may have been misread. */
  sure: boolean;
  /** Outputs that asked for a move after one was made, and after one was not. */
  asks: string[];
  retries: string[];
  /** How many guesses are allowed, and the replies to misses at the last, and after it. */
  limit?: { most: number; losses: Reply[][] };
  /** The experiments that proved the opening's answers. Without `roles`, a story proves a move. */
  proof: Pick<Proof, "roles" | "names">;
  /** What learning has shown to be wrong, by the judge that it concerns. */
  faults?: Record<string, Suspicion | undefined>;
}

export function planOf({ rules }: Game, start: Start, style: Style, random: Random): Plan {
  const { moves } = playOut(rules!, start.numbers, style, random);
  return { ...start, ...playoutOf(rules!, start.numbers, moves) };
}

/** The book's games, and where moves have amounts, two by chance. */
export function plansOf({ game, starts, context, against, limit }: Format): Plan[] {
  const random = context.random("moves");
  const more = game.shows !== "board" && hasAmount(game) && against === "person" ? [0, 1] : [];
  return [
    ...game.book(starts.map(({ numbers }) => numbers))
      .flatMap((one) => one.turns.length > limit?.most! ? [] : { ...starts[one.start], ...one }),
    ...more.map((n) => planOf(game, starts[n % starts.length], anyMove, random))
      .map((plan) => ({ ...plan, isByChance: true })),
  ];
}

/** A game for each result, from one start. By default its moves are the safest. */
export function shortPlans({ game }: Format, start: Start, styles = [upTo(1), upTo(2)]): Plan[] {
  const random = fixedRandom("series");
  const plans = game.shows === "board"
    ? game.book([[]]).map((playout) => ({ ...start, ...playout }))
    : Array.from({ length: 12 }, (_, n) => planOf(game, start, styles[n % styles.length], random));
  return [...Map.groupBy(plans, ({ result }) => result).values()].map(([plan]) => plan);
}

export const typedFor = ({ notation, turns }: Plan): string[][] =>
  turns.map(({ move, before }) => linesFor(notation, notation.words(move, before) ?? ["?"]));

export const playPlans = (context: Context, plans: Plan[]): Promise<Reply[][]> =>
  typeMoves(context, plans.map((plan) => ({ ...plan, moves: typedFor(plan) })));
