/** The checks that games of coins and of piles make in the same way. */

import { type Check, check } from "../check.ts";
import type { Context } from "../context.ts";
import { judgeEnd, judgeMoves, judgeTurns, judgeWinner } from "./fair_play.ts";
import {
  allTrials,
  breakdowns,
  type Choose,
  EARLY,
  type IllegalKind,
  judgeTrials,
  stopsOf,
  trialsOf,
  type Tried,
} from "./illegal_play.ts";
import { judgeKeptTurns, judgeNoTurn, type Turns, watchTurns } from "./lost_turns.ts";
import type { Survey } from "./survey.ts";
import { reportShortest } from "./suspicion.ts";
import { charging } from "./unplayable.ts";

export interface CommonChecks {
  moves(title: string, weight: number): Check;
  alternates(weight: number): Check;
  samePlayerAgain(weight: number): Check;
  keepsAsking(weight: number): Check;
  ends(title: string, weight: number): Check;
  winner(title: string, weight: number, options: { mustName: boolean }): Check;
  refuses(id: string, title: string, weight: number, kind: IllegalKind): Check;
}

/** Tries several times over the kinds that are refused once: the others have failed their own. */
async function judgePersistence(survey: Survey, turns: Turns, broken: Tried[]): Promise<void> {
  const rule = "Use a loop that asks until the move is legal.";
  if (broken.length > 0) {
    await judgeTrials(survey, broken.map((one) => ({ ...one, kin: [] })), rule);
  }
  const kinds = [...turns.keys()].filter(({ isIdle }) => !isIdle);
  const refused = kinds.filter((kind) => {
    const { trials } = turns.get(kind)!;
    return trials[0]?.outcome === "refused" && !trials.some(({ problem }) => problem);
  });
  for (const kind of (refused.length > 0 ? refused : kinds).slice(0, 3)) {
    const choose: Choose = (match, variant) => {
      const once = kind.choose(match, variant);
      return once && { ...once, times: 4 };
    };
    const trials = await Array.fromAsync(trialsOf(survey, { rule, choose }, EARLY.slice(0, 1)));
    await judgeTrials(survey, trials, rule);
  }
}

/**
 * `moves` are the kinds of illegal move that are typed as a move is, and `typos` the other kinds
 * after which the turn is watched.
 */
export function commonChecks(
  play: (context: Context) => Promise<Survey>,
  moves: IllegalKind[],
  typos: IllegalKind[] = [],
): CommonChecks {
  const watchAll = async (context: Context): Promise<Turns> => {
    const turns: Turns = new Map();
    for (const kind of [...moves, ...typos]) {
      turns.set(kind, await watchTurns(await context.once(play), kind));
    }
    return turns;
  };
  const watched = ({ game }: Survey): Promise<Turns> => game.context.once(watchAll);
  const judging =
    (judge: (survey: Survey) => void | Promise<void>): Check["run"] => async (context) =>
      await judge(await context.once(play));
  return {
    moves: (title, weight) => check("legal-moves", title, weight, charging(judging(judgeMoves))),
    alternates: (weight) =>
      check("alternates", "Lets the players take turns", weight, judging(judgeTurns)),
    samePlayerAgain: (weight) =>
      check(
        "same-player-again",
        "Lets the same player try again after an illegal move",
        weight,
        judging(async (survey) => judgeKeptTurns(await watched(survey))),
      ),
    keepsAsking: (weight) =>
      check(
        "keeps-asking",
        "Refuses an illegal move however often it is tried",
        weight,
        judging(async (survey) =>
          judgePersistence(survey, await watched(survey), breakdowns(await stopsOf(survey, moves)))
        ),
      ),
    ends: (title, weight) => check("ends", title, weight, judging(judgeEnd)),
    winner: (title, weight, { mustName }) =>
      check(
        "winner",
        title,
        weight,
        judging(async (survey) => {
          judgeWinner(survey, mustName);
          reportShortest(
            [...(await watched(survey)).values()].flatMap(({ misawarded }) => misawarded),
          );
        }),
      ),
    refuses: (id, title, weight, kind) =>
      check(
        id,
        title,
        weight,
        judging(async (survey) => {
          const turns = await watched(survey);
          const stops = await stopsOf(survey, moves);
          const charged = [
            ...breakdowns(stops),
            ...stops.slice(0, Math.max(0, moves.indexOf(kind))).flat(),
          ];
          await judgeTrials(
            survey,
            await allTrials(survey, kind),
            kind.rule,
            charged,
          );
          if (turns.has(kind)) judgeNoTurn(turns, kind);
        }),
      ),
  };
}
