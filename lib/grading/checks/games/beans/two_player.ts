/** Verdicts on games of one-pile Nim between two people, with legal picks only. */

import { mentionsOf } from "../../../reading/endings.ts";
import {
  firstMover,
  nameOf,
  NAMES,
  onlyPlayer,
  opponent,
  ORDINALS,
  type Player,
} from "../../../reading/players.ts";
import { counted, isNumeral, numbersOf, questionOf, skeleton } from "../../../reading/text.ts";
import { argumentsGiven } from "../../command_line.ts";
import { review } from "../../check.ts";
import { reportShortest, type Suspicion } from "../suspicion.ts";
import { type Ending, judgeEndings, type Naming } from "../winner.ts";
import { type BeanGame, questionsOf, type TwoPlayer } from "./games.ts";

const faults = ({ games }: TwoPlayer, kind: "pick" | "end"): Suspicion[] =>
  games.flatMap(({ fault }) => fault?.kind === kind ? [fault] : []);

function finished(match: TwoPlayer): BeanGame[] {
  const games = match.games.filter(({ fault }) => !fault);
  if (games.length > 0) return games;
  review("No game came to its proper end, so this could not be tried. Would it work otherwise?", {
    transcript: match.games[1]?.played.until(99).transcript,
  });
}

export function judgePicks(match: TwoPlayer): void {
  reportShortest(faults(match, "pick"));
  if (!match.counter?.written) finished(match);
}

export function judgeLastBean(match: TwoPlayer): void {
  reportShortest(faults(match, "end"));
  finished(match);
}

export function judgeCount({ counter, sample, beans, beansAt, answers }: TwoPlayer): void {
  const start = sample.until(0);
  const ignored = answers.find((answer, i) =>
    beansAt === null && isNumeral(answer) && /\bbeans\b/i.test(questionOf(start.steps[i].output))
  );
  if (ignored) {
    start.review(
      `The game has ${beans} beans, whatever is typed where "${ignored}" was. Should it?`,
    );
  }
  if (counter) return;
  const outputs = sample.replies.slice(1, 8).map(({ output }) => output);
  const wrong = outputs.findIndex((output, pick) => !numbersOf(output).includes(beans - 1 - pick));
  if (wrong < 0) return;
  const dialogue = sample.until(wrong + 1);
  const story = `After ${counted(wrong + 1, "pick")} of 1 there are ${
    beans - 1 - wrong
  } beans left`;
  const drawing = (output: string): string =>
    skeleton(output) + output.replace(/[\p{L}\d\s]/gu, "");
  // The same player's turns differ in nothing but numbers, so the count is not drawn or spelt out.
  if (outputs.every((output, pick) => pick < 2 || drawing(output) === drawing(outputs[pick - 2]))) {
    dialogue.fail(
      `${story}, but the program does not show that number. Display it before each pick.`,
    );
  }
  dialogue.review(`${story}. Does the program show that?`);
}

/** A name may be printed with no space on one side of it, or on either. */
const mentions = (output: string, player: Player): boolean =>
  new RegExp(`\\b${NAMES[player]}|${NAMES[player]}\\b`, "i").test(output) ||
  output.includes(NAMES[player]);

export function namingOf({ players, games, answers, proof }: TwoPlayer): Naming {
  if (players?.labels[1] === "") {
    const mentions: [string, string] = [players.labels[0], "(?!)"];
    const names: [string, string] = [nameOf(players, 0), nameOf(players, 1)];
    return { mentions, names, lastMoveWins: true, nameless: 1 };
  }
  const byName = games.some(({ played }) =>
    played.replies.slice(1).some(({ output }) => mentions(output, 0) || mentions(output, 1))
  );
  const named = {
    labels: NAMES.map((name) => name.toLowerCase()) as [string, string],
    title: null,
  };
  const called = byName ? named : players ?? named;
  const [own, numbered] = [mentionsOf(called), mentionsOf({ labels: ["1", "2"], title: "player" })];
  const isProved = (player: Player): boolean =>
    proof.names.some(({ answer }) => answers[answer].includes(NAMES[player]));
  const name = (player: Player): string =>
    called !== named || isProved(player) ? nameOf(called, player) : ORDINALS[player];
  return {
    mentions: byName ? [`${own[0]}|${numbered[0]}`, `${own[1]}|${numbered[1]}`] : own,
    names: [name(0), name(1)],
    lastMoveWins: true,
  };
}

const moverOf = (match: TwoPlayer, game: BeanGame, pick: number): Player => {
  const first = firstMover(match.players, questionsOf(game));
  return pick % 2 === 0 ? first : opponent(first);
};

export function judgeNames(match: TwoPlayer): void {
  const { games: [game], answers, proof: { names }, players, sample } = match;
  const questions = questionsOf(game).slice(0, 6);
  // One name at every pick is a fault in taking turns.
  const isOneSided = players === null && NAMES.every((name) => answers.join().includes(name)) &&
    questions.every((output) => mentions(output, 0) || mentions(output, 1));
  if (isOneSided) return;
  if (names.length < 2) {
    if (match.context.once(argumentsGiven).length > 0) {
      sample.until(2).review("Does the program take the players' names, and call them by name?");
    }
    const what = names.length === 0 ? "no name" : "only one name";
    sample.until(2).fail(
      `Whichever question is answered with a name, ${what} comes back during the game. ` +
        "The program should wait for both players' names, and then call them by name.",
    );
  }
  for (const [pick, output] of questions.entries()) {
    if (mentions(output, moverOf(match, game, pick))) continue;
    sample.until(pick).fail(
      `Asking for pick ${pick + 1}, the program does not call the player whose turn it is by name.`,
    );
  }
}

export function judgeAlternation(match: TwoPlayer): void {
  const { players, games, answers, sample, proof } = match;
  if (players) {
    const chosen = answers.some((_, i) =>
      i !== match.beansAt && !proof.names.some(({ answer }) => answer === i)
    );
    const second = NAMES[1].toLowerCase();
    const late = games.every((game) => players.labels[moverOf(match, game, 0)] === second);
    if (late && players.inQuestion && !chosen && games.length > 10) {
      sample.until(0).fail(
        `${NAMES[1]} is player 2, but went first in every game. Player 1 starts.`,
      );
    }
    return reportShortest(games.flatMap((game): Suspicion[] => {
      const movers = questionsOf(game).map(players.mover);
      const pick = movers.findIndex((mover, i) =>
        i > (players.inQuestion ? 0 : 1) && mover !== null && mover === movers[i - 1]
      );
      const story = `${
        nameOf(players, movers[pick] ?? 0)
      } was asked twice in a row. The players must take turns.`;
      return pick < 0 ? [] : [{ dialogue: game.played.until(pick), story }];
    }));
  }
  const only = onlyPlayer(questionsOf(games[0]).slice(1));
  if (only) {
    games[0].played.until(2).fail(
      `After the first, every pick was asked of ${only}. The players must take turns.`,
    );
  }
  games[0].played.until(3).review("Can the two players tell whose turn it is?");
}

export function judgeBeanWinner(match: TwoPlayer): void {
  if (!match.players && onlyPlayer(questionsOf(match.games[0]).slice(1))) {
    match.sample.until(3).review(
      "The players do not take turns. Would the right one win if they did?",
    );
  }
  const naming = namingOf(match);
  const endings = finished(match).map((game): Ending => {
    const last = game.picks.length;
    const asked = last > 1 ? match.players?.mover(game.played.replies[last - 1].output) : null;
    const winner = asked ?? moverOf(match, game, last - 1);
    const text = match.prompts.news(game.played.replies[last].output);
    return {
      dialogue: game.played.until(last),
      text,
      winner,
      reason: `${naming.names[winner]} took the last bean`,
    };
  });
  judgeEndings(endings, naming, true);
}
