/** Which answers of an opening are the players' names: those that come back during the game. */

import { NAMES } from "../../../reading/players.ts";
import { wordsOf } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import { SPARE_NAME } from "../play/asides.ts";
import { replay } from "../../dialogue.ts";
import type { Script, Step } from "../../../runners/runner.ts";
import { OTHER_NAME } from "../../verifier.ts";
import type { Role } from "../../witness.ts";

export interface Named {
  /** With our players' names where they belong, in order, and nowhere else. */
  opening: string[];
  /** The experiment that proved each name. */
  names: Role[];
}

const isOurs = (answer: string): boolean => NAMES.some((name) => name === answer);

/** Tries a name for each answer but one that is `fixed`, in games of these moves. */
export async function findNames(
  context: Context,
  opening: string[],
  games: Script[],
  { players = 2, fixed }: { players?: number; fixed?: number | null } = {},
): Promise<Named> {
  const names: Role[] = [];
  const name = OTHER_NAME.toLowerCase();
  const places = opening.flatMap((line, answer) => {
    const both = NAMES.filter((name) => line.includes(name));
    const lines = both.length > 0
      ? both.map((name) => line.replace(name, OTHER_NAME))
      : [OTHER_NAME];
    return fixed === answer ? [] : lines.map((instead) => ({ answer, instead }));
  });
  for (const { answer, instead } of places) {
    if (names.length === NAMES.length) break;
    const changed = opening.with(answer, instead);
    const played = await replay(
      context,
      games.map(({ seed, answers }) => ({ seed, answers: [...changed, ...answers] })),
    );
    // Two names on one line may have been taken for one, so this one must be shown without the other.
    const others = wordsOf(instead).filter((word) => word !== name);
    const isShown = ({ output }: Step): boolean => {
      const times = (word: string): number => output.toLowerCase().split(word).length - 1;
      return times(name) > (others.length > 0 ? times(others[0]) : 0);
    };
    const shown = played.find(({ steps }) => steps.slice(opening.length + 1).some(isShown));
    if (!shown) continue;
    const then = shown.typed.slice(answer + 1);
    names.push({
      meaning: "a player's name",
      answer,
      instead,
      shows: OTHER_NAME,
      then,
      seed: shown.seed,
    });
  }
  const own = names.filter(({ instead }) => instead === OTHER_NAME).map(({ answer }) => answer);
  // One name of two keeps its place, which says whose it is.
  const isPlaced = own.length < players && own.every((answer) => isOurs(opening[answer]));
  if (isPlaced) return { opening, names };
  return {
    opening: opening.map((line, answer) =>
      // A later answer that repeats a name says who starts.
      NAMES[own.indexOf(answer)] ??
        (isOurs(line) && !opening.slice(0, answer).includes(line) ? SPARE_NAME : line)
    ),
    names,
  };
}
