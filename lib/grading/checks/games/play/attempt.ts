/** Types an illegal move into a game that has been played, and notes the program's first reply. */

import { hasLetter } from "../../../reading/text.ts";
import type { View } from "../../../reading/views.ts";
import { linesFor, typedFor } from "./format.ts";
import type { IllegalMove } from "./illegal_moves.ts";
import { newsOf, read } from "./match.ts";
import type { Survey } from "./survey.ts";
import { type Reply, typeOne } from "./typing.ts";

export interface Attempt extends IllegalMove {
  survey: Survey;
  /** The words of the legal move that is due, and its lines. */
  good: string[];
  legal: string[];
  /** The illegal move's lines: all of them, those that were asked for, and with other mistakes. */
  whole: string[];
  once: string[];
  bad: string[];
  refusal: Reply;
  /** The whole game, with the legal move typed next, if that has been played. */
  onward?: Reply[];
  seen: View | null;
  /** Whether the program said anything to it, or showed no board. */
  complains: boolean;
  /** Whether the refusal asks for a move as usual, or `insists` on its second part alone. */
  isPlain: boolean;
  insists: boolean;
  /** Whether the first word is at fault. A program that drops only it reads the next as a move. */
  isFirstBad: boolean;
  mayBeLeftover: boolean;
  /** Plays up to the turn, and types these lines. With `then` for the legal move, it plays on. */
  run(lines: string[], then?: string[]): Promise<Reply[]>;
}

export const asksSecond = ({ seconds, prompts }: Survey, output: string): boolean =>
  seconds.likeness(output) > Math.max(0.3, prompts.likeness(output));

export async function attempt(survey: Survey, illegal: IllegalMove): Promise<Attempt> {
  const [{ format, prompts }, { match, at, words, earlier = [], later = [] }] = [survey, illegal];
  const [{ before, move }, typed] = [match.turns[at], typedFor(match).slice(0, match.sound)];
  const run: Attempt["run"] = (lines, then) => {
    const moves = then ? typed.toSpliced(at, 1, lines, then) : [...typed.slice(0, at), lines];
    return typeOne(format.context, { ...match, moves });
  };
  const [good, whole] = [match.notation.words(move, before)!, linesFor(match.notation, words)];
  const [isFirstBad, { pieces }] = [words[0] !== good[0], match.replies[at + 1]];
  // A program may refuse the first part at once.
  const isCut = whole.length > 1 && isFirstBad && pieces.length > 1 &&
    asksSecond(survey, pieces[0]) &&
    !asksSecond(survey, (await run(whole.slice(0, 1))).at(-1)!.output);
  const once = isCut ? whole.slice(0, 1) : whole;
  const bad = [...earlier, ...once, ...later];
  // After a move of one word there is little doubt how to go on, so one run serves for both.
  const onward = good.length === 1 ? await run(bad, typed[at]) : undefined;
  const refusal = (onward ?? await run(bad)).slice(0, at + 2).at(-1)!;
  const [seen, legal] = [read(format, refusal, before), typed[at]];
  return {
    ...{ ...illegal, survey, good, legal, whole, once, bad, refusal, seen, run, isFirstBad },
    onward,
    // What a program prints for a coin or pile that it does not have is no complaint.
    complains: !seen && format.game.shows !== "count" ||
      hasLetter(newsOf(survey, refusal).replace(/NaN|undefined|null/g, "")),
    isPlain: prompts.knows(refusal.output),
    insists: asksSecond(survey, refusal.output),
    mayBeLeftover: isFirstBad && !illegal.isStuck && whole.length < good.length,
  };
}
