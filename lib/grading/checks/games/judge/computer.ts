/** Whether the computer's picks are random, and are told. */

import { listed, lookOf, numbersOf, withNumerals } from "../../../reading/text.ts";
import type { Round } from "../play/computer.ts";
import { largestPick } from "../play/format.ts";
import { dialogueOf, reportShortest, suspect } from "../play/stories.ts";
import { askAbout, type Survey } from "../play/survey.ts";
import { span } from "../rules/rules.ts";

const pickOf = ({ told, taken }: Round): number => told ?? taken;

/** The computer's picks from a pile large enough to allow them all. */
export function openRounds(survey: Survey): Round[] {
  const open = survey.rounds!.filter((one) =>
    one.left > largestPick(survey.format.game) && !one.isLast
  );
  const question = "Too few of the computer's picks could be seen. Are they right?";
  return open.length >= 40 ? open : askAbout(survey, question);
}

export function judgeRandomPicks(survey: Survey): void {
  const [rounds, picks] = [openRounds(survey), span(1, largestPick(survey.format.game))];
  const never = picks.filter((pick) => !rounds.some((round) => pickOf(round) === pick));
  const isScripted = Map.groupBy(rounds, ({ left }) => left).values()
    .every((same) => new Set(same.map(pickOf)).size === 1);
  if (never.length === 0 && !isScripted) return;
  const what = never[0] ? `never took ${listed(never, "or")}` : "took the same from the same pile";
  const story = `In ${rounds.length} turns the computer ${what}. It should pick at random from`;
  dialogueOf(survey, rounds[0].match.replies.at(-1)!).fail(`${story} ${listed(picks)}.`);
}

const timesIn = ({ reply: { output } }: Round, n: number): number =>
  numbersOf(withNumerals(output).replace(/\ba (?:single )?(?:bean|stick)\b/gi, "1"))
    .filter((one) => one === n).length;

export function judgeAnnounced(survey: Survey): void {
  const [open, most] = [openRounds(survey), largestPick(survey.format.game)];
  reportShortest(open.map(({ reply, left, taken, told = taken }) => {
    const story = `The computer is said to take ${told} of ${left}, but ${left - taken} are shown.`;
    if (told !== taken) return { ...suspect(survey, reply, story), shown: [told] };
  }));
  // In these, a small number can only be the computer's pick.
  const rounds = open.filter(({ pick, taken, left }) =>
    pick !== taken && taken > 0 && taken <= most && left - taken > most
  );
  // "(1-3)" is in every output: a pick is announced if its number is there once more than that.
  const usual = (n: number): number[] =>
    rounds.filter(({ taken, pick }) => taken !== n && pick !== n).map((one) => timesIn(one, n));
  const isUntold = (one: Round) => timesIn(one, one.taken) <= Math.min(9, ...usual(one.taken)) % 9;
  const first = rounds.find(isUntold);
  if (!first) return;
  const isAlike = rounds.some(({ taken, reply }) =>
    taken !== first.taken && lookOf(reply.output) === lookOf(first.reply.output)
  );
  const story = `The count shows that the computer took ${first.taken} of ${first.left}, but the ` +
    "program does not say so. Tell the player what it took.";
  reportShortest([suspect(survey, first.reply, story, !isAlike)]);
}
