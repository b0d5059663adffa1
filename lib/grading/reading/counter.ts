/** Reads the number of beans left from a program's output. */

import { wordless } from "./piles/gauges.ts";
import { commonSlots, slotsOf } from "./slots.ts";
import { byFrequency, isNumeral, linesOf, remembering, withNumerals } from "./text.ts";

type Count = number | null;

export interface Counter {
  /** What the output may be saying is left, the likeliest first. Empty if it does not say. */
  read(output: string): number[];
  /** False for beans that are drawn: other drawings, of a pick say, could be taken for them. */
  written: boolean;
}

function writtenCounts(outputs: string[]): ((output: string) => number | null)[] {
  const slots = remembering((output) => slotsOf(withNumerals(output)));
  return commonSlots(outputs.map(slots)).map((slot) => (output) => {
    const word = slots(output).get(slot) ?? "";
    return isNumeral(word) ? Number(word) : null;
  });
}

/** How many of a mark the last drawing has: the last lines in a row that are mostly that mark. */
function drawnCounts(outputs: string[]): ((output: string) => number | null)[] {
  return byFrequency([...wordless(outputs[0]).replace(/\s/g, "")]).slice(0, 3).map(
    (mark) => (output) => {
      const counts = linesOf(output).map((line) => wordless(line).split(mark).length - 1);
      const last = counts.findLastIndex((count) => count > 0);
      const first = counts.slice(0, last + 1).lastIndexOf(0) + 1;
      return last < 0 ? null : counts.slice(first, last + 1).reduce((a, b) => a + b);
    },
  );
}

/** The counter whose readings of these outputs pass the test, if there is one. */
export function findCounter(outputs: string[], fits: (all: Count[]) => boolean): Counter | null {
  for (const written of [true, false]) {
    const total = (read: (output: string) => number | null): number =>
      outputs.reduce((sum, output) => sum + (read(output) ?? 99), 0);
    const readers = (written ? writtenCounts : drawnCounts)(outputs)
      .filter((read) => fits(outputs.map(read)))
      .sort((a, b) => total(a) - total(b));
    const read = (output: string): number[] => readers.flatMap((read) => read(output) ?? []);
    if (readers.length > 0) return { written, read };
  }
  return null;
}
