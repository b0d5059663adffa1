/** Places in a program's sentences, so that what fills one can be followed from step to step. */

import { hasLetter, isNumeral, linesOf, wordsOf } from "./text.ts";

/** The word in each slot. A slot is named by its neighbours: `player _`, `_ bean left`. */
export type Slots = Map<string, string>;

const general = (word: string): string => isNumeral(word) ? "#" : word.replace(/(?<=..)s$/, "");

/** Every slot of an output. Where one occurs twice, the later counts: it is nearer the question. */
export function slotsOf(output: string): Slots {
  const slots: Slots = new Map();
  for (const line of linesOf(output)) {
    const words = wordsOf(line);
    if (!hasLetter(line) && words.length > 2) continue;
    const around = ["^", "^", ...words.map(general), "$", "$"];
    words.forEach((word, index) => {
      const [far, before, , after, beyond] = around.slice(index, index + 5);
      slots.set(`${before} _`, word).set(`${far} ${before} _`, word);
      slots.set(`_ ${after}`, word).set(`_ ${after} ${beyond}`, word);
    });
  }
  return slots;
}

/** The slots that nearly all the steps have. */
export function commonSlots(steps: Slots[]): string[] {
  const all = Map.groupBy(steps.flatMap((slots) => [...slots.keys()]), (slot) => slot);
  return [...all.keys()].filter((slot) => all.get(slot)!.length >= 0.9 * steps.length);
}
