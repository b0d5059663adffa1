/** What the way in which a program takes a strip's moves shows to be wrong with it. */

import { room } from "../../../../games/coins.ts";
import type { Hypothesis, Slide } from "../../../reading/strips/inference.ts";
import type { Format } from "../play/format.ts";
import type { Suspicion } from "../play/stories.ts";
import type { Probe } from "./study.ts";
import { unplayable } from "./unplayable.ts";

export const ONE_LINE = 'A move is the coin and then the number of spaces, on one line: "3 2".';

function told({ observation, move: { index, amount } }: Slide, rule: string): Suspicion {
  const [{ dialogue, words }, coin] = [observation as Probe, `coin number ${index + 1}`];
  const story = `"${words.join(" ")}" moved ${coin} from the left by ${amount}. ${rule}`;
  return { dialogue: dialogue(), story };
}

export function faultsOf({ naming, meaning, swapped, slides }: Hypothesis): Format["faults"] {
  const isNumbered = ({ strip: { labels } }: Slide): boolean =>
    [0, 1].some((from) => labels?.every((label, coin) => Number(label) === from + coin));
  const label = ({ strip, move }: Slide): string => strip.labels![move.index];
  const misled = naming.kind === "count" && slides.every(isNumbered)
    ? slides.find((slide) => label(slide) !== naming.name(slide.strip, slide.move.index))
    : undefined;
  const uneven = slides.find(({ observation: { words } }) => words[0] !== words[1]);
  const other = slides.find((one) => +one.observation.words[swapped ? 0 : 1] !== one.move.amount);
  const rule = "The second number must be exactly the number of spaces that the coin moves" +
    (meaning.kind === "destination" ? ", and not the square to move to." : " to the left.");
  return {
    "one-line": swapped ? told(uneven ?? slides[0], ONE_LINE) : undefined,
    "distance": meaning.kind === "distance" ? undefined : told(other ?? slides[0], rule),
    "labels": misled && told(misled, `The board misleads: it calls that coin ${label(misled)}.`),
  };
}

const CHOICES: Record<string, (squares: number[], amount: number) => number> = {
  "the first coin": () => 0,
  "the last coin": (squares) => squares.length - 1,
  "the first coin that can move": (squares) => squares.findIndex((square, coin) => square > coin),
  "the first coin with room": (all, amount) => all.findIndex((_, at) => room(all, at) >= amount),
};

/** Ends the check if many different first words all move the coin that a fixed rule picks. */
export function failIfCoinIgnored(hypotheses: Hypothesis[]): void {
  const [slides = []] = hypotheses.map(({ slides }) => slides).sort((a, b) => b.length - a.length);
  const names = slides.map(({ observation }) => observation.words[0]);
  const which = Object.keys(CHOICES).find((name) =>
    slides.every(({ strip, move }) => move.index === CHOICES[name](strip.squares, move.amount))
  );
  if (!which || slides.length < 8 || new Set(names).size < 4) return;
  const rule = `It is ${which} whatever is typed. The first number must choose the coin.`;
  const { dialogue, story } = told(slides[names.indexOf("3")] ?? slides[0], rule);
  unplayable(dialogue, story);
}
