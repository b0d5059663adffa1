/** Marks a program's numbers. The same place in its output must be right for every input. */

import { varietyOf } from "../../../reading/answers/alternatives.ts";
import type { Reply } from "../../../reading/answers/answer.ts";
import type { Clause } from "../../../reading/answers/clauses.ts";
import { sharedWords, termsOf } from "../../../reading/answers/terms.ts";
import { numbersOf, withNumerals } from "../../../reading/text.ts";
import { disordered, mislabelled } from "./misplaced.ts";
import { type Mark, RIGHT } from "./model.ts";
import {
  type Fit,
  fitOf,
  hits,
  isIdle,
  names,
  type NumberOptions,
  type Place,
  placesIn,
  type Search,
  type Wanted,
} from "./places.ts";

/** A number with so few values may be given as a label, as in "quadrant IV". */
const MOST_IN_WORDS = 12;

/** A later number under the answer's own label, which is no answer and no echo. */
function contradiction(
  { answer, fits, words }: Search,
  { place }: Fit,
  reply: number,
  isOpen: (place: Place) => boolean,
): Mark | undefined {
  const own = [...termsOf(answer.wording).words, ...words, "final", "actually", "correct"];
  // A table's last row may be right, and the count that sums it up one off.
  const isOneOff = ({ found }: Place): boolean =>
    fits.some((fit) => fit.place !== place && fit.place.key === place.key && fit.wrong.size > 0) &&
    found.entries().every(([at, { number }]) => Math.abs(number.value - answer.values[at]!) === 1);
  // The rows of a table go on from the answer, and do not take it back.
  const isRow = ({ key }: Place): boolean =>
    fits.some(({ place: other }) => other.key === key && other.nth >= 2);
  const later = fits.find(({ place: other, wrong }) =>
    wrong.has(reply) && other.found.get(reply)!.at > place.found.get(reply)!.at &&
    sharedWords(other.words, words).length > 0 && isOpen(other) && !isRow(other) &&
    (sharedWords(other.words, own).length === other.words.length || isOneOff(other)) &&
    other.found.get(reply)!.clause.numbers.at(-1) === other.found.get(reply)!.number
  );
  if (!later) return undefined;
  const said = later.place.found.get(reply)!.clause.line;
  const isPlain = later.place.key === place.key || isOneOff(later.place) ||
    sharedWords(place.words, words).length === 0;
  return isPlain
    ? { status: "wrong", said }
    : { status: "unsure", question: `Does "${said}" contradict the right answer before it?` };
}

/** Whether a number that has no place is said in words, or is a count of 0 left out. */
function needsNoPlace({ answer, words }: Search, expected: number, text: string): boolean {
  const isCount = answer.places === 0 && answer.values.every((value) => (value ?? 0) >= 0);
  if (expected === 0 && (isCount || answer.omitsZero)) return true;
  return text.split(/[\n,]/).some((part) => {
    const inWords = numbersOf(withNumerals(part.replace(/\d/g, "").replace(/\bno\b/i, "zero")));
    const isOne = /\ban?\b/i.test(part) && sharedWords(termsOf(part).words, words).length > 0;
    return inWords.includes(expected) || expected === 1 && isOne && !/\d/.test(part);
  });
}

export function markNumbers(
  answers: Wanted[],
  replies: Reply[],
  clauses: Clause[][],
  options: NumberOptions,
): Mark[][] {
  const places = placesIn(clauses);
  const idle = new Set(places.filter((place) => isIdle(place, replies)));
  const wordings = answers.map(({ label, name = "" }) => termsOf(`${label} ${name}`).words);
  const searches = answers.map((answer, at): Search => {
    const others = wordings.toSpliced(at, 1).flat();
    const words = wordings[at].filter((word) => sharedWords([word], others).length === 0);
    const rank = (fit: Fit): number =>
      (idle.has(fit.place) ? 0 : hits(fit) + 1) * (fit.wrong.size === 0 ? 2 : 1) +
      (sharedWords(fit.place.words, words).length > 0 && !idle.has(fit.place)
        ? fit.place.found.size / 2
        : 0);
    const fits = places.map((place) => fitOf(place, answer, options))
      .map((fit) => ({ fit, rank: rank(fit) })).sort((a, b) => b.rank - a.rank);
    return { answer, words, fits: fits.map(({ fit }) => fit) };
  });
  return searches.map((search) => {
    const { answer, fits } = search;
    const taken = new Set(
      searches.filter((other) => other !== search)
        .flatMap(({ fits }) => fits.filter((fit) => hits(fit) > 2 * fit.wrong.size))
        .map(({ place }) => place),
    );
    const isOpen = (place: Place): boolean => !idle.has(place) && !taken.has(place);
    const sound = fits.filter((fit) => fit.wrong.size === 0 && hits(fit) > 0);
    const likely = fits.filter((fit) =>
      !idle.has(fit.place) && (hits(fit) > fit.wrong.size && fit.variety > 1 ||
        !taken.has(fit.place) && names(fit.place, search))
    );
    const nonZero = (values: (number | null)[]): number => varietyOf(values.filter(Boolean));
    const given = [...sound, ...likely].flatMap(({ right, doubtful }) => [...right, ...doubtful]);
    const isNeverGiven = nonZero(given.map((reply) => answer.values[reply])) <
      Math.min(2, nonZero(answer.values));
    const said = clauses.map((own) => own.map(({ key }) => key).join())
      .filter((_, reply) => answer.values[reply] !== null);
    const wanted = answer.values.filter((value) => value !== null);
    const isInWords = varietyOf(wanted) <= MOST_IN_WORDS &&
      varietyOf(said) === varietyOf(wanted) &&
      varietyOf(wanted.map((value, at) => [value, said[at]])) === varietyOf(wanted);
    const misplaced = mislabelled(search, searches) ?? disordered(search, searches, replies);
    const isCovered = (reply: number): boolean => sound.some(({ right }) => right.has(reply));
    // A subtotal is the answer where no line follows it to take something off.
    const provisional = fits.filter(({ wrong, right }) =>
      right.size > 1 && wrong.size > 0 && [...wrong].filter(isCovered).length > 0.9 * wrong.size &&
      [...right].filter(isCovered).length < 0.1 * right.size
    );
    return answer.values.map((expected, reply): Mark => {
      if (expected === null) return RIGHT;
      const isHere = ({ place }: Fit): boolean => place.found.has(reply);
      const usual = likely.find(isHere);
      // A place that has held one number only may be right by chance.
      const fit = sound.find((fit) => isHere(fit) && (fit.variety > 1 || !usual)) ??
        provisional.find(({ right }) => right.has(reply)) ?? usual;
      const said = fit?.place.found.get(reply)?.clause.line;
      const holders = fits.filter(({ right }) => right.has(reply));
      if (fit?.wrong.has(reply)) {
        // The number beside it may be the program's answer, and right this once.
        const { clause } = fit.place.found.get(reply)!;
        const vague = holders.some(({ place }) =>
          isOpen(place) && place.found.get(reply)!.clause === clause
        );
        return { status: "wrong", said, vague };
      }
      if (isNeverGiven && isInWords) {
        return { status: "unsure", question: `Does it say ${expected} here, in its own words?` };
      }
      if (isNeverGiven) return { status: "wrong", vague: holders.length > 0 || expected === 0 };
      if (!fit) {
        const isDangling = clauses[reply].some(({ key, line }) =>
          `${key} #` === fits[0]?.place.key && /[:=]$/.test(line)
        );
        if (!isDangling && needsNoPlace(search, expected, replies[reply].text)) return RIGHT;
        return { status: "wrong", vague: holders.length > 0 && !isDangling };
      }
      if (misplaced && misplaced.other?.answer.values[reply] !== expected) {
        return misplaced.mark.status === "wrong" ? { ...misplaced.mark, said } : misplaced.mark;
      }
      if (fit.doubtful.has(reply)) {
        const question =
          `It printed "${said}" where the solution has ${expected}. Is that near enough?`;
        return { status: "unsure", question };
      }
      return contradiction(search, fit, reply, isOpen) ?? RIGHT;
    });
  });
}
