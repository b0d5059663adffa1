/** Types an illegal move into a game that has been played, and notes the program's first reply. */

import { hasLetter } from "../../../reading/text.ts";
import type { View } from "../../../reading/views.ts";
import { linesFor, typedFor } from "./format.ts";
import type { IllegalMove } from "./illegal_moves.ts";
import { newsOf, read } from "./match.ts";
import { doubtsOf, suspect, typing } from "./stories.ts";
import type { Survey } from "./survey.ts";
import type { Suspicion } from "./suspicion.ts";
import { type Reply, typeOne } from "./typing.ts";

/**
 * After the first three the move was not made. `upset`: but the game later went otherwise.
 * `misawarded`: the questions stayed right, and the winner did not. `trapped`: only the amount is
 * asked for again, and none can be legal.
 */
export type Outcome =
  | "accepted"
  | "stopped"
  | "unclear"
  | "refused"
  | "lost-turn"
  | "upset"
  | "misawarded"
  | "trapped";

export interface Trial extends IllegalMove {
  outcome: Outcome;
  /** The story of any outcome but `refused`. */
  suspicion?: Suspicion;
  /** Whether the program said anything to it, or showed no board. */
  complains: boolean;
  /** Whether the same player was seen to go on, by the questions or by the winner. */
  isKept?: boolean;
  /** What to type after the refusal to make the mistake again. */
  again?: string[];
}

/** Other mistakes, to type before the illegal move or after it. */
export interface Company {
  earlier?: string[];
  later?: string[];
}

export interface Attempt extends IllegalMove, Required<Company> {
  survey: Survey;
  /** The words of the legal move that is due, and its lines. */
  good: string[];
  legal: string[];
  /** The illegal move's lines: all of them, those that were asked for, and with their company. */
  whole: string[];
  once: string[];
  bad: string[];
  refusal: Reply;
  /** The whole game, with the legal move typed next, if that has been played. */
  onward?: Reply[];
  seen: View | null;
  complains: boolean;
  /** Whether the refusal asks for a move as usual, or `insists` on its second part alone. */
  isPlain: boolean;
  insists: boolean;
  /** Whether the first word is at fault. A program that throws only it away reads the next as a move. */
  isFirstBad: boolean;
  mayBeLeftover: boolean;
  /** Plays up to the turn, and types these lines. With `then` for the legal move, it plays on. */
  run(lines: string[], then?: string[]): Promise<Reply[]>;
}

export const asksSecond = ({ seconds, prompts }: Survey, output: string): boolean =>
  seconds.likeness(output) > Math.max(0.3, prompts.likeness(output));

export async function attempt(
  survey: Survey,
  illegal: IllegalMove,
  { earlier = [], later = [] }: Company,
): Promise<Attempt> {
  const [{ format, prompts }, { match, at, words }] = [survey, illegal];
  const [{ before, move }, typed] = [match.turns[at], typedFor(match).slice(0, match.sound)];
  const run: Attempt["run"] = (lines, then) =>
    typeOne(format.context, {
      ...match,
      moves: then ? typed.toSpliced(at, 1, lines, then) : [...typed.slice(0, at), lines],
    });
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
  const seen = read(format, refusal, before);
  return {
    ...illegal,
    survey,
    earlier,
    later,
    good,
    legal: typed[at],
    whole,
    once,
    bad,
    refusal,
    onward,
    seen,
    run,
    // What a program prints for a coin or pile that it does not have is no complaint.
    complains: !seen && format.game.shows !== "count" ||
      hasLetter(newsOf(survey, refusal).replace(/NaN|undefined|null/g, "")),
    isPlain: prompts.likeness(refusal.output) >= 0.6,
    insists: asksSecond(survey, refusal.output),
    isFirstBad,
    mayBeLeftover: isFirstBad && !illegal.isStuck && whole.length < good.length,
  };
}

export const refused = (made: Attempt): Trial => ({ ...made, outcome: "refused" });

/** Any other outcome, with its story, which ends in `what`. */
export function concluded(
  made: Attempt,
  outcome: Outcome,
  reply: Reply,
  what: string,
  shown: View | null = null,
): Trial {
  const { survey, match, at, kind, move, bad, refusal } = made;
  const typed = typing(survey.format, match, at, {
    lines: bad.slice(0, refusal.pieces.length),
    move,
  });
  const reason = survey.format.game.rules?.reasons?.[kind] ??
    (move ? `It is illegal (${kind.replaceAll("-", " ")}).` : "It is no move.");
  const story = `${typed}. ${reason} The same player should be asked again, but ${what}.`;
  // A game that ended just when it should has proved the reading.
  const proof = {
    control: match.replies[at + 1].dialogue().typed,
    rivals: match.ending ? [] : doubtsOf(shown),
  };
  return {
    ...made,
    outcome,
    suspicion: suspect(survey, reply, story, outcome === "unclear", proof),
  };
}
