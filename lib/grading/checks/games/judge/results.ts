/** What a program says of a game's result. */

import { claimsOf, markPlayers, MARKS, soundsFinal } from "../../../reading/endings.ts";
import { hintOf, soundsRight } from "../../../reading/hints.ts";
import { opponent } from "../../../reading/players.ts";
import { hasLetter, linesOf } from "../../../reading/text.ts";
import { newsOf } from "../play/match.ts";
import { endingOf, namingOf } from "../play/naming.ts";
import { suspect, typing } from "../play/stories.ts";
import { judgeTopic, type Survey } from "../play/survey.ts";
import { reportShortest } from "../play/suspicion.ts";
import { announcement, type Ending, judgeEndings, type Naming } from "../play/winner.ts";
import { slipsOf } from "./turns.ts";

const DRAW =
  /\b(?:draw|drawn|drew|tie|tied|stalemate|deadlock|cat'?s?|no ?(?:one|body) (?:wins|won|has won)|no winner|neither|empate|nul|unentschieden|pareggio)\b/i;

const DISMAY =
  /\b(?:not|no|wrong|incorrect|invalid|sorry|lose|loses|lost|fail\w*|out of|turn)\b|n't/i;
const PARTING = /\?|\b(?:\w*bye|thanks?|game over|again|enter|press)\b/i;

/** A running tally of draws announces none. */
const saysDraw = (text: string): boolean =>
  linesOf(text).some((line) => DRAW.test(line) && !/\d\W*$|\d+ (?:draw|tie)/i.test(line));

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
  const { format: { game, against, reader, sure }, matches, players } = survey;
  // Where the players do not take turns, that is the fault, and no one can say who has won.
  const [slip] = against !== "person" || players && !reader?.marks ? [] : [
    ...matches.flatMap(({ flaw }) => flaw?.topic === "alternates" ? flaw : []),
    ...slipsOf(survey),
  ];
  if (slip && !slip.unsure) {
    slip.dialogue.review(`${slip.story} Would it name the winner otherwise?`);
  }
  // A program that ends wrongly has lost that check, and means nothing by a draw or an early stop.
  const endsWrongly = matches.some(({ flaw }) => flaw?.topic === "ends");
  const won = matches.filter(({ ending, result }) => ending && sure && result !== "draw");
  const whole = won.filter(({ ending, sound, turns }) =>
    !endsWrongly || sound === turns.length && !(game.hasDraws && saysDraw(newsOf(survey, ending!)))
  );
  const endings = (whole.length > 0 || game.hasDraws ? whole : won).map((match) =>
    endingOf(survey, match)
  );
  if (endings.length === 0) {
    matches[0].replies.at(-1)!.dialogue().review(
      "No game ended as it should. Would the program name the winner?",
    );
  }
  const drawn = endings.filter(({ text }) => game.hasDraws && saysDraw(text));
  reportShortest(drawn.map(({ dialogue, reason }) => ({
    dialogue,
    story: `The last move won, since ${reason}. But the program called the game a draw.`,
    unsure: drawn.length === endings.length,
  })));
  if (against === "nobody") return judgeCheer(endings);
  const naming = namingOf(survey);
  const wrong = endings.filter((ending) => announcement(ending, naming) === "wrong");
  const right = endings.filter((ending) => announcement(ending, naming) === "right");
  if (reader?.marks) {
    if (endings.every((one) => right.includes(one) || isWinnerAlone(one, naming))) return;
    // An ending that is wrong for both players alike may only number them the other way round.
    return judgeEndings(
      endings,
      wrong.length > 0 && right.length === 0 ? namingOf(survey, false) : naming,
      true,
    );
  }
  // With no word on whose turn it is, a program that drew lots for the first move looks wrong.
  const isGuess = players
    ? !players.sure
    : right.length > 0 && new Set(wrong.map(({ winner }) => winner)).size === 2;
  if (against === "person" && isGuess) {
    wrong[0]?.dialogue.review("The referee could not tell whose turn it was. Is the winner right?");
  }
  judgeEndings(endings, naming, !game.mayNotName);
}

export function judgeDraws(survey: Survey): void {
  judgeTopic(survey, "draw", () => true);
  const { format, matches } = survey;
  const drawn = matches.filter(({ result }) => result === "draw");
  // A program that sees wins in the wrong places has lost the check on ends.
  const misjudges = matches.some(({ flaw }) => flaw?.topic === "ends");
  const ended = drawn.filter(({ ending }) =>
    ending && (!misjudges || !soundsFinal(newsOf(survey, ending)) || saysDraw(ending.output))
  );
  if (ended.length === 0) {
    drawn[0].replies.at(-1)!.dialogue().review(
      "No drawn game could be played out. Would the program call it a draw?",
    );
  }
  const won = matches.filter(({ ending, result }) => ending && result !== "draw").map((
    { ending },
  ) => linesOf(ending!.output));
  const afterWins = (won[0] ?? []).filter((line) => won.every((lines) => lines.includes(line)));
  reportShortest(ended.flatMap((match) => {
    const text = newsOf(survey, match.ending!);
    const claims = claimsOf(
      markPlayers(
        linesOf(text).filter((line) => !DRAW.test(line)).join("\n"),
        namingOf(survey).mentions,
      ),
    );
    const namesOne = claims.some(({ strength }) => strength === "stated") ||
      !saysDraw(text) && soundsFinal(text) && /\b(?:null|undefined)\b/.test(text);
    if (saysDraw(text) && !namesOne) return [];
    const story =
      `${
        typing(format, match, match.replies.indexOf(match.ending!) - 1)
      }, and the game is a draw: ${match.why}. ` +
      (namesOne ? "But the program named a winner." : "The program did not say so.");
    // What follows a win too, such as "Game over", does not say that it is a draw.
    const isOwn = linesOf(text).some((line) => hasLetter(line) && !afterWins.includes(line));
    return [suspect(survey, match.ending!, story, !namesOne && isOwn)];
  }));
}
