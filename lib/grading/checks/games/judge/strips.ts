/** What a strip of coins is asked besides its rules: how it is dealt, and a move on one line. */

import { isPacked } from "../../../../games/coins.ts";
import { byFrequency, counted, numbersOf, questionOf } from "../../../reading/text.ts";
import { isSameView, numbersIn, type Reader } from "../../../reading/views.ts";
import { argumentsGiven } from "../../command_line.ts";
import { ONE_LINE } from "../learn/strip_faults.ts";
import { typedFor } from "../play/format.ts";
import { outputSoFar, soundStarts } from "../play/starts.ts";
import { describe, typing } from "../play/stories.ts";
import type { Survey } from "../play/survey.ts";
import { typeOne } from "../play/typing.ts";
import type { Role } from "../../witness.ts";
import { type Dealt, failIfAny, readDeals } from "./deals.ts";

/** What a player might well answer in place of the referee's, besides the numbers offered. */
const OTHER_ANSWERS = ["2", "1", "0", "3", "4", "5", "6", "", "y", "n", "r"];

/** Another answer to a question before the deal, and the boards that it brought. */
export interface Setting {
  role: Role;
  deals: Dealt[];
}

/** Changes each answer that is no name, with and without the answers that followed it. */
export async function trySettings(
  { format, prompts, matches: [{ opening, replies }] }: Survey,
): Promise<Setting[]> {
  const [{ context, reader, proof }, settings] = [format, [] as Setting[]];
  for (const [answer, own] of opening.entries()) {
    if (own === "" || proof.names?.some((name) => name.answer === answer)) continue;
    const offered = numbersOf(questionOf(replies[0].dialogue().steps[answer].output)).slice(-3).map(
      String,
    );
    for (const instead of new Set([...OTHER_ANSWERS, ...offered]).difference(new Set([own]))) {
      for (const rest of new Set([opening.length, answer + 1])) {
        // A setting that leaves no way to deal may hang, and is not worth more time than that.
        if (context.budget.runaways >= 2) return settings;
        const other = opening.with(answer, instead).slice(0, rest);
        const isTaken = (await soundStarts(context, other, 1)).some(({ output }) =>
          prompts.likeness(output) >= 0.6
        );
        const deals = (isTaken ? await soundStarts(context, other, 48) : [])
          .map((run) => ({ run, numbers: numbersIn(reader!.read(outputSoFar(run))) }));
        settings.push({
          role: { meaning: "a setting", answer, instead: own },
          deals: deals.filter(({ numbers }) => numbers.length > 0),
        });
      }
    }
  }
  return settings;
}

const isFew = ({ numbers }: Dealt): boolean => numbers !== undefined && numbers.length < 3;
const tooFew = ({ numbers }: Dealt): string =>
  `game began with ${counted(numbers!.length, "coin")}; a board needs at least three.`;

export function judgeThreeCoins(deals: Dealt[], settings: Setting[]): void {
  failIfAny(
    deals,
    isFew,
    (deal) =>
      `The ${tooFew(deal)} Look at the smallest count, and at two coins dealt to one square.`,
  );
  readDeals(deals);
  for (const { role, deals } of settings) {
    const few = deals.find(isFew);
    few?.run.fail(
      `After "${few.run.typed[role.answer]}" the ${tooFew(few)} Refuse an answer that gives fewer.`,
      { roles: [role] },
    );
  }
}

export function judgeNotWon(deals: Dealt[], { matches }: Survey): void {
  // A board of too few coins has failed its own check.
  const isWon = ({ run, numbers }: Dealt): boolean =>
    numbers ? numbers.length >= 3 && isPacked(numbers) : run.ended;
  const how = ({ numbers }: Dealt): string =>
    numbers
      ? `began with ${describe({ squares: numbers })}, so no move was legal`
      : "ended before any move";
  // A game that has ended when it should proves where the strip begins.
  const isRead = matches.some(({ ending }) => ending) || deals.find(isWon)?.run.ended;
  failIfAny(
    deals,
    isWon,
    (deal) => `The game ${how(deal)}. Deal again until some coin can move.`,
    isRead ? [] : ["its strip begins further left"],
  );
  readDeals(deals);
}

export function judgeVaryingCount(deals: Dealt[], settings: Setting[], { format }: Survey): void {
  const countsOf = (some: Dealt[]): Set<number> =>
    new Set(some.flatMap(({ numbers }) => numbers?.length ?? []));
  if (settings.some(({ deals }) => countsOf(deals).size > 1)) return;
  const [{ length }] = readDeals(deals);
  if (countsOf(deals).size > 1) return;
  const always = `All ${deals.length} starts had ${counted(length, "coin")}.`;
  if (settings.length > 0 || format.context.once(argumentsGiven).length > 0) {
    deals[0].run.review(`${always} The player is asked first. Will that do for a random count?`);
  }
  deals[0].run.fail(`${always} The number of coins must be chosen at random.`);
}

export function judgeVaryingPlaces(deals: Dealt[]): void {
  const all = readDeals(deals);
  const [usual] = byFrequency(all.map(({ length }) => length));
  const layouts = all.filter(({ length }) => length === usual);
  if (new Set(layouts.map(String)).size > 1) return;
  deals.find(({ numbers }) => numbers === layouts[0])!.run.fail(
    `All ${layouts.length} starts with ${counted(usual, "coin")} had ${
      describe({ squares: layouts[0] })
    }. Their places must be chosen at random.`,
  );
}

/** Types on one line a first move that was seen to work. One that never does is another check's business. */
export async function judgeOneLine(survey: Survey): Promise<void> {
  const { format, matches } = survey;
  const match = matches.find(({ sound, turns }) => sound > 0 && turns.length > 1);
  if (!match || match.notation.separator === " ") return;
  const plan = { ...match, notation: { ...match.notation, separator: " " } };
  const reply = (await typeOne(format.context, { ...plan, moves: typedFor(plan).slice(0, 1) })).at(
    -1,
  )!;
  // A second question is printed all the same, and the board may then follow it on its line.
  const [{ after }, { read }]: [typeof match.turns[0], Reader] = [match.turns[0], format.reader!];
  const cuts = Array.from(` ${reply.output.split("\n")[0].slice(0, 100)}`, (_, column) => column);
  if (cuts.some((cut) => isSameView(read(reply.output.slice(cut), after), after))) return;
  const story = `${typing(format, plan, 0)}, and the program did not make that move. ${ONE_LINE}`;
  reply.dialogue().fail(story, { control: match.replies[1].dialogue().typed });
}
