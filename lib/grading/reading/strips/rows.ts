/**
 * Views of a strip that is drawn along one line. Nothing is assumed about cells, gaps or borders:
 * only that some marks are coins, and that each empty square puts as much between them as any other.
 */

import { byFrequency, isNumeral, linesOf, remembering } from "../text.ts";
import type { Sighting, View } from "./sighting.ts";

/** A character, or a whole numeral, with the column at which it starts. */
interface Mark {
  text: string;
  column: number;
}

function marksOf(row: string, wholeNumerals: boolean): Mark[] {
  const plain = row.replace(/\u200d.|[\p{M}\p{Emoji_Modifier}]/gu, "");
  let column = 0;
  return (plain.match(wholeNumerals ? /\d+|./gu : /./gu) ?? []).map((text) => {
    const mark = { text: /\p{No}/u.test(text) ? circledNumber(text) : text, column };
    column += isNumeral(text) ? text.length : 1;
    return mark;
  });
}

/** `①` and `❶` are both 1. */
function circledNumber(text: string): string {
  const code = text.codePointAt(0)!;
  return code >= 0x2776 && code <= 0x2793
    ? String((code - 0x2776) % 10 + 1)
    : text.normalize("NFKC");
}

/** Which marks are coins: all that pass the test. With `labelled`, no two of them are alike. */
interface CoinLook {
  isCoin(text: string): boolean;
  labelled: boolean;
}

const LABELS = [
  /^\d+$/,
  /^0*[1-9]\d*$/,
  /^\p{Lu}$/u,
  /^\p{Ll}$/u,
  /^(?:\d+|\p{L})$/u,
  /^(?:0*[1-9]\d*|\p{L})$/u,
];

function coinLooks(rows: Mark[][]): CoinLook[] {
  const texts = byFrequency(rows.flat().map(({ text }) => text)).filter((text) => text.trim());
  const isPicture = (text: string): boolean => /\p{Extended_Pictographic}/u.test(text);
  const pictures = texts.filter(isPicture);
  const look = (isCoin: CoinLook["isCoin"], labelled = false): CoinLook => ({ isCoin, labelled });
  const seen = LABELS.map((label) => texts.filter((text) => label.test(text)).join());
  return [
    ...LABELS.filter((_, at) => seen[at].includes(",") && seen.indexOf(seen[at]) === at)
      .map((label) => look((text) => label.test(text), true)),
    ...texts.slice(0, 10).map((glyph) => look((text) => text === glyph)),
    // Coins of several colours, on squares of one.
    ...pictures.length < 3 ? [] : [look((text) => text !== pictures[0] && isPicture(text))],
  ];
}

/** Ways to say how far along a coin is. They differ only where labels differ in width. */
const MEASURES: ((marks: Mark[], index: number) => number)[] = [
  (marks, index) => marks.slice(0, index).filter(({ text }) => text.trim() !== "").length,
  (_, index) => index,
  (marks, index) => marks[index].column + marks[index].text.length,
  (marks, index) => marks[index].column,
];

/** The kind of a mark, so that a row is still recognised with a label that no sample had. */
const kindOf = (text: string): string => isNumeral(text) ? "0" : text;

/** Cuts the board out of a line that has words too, like `Turn 3: _o_o (2 coins)`. */
function trimmer(rows: string[]): (line: string) => string | null {
  const fixed = new Set(rows).size === 1;
  const words = [...new Set(rows[0].match(/\p{L}{2,}/gu) ?? [])].filter((word) =>
    new Set(word).size >= (fixed ? 3 : 2) && rows.every((row) => row.includes(word))
  );
  if (words.length === 0) return (line) => line;
  const cut = new RegExp(`(?:\\(\\d+ )?(?:${words.join("|")})(?: ?\\d+ ?[:)])?`, "u");
  const pieces = rows.map((row) => row.split(cut));
  const variety = pieces[0].map((piece, i) =>
    new Set(pieces.map((p) => p[i])).size + piece.length / 1000
  );
  const board = variety.indexOf(Math.max(...variety));
  return (line) =>
    words.every((word) => line.includes(word)) ? line.split(cut)[board] ?? null : null;
}

/** Views of one line of the starts: the one that `lineOf` picks from each. */
function* viewsOfLine(starts: string[], lineOf: (output: string) => string, fixed: Set<string>) {
  const lines = starts.map(lineOf);
  const trim = trimmer(lines);
  const varies = new Set(lines).size > 1;
  for (const wholeNumerals of lines.some((line) => /\d\d/.test(line)) ? [true, false] : [true]) {
    const marksIn = remembering((line) => marksOf(trim(line) ?? "", wholeNumerals));
    const rows = lines.map(marksIn);
    const alphabet = new Set([" ", ...rows.flat().map(({ text }) => kindOf(text))]);
    for (const { isCoin, labelled } of coinLooks(rows)) {
      const fits = (marks: Mark[]): boolean =>
        marks.length > 0 && marks.every(({ text }) => alphabet.has(kindOf(text)) || isCoin(text));
      const coinsIn = remembering((line): number[] | null => {
        const marks = marksIn(line);
        if ((varies && fixed.has(line)) || !fits(marks)) return null;
        const coins = [...marks.keys()].filter((index) => isCoin(marks[index].text));
        const distinct = new Set(coins.map((index) => marks[index].text)).size;
        return coins.length === 0 || (labelled && distinct < coins.length) ? null : coins;
      });
      const likeRows = remembering((output) => linesOf(output).filter(coinsIn));
      const withCoins = starts.filter((_, i) => (coinsIn(lines[i])?.length ?? 0) >= 2);
      if (withCoins.length < starts.length / 2) continue;
      // A ruler may look like the row, but the row keeps its place among the lines that do.
      const placeIn = (start: string) =>
        likeRows(start).lastIndexOf(lineOf(start)) - likeRows(start).length;
      const [place] = byFrequency(withCoins.map(placeIn));
      const isBare = (output: string): boolean => {
        const marks = marksIn(lineOf(output));
        return varies && fits(marks) && !marks.some(({ text }) => isCoin(text)) &&
          linesOf(output).length === linesOf(starts[0]).length;
      };
      for (const measure of MEASURES) {
        const sight = remembering((line): Sighting => {
          const [marks, coins] = [marksIn(line), coinsIn(line)!];
          const labels = labelled ? coins.map((index) => marks[index].text) : null;
          return { offsets: coins.map((index) => measure(marks, index)), labels };
        });
        const see = (output: string): Sighting | null => {
          const line = likeRows(output).at(place);
          return line === undefined ? null : sight(line);
        };
        yield { see, isBare };
      }
    }
  }
}

const MOST_LINES = 12;

/**
 * Every view of the lines that might be the board. What changes between starts is the board, and
 * what never does is a ruler or a banner; if nothing does, it is a line that moves change.
 */
export function rowViews(starts: string[]): (afterMoves: string[]) => View[] {
  const split = remembering(linesOf);
  const fixed = starts.map((start) => new Set(split(start))).reduce((a, b) => a.intersection(b));
  const height = Math.min(...starts.map((start) => split(start).length));
  const places = Array.from({ length: height }, (_, i) => [-1 - i, i]).flat();
  const seen = new Set<string>();
  const pickers = places.map((place) => (output: string): string => split(output).at(place) ?? "")
    .filter((lineOf) =>
      !seen.has(starts.map(lineOf).join("\n")) && seen.add(starts.map(lineOf).join("\n"))
    );
  const varying = pickers.filter((lineOf) => !fixed.has(lineOf(starts[0])));
  const viewsOf = remembering((
    of: typeof pickers[0],
  ): View[] => [...viewsOfLine(starts, of, fixed)]);
  return (afterMoves) => {
    const isMoved = (lineOf: (output: string) => string): boolean =>
      afterMoves.some((output) => !split(output).includes(lineOf(starts[0])));
    const lines = varying.length > 0 ? varying : pickers.filter(isMoved);
    return lines.slice(0, MOST_LINES).flatMap(viewsOf);
  };
}
