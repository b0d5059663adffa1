/** What the way in which a program takes a strip's moves shows to be wrong with it. */

import { room } from "../../../../games/coins.ts";
import type { Hypothesis, Slide } from "../../../reading/strips/inference.ts";
import type { Format } from "../play/format.ts";
import type { Suspicion } from "../play/suspicion.ts";
import type { Probe } from "./probes.ts";
import { Unplayable } from "./unplayable.ts";

export const ONE_LINE =
  'A move is the coin and then the number of spaces, on one line, like "3 2".';

export function faultsOf({ naming, meaning, swapped, slides }: Hypothesis): Format["faults"] {
  /** The story of the earliest slide that shows it. */
  const told = (shows: (slide: Slide) => boolean, why: (slide: Slide) => string): Suspicion => {
    const slide = slides.find(shows) ?? slides[0];
    const { observation, move } = slide;
    const story = `"${observation.words.join(" ")}" moved coin number ${
      move.index + 1
    } from the left by ${move.amount}. ${why(slide)}`;
    return { dialogue: (observation as Probe).dialogue(), story };
  };
  const isNumbered = ({ strip: { labels } }: Slide): boolean =>
    labels !== null &&
    ["0", "1"].some((from) => labels.every((label, coin) => Number(label) === Number(from) + coin));
  const isMisled = ({ strip, move }: Slide): boolean =>
    strip.labels![move.index] !== naming.name(strip, move.index);
  const rule = meaning.kind === "destination"
    ? "The program takes the second number for the square to move to. It must be the number of spaces to move."
    : "The second number must be exactly the number of spaces that the coin moves to the left.";
  return {
    "one-line": swapped
      ? told(({ observation: { words } }) => words[0] !== words[1], () => ONE_LINE)
      : undefined,
    "distance": meaning.kind === "distance" ? undefined : told(
      ({ observation, move }) => observation.words[swapped ? 0 : 1] !== `${move.amount}`,
      () => rule,
    ),
    "labels": naming.kind === "count" && slides.every(isNumbered) && slides.some(isMisled)
      ? told(
        isMisled,
        ({ strip, move }) =>
          `The board calls that coin ${strip.labels![move.index]}, so it misleads the player.`,
      )
      : undefined,
  };
}

const CHOICES: Record<string, (squares: number[], amount: number) => number> = {
  "the first coin": () => 0,
  "the last coin": (squares) => squares.length - 1,
  "the first coin that could move": (squares) => squares.findIndex((square, coin) => square > coin),
  "the first coin with room for that distance": (squares, amount) =>
    squares.findIndex((_, coin) => room(squares, coin) >= amount),
};

/** Ends the check if many different first words all move the coin that a fixed rule picks. */
export function failIfCoinIgnored(hypotheses: Hypothesis[]): void {
  const [slides = []] = hypotheses.map(({ slides }) => slides).sort((a, b) => b.length - a.length);
  if (
    slides.length < 8 || new Set(slides.map(({ observation }) => observation.words[0])).size < 4
  ) return;
  const [which] = Object.entries(CHOICES)
    .find(([, coinOf]) =>
      slides.every(({ strip, move }) => move.index === coinOf(strip.squares, move.amount))
    ) ?? [];
  if (!which) return;
  const { observation } = slides.find(({ observation }) => observation.words[0] === "3") ??
    slides[0];
  throw new Unplayable(
    (observation as Probe).dialogue(),
    `After "${
      observation.words.join(" ")
    }" ${which} moved, and so for every coin number tried. The first number must choose the coin.`,
  );
}
