/** Whether a game ends when it should, and what a program says of its result. */

import { announcement, namesAnyone } from "../../../reading/announcements.ts";
import type { Ending, Naming } from "../../../reading/announcements.ts";
import { claimsOf, markPlayers, MARKS, PARTING, soundsFinal } from "../../../reading/endings.ts";
import { hintOf, soundsRight } from "../../../reading/hints.ts";
import { opponent } from "../../../reading/players.ts";
import { capitalised, hasLetter, kindOf, linesOf, skeleton } from "../../../reading/text.ts";
import { type Match, newsOf } from "../play/match.ts";
import { announced, endingOf, namingOf } from "../play/naming.ts";
import { dialogueOf, proseOf, reportShortest, suspect, typing } from "../play/stories.ts";
import { askAbout, flawOf, judgeTopic, type Survey, untried } from "../play/survey.ts";
import { outputsOf } from "../play/typing.ts";
import type { Evidence } from "./evidence.ts";
import { had, report } from "./refusals.ts";
import { slipsOf } from "./turns.ts";

const DRAW =
  /\b(?:draw|drawn|drew|tie|tied|stalemate|deadlock|cat'?s?|no ?(?:one|body) (?:wins|won|has won)|no winner|neither|empat\w*|velha|remis|nul|unentschieden|pareggio)\b/i;
const DISMAY =
  /\b(?:not|no|wrong|incorrect|invalid|sorry|lose|loses|lost|fail\w*|out of|turn)\b|n't/i;

const LOST = /\byou (?:have )?(?:loo?se|lost)\b(?!\W*\d)/i;
const PRAISE = /congrat|\byou(?: have|'ve)? (?:w[io]n|got it|guessed it)\b(?!\W*\d)/i;
const RUN_OUT = /\byou(?:\W\w+){0,2} (?:exhausted|out of (?:tries|attempts|guesses))/i;
const CONSOLING =
  /\b(?:sorry|loo?se|lost|fail\w*|out of|exhausted|better luck|used all|no more|que pena|perd\w+|verloren)\b|(?:did|could) ?n\S?t/i;

const isOnlyParting = (text: string): boolean => !proseOf(text.split(PARTING).join(" "));

/** A running tally of draws announces none. */
const saysDraw = (text: string): boolean =>
  linesOf(text).some((line) => DRAW.test(line) && !/\d\W*$|\d+ (?:draw|tie)/i.test(line));

export const judgeEnds = (survey: Survey): void =>
  judgeTopic(survey, "ends", ({ ending, result }) => ending && result !== "draw");

const endingsOf = ({ matches }: Survey, isDrawn: boolean) =>
  matches.flatMap(({ ending, result }) => ending && (result === "draw") === isDrawn ? ending : []);

type Won = Ending & { match: Match };

/** With one player there is no opposite ending, so any words of its own will do, but for a no. */
function judgeCheer(survey: Survey, endings: Won[]): void {
  const cheers = ({ text }: Won): boolean =>
    soundsRight(text) || !hintOf(text) && !DISMAY.test(text) && !isOnlyParting(text);
  const [[{ match: { replies }, text }], { limit }] = [endings, survey.format];
  const [usual, losses] = [skeleton(text), limit?.losses ?? []];
  const praise = linesOf(text).filter((line) => PRAISE.test(line)).map(skeleton)
    .find((line) => !skeleton(replies[0].output).includes(line));
  for (const all of losses.filter((all) => praise && all[1])) {
    if (!all.every(({ output }) => skeleton(output).includes(praise!))) continue;
    reportShortest([suspect(survey, all[0], "Every guess was wrong, but the player was cheered.")]);
  }
  // The last guess that is allowed may be right, and still bring what a game that is lost does.
  const loss = outputsOf(losses[0] ?? []).flatMap(linesOf)
    .filter((line) => CONSOLING.test(line) && !usual.includes(skeleton(line)));
  const isLost = ({ match, text }: Won): boolean =>
    RUN_OUT.test(text) && !RUN_OUT.test(usual) ||
    match.turns.length === limit?.most && (loss.some((line) => text.includes(line)) ||
        losses[0].some((miss) => kindOf(miss) === kindOf(match.ending!)));
  const lost = endings.every(({ text }) => LOST.test(text)) ? endings : endings.filter(isLost);
  reportShortest(lost.map(({ match: { ending, why } }) => {
    const story =
      `The last guess was right: ${why}. But the program said that the player has lost.`;
    return suspect(survey, ending!, story);
  }));
  const isCheered = endings.some(cheers);
  const isMute = ({ ending }: Match): boolean => !hasLetter(ending!.output);
  const mute = endings.filter(({ match }) => !isCheered || !match.turns[1] && isMute(match));
  reportShortest(mute.map(({ match: { ending, why } }) => {
    const story = `The last guess was right: ${why}. The program did not say so.`;
    return suspect(
      survey,
      ending!,
      story,
      !isCheered && !endings.every(({ match }) => isMute(match)),
    );
  }));
}

/** Passes when each player has been rightly named the winner, and no ending says otherwise. */
function judgeEndings(survey: Survey, won: Won[], naming: Naming): void {
  const endings = won.map((ending) => ({ ...ending, said: announcement(ending, naming) }));
  const blame = ({ match: { ending, why }, winner }: Won, what: string) =>
    suspect(survey, ending!, `${capitalised(why)}, so ${naming.names[winner]} wins. ${what}`);
  reportShortest(endings.map(({ said, ...one }) => {
    if (said === "both") return blame(one, "But the program said the same of both players.");
    const loser = naming.names[opponent(one.winner)];
    if (said === "wrong") return blame(one, `But the program gave the game to ${loser}.`);
  }));
  const right = endings.filter(({ said }) => said === "right");
  const doubtful = endings.filter(({ said }) => said !== "right");
  // "You" may win in the same words whether the player who typed last has won or lost.
  const yours = right.filter(({ text }) => !namesAnyone(markPlayers(text, naming.mentions)));
  const odd = endings.find(({ text, you, winner }) =>
    yours.some((one) => text === one.text && (you === winner) !== (one.you === one.winner))
  );
  reportShortest([odd && blame(odd, "But the program says the same when the other player does.")]);
  if (new Set(right.map((one) => one.winner)).size === 2 && right.length >= doubtful.length) return;
  const [first] = [...doubtful, ...endings];
  const isAlike = new Set(endings.map(({ match }) => proseOf(match.ending!.output))).size === 1;
  const isEmpty = isOnlyParting(first.text) || isAlike && /\bwinner\b/i.test(first.text);
  if (!hasLetter(first.text) || isEmpty && endings.every(({ said }) => said === "nameless")) {
    if (!survey.format.game.mayNotName) {
      reportShortest([blame(first, "The program did not say so.")]);
    }
  }
  const { dialogue, story } = blame(first, "Does the program's ending make that clear?");
  dialogue.review(story);
}

function judgeNamed(survey: Survey, endings: Won[]): void {
  const [{ format, players }, naming] = [survey, namingOf(survey)];
  const { right = [], wrong = [] } = Object.groupBy(endings, (one) => announcement(one, naming));
  if (format.reader?.marks) {
    // Where the last move wins, new words about its player alone are theirs, in any language.
    const isAlone = ({ text, winner }: Won, marked = markPlayers(text, naming.mentions)) =>
      naming.lastMoveWins && marked.includes(MARKS[winner]) && !DISMAY.test(marked) &&
      !marked.includes(MARKS[opponent(winner)]) && claimsOf(marked).length === 0;
    if (endings.every((one) => right.includes(one) || isAlone(one))) return;
    // An ending that is wrong for both players alike may only number them the other way round.
    return judgeEndings(survey, endings, wrong[0] && !right[0] ? namingOf(survey, false) : naming);
  }
  // With no word on whose turn it is, a program that drew lots for the first move looks wrong.
  const isMixed = right.length > 0 && new Set(wrong.map(({ winner }) => winner)).size === 2;
  if (format.against === "person" && (players ? !players.sure : isMixed) && wrong[0]) {
    const question = "The referee could not tell whose turn it was. Is the winner right?";
    dialogueOf(survey, wrong[0].match.ending!).review(question);
  }
  judgeEndings(survey, endings, naming);
}

export async function judgeWinner(survey: Survey, { refusals }: Evidence): Promise<void> {
  const { format: { game, against, reader, sure }, matches, players } = survey;
  // Where the players do not take turns, that is the fault, and no one can say who has won.
  const isFollowed = against !== "person" || players && !reader?.marks;
  const slip = isFollowed ? undefined : flawOf(survey, "alternates") ?? slipsOf(survey)[0];
  if (slip && !slip.unsure) untried(survey, slip);
  const drawn = endingsOf(survey, true).map((ending) => newsOf(survey, ending));
  // In any language, a win is called a draw if it ends as one does, and unlike the player's others.
  const isLikeDraw = ({ ending }: Match): boolean => drawn.includes(newsOf(survey, ending!));
  const isDraw = (match: Match) =>
    game.hasDraws && saysDraw(newsOf(survey, match.ending!)) ||
    isLikeDraw(match) && won.some((other) => other.result === match.result && !isLikeDraw(other));
  const won = matches.filter(({ ending, result }) => ending && sure && result !== "draw");
  // A program that ends wrongly has lost that check, and means nothing by a draw or an early stop.
  const whole = won.filter((one) =>
    !flawOf(survey, "ends") ||
    one.sound === one.turns.length && (!isDraw(one) || announced(survey, one) === "right")
  );
  const games = whole.length > 0 || game.hasDraws ? whole : won;
  if (!games[0]) askAbout(survey, "No game ended as it should. Would the program name the winner?");
  const [unsure, what] = [games.every(isDraw) && !games.every(isLikeDraw), "It was called a draw."];
  const blame = ({ ending, why }: Match) =>
    suspect(survey, ending!, `The last move won: ${why}. ${what}`, unsure);
  reportShortest(games.filter(isDraw).map(blame));
  const endings = games.map((match) => ({ ...endingOf(survey, match), match }));
  (against === "nobody" ? judgeCheer : judgeNamed)(survey, endings);
  if (players) report((await refusals()).trials.filter(had("misawarded")));
}

export function judgeDraws(survey: Survey): void {
  judgeTopic(survey, "draw");
  const [{ format, matches }, { mentions }] = [survey, namingOf(survey)];
  const drawn = matches.filter(({ result }) => result === "draw");
  // A program that sees wins in the wrong places has lost the check on ends.
  const ended = drawn.filter(({ ending }) =>
    ending &&
    (!flawOf(survey, "ends") || !soundsFinal(newsOf(survey, ending)) || saysDraw(ending.output))
  );
  if (!ended[0]) askAbout(survey, "No drawn game could be played out. Would it be called a draw?");
  const wins = endingsOf(survey, false).map(({ output }) => output);
  reportShortest(ended.map((match) => {
    const [text, at] = [newsOf(survey, match.ending!), match.replies.indexOf(match.ending!) - 1];
    const rest = linesOf(text).filter((line) => !DRAW.test(line)).join("\n");
    const claims = claimsOf(markPlayers(rest, mentions));
    const namesOne = claims.some(({ strength }) => strength === "stated") ||
      !saysDraw(text) && soundsFinal(text) && /\b(?:null|undefined)\b/.test(text);
    if (saysDraw(text) && !namesOne) return;
    const story = `${typing(format, match, at)}, and the game is a draw: ${match.why}. ` +
      (namesOne ? "But the program named a winner." : "The program did not say so.");
    // What follows every win too does not say that it is a draw.
    const own = linesOf(text).filter((one) => !wins[0] || !wins.every((won) => won.includes(one)));
    return suspect(survey, match.ending!, story, !namesOne && !isOnlyParting(own.join("\n")));
  }));
}
