/** Whether a program gives each player their turn, and calls them by name. */

import { nameOf, NAMES, onlyPlayer, type Player } from "../../../reading/players.ts";
import { argumentsGiven } from "../../command_line.ts";
import { refuses, shows } from "../play/match.ts";
import { announcer, seatOf } from "../play/naming.ts";
import { outputSoFar, soundStarts } from "../play/starts.ts";
import { dialogueOf, suspect, typing } from "../play/stories.ts";
import { judgeTopic, questionsOf, type Survey, wordsAbout } from "../play/survey.ts";
import { reportShortest, type Suspicion } from "../play/suspicion.ts";

/** The one player who is asked for every move but perhaps the first, if it is so. */
function soleMover(survey: Survey): Suspicion[] {
  const long = survey.matches.filter(({ replies }) => replies.length > 4);
  const outputs = long.flatMap(({ replies, sound }) => replies.slice(1, Math.max(4, sound)))
    .map((reply) => wordsAbout(survey.format, reply));
  // A mark that is asked to move counts as a player's number does.
  const numbered = (text: string): string =>
    text.replace(
      /\b[Pp]layer ([XO])\b|\b([XO])'s\b/g,
      (_, a, b) => `player ${"XO".indexOf(a ?? b) + 1}`,
    );
  const mentionsOther =
    outputs.every((text) => /\bX\b/.test(text)) === outputs.some((text) => /\bO\b/.test(text));
  if (!onlyPlayer(outputs) && (mentionsOther || !onlyPlayer(outputs.map(numbered)))) return [];
  return [
    suspect(
      survey,
      long[0].replies[3],
      "After the first, every move was asked of the same player. The players must take turns.",
    ),
  ];
}

/** Where the questions show the turn going to a player whose it is not. */
export function slipsOf(survey: Survey): Suspicion[] {
  const { format, players, matches } = survey;
  if (!players) return soleMover(survey);
  const marks = format.reader?.marks?.map((mark) => players.labels.indexOf(mark.toLowerCase()));
  const isByMark = players.inQuestion && marks !== undefined && marks[0] + marks[1] === 1;
  return matches.flatMap((match) => {
    const outputs = questionsOf(format, match);
    const [movers, { turns }] = [outputs.map(players.mover), match];
    const at = movers.findIndex((mover, at) => {
      if (at < (players.inQuestion ? 1 : 2) || match.replies[at] === match.ending) return false;
      if (mover === null) {
        return at > 1 && movers[at - 2] === null && /player \d/i.test(outputs[at]);
      }
      if (isByMark) return mover !== marks[turns[at].mover];
      return movers[at - 1] !== null &&
        (mover === movers[at - 1]) !== (turns[at].mover === turns[at - 1].mover);
    });
    if (at < 0) return [];
    // After a move that was not made, the same player is rightly asked again.
    const [reply, { before, after }] = [match.replies[at], turns[at - 1]];
    const isUnmade = format.reader && format.game.shows !== "count" && !shows(format, reply, after);
    if (isUnmade || refuses(survey, reply, before)) return [];
    const who = movers[at] === null ? "a third player" : nameOf(players, movers[at]);
    const story = `${
      typing(format, match, at - 1)
    }, and the program then asked ${who}, whose turn it was not.`;
    return [suspect(survey, match.replies[at], story, !players.inQuestion && marks !== undefined)];
  });
}

/** Passes if the marks, the questions or the winners show the turn going to the player whose it is. */
export function judgeTurns(survey: Survey): void {
  const { format, players, matches } = survey;
  judgeTopic(survey, "alternates", () => true);
  reportShortest(slipsOf(survey));
  const [one, other] = format.reader?.marks ?? [];
  if (players || one !== other && matches.some(({ sound }) => sound > 2)) return;
  const [ended, announced] = [matches.filter(({ ending }) => ending), announcer(survey)];
  if (
    new Set(ended.map(({ result }) => result)).size === 2 &&
    ended.every((match) => announced(match) === "right")
  ) return;
  matches[0].replies.slice(0, 4).at(-1)!.dialogue().review(
    "Can the two players tell whose turn it is?",
  );
}

/** Fails if the player who was named second always starts, though no answer chose that. */
export async function judgeFirstPlayer({ format, players }: Survey): Promise<void> {
  const { context, starts: [{ opening }], proof: { roles = [], names = [] } } = format;
  if (
    !players?.inQuestion ||
    new Set([...roles, ...names].map(({ answer }) => answer)).size < opening.length
  ) return;
  const [runs, second] = [
    await soundStarts(context, opening, 24),
    players.labels.indexOf(NAMES[1].toLowerCase()),
  ];
  if (runs.length < 20 || runs.some((run) => players.mover(outputSoFar(run)) !== second)) return;
  runs[0].fail(
    `${NAMES[1]} is player 2, but went first in every game. Player 1 starts.`,
    format.proof,
  );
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
  const early = dialogueOf(survey, match.replies.slice(0, 3).at(-1)!);
  if (names.length < 2) {
    if (format.context.once(argumentsGiven).length > 0) {
      early.review("Does the program take the players' names, and call them by name?");
    }
    early.fail(
      `Whichever question is answered with a name, ${
        names.length === 0 ? "no" : "only one"
      } name comes back during the game. ` +
        "The program should wait for both players' names, and then call them by name.",
    );
  }
  const at = questions.findIndex((output, at) =>
    !mentions(output, seatOf(survey, match, match.turns[at].mover))
  );
  if (at < 0) return;
  dialogueOf(survey, match.replies[at]).fail(
    `Asking for move ${at + 1}, the program does not call the player whose turn it is by name.`,
  );
}
