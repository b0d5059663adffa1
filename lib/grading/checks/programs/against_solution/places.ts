/** The places where a program prints a number, and how well each does as an answer's place. */

import { varietyOf } from "../../../reading/answers/alternatives.ts";
import type { NumberAnswer, Reply } from "../../../reading/answers/answer.ts";
import { type Clause, labelOf } from "../../../reading/answers/clauses.ts";
import { type Printed, repeats } from "../../../reading/answers/numbers.ts";
import { sharedWords, termsOf } from "../../../reading/answers/terms.ts";
import { closeness, judgeSlips, placesShown, type Slip } from "./rounding.ts";

export type Wanted = NumberAnswer & { name?: string };

/** A number's place: its clause's wording, which such clause, and which of its numbers. */
export interface Place {
  key: string;
  /** Which of the clauses with that wording, from 0. Those from the end count down from -1. */
  nth: number;
  words: string[];
  found: Map<number, { number: Printed; clause: Clause; at: number }>;
}

/** How a place does as the place of one answer. */
export interface Fit {
  place: Place;
  right: Set<number>;
  wrong: Set<number>;
  /** It is only ever one off in the last place, and that may be fair. */
  doubtful: Set<number>;
  /** How many different right numbers it has held. */
  variety: number;
}

export interface NumberOptions {
  within?: number;
  /** For each reply, whether it could be rounded either way. */
  ties: boolean[] | null;
}

/** Only so many from each end, of the numbers in a clause or of clauses that are alike. */
const REACH = 12;

export function placesIn(all: Clause[][]): Place[] {
  const places = new Map<string, Place>();
  for (const [reply, clauses] of all.entries()) {
    const numbered = [...clauses.entries()].filter(([, { numbers }]) => numbers.length > 0);
    for (const [key, alike] of Map.groupBy(numbered, ([, { key }]) => key)) {
      for (const [nth, [at, clause]] of alike.entries()) {
        for (const [index, number] of clause.numbers.entries()) {
          const ends = [[nth, index], [nth - alike.length, index - clause.numbers.length]];
          for (const end of ends.filter((end) => end.every((n) => Math.abs(n) <= REACH))) {
            const id = `${key}/${end}`;
            if (!places.has(id)) {
              const { words } = termsOf(labelOf(clauses, at, index));
              places.set(id, { key, nth: end[0], words, found: new Map() });
            }
            places.get(id)!.found.set(reply, { number, clause, at });
          }
        }
      }
    }
  }
  return [...places.values()];
}

export function fitOf(
  place: Place,
  { values, places }: Wanted,
  { within, ties }: NumberOptions,
): Fit {
  const shown = placesShown(place.found.values().map(({ number }) => number));
  const fit: Fit = { place, right: new Set(), wrong: new Set(), doubtful: new Set(), variety: 0 };
  const slips = new Map<number, Slip>();
  // A wording that is kept for answers below 0, as "a loss of 5" is, stands for the sign.
  const isLoss = place.found.size > 2 &&
    place.found.entries().every(([reply, { number }]) =>
      (values[reply] ?? 0) < 0 && number.value > 0 && !number.dashed
    );
  for (const [reply, { number }] of place.found) {
    if (values[reply] === null) continue;
    const expected = isLoss ? -values[reply] : values[reply];
    const how = closeness(number, shown, expected, { places, within });
    if (how !== "slip") fit[how === "same" ? "right" : "wrong"].add(reply);
    else slips.set(reply, { printed: number.value, expected, isTie: ties?.[reply] ?? null });
  }
  const verdict = judgeSlips([...slips.values()], place.found.size, places);
  for (const [reply, { isTie }] of slips) {
    fit[isTie || verdict === "same" ? "right" : verdict === "unsure" ? "doubtful" : "wrong"]
      .add(reply);
  }
  return { ...fit, variety: new Set(fit.right.values().map((reply) => values[reply])).size };
}

/** Whether the place only ever repeats an input, or holds one number. */
export function isIdle({ found }: Place, replies: Reply[]): boolean {
  const always = (typed: (reply: Reply) => string | undefined): boolean =>
    found.entries().every(([reply, { number }]) => repeats(number, typed(replies[reply])));
  return varietyOf([...found.values()].map(({ number }) => number.value)) < 2 ||
    replies[0].echoes.some((_, input) => always(({ echoes }) => echoes[input]));
}

/** What is known of one answer: each place that may be its own, the likeliest first. */
export interface Search {
  answer: Wanted;
  /** Its words that no other answer has. */
  words: string[];
  fits: Fit[];
}

export const hits = ({ right, doubtful }: Fit): number => right.size + doubtful.size;

export const names = (place: Place, { words }: Search): boolean =>
  sharedWords(place.words, words).length > 0;
