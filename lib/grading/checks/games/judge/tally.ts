/** The count of games won that a program prints when the players stop. */

import { claimsOf, markPlayers, MARKS } from "../../../reading/endings.ts";
import type { Player } from "../../../reading/players.ts";
import { talliesIn } from "../../../reading/tallies.ts";
import { capitalised, counted, withNumerals } from "../../../reading/text.ts";
import { playPlans, shortPlans } from "../play/format.ts";
import { type Match, matchOf } from "../play/match.ts";
import { endingOf, namingOf } from "../play/naming.ts";
import { flawOf, type Survey } from "../play/survey.ts";
import type { Style } from "../rules/book.ts";
import { answerAfter, type Answers, type Sequel } from "./series.ts";

/** Who wins each game of each series. The shortest comes first, for the shortest story. */
const SERIES: Player[][] = [[0], [1], [1, 0, 1], [0, 0, 1, 0]];

const quick: Style = (moves) => moves.filter(([first], at) => moves[at + 2]?.[0] !== first);

/** Plays a game that `winner` wins, by moves that the program is known to take. */
async function winFor(survey: Survey, start: Sequel["next"], winner: Player) {
  const { format } = survey;
  for (const plan of start ? shortPlans(format, start, flawOf(survey) ? undefined : [quick]) : []) {
    const [replies] = await playPlans(format.context, [plan]);
    replies[0].output = start!.output ?? replies[0].output;
    const match = await matchOf(survey, { ...plan, replies });
    if (match.ending?.stop.kind === "waiting" && endingOf(survey, match).winner === winner) {
      return match;
    }
  }
}

export async function judgeTally({ yes, no, survey }: Answers): Promise<void> {
  if (!no.dialogue.ended) {
    no.dialogue.review("The program could not be ended. Does it print the games won?");
  }
  const [{ mentions, names }, { starts }] = [namingOf(survey), survey.format];
  let [proven, doubt] = [0, undefined as Sequel & { story: string } | undefined];
  for (const [at, winners] of SERIES.filter(({ length }) => yes.next || length === 1).entries()) {
    let [sequel, ending, left] = [
      { ...no, next: starts[at % starts.length] } as Sequel,
      "",
      winners.length,
    ];
    const [won, announced] = [[0, 0], [0, 0]];
    for (const winner of winners) {
      const match: Match | undefined = await winFor(survey, sequel.next, winner);
      if (!match) break;
      ending = markPlayers(endingOf(survey, match).text, mentions);
      won[winner]++;
      // A tally of the winners that were announced is right, if they were not: that is another check.
      announced[claimsOf(ending)[0]?.winner ?? winner]++;
      sequel = await answerAfter(survey, match, --left > 0 ? yes.answer : no.answer);
    }
    if (left > 0) continue;
    const marked = markPlayers(sequel.output, mentions);
    const [final, running] = [marked, ending].map(talliesIn);
    if (
      (final[0] ? final : running).some((tally) => [`${won}`, `${announced}`].includes(`${tally}`))
    ) {
      proven++;
      continue;
    }
    const story = `${capitalised(names[0])} won ${counted(won[0], "game")} and ${names[1]} won ${
      won[1]
    }`;
    if (final[0] && MARKS.every((mark) => marked.includes(mark)) && (survey.players || at < 2)) {
      sequel.dialogue.fail(`${story}, but the program's tally says ${final[0].join(" and ")}.`);
    }
    if (!running[0] && !/\d/.test(withNumerals(marked)) && doubt?.output === sequel.output) {
      doubt.dialogue.fail(
        `${doubt.story}. At the end the program should print the games won by each.`,
      );
    }
    doubt ??= { ...sequel, story };
  }
  doubt?.dialogue.review(`${doubt.story}. Does the program's last output say so?`);
  if (proven < 2) no.dialogue.review("No series of games could be played out. Is the tally right?");
}
