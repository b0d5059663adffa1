/** What all ways of reading a coin strip share: coins at measured offsets, and a scale for them. */

import { remembering } from "../text.ts";

/** The coins in one output, from left to right. */
export interface Sighting {
  /** How far along each is, in the view's own units: columns, marks or lines. */
  offsets: number[];
  /** What each is drawn as, where coins differ. */
  labels: string[] | null;
}

/** One guess at where the board is in an output, and at what a coin looks like. */
export interface View {
  see(output: string): Sighting | null;
  /** Whether a new game's output has this view's row, with no coin on it. */
  isBare?(output: string): boolean;
}

/** The offset of square 0, the step from a coin to one beside it, and what an empty square adds. */
export interface Scale {
  first: number;
  beside: number;
  unit: number;
}

export interface Strip {
  squares: number[];
  labels: string[] | null;
}

/** A view with its scale: a whole way of reading boards. */
export interface Reading {
  scale: Scale;
  read(output: string): Strip | null;
}

const gcd = (a: number, b: number): number => b === 0 ? a : gcd(b, a % b);
const stepsOf = ({ offsets }: Sighting): number[] =>
  offsets.slice(1).map((at, i) => at - offsets[i]);

/**
 * The scale under which every sighting lies on whole squares. The nearest that two coins come is
 * taken for side by side, and the nearest that one comes to the left end for square 0.
 */
export function fitScale(sightings: Sighting[]): Scale | null {
  const firsts = sightings.map(({ offsets }) => offsets[0]);
  const steps = sightings.flatMap(stepsOf);
  if (steps.length === 0) return null;
  const [first, beside] = [Math.min(...firsts), Math.min(...steps)];
  const unit = firsts.map((at) => at - first).concat(steps.map((n) => n - beside)).reduce(gcd);
  return unit > 0 ? { first, beside, unit } : null;
}

export function readingOf(view: View, scale: Scale): Reading {
  const read = (output: string): Strip | null => {
    const sighting = view.see(output);
    if (!sighting) return view.isBare?.(output) ? { squares: [], labels: null } : null;
    const { first, beside, unit } = scale;
    const squares = sighting.offsets.map((at, coin) => (at - first - coin * beside) / unit + coin);
    return squares.every(Number.isInteger) ? { squares, labels: sighting.labels } : null;
  };
  return { scale, read: remembering(read) };
}
