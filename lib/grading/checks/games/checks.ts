/** The checks that CoinStrip and four-pile Nim make in the same way. */

import { type Check, check } from "../check.ts";
import type { Context } from "../context.ts";
import { judgeEnd, judgeMoves, judgeTurns, judgeWinner } from "./fair_play.ts";
import { expectRefused, type FoulPlay } from "./foul_play.ts";
import { expectZeroRefused, judgeKeptTurns, type TurnEvidence, watchTurns } from "./lost_turns.ts";
import type { Game } from "./match.ts";
import type { Survey } from "./survey.ts";
import { Unplayable } from "./unplayable.ts";

/** What such checks need. Each part is worked out once for a submission. */
export interface GameUnderTest {
  learn(context: Context): Promise<Game>;
  play(context: Context): Promise<Survey>;
  /** Illegal moves of every kind whose acceptance would show on the board. */
  fouls: FoulPlay[];
}

export interface GameChecks {
  moves(title: string, weight: number): Check;
  alternates(weight: number): Check;
  samePlayerAgain(weight: number): Check;
  keepsAsking(weight: number): Check;
  ends(title: string, weight: number): Check;
  winner(title: string, weight: number, options: { mustName: boolean }): Check;
  refuses(id: string, title: string, weight: number, foul: FoulPlay, rule: string): Check;
  /** For a move that would leave the board as it was even if it were accepted. */
  refusesIdle(id: string, title: string, weight: number, foul: FoulPlay, rule: string): Check;
}

export function gameChecks({ learn, play, fouls }: GameUnderTest): GameChecks {
  const watchRefusals = async (context: Context): Promise<TurnEvidence[]> => {
    const [game, games] = [await context.once(learn), await context.once(play)];
    const evidence: TurnEvidence[] = [];
    for (const [index, foul] of fouls.entries()) {
      evidence.push(await watchTurns(game, games, `foul ${index}`, foul));
    }
    return evidence;
  };
  const ofGames = (
    id: string,
    title: string,
    weight: number,
    judge: (games: Survey) => void,
  ): Check => check(id, title, weight, async (context) => judge(await context.once(play)));
  return {
    moves: (title, weight) =>
      check("legal-moves", title, weight, async (context) => {
        try {
          judgeMoves(await context.once(play));
        } catch (verdict) {
          if (verdict instanceof Unplayable) verdict.dialogue.fail(verdict.proof);
          throw verdict;
        }
      }),
    alternates: (weight) =>
      ofGames("alternates", "Lets the players take turns", weight, judgeTurns),
    samePlayerAgain: (weight) =>
      check(
        "same-player-again",
        "Lets the same player try again after an illegal move",
        weight,
        async (context) => {
          judgeKeptTurns(await context.once(watchRefusals));
        },
      ),
    keepsAsking: (weight) =>
      check(
        "keeps-asking",
        "Refuses an illegal move however often it is tried",
        weight,
        async (context) => {
          const [game, evidence] = [await context.once(learn), await context.once(watchRefusals)];
          // A move that is accepted the first time has failed its own check.
          const refused = fouls.filter((_, i) =>
            evidence[i].trials.every(({ outcome }) => outcome === "refused")
          );
          for (const foul of (refused.length > 0 ? refused : fouls).slice(0, 3)) {
            const insist: FoulPlay = (match, variant) => {
              const once = foul(match, variant);
              return once && { ...once, times: 4 };
            };
            await expectRefused(game, "Use a loop that asks until the move is legal.", insist, 1);
          }
        },
      ),
    ends: (title, weight) => ofGames("ends", title, weight, judgeEnd),
    winner: (title, weight, { mustName }) =>
      ofGames("winner", title, weight, (games) => judgeWinner(games, mustName)),
    refuses: (id, title, weight, foul, rule) =>
      check(id, title, weight, async (context) => {
        await expectRefused(await context.once(learn), rule, foul);
      }),
    refusesIdle: (id, title, weight, foul, rule) =>
      check(id, title, weight, async (context) => {
        const [games, others] = [await context.once(play), await context.once(watchRefusals)];
        await expectZeroRefused(await context.once(learn), games, rule, foul, others);
      }),
  };
}
