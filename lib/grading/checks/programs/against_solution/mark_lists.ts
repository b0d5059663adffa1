/** Finds where a program prints a list of numbers: along a line, down the page, or in a column. */

import type { ListAnswer, Reply } from "../../../reading/answers/answer.ts";
import { outline } from "../../../reading/answers/clauses.ts";
import { type Comma, type Printed, repeats } from "../../../reading/answers/numbers.ts";
import { keyOf } from "../../../reading/answers/terms.ts";
import { remembering } from "../../../reading/text.ts";
import { type Mark, RIGHT } from "./model.ts";
import { closeness, judgeSlips, placesShown } from "./rounding.ts";

/** The numbers at each place in a reply. Nothing is dropped from a list, so one too many shows. */
function listsIn(
  text: string,
  comma: Comma,
  key: (line: string) => string,
): Map<string, Printed[]> {
  const lists = new Map<string, Printed[]>();
  const add = (place: string, numbers: Printed[]): void => {
    if (!lists.has(place)) lists.set(place, []);
    lists.get(place)!.push(...numbers);
  };
  const seen = new Map<string, number>();
  let flow = "";
  for (const line of text.split("\n")) {
    const { wording, runs } = outline(line, comma);
    const own = key(wording);
    const numbers = runs.flat();
    seen.set(own, (seen.get(own) ?? 0) + 1);
    for (const [at, run] of runs.entries()) {
      add(`${own}/run ${at}`, run);
      if (seen.get(own)! <= 3) add(`${own}/run ${at} of line ${seen.get(own)}`, run);
    }
    for (const [at, number] of numbers.slice(0, 8).entries()) {
      add(`${own}/column ${at}`, [number]);
      add(`column ${at} of ${numbers.length}`, [number]);
    }
    // A list may begin on the line of its heading, and go on over bare lines.
    if (own !== "#" && own !== "") flow = `${own}/onwards`;
    if (runs.length > 0) add(flow, runs.at(-1)!);
  }
  return lists;
}

function markWith(
  comma: Comma,
  { values, places }: ListAnswer,
  replies: Reply[],
  within?: number,
): Mark[] {
  const key = remembering(keyOf);
  const all = replies.map(({ text }) => listsIn(text, comma, key));
  const fits = [...new Set(all.flatMap((lists) => [...lists.keys()]))].map((place) => {
    const shown = placesShown(all.flatMap((lists) => lists.get(place) ?? []));
    const here = [...all.keys()].filter((reply) => all[reply].has(place) && values[reply]);
    const pairsOf = (reply: number) =>
      all[reply].get(place)!.map((one, at) => {
        const expected = values[reply]![at];
        const how = closeness(one, shown, expected, { places, within });
        return { printed: one.value, expected, isTie: null, how };
      });
    const alike = here.filter((reply) => all[reply].get(place)!.length === values[reply]!.length);
    const pairs = alike.flatMap(pairsOf);
    const slips = judgeSlips(pairs.filter(({ how }) => how === "slip"), pairs.length, places);
    const right = alike.filter((reply) =>
      pairsOf(reply).every(({ how }) => (how === "slip" ? slips : how) !== "different")
    );
    const weight = right.reduce((sum, reply) => sum + Math.min(3, values[reply]!.length), 0);
    const isLong = here.some((reply) => all[reply].get(place)!.length > 1);
    return { place, right: new Set(right), isSound: right.length === here.length, weight, isLong };
  }).sort((a, b) => b.weight - a.weight);
  const isEcho = (place: string): boolean =>
    all.every((lists, reply) =>
      (lists.get(place) ?? []).every((one, at) => repeats(one, replies[reply].lists[0]?.[at]))
    );
  const isGiven = fits.some(({ place, right }) =>
    right.size > 1 && !isEcho(place) && right.values().some((reply) => values[reply]!.length > 1)
  );
  const isWhole = fits.some(({ isSound, right }) =>
    isSound && values.every((wanted, reply) => !wanted?.length || right.has(reply))
  );
  if (isWhole && isGiven) return values.map(() => RIGHT);
  const sorted = (numbers: number[]): string => numbers.toSorted((a, b) => a - b).join();
  return values.map((wanted, reply): Mark => {
    if (wanted === null) return RIGHT;
    const here = fits.filter(({ place }) => all[reply].has(place));
    const usual = here.find(({ isLong, right }) => isLong && right.size * 2 > fits[0].right.size);
    const isRight = here.some(({ isSound, right }) => isSound && (right.size > 1 || !usual)) ||
      (usual ? usual.right.has(reply) : wanted.length === 0);
    if (isRight && isGiven) return RIGHT;
    const lists = [...all[reply].values()].map((list) => list.map(({ value }) => value));
    const isJumbled = (list: number[]): boolean =>
      sorted(list) === sorted(wanted) && list.join() !== wanted.join() &&
      list.toReversed().join() !== wanted.join();
    if (
      replies[reply].lists.length === 0 &&
      (lists.some(isJumbled) || /\d\^\d/.test(replies[reply].text))
    ) {
      const question = `Has it ${wanted.join(", ")} in another order or form, and will that do?`;
      return { status: "unsure", question };
    }
    // A table may open with the value that it starts from, or that may be one item too many.
    const isOpenedByInput = ([first, ...rest]: Printed[]): boolean =>
      rest.length > 0 && rest.length === wanted.length &&
      replies[reply].echoes.some((typed) => repeats(first, typed)) &&
      rest.every((one, at) =>
        closeness(one, one.places, wanted[at], { places, within }) !== "different"
      );
    if (all[reply].values().some(isOpenedByInput)) {
      return {
        status: "unsure",
        question: "It begins with the value that was typed. Will that do?",
      };
    }
    return {
      status: "wrong",
      vague: isRight || lists.some((list) => list.join() === wanted.join()),
    };
  });
}

export function markList(answer: ListAnswer, replies: Reply[], within?: number): Mark[] {
  const wrongs = (marks: Mark[]): number => marks.filter(({ status }) => status !== "right").length;
  const plain = markWith("separator", answer, replies, within);
  if (wrongs(plain) === 0 || !replies.some(({ text }) => /\d,\d{3}/.test(text))) return plain;
  const grouped = markWith("thousands", answer, replies, within);
  return wrongs(grouped) < wrongs(plain) ? grouped : plain;
}
