/** Whether an illegal move costs its player the turn, by the next question or by the winner. */

import { review } from "../check.ts";
import { endingOf, namingOf } from "./fair_play.ts";
import { expectRefused, type FoulPlay, trialsOf } from "./foul_play.ts";
import type { Trial } from "./trial.ts";
import type { Game } from "./match.ts";
import { nameOf, opponent } from "../../reading/players.ts";
import { type Incident, playOut, randomMoves, reportShortest, type Survey } from "./survey.ts";
import { upTo } from "./typing.ts";
import { announcement } from "./winner.ts";

export interface TurnEvidence {
  /** Refusals after which the same player was seen to go on. */
  kept: number;
  lost: Incident[];
  trials: Trial[];
}

/** Whether endings can be trusted to show whose turn it was: every ordinary one is right. */
function endingsAreRight({ records, players }: Survey): boolean {
  const games = records.filter(({ outcome }) => outcome === "ended").map(({ match }) => match);
  if (games.length === 0) return false;
  const naming = namingOf(players, games);
  return games.every((match) => announcement(endingOf(match, players, naming), naming) === "right");
}

/** What the questions around a refusal show: a sentence if the turn passed, null if they are mute. */
function byQuestions(
  { match, outputs }: Trial,
  { players, records }: Survey,
): string | "kept" | null {
  if (!players || !outputs || (match.outputs.length <= 2 && !players.inQuestion)) return null;
  const alternates = records.every(({ match }) =>
    match.outputs.slice(1, -1).map(players.mover).every((mover, i, all) =>
      mover === null || mover !== all[i - 1]
    )
  );
  const [asked, refusal, next] = [outputs.asked, outputs.refusal, outputs.next].map(players.mover);
  if (!alternates || asked === null || next === null) return null;
  const passed = next === asked || (players.inQuestion && refusal === opponent(asked));
  const [name, other] = [nameOf(players, asked), nameOf(players, opponent(asked))];
  return passed ? `${name} should then move, but the turn passed to ${other}.` : "kept";
}

export async function watchTurns(
  game: Game,
  survey: Survey,
  name: string,
  play: FoulPlay,
): Promise<TurnEvidence> {
  const evidence: TurnEvidence = { kept: 0, lost: [], trials: [] };
  const strategy = randomMoves(game.context.random(name), survey.stride);
  const byEndings = endingsAreRight(survey);
  for await (const trial of trialsOf(game, name, play, 6)) {
    evidence.trials.push(trial);
    if (!trial.outputs) continue;
    const { match } = trial;
    let seen = byQuestions(trial, survey);
    const dialogue = upTo(match.conversation, match.conversation.typed.length);
    const lose = (sentence: string, proof = dialogue): number =>
      evidence.lost.push({
        dialogue: proof,
        message: `${trial.story} is illegal. ${sentence}`,
        certain: true,
      });
    if (seen !== null && seen !== "kept") {
      lose(seen);
      break;
    }
    if (byEndings && (await playOut(match, strategy)).outcome === "ended") {
      const naming = namingOf(survey.players, [match]);
      const ending = endingOf(match, survey.players, naming);
      const said = announcement(ending, naming);
      if (said === "right") seen = "kept";
      if (said === "wrong") {
        const winner = naming.names[ending.winner];
        lose(
          `It should not count as a turn. Later ${ending.reason}, so ${winner} wins, but the program named the other player.`,
          match.conversation,
        );
        break;
      }
    }
    if (seen === "kept") evidence.kept++;
  }
  return evidence;
}

/** Passes when players were seen to keep their turn after every kind of illegal move. */
export function judgeKeptTurns(all: TurnEvidence[]): void {
  reportShortest(all.flatMap(({ lost }) => lost));
  if (all.some(({ kept }) => kept > 0)) return;
  const transcript = all.flatMap(({ trials }) => trials)[0]?.match.conversation.transcript ?? [];
  review("After an illegal move, does the same player move again?", { transcript });
}

/**
 * A move of 0 leaves the board as it was even when it is accepted. The sign is that the turn passes
 * for it, and not for other illegal moves.
 */
export async function expectZeroRefused(
  game: Game,
  survey: Survey,
  rule: string,
  zero: FoulPlay,
  others: TurnEvidence[],
): Promise<void> {
  const [{ outputs, match }] = await expectRefused(game, rule, zero, 3);
  const { kept, lost } = await watchTurns(game, survey, "zero", zero);
  const alwaysLost = others.some(({ lost }) => lost.length > 0) &&
    others.every(({ kept }) => kept === 0);
  const complains = outputs !== undefined &&
    (game.dialect.read(outputs.refusal) === null ||
      /\p{L}/u.test(game.dialect.prompts.news(outputs.refusal)));
  if (!(alwaysLost && complains)) {
    reportShortest(
      lost.map((incident) => ({ ...incident, message: `${incident.message} ${rule}` })),
    );
  }
  if (kept === 0 && !complains) {
    match.conversation.review("Was the move of 0 refused, or did it count as a turn?");
  }
}
