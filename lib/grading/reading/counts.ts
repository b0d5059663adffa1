/** Finds counts in a program's output: each is a quantity that moves when, and as, it should. */

import { findCounter } from "./counter.ts";
import { gaugerFor, isWritten } from "./piles/gauges.ts";
import { type Pile, readPiles } from "./piles/inference.ts";
import { numbersOf, withNumerals } from "./text.ts";
import { changesIn, type Reader, type Sample, type View } from "./views.ts";

/** Only a game's first moves are learnt from: its true start may not be known yet. */
const EARLY = 5;

const countsOf = (view?: View): number[] | undefined =>
  view && "counts" in view ? view.counts : undefined;

/** One count may be drawn over several lines, of which no one holds it. */
function findDrawing(samples: Sample[]): Reader | null {
  const gaps = (counts: (number | null)[]): number[] =>
    counts.map((n, at) => (n ?? NaN) - countsOf(samples[at].view)![0]);
  const counter = findCounter(
    samples.map(({ output }) => output),
    (counts) => gaps(counts).every((gap, _, [first]) => gap === first),
  );
  return counter && {
    read(output: string): View | null {
      const counts = counter.read(output).slice(0, 1);
      return counts.length > 0 ? { counts } : null;
    },
  };
}

export function findCounts(games: Sample[][]): Reader | null {
  const changes = changesIn(games.map((game) => game.slice(0, EARLY)));
  if (changes.length === 0) return null;
  const early = games.flatMap((game) => game.slice(0, 2)).map(({ output }) => output);
  const gauger = gaugerFor([early.join("\n")]);
  const gauge = (output: string): Map<string, number> => gauger(withNumerals(output));
  const keys = new Set(changes.flatMap(([, { output }]) => [...gauge(output).keys()]));
  const piles = countsOf(games[0][0].view)!.map((_, pile): Pile => {
    const merits = [...keys].map((key) => {
      const moves = changes.map(([before, after]) => ({
        seen: gauge(after.output).get(key)! - gauge(before.output).get(key)!,
        due: countsOf(after.view)![pile] - countsOf(before.view)![pile],
      })).filter(({ seen, due }) => !Number.isNaN(seen) && (seen !== 0 || due !== 0));
      const alike = moves.filter(({ seen, due }) => Math.sign(seen) === Math.sign(due));
      const exact = alike.filter(({ seen, due }) => seen === due).length;
      const size = gauge(changes[0][1].output).get(key) ?? Infinity;
      const follows = alike.length >= 2 && alike.length >= 0.6 * moves.length;
      return { key, size, merit: follows ? (alike.length + exact) / (moves.length + 1) : 0 };
    });
    const most = Math.max(...merits.map(({ merit }) => merit));
    const good = merits.filter(({ merit }) => merit > 0.85 * most);
    const written = good.filter(({ key }) => isWritten(key));
    // A drawing may count its border.
    const least = Math.min(...(written.length > 0 ? written : good).map(({ size }) => size));
    const own = [...new Set([...written, ...good])].filter(({ size }) => size === least);
    return { name: String(pile), keys: own.map(({ key }) => key), border: 0 };
  });
  if (piles.some(({ keys }) => keys.length === 0)) {
    return piles.length === 1 ? findDrawing(changes.map(([, after]) => after)) : null;
  }
  return {
    read(output: string, expected?: View): View | null {
      const [due, found] = [countsOf(expected), gauge(output)];
      const counts = readPiles(gauge, piles, output, due);
      if (!counts || String(counts) === String(due)) return counts && { counts: [...counts] };
      // One key of many can be met by chance, in a complaint or in the words for the last one.
      const all = piles.flatMap(({ keys }) => keys);
      if (all.filter((key) => found.has(key)).length >= all.length / 2) {
        return { counts: [...counts] };
      }
      return due?.length === 1 && numbersOf(withNumerals(output)).includes(due[0])
        ? expected!
        : null;
    },
  };
}
