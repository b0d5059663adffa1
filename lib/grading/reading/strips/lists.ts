/** Views of a strip that is not drawn along a line: one square a line, or the coins' squares as numbers. */

import { byFrequency, linesOf, numbersOf, remembering, skeleton } from "../text.ts";
import type { Sighting, View } from "./sighting.ts";

const isRising = (numbers: number[]): boolean =>
  numbers.every((n, i) => i === 0 || n > numbers[i - 1]);

/** The last run of lines that begin with numbers which count up, without those numbers. */
function numberedLines(output: string): string[] {
  let [run, best, expected]: [string[], string[], number] = [[], [], NaN];
  for (const line of linesOf(output)) {
    const [, number, rest] = /^\D*(\d+)(.*)$/.exec(line) ?? [];
    if (Number(number) !== expected) run = [];
    expected = Number(number) + 1;
    if (number !== undefined && run.push(rest.replace(/\s/g, "")) >= 4) best = run;
  }
  return best;
}

/** The last run of lines that begin and end alike, as cells of one column do. */
function framedLines(output: string): string[] {
  let [run, best]: string[][] = [[], []];
  for (const line of linesOf(output).map((line) => line.replace(/\s/g, ""))) {
    if (run[0]?.[0] !== line[0] || run[0].at(-1) !== line.at(-1)) run = [];
    if (run.push(line) >= 4) best = run;
  }
  return best;
}

/** One square a line, where a line that is not like most holds a coin. */
function* columnViews(starts: string[], linesIn: (output: string) => string[]): Generator<View> {
  const cellsOf = remembering(linesIn);
  for (const empty of byFrequency(starts.flatMap(cellsOf)).slice(0, 2)) {
    yield {
      see(output: string): Sighting | null {
        const cells = cellsOf(output);
        const offsets = [...cells.keys()].filter((square) => cells[square] !== empty);
        const labels = offsets.map((square) => /\d+|\b[A-Z]\b/.exec(cells[square])?.[0] ?? "");
        if (offsets.length === 0) return null;
        return { offsets, labels: new Set(labels).size === labels.length ? labels : null };
      },
    };
  }
}

/** The words of a line, each once, so that a list is known whatever its length. */
const vocabulary = (line: string): string => [...new Set(skeleton(line).split(" "))].join(" ");

/** `[2, 5, 9]`, or `coin 1 is on square 4` for each coin, on one line or on several. */
function* listViews(starts: string[]): Generator<View> {
  const kindOf = remembering(vocabulary);
  const kinds = starts.flatMap((start) => [...new Set(linesOf(start).map(kindOf))]);
  const common = byFrequency(kinds).filter((kind) =>
    kind.includes("#") && kinds.filter((other) => other === kind).length > starts.length / 2
  );
  for (const kind of common.slice(0, 8)) {
    const numbersIn = remembering((output) =>
      linesOf(output).filter((line) => kindOf(line) === kind).flatMap(numbersOf)
    );
    for (const labelled of [false, true]) {
      yield {
        see(output: string): Sighting | null {
          const numbers = numbersIn(output);
          const offsets = labelled ? numbers.filter((_, i) => i % 2 === 1) : numbers;
          const labels = labelled ? numbers.filter((_, i) => i % 2 === 0).map(String) : null;
          return offsets.length > 0 && isRising(offsets) ? { offsets, labels } : null;
        },
      };
    }
  }
}

export function* otherViews(starts: string[]): Generator<View> {
  yield* columnViews(starts, numberedLines);
  yield* columnViews(starts, framedLines);
  yield* listViews(starts);
}
