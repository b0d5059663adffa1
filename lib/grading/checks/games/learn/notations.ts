/** The ways in which a program may want a move typed. */

import type { Notation } from "../play/format.ts";
import type { Move, Parts } from "../rules/rules.ts";

type Candidate = Notation & { hasLetters: boolean };

type Style = "1" | "0" | "A" | "a";

function written(n: number, style: Style): string | null {
  if (style === "1" || style === "0") return String(n - 1 + Number(style));
  return n >= 1 && n <= 26 ? String.fromCharCode(style.charCodeAt(0) + n - 1) : null;
}

function notation(styles: Style[], between: string, arrange: (move: Move) => Move): Candidate {
  return {
    hasLetters: styles.some((style) => /a/i.test(style)),
    separator: between,
    words(move: Move): string[] | null {
      const words = arrange(move).map((n, part) => written(n, styles[part]));
      if (words.includes(null) || between === "" && words.some((w) => w!.length > 1)) return null;
      return words as string[];
    },
  };
}

/** For a program that asks for the player's mark with each move: before it, or after. */
function withMark({ separator, words }: Notation, at: 0 | -1): Candidate {
  const marked: Notation["words"] = (move, before) => {
    const filled = "grid" in before ? before.grid.flat().filter((cell) => cell !== null) : [];
    const [all, mark] = [words(move, before), "XO"[filled.length % 2]];
    return all && all.with(at, at === 0 ? `${mark}\n${all[0]}` : `${all.at(-1)}\n${mark}`);
  };
  return { separator, words: marked, hasLetters: true };
}

const stylesOf = (size: number | "amount"): Style[] =>
  size === "amount" ? ["1"] : ["1", "0", "A", "a"];

/** Every notation for a move of one part or two, the likeliest first. */
export function notationsFor(parts: Parts): Candidate[] {
  const [first, second] = Object.values(parts);
  if (second === undefined) return stylesOf(first).map((s) => notation([s], " ", (move) => move));
  const isCell = first !== "amount" && second !== "amount";
  /** Rows may be counted from the bottom, as on a keypad or a chessboard. */
  const flips: ((move: Move) => Move)[] = [(move) => move];
  if (isCell) flips.push(([row, column]) => [first + 1 - row, column]);
  const pairs = stylesOf(first).flatMap((a) => stylesOf(second).map((b) => [a, b]))
    .filter(([a, b]) => !isCell || (/\d/.test(a) && /\d/.test(b) ? a === b : /\d/.test(a + b)));
  const all = flips.flatMap((flip) => {
    const numbered = (move: Move): Move => {
      const [[row, column], rows, columns] = [flip(move), Number(first), Number(second)];
      if (row > rows || column > columns) return [rows * columns + 1];
      return [row < 1 || column < 1 ? 0 : (row - 1) * columns + column];
    };
    return [
      ...isCell ? stylesOf(first).map((style) => notation([style], " ", numbered)) : [],
      ...["\n", " ", ",", ", ", ""].flatMap((between) =>
        pairs.flatMap((styles) => [
          notation(styles, between, flip),
          notation(styles.toReversed(), between, (move) => flip(move).toReversed()),
        ])
      ),
    ];
  });
  const [lettered, plain] = [true, false].map((is) => all.filter((one) => one.hasLetters === is));
  const marked = isCell ? [...lettered.slice(0, 2), ...plain.slice(0, plain.length / 2)] : [];
  return [...plain, ...lettered, ...marked.flatMap((one) => [withMark(one, 0), withMark(one, -1)])];
}
