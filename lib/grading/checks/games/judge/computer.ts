/** Whether the computer's picks are random, and are told. */

import { listed, numbersOf, withNumerals } from "../../../reading/text.ts";
import type { Round } from "../play/computer.ts";
import { dialogueOf, suspect } from "../play/stories.ts";
import type { Survey } from "../play/survey.ts";
import { reportShortest } from "../play/suspicion.ts";
import { lookOf } from "./showing.ts";

const pickOf = ({ told, taken }: Round): number => told ?? taken;
const picksOf = ({ format: { game: { rules } } }: Survey): number[] =>
  rules!.moves(rules!.start([10])).flat();

/** The computer's picks from a pile large enough to allow them all. */
export function openRounds(survey: Survey): Round[] {
  const open = survey.rounds!.filter(({ left, isLast }) =>
    left > picksOf(survey).length && !isLast
  );
  if (open.length >= 40) return open;
  return survey.matches[0].replies.at(-1)!.dialogue().review(
    "Too few of the computer's picks could be seen. Are they right?",
  );
}

export function judgeRandomPicks(survey: Survey): void {
  const rounds = openRounds(survey);
  const never = picksOf(survey).filter((pick) => !rounds.some((round) => pickOf(round) === pick));
  const isScripted = Map.groupBy(rounds, ({ left }) => left).values()
    .every((same) => new Set(same.map(pickOf)).size === 1);
  if (never.length === 0 && !isScripted) return;
  const what = never.length > 0
    ? `never took ${listed(never, "or")}`
    : "always took the same number from the same pile";
  dialogueOf(survey, rounds[0].match.replies.at(-1)!)
    .fail(
      `In ${rounds.length} turns the computer ${what}. It should pick at random from ${
        listed(picksOf(survey))
      }.`,
    );
}

const timesIn = ({ reply: { output } }: Round, n: number): number =>
  numbersOf(withNumerals(output).replace(/\ba (?:single )?(?:bean|stick)\b/gi, "1")).filter((one) =>
    one === n
  ).length;

export function judgeAnnounced(survey: Survey): void {
  const [open, picks] = [openRounds(survey), picksOf(survey)];
  reportShortest(
    open.filter((round) => pickOf(round) !== round.taken).map(({ reply, told, left, taken }) =>
      suspect(
        survey,
        reply,
        `The program says that the computer took ${told} of ${left}, but then shows ${
          left - taken
        }.`,
        false,
        { shown: [told!] },
      )
    ),
  );
  // In these, a small number can only be the computer's pick.
  const rounds = open.filter(({ pick, taken, left }) =>
    pick !== taken && picks.includes(taken) && left - taken > picks.length
  );
  // "(1-3)" is in every output: a pick is announced if its number is there once more than that.
  const usual = (n: number): number =>
    Math.min(
      9,
      ...rounds.filter(({ taken, pick }) => taken !== n && pick !== n).map((round) =>
        timesIn(round, n)
      ),
    ) % 9;
  const [first] = rounds.filter((round) => timesIn(round, round.taken) <= usual(round.taken)).sort((
    a,
    b,
  ) => a.at - b.at);
  if (!first) return;
  const isAlike = rounds.some(({ taken, reply }) =>
    taken !== first.taken && lookOf(reply.output) === lookOf(first.reply.output)
  );
  const story =
    `The count shows that the computer took ${first.taken} of ${first.left}, but the program does not say so. Tell the player what it took.`;
  reportShortest([suspect(survey, first.reply, story, !isAlike)]);
}
