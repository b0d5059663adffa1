/** What a program says of a game's result. */

import { claimsOf, markPlayers, MARKS, soundsFinal } from "../../../reading/endings.ts";
import { hintOf, soundsRight } from "../../../reading/hints.ts";
import { opponent, type Player } from "../../../reading/players.ts";
import { hasLetter, linesOf } from "../../../reading/text.ts";
import { reportShortest } from "../suspicion.ts";
import {
  type Announcement,
  announcement,
  type Ending,
  judgeEndings,
  type Naming,
} from "../winner.ts";
import type { Match } from "./match.ts";
import { dialogueOf, proseOf, suspect, typing } from "./stories.ts";
import { judgeTopic, type Survey } from "./survey.ts";
import { namingOf, requireTurns } from "./turns.ts";

const DRAW =
  /\b(?:draw|drawn|drew|tie|tied|stalemate|deadlock|cat'?s?|no ?(?:one|body) (?:wins|won|has won)|no winner|neither|empate|nul|unentschieden|pareggio)\b/i;

const DISMAY =
  /\b(?:not|no|wrong|incorrect|invalid|sorry|lose|loses|lost|fail\w*|out of|turn)\b|n't/i;
const PARTING = /\?|\b(?:\w*bye|thanks?|game over|again|enter|press)\b/i;

/** A running tally of draws announces none. */
const saysDraw = (text: string): boolean =>
  linesOf(text).some((line) => DRAW.test(line) && !/\d\W*$|\d+ (?:draw|tie)/i.test(line));

const textOf = ({ prompts }: Survey, output: string): string => proseOf(prompts.news(output));

/** How an output compares with the true winner of a match. */
export function announced(
  survey: Survey,
  { line }: Match,
  output: string,
): Announcement | undefined {
  if (line.result === "draw") return;
  return announcement(
    { text: textOf(survey, output), winner: line.result },
    namingOf(survey, true),
  );
}

/** With one player there is no opposite ending, so any words of its own will do, but for a no. */
function judgeCheer(endings: Ending[]): void {
  const cheers = (text: string): boolean =>
    soundsRight(text) ||
    !hintOf(text) && !DISMAY.test(text) && linesOf(text).some((line) => !PARTING.test(line));
  if (endings.some(({ text }) => cheers(text))) return;
  const [{ dialogue, reason }] = endings;
  const story = `The last guess was right: ${reason}.`;
  if (endings.every(({ dialogue }) => !hasLetter(dialogue.output))) {
    dialogue.fail(`${story} The program did not say so.`);
  }
  dialogue.review(`${story} Does the program make that clear?`);
}

/** Where the last move wins, new words about its player alone are theirs, in any language. */
function isWinnerAlone({ text, winner }: Ending, { mentions, lastMoveWins }: Naming): boolean {
  const marked = markPlayers(text, mentions);
  return lastMoveWins && marked.includes(MARKS[winner]) &&
    !marked.includes(MARKS[opponent(winner)]) &&
    !DISMAY.test(marked) && claimsOf(marked).length === 0;
}

export function judgeWinner(survey: Survey): void {
  const { table, matches } = survey;
  if (table.game.against === "person") requireTurns(survey);
  // A way of winning that the program does not see has cost the check on ends.
  const missesWins = matches.some(({ flaw }) => flaw?.topic === "ends");
  const won = matches.filter(({ ending, line }) =>
    ending && table.sure && line.result !== "draw" &&
    !(missesWins && saysDraw(textOf(survey, ending.output)))
  );
  const endings = won.map(({ ending, line }): Ending => ({
    dialogue: dialogueOf(table, ending!),
    text: textOf(survey, ending!.output),
    winner: line.result as Player,
    you: line.plies.at(-1)!.mover,
    reason: line.why,
  }));
  if (endings.length === 0) {
    matches[0].replies.at(-1)!.dialogue().review(
      "No game ended as it should. Would the program name the winner?",
    );
  }
  const drawn = endings.filter(({ text }) => table.game.hasDraws && saysDraw(text));
  reportShortest(drawn.map(({ dialogue, reason }) => ({
    dialogue,
    story: `The last move won, since ${reason}. But the program called the game a draw.`,
    unsure: drawn.length === endings.length,
  })));
  if (table.game.against === "nobody") return judgeCheer(endings);
  const [proved, presumed] = [namingOf(survey), namingOf(survey, true)];
  const said = (naming: Naming): Announcement[] =>
    endings.map((ending) => announcement(ending, naming));
  // Against a perfect computer, or where games go wrong, only one player may ever have won.
  if (
    endings.every((one) => announcement(one, presumed) === "right" || isWinnerAlone(one, presumed))
  ) return;
  // An ending that is wrong for both players alike may only number them the other way round.
  const isSwapped = said(presumed).includes("wrong") && !said(presumed).includes("right");
  judgeEndings(endings, isSwapped ? proved : presumed, true);
}

export function judgeDraws(survey: Survey): void {
  judgeTopic(survey, "draw", () => true);
  const { table, matches } = survey;
  const drawn = matches.filter(({ line }) => line.result === "draw");
  // A program that sees wins in the wrong places has lost the check on ends.
  const misjudges = matches.some(({ flaw }) => flaw?.topic === "ends");
  const ended = drawn.filter(({ ending }) =>
    ending && (!misjudges || !soundsFinal(textOf(survey, ending.output)) || saysDraw(ending.output))
  );
  if (ended.length === 0) {
    drawn[0].replies.at(-1)!.dialogue().review(
      "No drawn game could be played out. Would the program call it a draw?",
    );
  }
  reportShortest(ended.flatMap((match) => {
    const text = textOf(survey, match.ending!.output);
    const claims = claimsOf(
      markPlayers(
        linesOf(text).filter((line) => !DRAW.test(line)).join("\n"),
        namingOf(survey, true).mentions,
      ),
    );
    const namesOne = claims.some(({ strength }) => strength === "stated");
    if (saysDraw(text) && !namesOne) return [];
    const story =
      `${
        typing(table, match, match.replies.indexOf(match.ending!) - 1)
      }, and the game is a draw: ${match.line.why}. ` +
      (namesOne ? "But the program named a winner." : "The program did not say so.");
    return [suspect(table, match.ending!, story, !namesOne && hasLetter(text))];
  }));
}
