/** Verdicts on games of legal moves: the moves, the turns, the end and the winner. */

import { review } from "../check.ts";
import { mentionsOf } from "../../reading/endings.ts";
import type { Match } from "./match.ts";
import {
  firstMover,
  nameOf,
  NAMES,
  onlyPlayer,
  opponent,
  ORDINALS,
  type Player,
  type Players,
} from "../../reading/players.ts";
import type { GameRecord, Survey } from "./survey.ts";
import { reportShortest, type Suspicion } from "./suspicion.ts";
import { announcement, type Ending, judgeEndings, type Naming } from "./winner.ts";

const suspicions = ({ records }: Survey, outcome: GameRecord["outcome"]): Suspicion[] =>
  records.filter((record) => record.outcome === outcome).map(({ suspicion }) => suspicion!);

/** The games that ended rightly. Without any, the check goes to a person. */
export function endedGames({ records }: Survey): Match[] {
  const ended = records.filter(({ outcome }) => outcome === "ended").map(({ match }) => match);
  if (ended.length > 0) return ended;
  review("No game came to its proper end, so this could not be tried. Would it work otherwise?", {
    transcript: records[0]?.match.conversation.transcript ?? [],
  });
}

export function judgeMoves(survey: Survey): void {
  reportShortest(suspicions(survey, "move"));
  if (survey.records.length === 0) endedGames(survey);
}

export function judgeEnd(survey: Survey): void {
  reportShortest(suspicions(survey, "end"));
  endedGames(survey);
}

/** How endings would name the players, even where no question does. */
export function namingOf(players: Players | null, games: Match[]): Naming {
  const { game: { format, rules } } = games[0];
  const fromZero = games.some(({ reply }) => /player\W{0,2}0/i.test(reply.output));
  const assumed: Pick<Players, "labels" | "title"> = format.names.length === 2
    ? { labels: [NAMES[0].toLowerCase(), NAMES[1].toLowerCase()], title: null }
    : { labels: fromZero ? ["0", "1"] : ["1", "2"], title: "player" };
  const called = players ?? assumed;
  const names: [string, string] = players
    ? [nameOf(players, 0), nameOf(players, 1)]
    : [...ORDINALS];
  return { mentions: mentionsOf(called), names, lastMoveWins: rules.lastMoveWins };
}

/** Who makes a game's next move, if the players take turns. */
export function nextMover(players: Players | null, { outputs }: Match): Player {
  const first = firstMover(players, outputs.slice(0, Math.max(1, outputs.length - 1)));
  return outputs.length % 2 === 1 ? first : opponent(first);
}

/** A finished game's ending, with its winner by the rules. */
export function endingOf(match: Match, players: Players | null, naming: Naming): Ending {
  const { rules, format } = match.game;
  // The program's own word on whose move it was comes first: alternation is another check.
  const asked = match.outputs.length > 2 ? players?.mover(match.outputs.at(-2)!) : null;
  const mover = asked ?? opponent(nextMover(players, match));
  const last = match.isFinished ? mover : opponent(mover);
  const { output } = match.reply;
  const verb = match.isFinished ? rules.lastMove : "was left with the last one";
  return {
    dialogue: match.conversation,
    text: format.prompts.news(output),
    winner: rules.lastMoveWins ? last : opponent(last),
    you: mover,
    reason: `${naming.names[last]} ${verb}`,
  };
}

/** The one player who is asked for every move but perhaps the first, and a game that shows it. */
function soleMover({ records }: Survey): { name: string; match: Match } | null {
  const long = records.filter(({ match }) => match.outputs.length > 3).map(({ match }) => match);
  const name = onlyPlayer(long.flatMap(({ outputs }) => outputs.slice(1, -1)));
  return name ? { name, match: long[0] } : null;
}

export function judgeWinner(survey: Survey, mustName: boolean): void {
  // A program that ends too soon does not mean a stop at the last one as a forced move.
  const endsWrongly = suspicions(survey, "end").length > 0;
  const finished = endedGames(survey).filter(({ isFinished }) => isFinished || !endsWrongly);
  const games = finished.length > 0 ? finished : endedGames(survey);
  const naming = namingOf(survey.players, games);
  const endings = games.map((match) => endingOf(match, survey.players, naming));
  if (!survey.players && soleMover(survey)) {
    games[0].conversation.review(
      "The players do not take turns. Would the right one win if they did?",
    );
  }
  const said = endings.map((ending) => announcement(ending, naming));
  // With no word on whose turn it is, a program that drew lots for the first move looks wrong.
  const guessing = survey.players ? !survey.players.sure : said.includes("right") &&
    endings.some((ending) => ending.winner === 0 && announcement(ending, naming) === "wrong") &&
    endings.some((ending) => ending.winner === 1 && announcement(ending, naming) === "wrong");
  if (guessing && said.includes("wrong")) {
    endings[0].dialogue.review(
      "The referee could not tell whose turn it was. Is the winner right?",
    );
  }
  judgeEndings(endings, naming, mustName);
}

export function judgeTurns(survey: Survey): void {
  const { players, records } = survey;
  if (players) {
    const slips = records.flatMap(({ match: { outputs, conversation } }) => {
      const movers = outputs.slice(0, -1).map(players.mover);
      const at = movers.findIndex((mover, move) =>
        move > 1 && mover === movers[move - 1] ||
        move > 1 && mover === null && players.mover(outputs[move - 2]) === null
      );
      if (at < 0 || (movers[at] === null && !/player \d/i.test(outputs[at]))) return [];
      const who = movers[at] === null ? "a third player" : `${nameOf(players, movers[at])} again`;
      const story = `After move ${at} the program asked ${who}. The two players must take turns.`;
      return [{ dialogue: conversation, story }];
    });
    return reportShortest(slips);
  }
  const only = soleMover(survey);
  only?.match.conversation.fail(
    `After the first, every move was asked of ${only.name}. The players must take turns.`,
  );
  const games = endedGames(survey);
  const naming = namingOf(null, games);
  const endings = games.map((match) => endingOf(match, null, naming));
  const counts = new Set(endings.map(({ winner }) => winner)).size === 2 &&
    endings.every((ending) => announcement(ending, naming) === "right");
  if (!counts) games[0].conversation.review("Can the two players tell whose turn it is?");
}
