/** Reads a count of the games that each player has won. */

import { MARKS } from "./endings.ts";
import { numbersOf, withNumerals } from "./text.ts";

export type Tally = [number, number];

/**
 * Every tally that a text with marked players can be read to give: each player's number after
 * their name, or before it, or the numbers in the order of the names, as in a table or "3 - 1".
 */
export function talliesIn(marked: string): Tally[] {
  const text = withNumerals(marked).replace(/\b(?:no (?=game|win|round)|none\b|never\b)/g, "0 ")
    .replace(/\bonce\b/g, "1").replace(/\btwice\b/g, "2");
  const tokens = text.match(/[\u{e000}\u{e001}]|\d+/gu) ?? [];
  const isMark = (token: string): boolean => !/\d/.test(token);
  // The number so many places from each name, with no other name between: a column of a table.
  const beside = (offset: number): Tally[] => {
    const [first, second] = MARKS.map((mark) =>
      tokens.flatMap((token, i) => {
        const between = offset > 0
          ? tokens.slice(i + 1, i + 1 + offset)
          : tokens.slice(Math.max(0, i + offset), i);
        const found = token === mark && between.length === Math.abs(offset) &&
          !between.some(isMark);
        return found ? [Number(tokens[i + offset])] : [];
      })
    );
    if (first.length === 0 || second.length === 0) return [];
    return [[first[0], second[0]], [first.at(-1)!, second.at(-1)!]];
  };
  const inOrder = tokens.flatMap((token, i): Tally[] => {
    if (isMark(token) || isMark(tokens[i + 1] ?? "")) return [];
    const names = tokens.slice(0, i).filter(isMark).slice(-2);
    // Two numbers after one name among several are that player's own, such as wins and losses.
    if (names.length > 0 && isMark(tokens[i + 2] ?? "0") && /\d/.test(tokens[i + 3] ?? "")) {
      return [];
    }
    const pair: Tally = [Number(token), Number(tokens[i + 1])];
    return [names[0] === MARKS[1] ? [pair[1], pair[0]] : pair];
  });
  const each = /\b(?:each|both|apiece|all)\b/.test(text)
    ? numbersOf(text).map((n): Tally => [n, n])
    : [];
  const named = [1, -1, 2, 3, 4].flatMap(beside);
  const adjacent = tokens.some((token, i) => isMark(token) && isMark(tokens[i + 1] ?? "0"));
  return [...named, ...named.length === 0 || adjacent ? inOrder : [], ...each];
}
