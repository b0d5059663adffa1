/** Whether a program gives each player their turn, and calls them by name. */

import { nameOf, NAMES, onlyPlayer, type Player } from "../../../reading/players.ts";
import { argumentsGiven } from "../../command_line.ts";
import { refuses, shows } from "../play/match.ts";
import { announced, seatOf } from "../play/naming.ts";
import { outputSoFar, soundStarts } from "../play/starts.ts";
import { dialogueOf, reportShortest, suspect, type Suspicion, typing } from "../play/stories.ts";
import { askAbout, judgeTopic, questionsOf, type Survey, wordsAbout } from "../play/survey.ts";

/** The one player who is asked for every move but perhaps the first, if it is so. */
function soleMover(survey: Survey): Suspicion[] {
  const long = survey.matches.filter(({ replies }) => replies.length > 4);
  const outputs = long.flatMap(({ replies, sound }) => replies.slice(1, Math.max(4, sound)))
    .map((reply) => wordsAbout(survey.format, reply));
  // A mark that is asked to move counts as a player's number does.
  const numbered = outputs.map((text) => text.replace(/\b(?:[Pp]layer )X\b|\bX's\b/g, "player 1"))
    .map((text) => text.replace(/\b(?:[Pp]layer )O\b|\bO's\b/g, "player 2"));
  const hasBoth = outputs.every((t) => /\bX\b/.test(t)) === outputs.some((t) => /\bO\b/.test(t));
  if (!onlyPlayer(outputs) && (hasBoth || !onlyPlayer(numbered))) return [];
  const story = "After the first, every move was asked of the same player. They must take turns.";
  return [suspect(survey, long[0].replies[3], story)];
}

/** Where the questions show the turn going to a player whose it is not. */
export function slipsOf(survey: Survey): Suspicion[] {
  const { format, players, matches } = survey;
  if (!players) return soleMover(survey);
  const marks = format.reader?.marks?.map((mark) => players.labels.indexOf(mark.toLowerCase()));
  const isByMark = players.inQuestion && marks && marks[0] + marks[1] === 1;
  return matches.flatMap((match) => {
    const outputs = questionsOf(format, match);
    const [movers, { turns, replies }] = [outputs.map(players.mover), match];
    const at = movers.findIndex((mover, at) => {
      if (at < (players.inQuestion ? 1 : 2) || replies[at] === match.ending) return false;
      if (mover === null) return movers[at - 2] === null && /player \d/i.test(outputs[at]);
      if (isByMark) return mover !== marks[turns[at].mover];
      const isSame = turns[at].mover === turns[at - 1].mover;
      return movers[at - 1] !== null && (mover === movers[at - 1]) !== isSame;
    });
    if (at < 0) return [];
    // After a move that was not made, the same player is rightly asked again.
    const [reply, { before, after }] = [replies[at], turns[at - 1]];
    const isUnmade = format.reader && format.game.shows !== "count" && !shows(format, reply, after);
    if (isUnmade || refuses(survey, reply, before)) return [];
    const who = movers[at] === null ? "a third player" : nameOf(players, movers[at]);
    const story = `${typing(format, match, at - 1)}, and ${who} was then asked, out of turn.`;
    return [suspect(survey, reply, story, !players.inQuestion && marks !== undefined)];
  });
}

/** Passes if the marks, the questions or the winners show the turn going to the right player. */
export function judgeTurns(survey: Survey): void {
  const { format, players, matches } = survey;
  judgeTopic(survey, "alternates");
  reportShortest(slipsOf(survey));
  if (players || new Set(format.reader?.marks).size > 1 && matches.some((m) => m.sound > 2)) return;
  const ended = matches.filter(({ ending }) => ending);
  const isTold = ended.every((match) => announced(survey, match) === "right");
  if (isTold && new Set(ended.map(({ result }) => result)).size === 2) return;
  askAbout(survey, "Can the two players tell whose turn it is?", 3);
}

/** Fails if the player who was named second always starts, though no answer chose that. */
export async function judgeFirstPlayer({ format, players }: Survey): Promise<void> {
  const { context, starts: [{ opening }], proof, proof: { roles = [], names = [] } } = format;
  const known = new Set([...roles, ...names].map(({ answer }) => answer));
  if (!players?.inQuestion || known.size < opening.length) return;
  const [runs, second] = [await soundStarts(context, opening, 24), players.labels.indexOf("ben")];
  if (runs.length < 20 || runs.some((run) => players.mover(outputSoFar(run)) !== second)) return;
  runs[0].fail(`${NAMES[1]} is player 2, but went first in every game. Player 1 starts.`, proof);
}

/** A name may be printed with no space on one side of it, or on either. */
const mentions = (output: string, player: Player): boolean =>
  new RegExp(`\\b${NAMES[player]}|${NAMES[player]}\\b`, "i").test(output) ||
  output.includes(NAMES[player]);

export function judgeNames(survey: Survey): void {
  const { format, players, matches: [match] } = survey;
  const [questions, { names = [] }] = [questionsOf(format, match).slice(0, 6), format.proof];
  // One name at every move is a fault in taking turns.
  const isOneSided = !players && NAMES.every((name) => match.opening.join().includes(name)) &&
    questions.every((output) => mentions(output, 0) || mentions(output, 1));
  if (isOneSided) return;
  if (names.length < 2) {
    const story = `Wherever a name is typed, ${names[0] ? "only one" : "none"} comes back. ` +
      "The program should wait for both players' names, and then call them by name.";
    const unsure = format.context.once(argumentsGiven).length > 0;
    reportShortest([suspect(survey, match.replies.slice(0, 3).at(-1)!, story, unsure)]);
  }
  const seats = match.turns.slice(0, 6).map(({ mover }) => seatOf(survey, match, mover));
  const at = questions.findIndex((question, at) => !mentions(question, seats[at]));
  const story = `Asking for move ${at + 1}, the program does not name the player whose turn it is.`;
  if (at >= 0) dialogueOf(survey, match.replies[at]).fail(story);
}
