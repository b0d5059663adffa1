/** An exercise's `game` and `rules` -> the game that they set. What is not understood is refused. */

import { UsageError } from "../../../core/errors.ts";
import { resolveId } from "../../../core/ids.ts";
import { silverDollar } from "./coin_strip.ts";
import { guessTheNumber } from "./guess.ts";
import { nim } from "./nim.ts";
import { type Deal, ON_A_BOARD, type Setup } from "./rules.ts";
import { ticTacToe } from "./tic_tac_toe.ts";

export type Settings = Record<string, unknown>;

const LIMITS = { piles: 6, pile: 100, secrets: 1001 };

function refuse(rule: string, value: unknown, allowed: string): never {
  throw new UsageError(`The rule "${rule}" must be ${allowed}, not ${JSON.stringify(value)}.`);
}

function rangeOf(value: unknown): [number, number] | undefined {
  const [, min, max] = (/^(-?\d{1,9}) *\.\. *(-?\d{1,9})$/.exec(String(value)) ?? []).map(Number);
  return min < max ? [min, max] : undefined;
}

const isUpTo = (value: unknown, most: number, least = 1): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

function dealOf(start: unknown, count: number): Exclude<Deal, { kind: "free" }> {
  if (start === "asked") return { kind: "asked", count };
  const [min, max] = rangeOf(start) ?? [];
  if (isUpTo(min, LIMITS.pile) && isUpTo(max, LIMITS.pile)) {
    return { kind: "dealt", count, min, max };
  }
  const numbers = Array.isArray(start) ? start : Array(count).fill(start);
  if (numbers.length === count && numbers.every((n) => isUpTo(n, LIMITS.pile))) {
    return { kind: "fixed", numbers };
  }
  refuse(
    "start",
    start,
    `asked, a number from 1 to ${LIMITS.pile}, one for each pile like [3, 4, 5], or a range like 10..20`,
  );
}

function nimOf({ take, last, piles, start, against }: Settings): Setup {
  const [least, most] = take === "any" ? [1, Infinity] : rangeOf(take) ?? [];
  if (least !== 1 || most === undefined) refuse("take", take, "any, or a range from 1 like 1..4");
  if (last !== "wins" && last !== "loses") refuse("last", last, "wins or loses");
  if (!isUpTo(piles, LIMITS.piles)) refuse("piles", piles, `a number from 1 to ${LIMITS.piles}`);
  if (against !== "person" && (against !== "computer" && against !== "either" || piles > 1)) {
    refuse("against", against, "person, or with one pile computer or either");
  }
  const deal = dealOf(start, piles);
  const largest = deal.kind === "fixed"
    ? Math.max(...deal.numbers)
    : deal.kind === "asked"
    ? piles > 1 ? 7 : 21
    : deal.min;
  // A limit that no pile is sure to pass cannot be tried, so it has no check.
  const rules = nim({ most, last, piles });
  if (largest <= most) delete rules.illegal["over-the-limit"];
  return { rules, deal, against, shows: piles > 1 ? "piles" : "count" };
}

function guessOf({ range, limit }: Settings): Setup {
  if (limit !== "allowed" && limit !== "none") refuse("limit", limit, "allowed or none");
  const [min, max] = rangeOf(range) ?? [0, 0];
  if (!isUpTo(max - min + 1, LIMITS.secrets, 5)) {
    refuse("range", range, `like 1..100, with 5 to ${LIMITS.secrets} numbers in it`);
  }
  return {
    rules: guessTheNumber(min, max),
    deal: { kind: "secret", count: 1, min, max },
    against: "nobody",
    shows: "hint",
    mayLimit: limit === "allowed",
  };
}

/** Each game's rules with their defaults, and how to set it up. */
const GAMES: Record<string, { defaults: Settings; setUp(settings: Settings): Setup }> = {
  "nim": {
    defaults: { take: "1..3", last: "wins", piles: 1, start: "asked", against: "person" },
    setUp: nimOf,
  },
  "coin-strip": { defaults: {}, setUp: () => silverDollar },
  "tic-tac-toe": {
    defaults: {},
    setUp: () => ({ ...ON_A_BOARD, rules: ticTacToe, hasDraws: true }),
  },
  "guess-the-number": { defaults: { range: "1..100", limit: "allowed" }, setUp: guessOf },
};

export function setupOf(game: string, given: Settings): Setup {
  const name = resolveId("game", game, Object.keys(GAMES));
  const settings = { ...GAMES[name].defaults };
  for (const [rule, value] of Object.entries(given)) {
    if (Object.keys(settings).length === 0) {
      throw new UsageError(`The game ${name} takes no rules.`);
    }
    settings[resolveId("rule", rule, Object.keys(settings))] = value;
  }
  return GAMES[name].setUp(settings);
}
