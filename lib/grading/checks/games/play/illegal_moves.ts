/** What to type in place of a legal move, and where in the games that were played. */

import { numbersIn } from "../../../reading/views.ts";
import { cover, hasAmount } from "../rules/book.ts";
import { type Move, span } from "../rules/rules.ts";
import type { Match } from "./match.ts";
import type { Survey } from "./survey.ts";

export interface IllegalMove {
  kind: string;
  match: Match;
  /** The turn whose legal move then follows. */
  at: number;
  words: string[];
  /** Which of its kind it is, among those of its coin or pile. */
  variant: unknown;
  /** Without one it is no move at all, so a crash that follows is a fault whatever came next. */
  move?: Move;
  /** It is of a coin that cannot move, or an empty pile, so no other amount would do. */
  isStuck?: boolean;
  /** It would leave the position as it was even if it were made. */
  isIdle?: boolean;
  /** A program may as well make sense of it, as of `1.5`. Only a crash is then a fault. */
  isLenient?: boolean;
  /** The lines of other mistakes, to type before it or after it. */
  earlier?: string[];
  later?: string[];
}

const HUGE = ["99999999999", "2147483647", "-2147483648", "9".repeat(25)];
const [MOST_OF_A_KIND, MOST_STUCK] = [16, 3];

const each = (words: string[], text: string): string[][] =>
  words.map((_, at) => words.with(at, text)).reverse();

/** What a careless player might type, made from the words of a legal move. */
export const TYPOS: Record<string, (words: string[]) => string[][]> = {
  "words": (all) => [["xyz"], ...each(all, "xyz"), ["what", "now"], each(all, "1.5")[0], ["?!"]],
  "blanks": (all) => [[""], ["  "], each(all, "")[0]],
  "huge-numbers": (all) => HUGE.flatMap((huge, at) => each(all, huge).slice(0, at < 2 ? 2 : 1)),
};

/** The illegal moves of a kind at one turn. */
export function illegalAt(survey: Survey, kind: string, match: Match, at: number): IllegalMove[] {
  const { illegal, move: legal, before, free } = match.turns[at];
  if (kind in TYPOS) {
    return TYPOS[kind](match.notation.words(legal, before)!).map((words, variant) => {
      const isLenient = words.at(-1) === "1.5" || words[1] === "";
      return { kind, match, at, words, isLenient, variant };
    });
  }
  const [isCounted, isPair] = [hasAmount(survey.format.game), legal.length > 1];
  return illegal[kind].flatMap((move, index, all) => {
    const isThere = isCounted && isPair && move[0] - 1 in numbersIn(before);
    const isStuck = isThere && !free.includes(move[0]);
    const words = match.notation.words(move, before);
    // A program may ask again for one part alone, so the rest should be the legal move's.
    const changed = [...move.keys()].filter((part) => move[part] !== legal[part]);
    if (!words || !isStuck && (changed.length > 1 || isThere && changed[0] === 0)) return [];
    const variant = isThere
      ? all.filter(([first]) => first === move[0]).indexOf(move)
      : `${changed} ${isCounted && isPair ? index : move[changed[0]]}`;
    const isIdle = isCounted && move.at(-1) === 0 || isStuck && "counts" in before;
    return [{ kind, match, at, words, move, isStuck, isIdle, variant }];
  });
}

/** Where to try a kind: each variant, by each player, early and late, and of each coin or pile. */
export function illegalMovesOf(survey: Survey, kind: string): IllegalMove[] {
  const preferring = <T>(all: T[], test: (one: T) => unknown) =>
    all.some(test) ? all.filter(test) : all;
  const sites = survey.matches.filter(({ isByChance }) => !isByChance)
    .sort((a, b) => a.turns.length - b.turns.length)
    .flatMap((one) => span(0, one.sound - 1).flatMap((at) => illegalAt(survey, kind, one, at)))
    .map((site) => ({ ...site.match.turns[site.at], move: undefined, ...site }));
  type Site = typeof sites[number];
  const isLast = ({ at, match, settles }: Site): boolean => at >= match.sound - 1 || settles;
  // Games that end rightly tell the most, and after a game's last move no board need follow.
  const ended = preferring(sites, ({ match }) => match.ending && !match.flaw);
  const all = preferring(ended, (site) => !isLast(site) || survey.format.game.shows === "count")
    .sort((a, b) => a.at - b.at);
  const aims: ((site: Site) => unknown[])[] = [
    (site) => [`${site.variant} ${isLast(site)} ${site.move?.length === 2 && site.free[0] > 1}`],
    ({ mover, at, match }) => [`${mover} ${Math.floor(3 * at / match.turns.length)}`],
    ({ before, free }) => [numbersIn(before).length > 1 && Math.min(free[0], 4)],
    ({ mover, before, move: [row, column] = [] }) =>
      "grid" in before ? [`${mover} ${before.grid[row - 1]?.[column - 1]}`] : [],
    ({ move }) => [move?.[0]],
    ({ mover, move, variant }) => [`${mover} ${move && variant}`],
  ];
  const usual = preferring(all, ({ isStuck }) => !isStuck);
  const stuck = all.filter(({ isStuck, move }) => !usual[0].isStuck && isStuck && move![1] > 0);
  return [...cover(usual, aims, MOST_OF_A_KIND), ...cover(stuck, aims.slice(2), MOST_STUCK)];
}
