/** Finds counts in a program's output: each is a quantity that is as it should be after a move. */

import { gaugerFor, isWritten } from "./piles/gauges.ts";
import { type Pile, readPiles } from "./piles/inference.ts";
import { withNumerals } from "./text.ts";
import { numbersIn, type Reader, type Sample } from "./views.ts";

export function findCounts(games: Sample[][]): Reader | null {
  const samples = games.flatMap((game) => game.slice(1, 5));
  if (samples.length === 0) return null;
  const gauger = gaugerFor([samples.map(({ output }) => output).join("\n")]);
  const gauge = (output: string): Map<string, number> => gauger(withNumerals(output));
  const all = [...new Set(samples.flatMap(({ output }) => [...gauge(output).keys()]))];
  const piles = numbersIn(samples[0].view).map((_, pile): Pile => {
    // A number that is there anyway is right only for one size of the pile.
    const merits = all.map((key) => {
      const right = samples.filter((one) =>
        gauge(one.output).get(key) === numbersIn(one.view)[pile]
      );
      return new Set(right.map(({ view }) => numbersIn(view)[pile])).size > 1 ? right.length : 0;
    });
    const least = Math.max(2, 0.85 * Math.max(...merits));
    const keys = all.filter((_, at) => merits[at] > least);
    return { name: `${pile}`, keys: keys.sort((a, b) => +isWritten(b) - +isWritten(a)), border: 0 };
  });
  if (piles.some(({ keys }) => keys.length === 0)) return null;
  return {
    read: (output, due) => readPiles(gauge, piles, output, due),
    // One key of many can be met by chance, in a complaint or in the words for the last one.
    isGuess: (output) =>
      piles.some(({ keys }) =>
        keys.filter((key) => gauge(output).has(key)).length < keys.length / 2
      ),
  };
}
