/** Tries one kind of illegal move in several games, and judges what came of it. */

import { review } from "../check.ts";
import type { Game, Match } from "./match.ts";
import {
  type Incident,
  matches,
  playMove,
  randomMoves,
  reportShortest,
  type Strategy,
} from "./survey.ts";
import { attempt, type Foul, type Recovery, type Trial } from "./trial.ts";

/** A foul that suits the position, if there is one. `variant` counts the trials. */
export interface FoulPlay {
  (match: Match, variant: number): Foul | null;
  /** Legal moves that lead to such a position, where chance would be slow to. */
  lead?: Strategy;
}

/**
 * Tries a foul in several games, by either player, until it goes wrong. Each trial's game can be
 * played on until the next trial is asked for.
 */
export async function* trialsOf(
  game: Game,
  name: string,
  play: FoulPlay,
  count: number,
): AsyncGenerator<Trial> {
  let done = 0;
  const strategy = play.lead ?? randomMoves(game.context.random(name), 1);
  const recoveries: Recovery[] = ["as-asked", "other-way", "enter-first"];
  let doubted: Trial[] = [];
  for await (const match of matches(game, name, 12 * count)) {
    // The first trial is on the first move, for the shortest story. Later ones go to each player.
    const wait = done % 3;
    let foul: Foul | null = null;
    for (let moves = 0; moves < wait + 12; moves++) {
      foul = moves >= wait ? play(match, done) : null;
      if (foul || await playMove(match, strategy(match))) break;
    }
    const trial = foul && await attempt(match, foul, recoveries[doubted.length]);
    if (!trial) continue;
    // What went wrong only at the next move may be our way of typing it: try the other ways.
    const later = trial.problem?.includes("legal move") ?? trial.outcome !== "refused";
    if (later && doubted.push(trial) < recoveries.length) continue;
    const settles = trial.outcome === "refused" || (doubted[0]?.outcome === "misheard" && !later);
    const result = settles ? trial : doubted[0] ?? trial;
    doubted = [];
    yield result;
    if (result.problem || ++done >= count) return;
  }
}

/** Tries a foul, and judges the trials. `rule` tells a beginner why it must be refused. */
export async function expectRefused(
  game: Game,
  rule: string,
  play: FoulPlay,
  count = 6,
): Promise<Trial[]> {
  const trials = await Array.fromAsync(trialsOf(game, rule, play, count));
  judgeTrials(trials, rule);
  return trials;
}

/** Fails if a foul was not refused, and passes if fouls were seen to be. */
function judgeTrials(trials: Trial[], rule: string): void {
  reportShortest(
    trials.flatMap(({ match, story, problem }): Incident[] =>
      problem
        ? [{
          dialogue: match.conversation,
          message: `${story} must be refused, but ${problem}. ${rule}`,
          certain: true,
        }]
        : []
    ),
  );

  if (trials.length === 0) {
    review(`No game came to a position in which to try this. ${rule} Is it so?`);
  }
  const unclear = trials.find(({ outcome }) => outcome !== "refused");
  unclear?.match.conversation.review(
    `${unclear.story} must be refused, and the referee could not get the game going again. Can you?`,
  );
}
