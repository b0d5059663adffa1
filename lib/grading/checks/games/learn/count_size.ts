/** Finds the size of a Nim's one pile, and who plays, from a game in which every pick is 1. */

import { findCounter } from "../../../reading/counter.ts";
import { NAMES } from "../../../reading/players.ts";
import type { Prompts } from "../../../reading/prompts.ts";
import { isNumeral, numbersOf, wordsOf } from "../../../reading/text.ts";
import type { Role } from "../../witness.ts";
import { outputsOf, type Reply, until } from "../play/typing.ts";
import { type Opponent, span } from "../rules/rules.ts";
import { asksIn } from "./study.ts";

/** The largest pile that is played out. */
export const LARGEST = 120;

export interface Pile {
  against: Opponent;
  size: number;
  /** The answer that set it, unless the program chooses its own. */
  role?: Role;
  /** Whether it fell as the rules say. If not, the program or the opening is at fault. */
  isCounted: boolean;
}

export interface Sampled {
  opening: string[];
  /** The game of ones, and how its picks were asked for. */
  sample: Reply[];
  prompts: Prompts;
  /** The largest legal pick. */
  most: number;
  /** Another such game, perhaps with another first pick. */
  play(opening: string[], first?: string): Promise<Reply[]>;
}

/** How many picks a game lasted, or Infinity. */
export function lengthOf(replies: Reply[], prompts: Prompts): number {
  const end = replies.findIndex((reply, pick) => pick > 0 && prompts.isOver(reply));
  return end < 0 ? Infinity : end;
}

/** Who is playing, if picks of 1 bring a pile down just as they should. */
function countedAs(game: Reply[], { prompts, most }: Sampled, size: number): Opponent | null {
  const [numbers, picks] = [outputsOf(game.slice(0, 4)).map(numbersOf), lengthOf(game, prompts)];
  const shows = (pick: number, n: number): boolean => numbers[pick]?.includes(n);
  if ([1, 2, 3].every((pick) => shows(pick, size - pick)) || picks === size) return "person";
  const falls = (pick: number, from: number): boolean =>
    pick > Math.min(3, picks - 1) ||
    span(1, most + 2).some((by) => shows(pick, from - by) && falls(pick + 1, from - by));
  const isShown = span(0, most).some((first) => shows(0, size - first) && falls(1, size - first));
  return isShown ? "computer" : null;
}

/** Who seems to be playing a game whose count is wrong, or not written. */
function seemsLike({ sample, prompts, most }: Sampled, size: number): Opponent | null {
  const [outputs, picks] = [outputsOf(sample), lengthOf(sample, prompts)];
  const named = outputs.slice(1, 5).map((output) =>
    wordsOf(output).findLast((word) => NAMES.some((name) => name.toLowerCase() === word))
  );
  const counts = span(1, most + 2).some((taken) => numbersOf(outputs[1]).includes(size - taken));
  if (!counts && prompts.likeness(outputs[0]) < 0.5) return null;
  if (named.every((name, at) => name && name !== named[at + 1])) return "person";
  if (picks < Infinity) return picks < 5 ? null : picks >= size - 3 ? "person" : "computer";
  if (!counts || new Set(outputs.map((output) => `${numbersOf(output)}`)).size <= 2) return null;
  return numbersOf(outputs[3]).some((n) => n <= size - 6 && n >= size - 12) ? "computer" : "person";
}

/** The pile, if changing one of the answers changes it. */
async function typedPile(sampled: Sampled): Promise<Pile | null> {
  const { opening, sample, prompts, play } = sampled;
  let doubtful: Pile | null = null;
  for (const [answer, size] of [...opening.map(Number).entries()].reverse()) {
    for (const other of isNumeral(`${size}`) && size >= 5 ? [size + 6, size - 3, size + 1] : []) {
      const changed = await play(opening.with(answer, `${other}`));
      const [usual, seen] = [sample, changed].map((one) => `${outputsOf(one).slice(1)}`);
      const isRefused = prompts.likeness(changed[0].output) < prompts.likeness(sample[0].output);
      if (changed.length < 5 || seen === usual || isRefused) continue;
      const then = until(changed, size + 10).typed.slice(answer + 1);
      const role = { meaning: "the size of the pile", answer, instead: `${other}`, then };
      const counted = countedAs(sample, sampled, size);
      const against = counted ?? seemsLike(sampled, size);
      const isCounted = counted !== null && countedAs(changed, sampled, other) === counted;
      if (isCounted) return { against: counted, size, role, isCounted };
      if (against) doubtful ??= { against, size, role, isCounted };
    }
  }
  return doubtful;
}

/** The pile, as the program shows it or as long as it lasts, if a larger first pick takes more. */
async function ownPile(sampled: Sampled): Promise<Pile | null> {
  const { opening, sample, prompts, play } = sampled;
  const [two, three] = [await play(opening, "2"), await play(opening, "3")];
  const outputs = asksIn(sample.slice(0, 4));
  const counter = findCounter(
    outputs,
    (counts) => counts.slice(1).every((n, i) => n !== null && n < (counts[i] ?? Infinity)),
  );
  const [[first], [second]] = outputs.map((output) => counter?.read(output) ?? []);
  const [length, ...shorter] = [sample, two, three].map((one) => lengthOf(one, prompts));
  const takesMore = counter
    ? two.length > 1 && counter.read(two[1].output)[0] < second
    : shorter.every((picks, at) => picks === length - 1 - at);
  const size = counter ? first ?? second + 1 : length;
  const against = takesMore && size <= LARGEST && countedAs(sample, sampled, size);
  return against ? { against, size, isCounted: true } : null;
}

export async function findPile(sampled: Sampled): Promise<Pile | null> {
  const typed = await typedPile(sampled);
  const own = typed?.isCounted ? null : await ownPile(sampled);
  // A few more or less than was typed is a slip. Any other pile is the program's own choice.
  return own && !(Math.abs(own.size - typed?.size!) <= 3) ? own : typed;
}
