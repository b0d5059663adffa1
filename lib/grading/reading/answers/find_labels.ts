/** Finds the few things that a solution says of some inputs and not of others. */

import { groupAlternatives, valuesOf, varietyOf } from "./alternatives.ts";
import { GAP, type LabelAnswer, type Reply } from "./answer.ts";
import type { Clause } from "./clauses.ts";
import type { HeldNumber } from "./find_numbers.ts";
import { sharedWords, termsOf } from "./terms.ts";

/** The clauses that are printed for just the same inputs. */
interface Saying {
  keys: string[];
  wording: string;
  found: Map<number, true>;
}

/** An input with no more values than this is a choice, which a label may merely repeat. */
const MOST_CHOICES = 8;

function sayingsOf(all: Clause[][]): Saying[] {
  const byKey = new Map<string, Saying>();
  for (const [reply, clauses] of all.entries()) {
    for (const { key, wording } of clauses) {
      if (!byKey.has(key)) byKey.set(key, { keys: [key], wording, found: new Map() });
      byKey.get(key)!.found.set(reply, true);
    }
  }
  const varying = [...byKey.values()].filter(({ found }) => found.size < all.length);
  return [...Map.groupBy(varying, ({ found }) => [...found.keys()].join()).values()].map((
    same,
  ) => ({
    keys: same.flatMap(({ keys }) => keys),
    wording: same.map(({ wording }) => wording).join(", ").replaceAll("#", GAP)
      .replace(/^[\s…"':=]+|[\s…"':=]+$/g, "").replace(/\s+/g, " ") || GAP,
    found: same[0].found,
  }));
}

/** Whether knowing the first of each pair is enough to know the second. */
function decides(these: unknown[], those: unknown[]): boolean {
  return varietyOf(these.map((one, at) => [one, those[at]])) ===
    varietyOf(these.map((one) => [one]));
}

/** Makes one of the sayings that only word a number differently: for each choice, or for 1. */
function mergeWordings(group: Saying[], replies: Reply[], numbers: HeldNumber[]): Saying[] {
  for (const { keys, answer } of numbers) {
    const holders = group.filter((saying) => saying.keys.some((key) => keys.includes(key)));
    const said = holders.flatMap(({ found }, label) =>
      [...found.keys()].map((reply) => ({ reply, label }))
    );
    const causes = [
      ...replies[0].echoes.map((_, input) => said.map(({ reply }) => replies[reply].echoes[input])),
      said.map(({ reply }) => answer.values[reply] === 1),
    ].filter((cause) => varietyOf(cause) <= MOST_CHOICES);
    const labels = said.map(({ label }) => label);
    if (holders.length < 2 || !causes.some((cause) => decides(cause, labels))) continue;
    const merged: Saying = {
      keys: holders.flatMap(({ keys }) => keys),
      wording: holders[0].wording,
      found: new Map(said.map(({ reply }) => [reply, true])),
    };
    group = [merged, ...group.filter((saying) => !holders.includes(saying))];
  }
  return group;
}

/** The labels. A number that is left out with nothing said in its place is given its 0. */
export function findLabels(
  replies: Reply[],
  all: Clause[][],
  numbers: HeldNumber[],
): LabelAnswer[] {
  const count = replies.length;
  const holdsNumber = (saying: Saying): boolean =>
    numbers.some(({ keys }) => keys.some((key) => saying.keys.includes(key)));
  const fit = (a: Saying, b: Saying): number =>
    1 + sharedWords(termsOf(a.wording).words, termsOf(b.wording).words).length;
  const groups = groupAlternatives(sayingsOf(all), fit)
    .map((group) => mergeWordings(group, replies, numbers));
  const covers = (group: Saying[]): boolean => !valuesOf(group, count).includes(null);
  // Where the group says something else for every input, it is not a matter of a 0 left out.
  const isOmission = (group: Saying[]): boolean => !covers(group) && group.some(holdsNumber);
  for (const { keys, answer } of numbers) {
    const group = groups.find((group) => group.some((one) => one.keys.includes(keys[0])));
    if (!group || covers(group) || answer.values.includes(0)) continue;
    const excused = groups.filter(covers).flat().filter(({ found }) =>
      found.keys().every((reply) => answer.values[reply] === null)
    );
    answer.omitsZero = true;
    answer.values = answer.values.map((value, reply) =>
      value ?? (excused.some(({ found }) => found.has(reply)) ? null : 0)
    );
  }
  const answers = groups
    .map((group) => isOmission(group) && group.filter(holdsNumber).length < 2 ? [] : group)
    .filter((group) => group.length > (covers(group) ? 1 : 0))
    .map((group): LabelAnswer => {
      const labels = [...group.map(({ wording }) => wording), ...covers(group) ? [] : [""]];
      const values = replies.map((_, reply) => group.findIndex(({ found }) => found.has(reply)))
        .map((label) => label < 0 ? group.length : label);
      const given = (label: number): Set<string> =>
        new Set(
          [...values.keys()].filter((reply) => values[reply] === label)
            .map((reply) => numbers.map(({ answer }) => answer.values[reply] === null).join()),
        );
      const withNumbers = [...group.keys()].filter((label) =>
        holdsNumber(group[label]) &&
        labels.every((_, other) => other === label || given(other).isDisjointFrom(given(label)))
      );
      return { kind: "label", wording: labels[0], labels, values, withNumbers };
    });
  // A remark that goes with certain labels, such as praise for an A, says nothing new.
  return answers.filter((answer) =>
    !answer.labels.includes("") ||
    !answers.some((other) =>
      other !== answer && !other.labels.includes("") && decides(other.values, answer.values)
    )
  );
}
