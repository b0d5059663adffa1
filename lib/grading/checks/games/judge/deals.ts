/** How a game starts: with the numbers that were fixed or asked for, or drawn over a whole range. */

import { isNumeral, listed, numbersOf, questionOf } from "../../../reading/text.ts";
import { numbersIn, type View } from "../../../reading/views.ts";
import type { Verdict } from "../../check.ts";
import type { Context } from "../../context.ts";
import { describeStop, type Dialogue } from "../../dialogue.ts";
import type { Format, Game } from "../play/format.ts";
import { outputSoFar, startsOf } from "../play/starts.ts";
import { type Deal, span } from "../rules/rules.ts";

export type Range = Extract<Deal, { min: number }>;

/** A start, and its numbers if they could be read. */
export interface Dealt {
  run: Dialogue;
  numbers?: number[];
}

/** A fault in 1 of 500 starts slips through this many less than once in 1,000 programs. */
const DEALS = 3500;

export async function dealMany(
  { context, starts: [{ opening }], reader }: Format,
): Promise<Dealt[]> {
  const views = new Map<string, View | null | undefined>();
  return (await startsOf(context, opening, DEALS)).map((run) => {
    const output = outputSoFar(run);
    if (!views.has(output)) views.set(output, reader?.read(output));
    const view = "message" in run.stop ? null : views.get(output);
    return { run, numbers: view ? numbersIn(view) : undefined };
  });
}

/** Fails on the first of the deals that are at fault, if any is. */
export function failIfAny(
  deals: Dealt[],
  isFaulty: (deal: Dealt) => unknown,
  story: (deal: Dealt) => string,
  rivals: string[] = [],
): void {
  const faulty = deals.filter(isFaulty);
  faulty[0]?.run.fail(
    `${story(faulty[0])} This happened in ${faulty.length} of ${deals.length} starts.`,
    { rivals },
  );
}

/** The numbers that were read. If too few were, the check goes to a person. */
export function readDeals(deals: Dealt[]): number[][] {
  const unread = deals.filter(({ numbers, run }) => !numbers && run.waiting);
  if (unread.length > deals.length / 5 || deals.length < 40) {
    (unread[0] ?? deals.at(-1)!).run.review(
      "The referee could not read enough starts. Are they dealt as the handout says?",
    );
  }
  return deals.flatMap(({ numbers }) => numbers ? [numbers] : []);
}

/** Fails if any start crashed or ran away. */
export function judgeStarting(deals: Dealt[]): void {
  failIfAny(
    deals,
    ({ run }) => !run.waiting && !run.ended,
    ({ run }) => `Before any move the program ${describeStop(run.stop)}.`,
  );
  readDeals(deals);
}

/** How many a computer that moves first may have taken before the count is read. */
const slackOf = ({ against, rules }: Game): number =>
  against === "computer" ? rules!.moves(rules!.start([100])).length : 0;

export function judgeRange(game: Game, { min, max }: Range, deals: Dealt[]): void {
  const rule = `Each pile must get its own random size from ${min} to ${max}.`;
  const isOutside = (size: number): boolean => size > max || size < min - slackOf(game);
  failIfAny(
    deals,
    ({ numbers }) => numbers?.some(isOutside),
    ({ numbers }) => `The game began with ${listed(numbers!)}. ${rule}`,
  );
  const dealt = readDeals(deals);
  const fail = (what: string): never =>
    deals[0].run.fail(`In ${dealt.length} starts, ${what}. ${rule}`);
  // Piles that are shown in order of size are dealt fairly, though the first is seldom the largest.
  const isSorted = [1, -1].some((sign) =>
    dealt.every((piles) => piles.every((n, i) => i === 0 || sign * (n - piles[i - 1]) >= 0))
  );
  for (const pile of dealt[0].keys()) {
    const seen = new Set(isSorted ? dealt.flat() : dealt.map((piles) => piles[pile]));
    const never = span(min, max).filter((size) =>
      !span(size - slackOf(game), size).some((n) => seen.has(n))
    );
    if (never.length > 0) {
      fail(
        `${isSorted ? "no pile ever" : `pile ${pile + 1} never`} had ${
          listed(never.slice(0, 5), "or")
        }`,
      );
    }
    const twin = span(0, pile - 1).find((other) =>
      dealt.every((piles) => piles[other] === piles[pile])
    );
    if (twin !== undefined) fail(`piles ${twin + 1} and ${pile + 1} were always the same size`);
  }
}

/** Without a move, the deal is whichever numbers differ from start to start. */
export async function judgeUnplayed(context: Context, game: Game, verdict: Verdict): Promise<void> {
  const [{ deal }, { run }] = [game, verdict.evidence];
  if (verdict.status === "failed" || !run || deal.kind !== "dealt") throw verdict;
  for (const length of run.steps.keys()) {
    const opening = run.answers.slice(0, length);
    const shown = (await startsOf(context, opening, 30)).map(({ output }) => numbersOf(output));
    const places = [...shown[0].keys()].filter((at) =>
      shown.some((numbers) => numbers[at] !== shown[0][at])
    );
    if (places.length === 0) continue;
    if (places.length !== deal.count || shown.some(({ length }) => length !== shown[0].length)) {
      break;
    }
    if (places.some((at) => shown.every((numbers) => numbers[at] <= 2))) break;
    const runs = (await startsOf(context, opening, DEALS)).filter(({ waiting }) => waiting);
    return judgeRange(
      game,
      deal,
      runs.map((run) => ({ run, numbers: places.map((at) => numbersOf(run.output)[at]) })),
    );
  }
  throw verdict;
}

/** For a start that is fixed, or asked for. With `mayChoose`, a program that asks nothing may choose its own. */
export async function judgeGiven(
  { context, game, starts: [{ opening, numbers }], proof, reader }: Format,
  mayChoose = false,
): Promise<void> {
  const [{ deal }, [run]] = [game, await startsOf(context, opening, 1)];
  const began = `The game began with ${listed(numbers)}`;
  if (deal.kind === "fixed") {
    if (
      deal.numbers.every((size, at) => numbers[at] <= size && numbers[at] >= size - slackOf(game))
    ) return;
    run.fail(`${began}. It should begin with ${listed(deal.numbers)}.`);
  }
  const typed = numbersOf(opening.join(" "));
  const isTyped = numbers.every((size) => typed.includes(size));
  if (isTyped && proof.roles?.length !== 0) return;
  if (proof.roles?.length) run.fail(`${began}, which is not what was typed.`, proof);
  if (
    mayChoose &&
    !opening.some((line, at) =>
      isNumeral(line) && Number(line) > 4 && /\bmany|number/i.test(questionOf(run.steps[at].output))
    )
  ) return;
  // What was typed may be the very number that the program always takes.
  const [other] = await startsOf(
    context,
    opening.map((line) => numbers.includes(Number(line)) ? `${Number(line) + 2}` : line),
    1,
  );
  if (
    mayChoose || !other.waiting || String(numbersIn(reader?.read(other.output))) !== String(numbers)
  ) {
    run.review(`${began}. Do the players choose how many?`);
  }
  return other.fail(`${began}, which is not what was typed. The players should choose it.`);
}
