/** What to type in place of a legal move, and where in the games that were played. */

import { numbersIn } from "../../../reading/views.ts";
import { cover, hasAmount } from "../rules/book.ts";
import type { Move } from "../rules/rules.ts";
import type { Match } from "./match.ts";
import type { Survey } from "./survey.ts";

export interface IllegalMove {
  kind: string;
  match: Match;
  /** The turn whose legal move then follows. */
  at: number;
  words: string[];
  /** Without one it is no move at all, so a crash that follows is a fault whatever was typed next. */
  move?: Move;
  /** It is of a coin that cannot move, or an empty pile, so no other amount would do. */
  isStuck?: boolean;
  /** It would leave the position as it was even if it were made. */
  isIdle?: boolean;
  /** A program may as well make sense of it, as of `1.5`. Only a crash is then a fault. */
  isLenient?: boolean;
}

const HUGE = ["99999999999", "2147483647", "-2147483648", "9".repeat(25)];

const eachWord = (words: string[], text: string): string[][] =>
  words.map((_, at) => words.with(at, text)).reverse();

/** What a careless player might type, made from the words of a legal move. */
export const TYPOS: Record<string, (words: string[]) => string[][]> = {
  "words": (
    words,
  ) => [["xyz"], ...eachWord(words, "xyz"), ["what", "now"], eachWord(words, "1.5")[0], ["?!"]],
  "blanks": (words) => [[""], ["  "], eachWord(words, "")[0]],
  "huge-numbers": (words) =>
    HUGE.flatMap((huge, at) => eachWord(words, huge).slice(0, at < 2 ? 2 : 1)),
};

const [MOST_OF_A_KIND, MOST_STUCK] = [16, 3];

/** The illegal moves of a kind at one turn, each with its place among those of its coin or pile. */
export function illegalAt(
  survey: Survey,
  kind: string,
  match: Match,
  at: number,
): (IllegalMove & { variant: unknown })[] {
  const { illegal, move: legal, before, free } = match.turns[at];
  if (kind in TYPOS) {
    return TYPOS[kind](match.notation.words(legal, before)!).map((words, variant) => {
      const isLenient = words.at(-1) === "1.5" || words[1] === "";
      return { kind, match, at, words, isLenient, variant };
    });
  }
  const isCounted = hasAmount(survey.format.game);
  return illegal[kind].flatMap((move, _, all) => {
    const size = isCounted && move.length > 1 ? numbersIn(before)[move[0] - 1] : undefined;
    const isStuck = size !== undefined && !free.includes(move[0]);
    // A program may ask again for one part alone, so the rest should be the legal move's.
    const changed = [...move.keys()].filter((part) => move[part] !== legal[part]);
    if (!isStuck && (changed.length > 1 || size !== undefined && changed[0] === 0)) return [];
    const words = match.notation.words(move, before);
    if (!words) return [];
    const variant = size !== undefined
      ? all.filter(([first]) => first === move[0]).indexOf(move)
      : `${changed} ${isCounted && move.length > 1 ? all.indexOf(move) : move[changed[0]]}`;
    const isIdle = isCounted && move.at(-1) === 0 || isStuck && "counts" in before;
    return [{ kind, match, at, words, move, isStuck, isIdle, variant }];
  });
}

/** Where to try a kind: each variant, by each player, early and late, and of each coin or pile. */
export function illegalMovesOf(survey: Survey, kind: string): IllegalMove[] {
  // Games that end rightly tell the most, and the earliest turn gives the shortest story.
  const ended = survey.matches.filter(({ ending, flaw }) => ending && !flaw);
  const sitesIn = (matches: Match[]) =>
    matches.filter(({ isByChance }) => !isByChance).sort((a, b) => a.turns.length - b.turns.length)
      .flatMap((match) =>
        // After a game's last move no board need follow, so it is the last resort.
        [...match.turns.keys()].slice(0, match.sound).flatMap((at) =>
          illegalAt(survey, kind, match, at)
        )
      );
  const best = sitesIn(ended);
  const sites = best.length > 0 ? best : sitesIn(survey.matches);
  const isLast = ({ at, match }: IllegalMove): boolean =>
    at >= match.sound - 1 || match.turns[at].settles;
  const early = sites.filter((site) => !isLast(site) || survey.format.game.shows === "count");
  const all = (early.length > 0 ? early : sites).sort((a, b) => a.at - b.at);
  const moverOf = ({ match, at }: IllegalMove): number => match.turns[at].mover;
  const aims: ((site: typeof all[number]) => unknown[])[] = [
    (
      site,
    ) => [
      `${site.variant} ${isLast(site)} ${
        site.move?.length === 2 && site.match.turns[site.at].free[0] > 1
      }`,
    ],
    (site) => [`${moverOf(site)} ${Math.floor(3 * site.at / site.match.turns.length)}`],
    (
      { match, at },
    ) => [numbersIn(match.turns[at].before).length > 1 && Math.min(match.turns[at].free[0], 4)],
    (site) => {
      const [{ before }, [row, column] = []] = [site.match.turns[site.at], site.move];
      return "grid" in before ? [`${moverOf(site)} ${before.grid[row - 1]?.[column - 1]}`] : [];
    },
    ({ move }) => [move?.[0]],
    (site) => [`${moverOf(site)} ${site.move && site.variant}`],
  ];
  const [usual, stuck] = [false, true].map((is) =>
    all.filter(({ isStuck = false }) => isStuck === is)
  );
  if (usual.length === 0) return [...cover(stuck, aims, MOST_OF_A_KIND)];
  const moving = stuck.filter(({ move }) => move![1] > 0);
  return [...cover(usual, aims, MOST_OF_A_KIND), ...cover(moving, aims.slice(2), MOST_STUCK)];
}
