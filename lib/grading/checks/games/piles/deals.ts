/** How a four-pile Nim deals its piles, judged on many starts. */

import { type Deal, dealMany, judgeStarting, readDeals, shareOf } from "../deals.ts";
import { isNumeral, listed, skeleton } from "../../../reading/text.ts";
import type { Pile } from "../../../reading/piles/inference.ts";
import type { PileGame } from "./learn.ts";
import { PILE_RULES } from "./rules.ts";

const SIZES = [4, 5, 6, 7, 8];

export function deal(game: PileGame): Promise<Deal[]> {
  return dealMany(game, (output) => game.format.read(output)?.position ?? null);
}

/** The numeral that always stands just before a pile's size or sticks, if there is one. */
function labelOf({ keys }: Pile): string | undefined {
  return keys.map((key) => /^\S+ (\d)\W? _$/.exec(key)?.[1]).find((label) => label !== undefined);
}

export function judgeFourPiles({ piles, takings }: PileGame, deals: Deal[]): void {
  const names = piles.map(({ name }) => name);
  if (piles.length !== 4) {
    const message = `Sticks can be taken from ${piles.length} piles: ${
      listed(names)
    }. The game must have four.`;
    const others = takings.filter(({ name }) => !names.includes(name));
    const hopeless = others.at(-1);
    // A pile that we cannot see would be answered otherwise than one that is surely not there.
    const odd = others.find(({ after, stop }) =>
      stop.kind === "waiting" && skeleton(after) !== skeleton(hopeless!.after)
    );
    if (odd && piles.length < 4) {
      odd.dialogue().review(`${message} Is there a fourth that the referee missed?`);
    }
    (piles.length > 4
      ? takings.find(({ name }) => name === names.at(-1))!
      : others[0] ?? takings[0])
      .dialogue().fail(message);
  }
  const labels = piles.map(labelOf);
  const misled = piles.findIndex(({ name }, pile) => labels[pile] !== name);
  if (
    misled >= 0 && !labels.includes(undefined) && new Set(labels).size === 4 &&
    names.every(isNumeral)
  ) {
    takings.find(({ name }) => name === names[misled])!.dialogue().fail(
      `Typing ${names[misled]} took sticks from the pile that is shown as ${
        labels[misled]
      }. A pile must answer to its own number.`,
    );
  }
  judgeStarting(deals);
}

export function judgeSizes({ piles }: PileGame, deals: Deal[]): void {
  const outside = deals.filter(({ position }) =>
    position?.some((sticks) => !SIZES.includes(sticks))
  );
  if (outside.length > 0) {
    const [{ run, position }] = outside;
    run.fail(
      `The game began with ${PILE_RULES.describe(position!)}. Each must have from 4 to 8 sticks. ${
        shareOf(outside, deals)
      }`,
    );
  }
  const dealt = readDeals(deals);
  const fail = (what: string): never =>
    deals[0].run.fail(
      `In ${dealt.length} starts, ${what}. Each pile must get its own random size from 4 to 8.`,
    );
  for (const [pile, { name }] of piles.entries()) {
    const missing = SIZES.filter((size) => !dealt.some((position) => position[pile] === size));
    // Piles that are shown in order of size are dealt fairly, though the first is seldom 8.
    const sorted = [1, -1].some((sign) =>
      dealt.every((p) => p.every((n, i) => i === 0 || sign * (n - p[i - 1]) >= 0))
    );
    const never = sorted ? missing.filter((size) => !dealt.flat().includes(size)) : missing;
    if (never.length > 0) {
      fail(`pile ${name} never had ${listed(never, "or")} sticks`);
    }
    const twin = piles.findIndex((_, other) =>
      other < pile && dealt.every((p) => p[other] === p[pile])
    );
    if (twin >= 0) fail(`piles ${piles[twin].name} and ${name} were always the same size`);
  }
}
