/** What can still be said of a CoinStrip whose moves make no sense under any reading. */

import type { Probe } from "../probes.ts";
import { failIfFrozen, failIfLifeless, failIfUnmoved, Unplayable } from "../unplayable.ts";
import type { Hypothesis } from "../../../reading/strips/inference.ts";
import type { Study } from "./learn.ts";
import { COIN_RULES } from "./rules.ts";

export const SIGNS_OF_LIFE = { shows: "the board", tries: 8 };

/** Fails if many different first words all move the coin that a fixed rule picks. */
function failIfCoinIgnored({ slides }: Hypothesis): void {
  const rules: [string, (squares: number[], amount: number) => number][] = [
    ["the first coin", () => 0],
    ["the last coin", (squares) => squares.length - 1],
    [
      "the first coin that could move",
      (squares) => squares.findIndex((square, coin) => square > coin),
    ],
    [
      "the first coin with room for that distance",
      (squares, amount) => squares.findIndex((_, coin) => COIN_RULES.room(squares, coin) >= amount),
    ],
  ];
  const names = new Set(slides.map(({ observation }) => observation.words[0]));
  for (const [which, coinOf] of slides.length >= 8 && names.size >= 4 ? rules : []) {
    if (!slides.every(({ strip, move }) => move.index === coinOf(strip.squares, move.amount))) {
      continue;
    }
    const { observation } = slides.find(({ observation }) => observation.words[0] === "3") ??
      slides[0];
    throw new Unplayable(
      (observation as Probe).dialogue(),
      `After "${
        observation.words.join(" ")
      }" ${which} moved, and so for every coin number tried. ` +
        "The first number must choose the coin.",
    );
  }
}

/** Fails where there is proof. The studies are of one opening, the handout's form of move first. */
export function explainFailure(studies: Study[]): void {
  failIfLifeless(studies.flatMap(({ probes }) => probes), SIGNS_OF_LIFE);
  for (const { hypotheses } of studies) {
    const [busiest] = hypotheses.toSorted((a, b) => b.slides.length - a.slides.length);
    if (busiest) failIfCoinIgnored(busiest);
  }
  for (const { probes, starts } of studies) {
    failIfFrozen(probes, starts, "A legal move must move its coin.");
  }
  if (studies.some(({ hypotheses }) => hypotheses.length > 0)) return;
  failIfUnmoved(
    studies.flatMap(({ probes }) => probes),
    studies[0].starts,
    "A legal move must move its coin.",
  );
}
