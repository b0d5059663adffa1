/** The count of games won that a program prints when the players stop. */

import { claimsOf, markPlayers, MARKS } from "../../../reading/endings.ts";
import type { Player } from "../../../reading/players.ts";
import { talliesIn } from "../../../reading/tallies.ts";
import { capitalised, counted, withNumerals } from "../../../reading/text.ts";
import { playPlans, shortPlans } from "../play/format.ts";
import { matchOf } from "../play/match.ts";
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
    const asksAgain = match.ending?.stop.kind === "waiting";
    if (asksAgain && endingOf(survey, match).winner === winner) return match;
  }
}

/** Plays a series, and stops. Gives the games won, by the rules and as they were announced. */
async function playSeries({ yes, no, survey }: Answers, next: Sequel["next"], winners: Player[]) {
  const [won, announced] = [[0, 0], [0, 0]];
  for (const [round, winner] of winners.entries()) {
    const match = await winFor(survey, next, winner);
    if (!match) return;
    const ending = markPlayers(endingOf(survey, match).text, namingOf(survey).mentions);
    won[winner]++;
    announced[claimsOf(ending)[0]?.winner ?? winner]++;
    const isLast = round === winners.length - 1;
    const sequel = await answerAfter(survey, match, isLast ? no.answer : yes.answer);
    if (isLast) return { ...sequel, ending, won, announced };
    next = sequel.next;
  }
}

export async function judgeTally(answers: Answers): Promise<void> {
  const { yes, no, survey, survey: { format: { starts }, players } } = answers;
  if (!no.dialogue.ended) {
    no.dialogue.review("The program did not end. Does it print the games won?");
  }
  const { mentions, names: [one, other] } = namingOf(survey);
  let [proven, doubt] = [0, undefined as Sequel & { story: string } | undefined];
  for (const [at, winners] of SERIES.filter(({ length }) => yes.next || length === 1).entries()) {
    const series = await playSeries(answers, starts[at % starts.length], winners);
    if (!series) continue;
    const { dialogue, output, ending, won, announced } = series;
    const marked = markPlayers(output, mentions);
    const [final, running] = [marked, ending].map(talliesIn);
    // A tally of the winners that were announced is right, if they were not: that is another check.
    const isRight = (tally: number[]): boolean => [`${won}`, `${announced}`].includes(`${tally}`);
    if ((final[0] ? final : running).some(isRight) && ++proven) continue;
    const story = `${capitalised(one)} won ${counted(won[0], "game")} and ${other} won ${won[1]}`;
    if (final[0] && MARKS.every((mark) => marked.includes(mark)) && (players || at < 2)) {
      dialogue.fail(`${story}, but the program's tally says ${final[0].join(" and ")}.`);
    }
    if (!running[0] && !/\d/.test(withNumerals(marked)) && doubt?.output === output) {
      doubt.dialogue.fail(`${doubt.story}. At the end, the program should print the games won.`);
    }
    doubt ??= { ...series, story };
  }
  doubt?.dialogue.review(`${doubt.story}. Does the program's last output say so?`);
  if (proven < 2) no.dialogue.review("No series of games could be played out. Is the tally right?");
}
