/** Games of one-pile Nim between two people, with legal picks only. */

import { review } from "../../check.ts";
import { describeStop, seeds } from "../../dialogue.ts";
import { mentionsOf, soundsFinal } from "../../../reading/endings.ts";
import {
  findPlayers,
  firstMover,
  nameOf,
  NAMES,
  onlyPlayer,
  opponent,
  type Player,
  type Players,
} from "../../../reading/players.ts";
import { type Incident, reportShortest } from "../survey.ts";
import { type Played, playScripts } from "../typing.ts";
import { type Ending, judgeEndings, type Naming } from "../winner.ts";
import { counted, numbersOf, skeleton, wordsOf } from "../../../reading/text.ts";
import { type Counter, findCounter } from "../../../reading/counter.ts";
import { BEANS, untilOver, type Way } from "./learn.ts";

export interface Plan {
  beans: number;
  picks: number[];
}

export interface BeanGame extends Plan {
  played: Played;
  /** How many picks were answered as the rules say. */
  sound: number;
  fault?: Incident & { kind: "pick" | "end" };
}

export interface Duel extends Way {
  counter: Counter | null;
  players: Players | null;
  games: BeanGame[];
}

const sum = (picks: number[]): number => picks.reduce((a, b) => a + b, 0);
const outputsOf = ({ played, sound, fault }: BeanGame): string[] =>
  played.replies.slice(0, fault ? sound + 1 : sound).map(({ output }) => output);

/** Plays plans with the same number of beans. Null for a number that the program will not start with. */
export async function playPlans(
  way: Way,
  purpose: string,
  beans: number,
  plans: number[][],
): Promise<Played[] | null> {
  const nextSeed = seeds(way.context, `${purpose} ${beans}`);
  const opening = way.opening.map((answer) => answer === String(BEANS) ? String(beans) : answer);
  const played = await playScripts(
    way.context,
    opening,
    plans.map((picks) => ({ seed: nextSeed(), answers: picks.map(String) })),
  );
  const [{ output, stop }] = played[0].replies;
  return beans === BEANS || (stop.kind === "waiting" && way.prompts.likeness(output) >= 0.6)
    ? played
    : null;
}

function judgeGame(
  { prompts }: Way,
  counter: Counter | null,
  plan: Plan,
  played: Played,
  onesEnd: boolean,
): BeanGame {
  for (const [index, pick] of plan.picks.entries()) {
    const [reply, left] = [
      played.replies[index + 1],
      plan.beans - sum(plan.picks.slice(0, index + 1)),
    ];
    const fault = (kind: "pick" | "end", what: string, certain = true): BeanGame => {
      const message = `With ${counted(left + pick, "bean")} left, a pick of ${pick} ${what}`;
      return {
        ...plan,
        played,
        sound: index,
        fault: { kind, dialogue: played.until(index + 1), message, certain },
      };
    };
    if (reply.stop.kind !== "waiting" && reply.stop.kind !== "exited") {
      return fault(
        left === 0 ? "end" : "pick",
        `is legal, but the program ${describeStop(reply.stop)}.`,
      );
    }
    const shown = counter?.written ? counter.read(reply.output) : [];
    // With no count to read, picks of 1 that end the game rightly put the blame on larger ones.
    const blame = shown.includes(left) || !onesEnd || (counter?.written && left > 0)
      ? "end"
      : "pick";
    if (left === 0) {
      const anew = soundsFinal(prompts.news(reply.output)) &&
        numbersOf(reply.output).includes(plan.beans) && plan.beans > 3;
      if (prompts.isOver(reply) || !prompts.asks(reply.output) || anew) break;
      return fault(blame, "takes the last bean, but the program asked for another pick.");
    }
    if (prompts.isOver(reply)) {
      const forced = left === 1 &&
        /\b(?:only|must|has to|forced|automatic)/i.test(prompts.news(reply.output));
      return fault(blame, `leaves ${left}, but the program ended the game.`, !forced);
    }
    if (shown.length > 0 && !shown.includes(left) && left > 1) {
      return fault("pick", `should leave ${left}, but the program shows ${shown[0]}.`);
    }
  }
  return { ...plan, played, sound: plan.picks.length };
}

/** Small games first, for short stories. Between them each player makes each pick, and ends on it. */
function plans(way: Way): Plan[] {
  const random = way.context.random("picks");
  const randomly = (beans: number, last: number): Plan => {
    const picks = [last];
    while (sum(picks) < beans) {
      picks.unshift(Math.min(beans - sum(picks), 1 + Math.floor(random() * 3)));
    }
    return { beans, picks };
  };
  const endings = [[1, 3, 3], [2, 3, 2], [3, 3, 1], [1, 2, 1, 3], [3, 1, 1, 2], [1, 3, 2, 1]];
  return [
    ...endings.map((picks) => ({ beans: 7, picks })),
    { beans: 3, picks: [3] },
    ...[12, 12, 30].map((beans, i) => randomly(beans, i + 1)),
    ...[[3, 3, 3, 3, 3, 3, 3], [2, 2, 3, 3, 1, 1, 3, 3, 1, 2]].map((picks) => ({
      beans: BEANS,
      picks,
    })),
    randomly(BEANS, 1),
  ];
}

/** Plays legal games, and learns from them how the program shows the count and the players. */
export async function playDuels(way: Way): Promise<Duel> {
  const { over, picks } = untilOver(way.sample, way.prompts);
  const early = way.sample.replies.slice(0, Math.min(picks, 15)).map(({ output }) => output);
  const counter = findCounter(
    early,
    (counts) =>
      counts.every((count, pick) => count === BEANS - pick || (pick === 0 && count === null)),
  );
  const onesEnd = over && picks === BEANS;
  const games = [
    judgeGame(way, counter, { beans: BEANS, picks: Array(BEANS).fill(1) }, way.sample, false),
  ];
  for (const [beans, alike] of Map.groupBy(plans(way), ({ beans }) => beans)) {
    const played = await playPlans(way, "duel", beans, alike.map(({ picks }) => picks));
    games.push(...played?.map((one, i) => judgeGame(way, counter, alike[i], one, onesEnd)) ?? []);
  }
  return { ...way, counter, games, players: findPlayers(games.map(outputsOf)) };
}

const faults = ({ games }: Duel, kind: "pick" | "end"): Incident[] =>
  games.flatMap(({ fault }) => fault?.kind === kind ? [fault] : []);

function finished(duel: Duel): BeanGame[] {
  const games = duel.games.filter(({ fault }) => !fault);
  if (games.length > 0) return games;
  review("No game came to its proper end, so this could not be tried. Would it work otherwise?", {
    transcript: duel.games[1]?.played.until(99).transcript,
  });
}

export function judgePicks(duel: Duel): void {
  reportShortest(faults(duel, "pick"));
  if (!duel.counter?.written) finished(duel);
}

export function judgeLastBean(duel: Duel): void {
  reportShortest(faults(duel, "end"));
  finished(duel);
}

export function judgeCount({ counter, sample }: Duel): void {
  if (counter) return;
  const outputs = sample.replies.slice(1, 8).map(({ output }) => output);
  const wrong = outputs.findIndex((output, pick) => !numbersOf(output).includes(BEANS - 1 - pick));
  if (wrong < 0) return;
  const dialogue = sample.until(wrong + 1);
  const story = `After ${counted(wrong + 1, "pick")} of 1 there are ${
    BEANS - 1 - wrong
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

const mentions = (output: string, player: Player): boolean =>
  wordsOf(output).includes(NAMES[player].toLowerCase());

export function namingOfDuel({ players, games }: Duel): Naming {
  const byName = games.some(({ played }) =>
    played.replies.slice(1).some(({ output }) => mentions(output, 0) || mentions(output, 1))
  );
  const named = {
    labels: NAMES.map((name) => name.toLowerCase()) as [string, string],
    title: null,
  };
  const called = byName ? named : players ?? named;
  const [own, numbered] = [mentionsOf(called), mentionsOf({ labels: ["1", "2"], title: "player" })];
  return {
    mentions: byName ? [`${own[0]}|${numbered[0]}`, `${own[1]}|${numbered[1]}`] : own,
    names: [nameOf(called, 0), nameOf(called, 1)],
    lastMoveWins: true,
  };
}

const moverOf = (duel: Duel, game: BeanGame, pick: number): Player => {
  const first = firstMover(duel.players, outputsOf(game));
  return pick % 2 === 0 ? first : opponent(first);
};

export function judgeNames(duel: Duel): void {
  const [game] = duel.games;
  if (!NAMES.every((name) => duel.opening.includes(name))) {
    game.played.until(0).fail(
      "The program did not ask for both players' names. It should, and then call them by name.",
    );
  }
  for (const [pick, output] of outputsOf(game).slice(0, 6).entries()) {
    const player = moverOf(duel, game, pick);
    if (mentions(output, player) || (duel.players === null && mentions(output, opponent(player)))) {
      continue;
    }
    game.played.until(pick).fail(
      `It is ${NAMES[player]}'s turn, but the program does not call them by name.`,
    );
  }
}

export function judgeAlternation(duel: Duel): void {
  const { players, games, opening, run } = duel;
  if (players) {
    const chosen = opening.some((answer, i) =>
      /^\w?$/.test(answer) && /first|start|begin/i.test(run.steps[i].output)
    );
    const second = NAMES[1].toLowerCase();
    const late = games.every((game) => players.labels[moverOf(duel, game, 0)] === second);
    if (late && players.inQuestion && !chosen && games.length > 10) {
      games[0].played.until(0).fail(
        `${NAMES[1]} is player 2, but went first in every game. Player 1 starts.`,
      );
    }
    return reportShortest(games.flatMap((game): Incident[] => {
      const movers = outputsOf(game).map(players.mover);
      const pick = movers.findIndex((mover, i) =>
        i > (players.inQuestion ? 0 : 1) && mover !== null && mover === movers[i - 1]
      );
      const message = `${
        nameOf(players, movers[pick] ?? 0)
      } was asked twice in a row. The players must take turns.`;
      return pick < 0 ? [] : [{ dialogue: game.played.until(pick), message, certain: true }];
    }));
  }
  const only = onlyPlayer(outputsOf(games[0]).slice(1));
  if (only) {
    games[0].played.until(2).fail(`Every pick was asked of ${only}. The players must take turns.`);
  }
  games[0].played.until(3).review("Can the two players tell whose turn it is?");
}

export function judgeBeanWinner(duel: Duel): void {
  const naming = namingOfDuel(duel);
  const endings = finished(duel).map((game): Ending => {
    const last = game.picks.length;
    const asked = last > 1 ? duel.players?.mover(game.played.replies[last - 1].output) : null;
    const winner = asked ?? moverOf(duel, game, last - 1);
    const text = duel.prompts.news(game.played.replies[last].output);
    return {
      dialogue: game.played.until(last),
      text,
      winner,
      reason: `${naming.names[winner]} took the last bean`,
    };
  });
  judgeEndings(endings, naming, true);
}
