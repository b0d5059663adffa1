/** The count of games won that a program prints when the players stop. */

import { claimsOf, markPlayers, MARKS } from "../../../reading/endings.ts";
import type { Player } from "../../../reading/players.ts";
import { talliesIn, type Tally } from "../../../reading/tallies.ts";
import { capitalised, counted, withNumerals } from "../../../reading/text.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Match } from "../play/match.ts";
import { endingOf, namingOf } from "../play/naming.ts";
import type { Survey } from "../play/survey.ts";
import { answerAfter, type Answers, type Sequel, winFor } from "./series.ts";

/** Who wins each game of each series. The shortest comes first, for the shortest story. */
const SERIES: Player[][] = [[0], [1], [1, 0, 1], [0, 0, 1, 0]];

export async function judgeTally(
  survey: Survey,
  { yes, no }: Answers,
): Promise<void> {
  if (!no.dialogue.ended) {
    no.dialogue.review("The program could not be brought to its end. Does it print the games won?");
  }
  const naming = namingOf(survey);
  let proven = 0;
  let doubt: { dialogue: Dialogue; story: string; output: string } | undefined;
  for (const [at, winners] of SERIES.filter(({ length }) => yes.next || length === 1).entries()) {
    const { starts } = survey.format;
    let start: Sequel["next"] = starts[at % starts.length];
    const [won, announced]: Tally[] = [[0, 0], [0, 0]];
    for (const [round, winner] of winners.entries()) {
      const match: Match | undefined = start && await winFor(survey, start, winner);
      if (!match) break;
      const ending = endingOf(survey, match);
      won[ending.winner]++;
      // A tally that counts the winners it announced is right, if they were not: that is another check.
      announced[claimsOf(markPlayers(ending.text, naming.mentions))[0]?.winner ?? ending.winner]++;
      const last = round === winners.length - 1;
      const { next, output, dialogue }: Sequel = await answerAfter(
        survey,
        match,
        last ? no.answer : yes.answer,
      );
      start = next;
      if (!last) continue;
      const [final, running] = [output, ending.text].map((text) =>
        talliesIn(markPlayers(text, naming.mentions))
      );
      const isRight = (tally: Tally): boolean =>
        [won, announced].some((right) => String(right) === String(tally));
      if ((final.length > 0 ? final : running).some(isRight)) {
        proven++;
        continue;
      }
      const story = `${capitalised(naming.names[0])} won ${counted(won[0], "game")} and ${
        naming.names[1]
      } won ${won[1]}`;
      const marked = markPlayers(output, naming.mentions);
      const named = MARKS.filter((mark) => marked.includes(mark)).length;
      if (final.length > 0 && named === 2 && (survey.players || winners.length === 1)) {
        dialogue.fail(`${story}, but the program's tally says ${final[0].join(" and ")}.`);
      }
      if (running.length === 0 && !/\d/.test(withNumerals(marked)) && doubt?.output === output) {
        doubt.dialogue.fail(
          `${doubt.story}. When the players stop, the program should print the games won by each.`,
        );
      }
      doubt ??= { dialogue, story, output };
    }
  }
  doubt?.dialogue.review(`${doubt.story}. Does the program's last output say so?`);
  if (proven < 2) no.dialogue.review("No series of games could be played out. Is the tally right?");
}
