/** How a game starts: with the numbers that were fixed or asked for, or drawn over a whole range. */

import { isNumeral, listed, numbersOf, questionOf, remembering } from "../../../reading/text.ts";
import { numbersIn } from "../../../reading/views.ts";
import { Verdict } from "../../check.ts";
import { describeStop, type Dialogue } from "../../dialogue.ts";
import { type Format, type Game, largestPick } from "../play/format.ts";
import { outputSoFar, soundStarts, startsOf } from "../play/starts.ts";
import { type Range, span } from "../rules/rules.ts";
import type { Evidence } from "./evidence.ts";
import { judgeSecrets } from "./secrets.ts";

/** A start, and its numbers if they could be read. */
export interface Dealt {
  run: Dialogue;
  numbers?: number[];
}

/** A fault in 1 of 500 starts slips through this many less than once in 1,000 programs. */
const DEALS = 3500;

export async function dealMany(format: Format, opening = format.starts[0].opening, count = DEALS) {
  const read = remembering((output) => format.reader?.read(output));
  return (await startsOf(format.context, opening, count)).map((run): Dealt => {
    const view = "message" in run.stop ? null : read(outputSoFar(run));
    return { run, numbers: view ? numbersIn(view) : undefined };
  });
}

/** Fails on the first of the deals that has a story. Else gives the numbers, if enough were read. */
export function judgeDeals(deals: Dealt[], storyOf?: (deal: Dealt) => unknown, rivals?: string[]) {
  const faulty = deals.filter((deal) => storyOf?.(deal));
  const times = `This happened in ${faulty.length} of ${deals.length} starts.`;
  faulty[0]?.run.fail(`${storyOf!(faulty[0])} ${times}`, { rivals });
  const unread = deals.filter(({ numbers, run }) => !numbers && run.waiting);
  if (unread.length > deals.length / 5 || deals.length < 40) {
    (unread[0] ?? deals.at(-1)!).run.review(
      "Too few starts could be read. Are they dealt rightly?",
    );
  }
  return deals.flatMap(({ numbers }) => numbers ? [numbers] : []);
}

const breakdownOf = ({ run: { stop } }: Dealt): string | false =>
  "message" in stop && `Before any move the program ${describeStop(stop)}.`;

export const judgeStarting = (deals: Dealt[]): unknown => judgeDeals(deals, breakdownOf);

/** How many a computer that moves first may have taken before the count is read. */
const slackOf = (game: Game): number => game.against === "computer" ? largestPick(game, 100) : 0;

function judgeRange(game: Game, { min, max }: Range, deals: Dealt[]): void {
  const rule = `Each pile must get its own random size from ${min} to ${max}.`;
  const slack = slackOf(game);
  const outside = ({ numbers }: Dealt) =>
    numbers?.some((n) => n > max || n < min - slack) &&
    `The game began with ${listed(numbers)}. ${rule}`;
  const dealt = judgeDeals(deals, outside);
  const fail = (what: string) => deals[0].run.fail(`In ${dealt.length} starts, ${what}. ${rule}`);
  // Piles that are shown in order of size are dealt fairly, though the first is seldom the largest.
  const isSorted = [1, -1].some((sign) =>
    dealt.every((piles) => piles.every((n, i) => i === 0 || sign * (n - piles[i - 1]) >= 0))
  );
  for (const pile of dealt[0].keys()) {
    const seen = new Set(isSorted ? dealt.flat() : dealt.map((piles) => piles[pile]));
    const never = span(min, max).filter((n) => !span(n - slack, n).some((one) => seen.has(one)));
    const which = isSorted ? "no pile ever" : `pile ${pile + 1} never`;
    if (never.length > 0) fail(`${which} had ${listed(never.slice(0, 5), "or")}`);
    const twin = span(0, pile - 1).find((other) => dealt.every((all) => all[other] === all[pile]));
    if (twin !== undefined) fail(`piles ${twin + 1} and ${pile + 1} were always the same size`);
  }
}

/** Without a move, the deal is whichever numbers differ from start to start. */
async function judgeUnplayed({ context, game, game: { deal } }: Evidence, verdict: Verdict) {
  const { run } = verdict.evidence;
  if (verdict.status === "failed" || !run || deal.kind !== "dealt") throw verdict;
  for (const opening of run.steps.map((_, length) => run.answers.slice(0, length))) {
    const shown = (await startsOf(context, opening, 30)).map(({ output }) => numbersOf(output));
    const places = [...shown[0].keys()].filter((n) => shown.some((all) => all[n] !== shown[0][n]));
    if (places.length === 0) continue;
    const isDeal = places.length === deal.count &&
      shown.every((all) => all.length === shown[0].length);
    if (!isDeal || places.some((at) => shown.every((all) => all[at] <= 2))) break;
    const deals = (await soundStarts(context, opening, DEALS))
      .map((run) => ({ run, numbers: places.map((at) => numbersOf(run.output)[at]) }));
    return judgeRange(game, deal, deals);
  }
  throw verdict;
}

/** For a start that is fixed, or asked for. With `mayChoose`, a program need not ask. */
export async function judgeGiven(format: Format, mayChoose = false): Promise<void> {
  const { game, game: { deal }, starts: [{ opening, numbers }], proof } = format;
  const [{ run }] = await dealMany(format, opening, 1);
  const began = `The game began with ${listed(numbers)}`;
  if (deal.kind === "fixed") {
    if (deal.numbers.every((n, at) => numbers[at] <= n && numbers[at] >= n - slackOf(game))) return;
    run.fail(`${began}. It should begin with ${listed(deal.numbers)}.`);
  }
  const isTyped = numbers.every((size) => numbersOf(opening.join(" ")).includes(size));
  if (isTyped && proof.roles?.length !== 0) return;
  if (proof.roles?.length) run.fail(`${began}, which is not what was typed.`, proof);
  const isAsked = (line: string, at: number): boolean =>
    isNumeral(line) && Number(line) > 4 && /\bmany|number/i.test(questionOf(run.steps[at].output));
  if (mayChoose && !opening.some(isAsked)) return;
  // What was typed may be the very number that the program always takes.
  const changed = opening.map((line) => numbers.includes(Number(line)) ? `${+line + 2}` : line);
  const [other] = await dealMany(format, changed, 1);
  if (mayChoose || `${other.numbers}` !== `${numbers}`) {
    run.review(`${began}. Do the players choose how many?`);
  }
  other.run.fail(`${began}, which is not what was typed. The players should choose it.`);
}

export async function judgeStart(evidence: Evidence): Promise<void> {
  const { game, game: { deal }, format, games, deals } = evidence;
  const found = await format().catch((why) => why instanceof Verdict ? why : Promise.reject(why));
  if (found instanceof Verdict) await judgeUnplayed(evidence, found);
  else if (deal.kind === "secret") await judgeSecrets(await games(), deal);
  else if (deal.kind === "dealt") judgeRange(game, deal, await deals());
  else await judgeGiven(found);
}
