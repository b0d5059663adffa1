/** Whether an illegal move costs its player the turn, by the next question or by the winner. */

import { nameOf, opponent } from "../../reading/players.ts";
import { hasLetter } from "../../reading/text.ts";
import { review } from "../check.ts";
import { endingOf, namingOf } from "./fair_play.ts";
import {
  allTrials,
  EARLY,
  type IllegalKind,
  isTrappedByStuckCoin,
  trialsOf,
  type Tried,
} from "./illegal_play.ts";
import { fromTheLeft, playOut, type Survey } from "./survey.ts";
import { reportShortest, type Suspicion } from "./suspicion.ts";
import type { Trial } from "./trial.ts";
import { announcement } from "./winner.ts";

export interface TurnEvidence {
  /** Refusals after which the same player was seen to go on. */
  kept: number;
  lost: Suspicion[];
  /** Games in which the questions stayed right, and the winner did not. */
  misawarded: Suspicion[];
  /** Whether the program says anything, or shows no board, when it is given such a move. */
  complains: boolean;
  trials: Tried[];
}

/** Whether endings can be trusted to show whose turn it was: every ordinary one is right. */
function endingsAreRight({ records, players }: Survey): boolean {
  const games = records.filter(({ outcome }) => outcome === "ended").map(({ match }) => match);
  if (games.length === 0) return false;
  const naming = namingOf(players, games);
  return games.every((match) => announcement(endingOf(match, players, naming), naming) === "right");
}

/** Whether the players take turns in games with no illegal move. */
const alternates = ({ players, records }: Survey): boolean =>
  records.every(({ match }) =>
    match.outputs.slice(1, -1).map(players!.mover).every((mover, i, all) =>
      mover === null || mover !== all[i - 1]
    )
  );

/** What the questions around a refusal show: a sentence if turns went wrong, null if nothing. */
function byQuestions({ match, outputs }: Trial, survey: Survey): string | "kept" | null {
  const { players } = survey;
  if (!players || !outputs || (match.outputs.length <= 2 && !players.inQuestion)) return null;
  const [asked, refusal, next] = [outputs.asked, outputs.refusal, outputs.next].map(players.mover);
  if (asked === null || next === null) return null;
  const [name, other] = [nameOf(players, asked), nameOf(players, opponent(asked))];
  // Only in the usual question is a word known to stand for a player.
  const isUsual = survey.game.format.prompts.likeness(outputs.refusal) >= 0.6;
  if (players.inQuestion && isUsual && refusal === opponent(asked)) {
    return `${name} should then move, but the turn passed to ${other}.`;
  }
  if (next !== asked) return "kept";
  return `${name} should then move, and the other player next. But after the legal move that ` +
    `followed, the program asked ${name} again.`;
}

/** Looks at the questions around each refusal, and at the winner of a game that has one. */
export async function watchTurns(survey: Survey, kind: IllegalKind): Promise<TurnEvidence> {
  const trials = await allTrials(survey, kind);
  const { format } = survey.game;
  const complains = ({ outputs }: Trial): boolean => {
    // What a program prints for a coin or pile that it does not have is no complaint.
    const reply = outputs?.refusal.replace(/NaN|undefined|null/g, "");
    return reply !== undefined &&
      (format.read(reply) === null || hasLetter(format.prompts.news(reply)));
  };
  const evidence: TurnEvidence = {
    kept: 0,
    lost: [],
    misawarded: [],
    complains: trials.some(complains),
    trials,
  };
  for (const trial of survey.players && alternates(survey) ? trials : []) {
    const seen = byQuestions(trial, survey);
    const { dialogue, story, proof } = trial;
    if (seen === "kept") evidence.kept++;
    if (seen === "kept" || seen === null) continue;
    evidence.lost.push({ dialogue, story: `${story} is illegal. ${seen}`, ...proof });
    evidence.complains &&= complains(trial);
  }
  const isRefused = trials.some(({ outputs }) => outputs);
  if (evidence.lost.length > 0 || !isRefused || !endingsAreRight(survey)) return evidence;
  const isAskedRightly = evidence.kept > 0;
  const moments = kind.isLate ? trials.map(({ moment }) => moment) : EARLY;
  for await (const trial of trialsOf(survey, kind, moments.slice(0, isAskedRightly ? 1 : 6))) {
    const { match, story, proof, outputs } = trial;
    if (!outputs || (await playOut(match, fromTheLeft(survey.stride))).outcome !== "ended") {
      continue;
    }
    const naming = namingOf(survey.players, [match]);
    const ending = endingOf(match, survey.players, naming);
    const said = announcement(ending, naming);
    if (said === "right") evidence.kept++;
    if (said !== "wrong") continue;
    (isAskedRightly ? evidence.misawarded : evidence.lost).push({
      dialogue: match.conversation,
      story: `${story} is illegal. It should not count as a turn. Later ${ending.reason}, so ` +
        `${naming.names[ending.winner]} wins, but the program named the other player.`,
      ...proof,
    });
    break;
  }
  return evidence;
}

/** The evidence for each kind of illegal move. */
export type Turns = Map<IllegalKind, TurnEvidence>;

/**
 * Whether a kind's moves are taken for a turn, and not refused. The board stays as it was either
 * way, so the sign is that the turn passes for them as it does not for others.
 */
function isTakenForTurn(turns: Turns, kind: IllegalKind): boolean {
  const { complains } = turns.get(kind)!;
  const others = [...turns].flatMap(([other, evidence]) =>
    other === kind || other.isIdle ? [] : [evidence]
  );
  return complains
    ? kind.isIdle === true && others.every(({ lost }) => lost.length === 0)
    : others.some((other) => other.complains || other.kept > 0);
}

/** Fails if moves of this kind count as a turn. */
export function judgeNoTurn(turns: Turns, kind: IllegalKind): void {
  const { kept, lost, complains, trials } = turns.get(kind)!;
  if (isTakenForTurn(turns, kind)) {
    reportShortest(lost.map((one) => ({ ...one, story: `${one.story} ${kind.rule}` })));
  }
  if (kind.isIdle && kept === 0 && !complains && lost.length === 0) {
    trials[0].match.conversation.review("Was that move refused, or did it count as a turn?");
  }
}

/** Passes when players were seen to keep their turn after every kind of refusal. */
export function judgeKeptTurns(turns: Turns): void {
  reportShortest([...turns].flatMap(([kind, { lost }]) => isTakenForTurn(turns, kind) ? [] : lost));
  const all = [...turns.values()];
  const trap = all.flatMap(({ trials }) => trials).find(isTrappedByStuckCoin);
  trap?.dialogue.review(
    `${trap.story} is refused, but ${trap.problem}. Can the player choose another coin?`,
  );
  if (all.some(({ kept }) => kept > 0)) return;
  const transcript = all.flatMap(({ trials }) => trials)[0]?.match.conversation.transcript ?? [];
  review("After an illegal move, does the same player move again?", { transcript });
}
