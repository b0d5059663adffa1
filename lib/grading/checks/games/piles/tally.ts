/** The count of games won that a four-pile Nim prints when the players stop. */

import { drawing } from "../starts.ts";
import type { Dialogue } from "../../dialogue.ts";
import { claimsOf, markPlayers, MARKS } from "../../../reading/endings.ts";
import { endedGames, endingOf, namingOf } from "../fair_play.ts";
import { Match } from "../match.ts";
import type { Player } from "../../../reading/players.ts";
import { playOut, type Survey } from "../survey.ts";
import { capitalised, counted, numbersOf, withNumerals } from "../../../reading/text.ts";
import type { PileGame } from "./learn.ts";
import { answerAfter, type Answers, winFor } from "./series.ts";

type Tally = [number, number];

/**
 * Every tally that a text with marked players can be read to give: each player's number after
 * their name, or before it, or the numbers in the order of the names, as in a table or "3 - 1".
 */
export function talliesIn(marked: string): Tally[] {
  const text = withNumerals(marked).replace(
    /\b(?:no (?=games?|wins?|rounds?)|none\b|never\b)/g,
    "0 ",
  )
    .replace(/\bonce\b/g, "1").replace(/\btwice\b/g, "2");
  const tokens = text.match(/[\u{e000}\u{e001}]|\d+/gu) ?? [];
  const isMark = (token: string): boolean => !/\d/.test(token);
  // The number so many places from each name, with no other name between: a column of a table.
  const beside = (offset: number): Tally[] => {
    const [first, second] = MARKS.map((mark) =>
      tokens.flatMap((token, i) => {
        const between = offset > 0
          ? tokens.slice(i + 1, i + 1 + offset)
          : tokens.slice(Math.max(0, i + offset), i);
        const found = token === mark && between.length === Math.abs(offset) &&
          !between.some(isMark);
        return found ? [Number(tokens[i + offset])] : [];
      })
    );
    if (first.length === 0 || second.length === 0) return [];
    return [[first[0], second[0]], [first.at(-1)!, second.at(-1)!]];
  };
  const inOrder = tokens.flatMap((token, i): Tally[] => {
    if (isMark(token) || isMark(tokens[i + 1] ?? "")) return [];
    const names = tokens.slice(0, i).filter(isMark).slice(-2);
    // Two numbers after one name among several are that player's own, such as wins and losses.
    if (names.length > 0 && isMark(tokens[i + 2] ?? "0") && /\d/.test(tokens[i + 3] ?? "")) {
      return [];
    }
    const pair: Tally = [Number(token), Number(tokens[i + 1])];
    return [names[0] === MARKS[1] ? [pair[1], pair[0]] : pair];
  });
  const each = /\b(?:each|both|apiece|all)\b/.test(text)
    ? numbersOf(text).map((n): Tally => [n, n])
    : [];
  const named = [1, -1, 2, 3, 4].flatMap(beside);
  const adjacent = tokens.some((token, i) => isMark(token) && isMark(tokens[i + 1] ?? "0"));
  return [...named, ...named.length === 0 || adjacent ? inOrder : [], ...each];
}

/** Who wins each game of each series. The shortest comes first, for the shortest story. */
const SERIES: Player[][] = [[0], [1], [1, 0, 1], [0, 0, 1, 0]];

export async function judgeTally(
  game: PileGame,
  survey: Survey,
  { yes, no }: Answers,
): Promise<void> {
  if (!no.dialogue.ended) {
    no.dialogue.review("The program could not be brought to its end. Does it print the games won?");
  }
  const naming = namingOf(survey.players, endedGames(survey));
  const nextSeed = drawing(game.seeds, "tally");
  let proven = 0;
  let doubt: { dialogue: Dialogue; story: string; output: string } | undefined;
  for (const winners of SERIES.filter(({ length }) => yes.next || length === 1)) {
    let match = await Match.begin(game, nextSeed());
    const [won, announced]: Tally[] = [[0, 0], [0, 0]];
    for (const [round, winner] of winners.entries()) {
      if (
        !match || (await playOut(match, winFor(winner, survey))).outcome !== "ended" ||
        !match.conversation.waiting
      ) break;
      const ending = endingOf(match, survey.players, naming);
      won[ending.winner]++;
      // A tally that counts the winners it announced is right, if they were not: that is another check.
      announced[claimsOf(markPlayers(ending.text, naming.mentions))[0]?.winner ?? ending.winner]++;
      const last = round === winners.length - 1;
      const { next, output, dialogue } = await answerAfter(match, last ? no.answer : yes.answer);
      match = next;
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
