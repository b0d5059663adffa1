/** Finds where a program prints each number. The same place must be right for every input. */

import { varietyOf } from "../../../reading/answers/alternatives.ts";
import type { NumberAnswer, Reply } from "../../../reading/answers/answer.ts";
import type { Clause } from "../../../reading/answers/clauses.ts";
import { type Printed, repeats } from "../../../reading/answers/numbers.ts";
import { sharedWords, termsOf } from "../../../reading/answers/terms.ts";
import { numbersOf, withNumerals } from "../../../reading/text.ts";
import { type Mark, RIGHT } from "./model.ts";
import { closeness, judgeSlips, placesShown, type Slip } from "./rounding.ts";

type Wanted = NumberAnswer & { name?: string };

/** A number's place: its clause's wording, which such clause, and which of its numbers. */
interface Place {
  key: string;
  words: string[];
  found: Map<number, { number: Printed; clause: Clause; at: number }>;
}

/** How a place does as the place of one answer. */
interface Fit {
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

function placesIn(all: Clause[][]): Place[] {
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
              const isBare = key === "#" && clauses[at - 1]?.numbers.length === 0;
              const { words } = termsOf(clauses[isBare ? at - 1 : at].wording);
              places.set(id, { key, words, found: new Map() });
            }
            places.get(id)!.found.set(reply, { number, clause, at });
          }
        }
      }
    }
  }
  return [...places.values()];
}

function fitOf(place: Place, { values, places }: Wanted, { within, ties }: NumberOptions): Fit {
  const shown = placesShown(place.found.values().map(({ number }) => number));
  const fit: Fit = { place, right: new Set(), wrong: new Set(), doubtful: new Set(), variety: 0 };
  const slips = new Map<number, Slip>();
  for (const [reply, { number }] of place.found) {
    const expected = values[reply];
    if (expected === null) continue;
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
function isIdle({ found }: Place, replies: Reply[]): boolean {
  const always = (typed: (reply: Reply) => string | undefined): boolean =>
    found.entries().every(([reply, { number }]) => repeats(number, typed(replies[reply])));
  return varietyOf([...found.values()].map(({ number }) => number.value)) < 2 ||
    replies[0].echoes.some((_, input) => always(({ echoes }) => echoes[input]));
}

/** What is known of one answer: each place that may be its own, the likeliest first. */
interface Search {
  answer: Wanted;
  /** Its words that no other answer has. */
  words: string[];
  fits: Fit[];
}

const hits = ({ right, doubtful }: Fit): number => right.size + doubtful.size;

const names = (place: Place, { words }: Search): boolean =>
  sharedWords(place.words, words).length > 0;

/** Whether the answer bears another's label, and that one a wrong label or the same. */
function mislabelled(search: Search, all: Search[]): Search | undefined {
  const takenFor = (one: Search): Search | undefined => {
    const place = one.fits[0]?.place;
    if (!place || one.words.length === 0 || names(place, one)) return undefined;
    return all.find((other) => other !== one && names(place, other));
  };
  const other = takenFor(search);
  if (!other?.fits[0] || search.fits[0].wrong.size > 0) return undefined;
  const [own, theirs] = [search, other].map(({ fits }) => fits[0].place);
  const isTwice = own.key === theirs.key && own.key.split("#").length === 2 &&
    own.found.entries().some(([reply, { at }]) => at !== (theirs.found.get(reply)?.at ?? at));
  return takenFor(other) || isTwice ? other : undefined;
}

/** A later number under the answer's own label, which is no answer and no echo. */
function contradiction(
  { answer, fits, words }: Search,
  { place }: Fit,
  reply: number,
  isOpen: (place: Place) => boolean,
): Mark | undefined {
  const own = [...termsOf(answer.wording).words, ...words, "final", "actually", "correct"];
  const later = fits.find(({ place: other, wrong }) =>
    wrong.has(reply) && other.found.get(reply)!.at > place.found.get(reply)!.at &&
    sharedWords(other.words, words).length > 0 && isOpen(other) &&
    sharedWords(other.words, own).length === other.words.length &&
    other.found.get(reply)!.clause.numbers.at(-1) === other.found.get(reply)!.number
  );
  if (!later) return undefined;
  const said = later.place.found.get(reply)!.clause.line;
  const isPlain = later.place.key === place.key || sharedWords(place.words, words).length === 0;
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
  const wordings = answers.map(({ wording, name = "" }) => termsOf(`${wording} ${name}`).words);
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
    const twin = mislabelled(search, searches);
    return answer.values.map((expected, reply): Mark => {
      if (expected === null) return RIGHT;
      const isHere = ({ place }: Fit): boolean => place.found.has(reply);
      const usual = likely.find(isHere);
      // A place that has held one number only may be right by chance.
      const fit = sound.find((fit) => isHere(fit) && (fit.variety > 1 || !usual)) ?? usual;
      const said = fit?.place.found.get(reply)?.clause.line;
      if (fit?.wrong.has(reply)) return { status: "wrong", said };
      if (isNeverGiven) {
        const isThere = fits.some(({ right }) => right.has(reply));
        return { status: "wrong", vague: isThere || expected === 0 };
      }
      if (!fit) {
        if (needsNoPlace(search, expected, replies[reply].text)) return RIGHT;
        return { status: "wrong", vague: fits.some(({ right }) => right.has(reply)) };
      }
      if (twin && twin.answer.values[reply] !== expected) {
        return { status: "wrong", said, remark: "That number stands under the wrong label." };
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
