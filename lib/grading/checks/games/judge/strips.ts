/** What a strip of coins is asked besides its rules: how it is dealt, and a move on one line. */

import { isPacked } from "../../../../games/coins.ts";
import { byFrequency, counted, numbersOf, questionOf } from "../../../reading/text.ts";
import { argumentsGiven } from "../../command_line.ts";
import type { Role } from "../../witness.ts";
import { ONE_LINE } from "../learn/strip_faults.ts";
import { typedFor } from "../play/format.ts";
import { shows } from "../play/match.ts";
import { soundStarts } from "../play/starts.ts";
import { describe, reportShortest, typing } from "../play/stories.ts";
import type { Survey } from "../play/survey.ts";
import { lastReply } from "../play/typing.ts";
import { dealMany, type Dealt, judgeDeals } from "./deals.ts";
import type { Evidence } from "./evidence.ts";

/** What a player might well answer in place of the referee's, besides the numbers offered. */
const OTHER_ANSWERS = ["2", "1", "0", "3", "4", "5", "6", "", "y", "n", "r"];

/** Changes each answer that is no name, with and without those after it, and gives the boards. */
export async function trySettings({ format, prompts }: Survey): Promise<[Role, Dealt[]][]> {
  const { context, proof, sample, starts: [{ opening }] } = format;
  const settings: [Role, Dealt[]][] = [];
  for (const [answer, own] of opening.entries()) {
    if (own === "" || proof.names?.some((name) => name.answer === answer)) continue;
    const offered = numbersOf(questionOf(sample.steps[answer].output)).slice(-3).map(String);
    for (const instead of new Set([...OTHER_ANSWERS, ...offered]).difference(new Set([own]))) {
      for (const rest of new Set([opening.length, answer + 1])) {
        // A setting that leaves no way to deal may hang, and is not worth more time than that.
        if (context.budget.runaways >= 2) return settings;
        const other = opening.with(answer, instead).slice(0, rest);
        const [run] = await soundStarts(context, other, 1);
        const deals = run && prompts.knows(run.output) ? await dealMany(format, other, 48) : [];
        const role = { meaning: "a setting", answer, instead: own };
        settings.push([role, deals.filter(({ numbers }) => numbers?.length)]);
      }
    }
  }
  return settings;
}

const tooFew = ({ numbers }: Dealt): string | false | undefined =>
  numbers && numbers.length < 3 &&
  `The game began with ${counted(numbers.length, "coin")}; a board needs at least three.`;

export async function judgeThreeCoins(deals: Dealt[], { settings }: Evidence): Promise<void> {
  const advice = "Look at the smallest count, and at two coins dealt to one square.";
  judgeDeals(deals, (deal) => tooFew(deal) && `${tooFew(deal)} ${advice}`);
  for (const [role, deals] of await settings()) {
    const few = deals.find(tooFew);
    few?.run.fail(`${tooFew(few)} Refuse "${few.run.typed[role.answer]}".`, { roles: [role] });
  }
}

export async function judgeNotWon(deals: Dealt[], { games }: Evidence): Promise<void> {
  // A board of too few coins has failed its own check.
  const storyOf = ({ run, numbers: squares }: Dealt) =>
    (squares ? squares.length >= 3 && isPacked(squares) : run.ended) &&
    `The game ${squares ? `began with ${describe({ squares })}` : "ended before any move"}. ` +
      "Deal again until some coin can move.";
  // A game that has ended when it should proves where the strip begins.
  const isRead = (await games()).matches.some(({ ending }) => ending) ||
    deals.find(storyOf)?.run.ended;
  judgeDeals(deals, storyOf, isRead ? [] : ["its strip begins further left"]);
}

export async function judgeCoinCount(deals: Dealt[], { settings, context }: Evidence) {
  const varies = (some: Dealt[]) =>
    new Set(some.flatMap((one) => one.numbers?.length ?? [])).size > 1;
  if ((await settings()).some(([, deals]) => varies(deals))) return;
  const always = `All ${deals.length} starts had ${counted(judgeDeals(deals)[0].length, "coin")}.`;
  if (varies(deals)) return;
  if ((await settings()).length > 0 || context.once(argumentsGiven).length > 0) {
    deals[0].run.review(`${always} The player is asked first. Will that do for a random count?`);
  }
  deals[0].run.fail(`${always} The number of coins must be chosen at random.`);
}

export function judgePlaces(deals: Dealt[]): void {
  const [usual] = byFrequency(judgeDeals(deals).map(({ length }) => length));
  const alike = deals.filter(({ numbers }) => numbers?.length === usual);
  if (new Set(alike.map(({ numbers }) => `${numbers}`)).size > 1) return;
  const all = `All ${alike.length} starts with ${counted(usual, "coin")}`;
  alike[0].run.fail(`${all} had ${describe({ squares: alike[0].numbers! })}. Deal at random.`);
}

/** Types on one line a first move that was seen to work. */
export async function judgeOneLine({ format, matches }: Survey): Promise<void> {
  reportShortest([format.faults!["one-line"]]);
  const match = matches.find(({ sound, turns }) => sound > 0 && turns.length > 1);
  if (!match || match.notation.separator === " ") return;
  const plan = { ...match, notation: { ...match.notation, separator: " " } };
  const reply = await lastReply(format.context, { ...plan, moves: typedFor(plan).slice(0, 1) });
  // A second question is printed all the same, and the board may then follow it on its line.
  const output = reply.output.replace(questionOf(match.replies[1].pieces[0]), "\n");
  if ([reply, { ...reply, output }].some((one) => shows(format, one, match.turns[0].after))) return;
  const story = `${typing(format, plan, 0)}, and the program did not make that move. ${ONE_LINE}`;
  reply.dialogue().fail(story, { control: match.replies[1].dialogue().typed });
}
