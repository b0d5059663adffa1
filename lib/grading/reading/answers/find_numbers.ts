/** Finds the numbers that a solution works out, as against those that it repeats or always prints. */

import { groupAlternatives, valuesOf, varietyOf } from "./alternatives.ts";
import { GAP, type NumberAnswer, type Reply } from "./answer.ts";
import { type Clause, labelOf } from "./clauses.ts";
import { type Printed, repeats } from "./numbers.ts";
import { sharedWords, termsOf } from "./terms.ts";

/** One place for a number, in one wording. */
interface Slot {
  key: string;
  wording: string;
  label: string;
  words: string[];
  /** How many numbers follow it in its clause. */
  fromEnd: number;
  found: Map<number, Printed>;
}

/** An answer, and the keys of the clauses that hold it. */
export interface HeldNumber {
  answer: NumberAnswer;
  keys: string[];
}

function slotsOf(all: Clause[][]): Slot[] {
  const slots = new Map<string, Slot>();
  for (const [reply, clauses] of all.entries()) {
    const seen = new Map<string, number>();
    for (const [at, { key, wording: own, numbers }] of clauses.entries()) {
      seen.set(key, (seen.get(key) ?? 0) + 1);
      const before = clauses[at - 1];
      const wording = key === "#" && before?.numbers.length === 0 ? `${before.wording} #` : own;
      for (const [index, number] of numbers.entries()) {
        const fromEnd = numbers.length - 1 - index;
        const id = `${key}/${seen.get(key)}/${fromEnd}`;
        if (!slots.has(id)) {
          const [label, { words }] = [labelOf(clauses, at, index), termsOf(wording)];
          slots.set(id, { key, wording, label, words, fromEnd, found: new Map() });
        }
        slots.get(id)!.found.set(reply, number);
      }
    }
  }
  return [...slots.values()];
}

const numbersOf = (clauses: Clause[]): Printed[] => clauses.flatMap(({ numbers }) => numbers);

export function findNumbers(replies: Reply[], all: Clause[][]): HeldNumber[] {
  const variety = (group: Slot[]): number =>
    varietyOf(group.flatMap(({ found }) => [...found.values()].map(({ value }) => value)));
  const echoOf = (group: Slot[]): number =>
    replies[0].echoes.findIndex((_, input) =>
      group.every(({ found }) =>
        found.entries().every(([reply, number]) => repeats(number, replies[reply].echoes[input]))
      )
    );
  const fit = (slot: Slot, member: Slot): number => {
    const shared = sharedWords(slot.words, member.words).length;
    // A number that never changes may be an answer in one branch, or only part of a message.
    const isFixed = variety([slot]) === 1 && echoOf([slot]) < 0;
    if (isFixed && shared * 2 < Math.max(1, slot.words.length)) return 0;
    return 0.5 + shared + (slot.fromEnd === member.fromEnd ? 3 : 0);
  };
  const slots = slotsOf(all);
  // The order is that of the reply that has the most.
  const fullest = all.reduce(
    (best, clauses, reply) =>
      numbersOf(clauses).length > numbersOf(all[best]).length ? reply : best,
    0,
  );
  const first = (group: Slot[]): number => {
    const at = numbersOf(all[fullest]).indexOf(valuesOf(group, replies.length)[fullest]!);
    return at < 0 ? slots.length + slots.indexOf(group[0]) : at;
  };
  const groups = groupAlternatives(slots, fit).filter((group) => echoOf(group) < 0);
  const isPartial = (group: Slot[]): boolean => valuesOf(group, replies.length).includes(null);
  // Among counts that are left out at 0, one may never pass 1, as nickels in change do not.
  const isLoneCount = (group: Slot[]): boolean =>
    isPartial(group) && [...group[0].found.values()][0].value === 1 &&
    groups.some((other) => variety(other) > 1 && isPartial(other));
  return groups
    .filter((group) => variety(group) > 1 || isLoneCount(group))
    .sort((a, b) => first(a) - first(b))
    .map((group) => {
      const numbers = valuesOf(group, replies.length)
        .map((number) => number && Number.isFinite(number.value) ? number : null);
      const fractions = numbers.filter((number) => number && !Number.isInteger(number.value));
      return {
        keys: group.map(({ key }) => key),
        answer: {
          kind: "number",
          label: group[0].label.replaceAll("#", GAP).trim(),
          wording: group[0].wording.replaceAll("#", GAP),
          places: Math.max(0, ...fractions.map((number) => number!.places)),
          omitsZero: false,
          values: numbers.map((number) => number?.value ?? null),
        },
      };
    });
}
