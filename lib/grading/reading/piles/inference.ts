/** Infers from text alone which quantities of an output are the piles, and reads them. */

import { numbersOf } from "../text.ts";
import { numbersIn, type View } from "../views.ts";
import { type Gauges, isOrdinal, isWritten } from "./gauges.ts";

/** A move that was tried: the output before it and after it. */
export interface Taking {
  name: string;
  amount: number;
  before: string;
  output: string;
}

export interface Pile {
  name: string;
  /** The gauges that have always shown it. */
  keys: string[];
  /** Marks that are counted with its sticks, such as a border. */
  border: number;
}

type Gauger = (output: string) => Gauges;

/** How far a pile falls for a pick: by as much, or by one of a beginner's slips. */
const FALLS: ((amount: number) => number)[] = [(n) => n, () => 1, (n) => n + 1, (n) => n - 1];

/** The piles that the takings reached, in the order of their names. */
export function inferPiles(gauge: Gauger, starts: string[], takings: Taking[]): Pile[] {
  const always = [...gauge(starts[0]).keys()].filter((key) =>
    starts.every((start) => gauge(start).has(key))
  );
  const fall = (key: string, { before, output }: Taking): number =>
    (gauge(before).get(key) ?? NaN) - (gauge(output).get(key) ?? NaN);
  // An empty pile may be drawn in any way, so the largest pick says nothing if it leaves one.
  const emptied = (key: string, { before, amount }: Taking): boolean =>
    amount > 2 && gauge(before).get(key) === amount;
  const named = [...Map.groupBy(takings, ({ name }) => name)].map(([name, own]) => {
    const falling = FALLS.map((by) =>
      always.filter((key) =>
        own.every((one) => fall(key, one) === by(one.amount) || emptied(key, one))
      )
    );
    return { name, own, keys: falling.find((keys) => keys.length > 0) ?? [] };
  });
  const reached = named.filter(({ own, keys }) => own.length > 1 && keys.length > 0);
  // A total falls with every pile. A pile falls with two names only if one is an alias.
  const isOwn = (key: string): boolean =>
    reached.filter(({ own }) => own.some((one) => fall(key, one) !== 0)).length <= 2;
  const piles: Pile[] = [];
  for (const { name, own, keys: falling } of reached) {
    const all = falling.filter(isOwn);
    if (all.length === 0 || piles.some(({ keys }) => keys.some((key) => all.includes(key)))) {
      continue;
    }
    const size = (key: string): number => gauge(own[0].before).get(key)!;
    const written = all.filter(isWritten);
    const least = Math.min(...(written.length > 0 ? written : all).map(size));
    const keys = [...written, ...all.filter((key) => !isWritten(key))].filter((key) =>
      size(key) === least
    );
    piles.push({ name, keys, border: 0 });
  }
  return piles.sort((a, b) => a.name.localeCompare(b.name));
}

function hasInOrder(numbers: number[], wanted: number[]): boolean {
  return numbers.reduce((found, number) => found + Number(number === wanted[found]), 0) ===
    wanted.length;
}

/** Every quantity that is drawn as a pile is, wherever it stands. */
function alike(gauges: Gauges, { keys }: Pile): number[] {
  const kind = `${keys[0].split(" ")[0]} `;
  return [...gauges].filter(([key]) => key.startsWith(kind) && isOrdinal(key)).map(([, n]) => n);
}

/**
 * The piles that an output shows, or null if it shows no board. An empty pile may be drawn in any
 * way or left out, which can shift the others, so near the end what is `due` need only be plausible.
 */
export function readPiles(
  gauge: Gauger,
  piles: Pile[],
  output: string,
  due?: View,
): View | null {
  const [gauges, expected] = [gauge(output), numbersIn(due)];
  const seen = piles.map(({ keys, border }) =>
    keys.flatMap((key) => gauges.has(key) ? [gauges.get(key)! - border] : [])
  );
  if (!due) return seen.every(({ length }) => length) ? { counts: seen.map(([n]) => n) } : null;
  const shown = seen.map((values, pile) => {
    // A key that counts lines goes missing when any pile is emptied, so the others say more.
    const { keys } = piles[pile];
    const telling = keys.every(isOrdinal) ? keys : keys.filter((key) => !isOrdinal(key));
    const gone = expected[pile] === 0 && telling.some((key) => !gauges.has(key));
    return gone || values.includes(expected[pile]) ? expected[pile] : values[0] ?? 0;
  });
  const standing = expected.filter((sticks) => sticks > 0);
  const unseen = seen.filter((values, pile) => values.length === 0 && expected[pile] > 0).length;
  if (unseen === 0 && seen.flat().length > 0 && String(shown) === String(expected)) return due;
  if (expected.some((sticks) => sticks <= 1) && standing.length > 0) {
    if (String(shown.filter((sticks) => sticks !== 0)) === String(standing)) return due;
    const shifted = [numbersOf(output), alike(gauges, piles[0])];
    if (unseen > 0 && standing.length > 1 && shifted.some((sizes) => hasInOrder(sizes, standing))) {
      return due;
    }
  }
  const isMissing = seen.flat().length === 0 || unseen > (standing.length < 3 ? 0 : 1);
  return isMissing ? null : { counts: shown };
}
