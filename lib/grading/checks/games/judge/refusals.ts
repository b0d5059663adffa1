/** Tries each kind of illegal move, and decides which check each fault costs. */

import { isRunaway } from "../../../runners/runner.ts";
import { learnAsides } from "../play/asides.ts";

import { illegalAt, illegalMovesOf, TYPOS } from "../play/illegal_moves.ts";
import { type Survey, untried } from "../play/survey.ts";
import { reportShortest } from "../play/suspicion.ts";
import type { Outcome, Trial } from "../play/attempt.ts";
import { tryIllegal } from "../play/trials.ts";

/** The trials of every kind, in the order in which a fault that several share is charged. */
export interface Refusals {
  survey: Survey;
  trials: Trial[];
}

const had = (...outcomes: Outcome[]) => ({ outcome }: Trial): boolean => outcomes.includes(outcome);
const isFault = had("accepted", "stopped");
const hasRunAway = ({ suspicion }: Trial): boolean =>
  suspicion !== undefined && isRunaway(suspicion.dialogue.stop);
const report = (trials: Trial[]): void => reportShortest(trials.map(({ suspicion }) => suspicion!));

/** The kinds of which a huge number is only a larger case. */
const OUT_OF_RANGE = /words|right|negative|too-many|unknown|off-the/;

async function tryKind(survey: Survey, kind: string): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const illegal of illegalMovesOf(survey, kind)) {
    trials.push(await tryIllegal(survey, illegal));
    if (hasRunAway(trials.at(-1)!)) break;
  }
  // A refusal may bring a pause that no legal move does.
  const puzzling = trials.filter(had("accepted", "unclear", "upset")).map(({ suspicion }) =>
    suspicion!.dialogue
  );
  const hasLearnt = await learnAsides(
    survey.format,
    puzzling.slice(0, 3),
    survey.format.starts[0].opening.length,
  );
  if (hasLearnt) return await tryKind(survey, kind);
  // Where some were made, so were those that only seemed to cost a turn.
  const isMade = trials.some(({ outcome, isStuck }) => outcome === "accepted" && !isStuck);
  return trials.map((trial) =>
    isMade && had("lost-turn", "upset")(trial) ? { ...trial, outcome: "accepted" } : trial
  );
}

export async function tryKinds(survey: Survey, kinds: string[]): Promise<Refusals> {
  const trials: Trial[] = [];
  for (const kind of kinds) {
    const isSpent = kind === "huge-numbers" && trials.some(hasRunAway);
    if (!isSpent) trials.push(...await tryKind(survey, kind));
  }
  return { survey, trials };
}

/** What went wrong, as far as it tells one fault from another: for a crash, its line. */
function causeOf({ outcome, suspicion }: Trial): string {
  if (outcome !== "stopped") return outcome;
  const { stop } = suspicion!.dialogue;
  return stop.kind === "crashed"
    ? JSON.stringify(stop.place)
    : isRunaway(stop)
    ? "runaway"
    : stop.kind;
}

/** Whether three kinds stop the program alike. Its way of asking again is then at fault. */
const isBreakdown = (trials: Trial[], trial: Trial): boolean =>
  trial.outcome === "stopped" &&
  new Set(
      trials.filter((other) => other.move && causeOf(other) === causeOf(trial)).map(({ kind }) =>
        kind
      ),
    ).size >= 3;

/** Whether a trial's fault has cost another check. */
function isChargedElsewhere(trials: Trial[], trial: Trial): boolean {
  const { kind, move, isStuck, outcome } = trial;
  return isFault(trial) && (isBreakdown(trials, trial) || trials.some((other, at) => {
    if (other.kind === kind || !isFault(other)) return false;
    if (kind === "huge-numbers" && OUT_OF_RANGE.test(other.kind)) return true;
    if (causeOf(other) !== causeOf(trial)) return false;
    // A minus sign, or a blank, is a word to some programs.
    if (other.kind in TYPOS) return other.kind === "words" && (!move || move.some((n) => n < 0));
    return isStuck ? !other.isStuck : outcome === "stopped" && at < trials.indexOf(trial);
  }));
}

/**
 * Whether a kind's moves are taken for a turn, and not refused. The position stays as it was either
 * way, so the sign is that the turn passes for them as it does not for others.
 */
function isTakenForTurn(trials: Trial[], kind: string): boolean {
  const lost = trials.filter((trial) => trial.kind === kind && trial.outcome === "lost-turn");
  const others = trials.filter((trial) =>
    trial.kind !== kind && !trial.isIdle && !isFault(trial) && trial.outcome !== "unclear"
  );
  return lost.every(({ complains }) => complains)
    ? lost.every(({ isIdle }) => isIdle) && !others.some(had("lost-turn"))
    : others.some(({ complains, isKept }) => complains || isKept);
}

export function judgeKind({ survey, trials }: Refusals, kind: string): void {
  const all = trials.filter((trial) => trial.kind === kind);
  const own = all.filter((trial) => !isChargedElsewhere(trials, trial));
  // With a stuck coin no legal move need follow, so only a fault says anything.
  const isAlwaysStuck = all.every(({ isStuck }) => isStuck);
  const telling = own.filter(({ isStuck, isLenient }) => (isAlwaysStuck || !isStuck) && !isLenient);
  report([
    ...own.filter(isFault),
    ...telling.filter(had("trapped", "unclear")),
    ...isTakenForTurn(trials, kind) ? own.filter(had("lost-turn")) : [],
  ]);
  if (telling.length === 0) untried(survey, all.find(({ suspicion }) => suspicion)?.suspicion);
  if (
    telling.every(({ isIdle, isKept, complains, outcome }) =>
      isIdle && !isKept && !complains && outcome === "refused"
    ) && survey.format.against === "person"
  ) {
    const [{ match, at, words }] = telling;
    match.replies[at].dialogue().review(
      `Here "${words.join(" ")}" changes nothing. Is it refused, or does it count as a turn?`,
    );
  }
}

/** Passes when players were seen to keep their turn after a refusal. */
export function judgeKeptTurns({ survey, trials }: Refusals): void {
  report(
    trials.filter((trial) =>
      trial.outcome === "upset" ||
      trial.outcome === "lost-turn" && !isTakenForTurn(trials, trial.kind)
    ),
  );
  const trap = trials.find((trial) =>
    trial.outcome === "trapped" &&
    trials.some(({ kind, isStuck }) => kind === trial.kind && !isStuck)
  );
  trap?.suspicion?.dialogue.review(`${trap.suspicion.story} Can the player choose another?`);
  const isSolo = survey.format.against === "computer";
  if (
    trials.some(({ isKept, outcome }) =>
      isKept || outcome === "misawarded" || isSolo && outcome === "refused"
    )
  ) return;
  const refused = trials.find(had("refused"));
  refused?.match.replies[refused.at].dialogue().review(
    "After an illegal move, does the same player move again?",
  );
  untried(survey, trials.find(isFault)?.suspicion);
}

export const judgeAwards = ({ trials }: Refusals): void => report(trials.filter(had("misawarded")));

/** Tries several times over, and in pairs, the kinds that are refused once. */
export async function judgePersistence({ survey, trials }: Refusals): Promise<void> {
  report(trials.filter((trial) => isBreakdown(trials, trial)));
  const kinds = [
    ...Map.groupBy(trials.filter(({ move, isStuck }) => move && !isStuck), ({ kind }) => kind)
      .values(),
  ];
  const fair = kinds.filter((some) => some.every(had("refused")));
  const [repeated, pairs] = [[] as Trial[], new Set<string>()];
  for (const [once] of fair.length > 0 ? fair : kinds.filter((some) => !some.some(isFault))) {
    for (const times of once.again ? [1, once.words.length > 1 ? 3 : 11] : []) {
      repeated.push(
        await tryIllegal(survey, once, { later: Array(times).fill(once.again).flat() }),
      );
    }
    // One loop for each rule, one after the other, lets the second kind of mistake through.
    for (const [{ kind }] of once.again && once.words.length === 1 ? fair : []) {
      const [other] = kind === once.kind ? [] : illegalAt(survey, kind, once.match, once.at);
      if (!other) continue;
      for (const [first, second] of [[once, other], [other, once]]) {
        if (pairs.has(`${first.kind} ${second.kind}`)) continue;
        pairs.add(`${first.kind} ${second.kind}`);
        repeated.push(
          await tryIllegal(survey, second, { earlier: first.words }),
        );
      }
    }
    if (repeated.some(isFault)) break;
  }
  // A turn that is lost at the first mistake has cost its own check.
  report(
    repeated.filter(fair.length > 0 ? had("accepted", "stopped", "lost-turn", "upset") : isFault),
  );
  if (repeated.some(had("refused", "lost-turn", "misawarded", "upset"))) return;
  report(repeated.filter(had("unclear")));
  untried(survey, trials.find(isFault)?.suspicion);
}

/** All of it as one check. */
export async function judgeRefusals(refusals: Refusals): Promise<void> {
  report(refusals.trials.filter(had("accepted", "stopped", "lost-turn", "upset", "misawarded")));
  await judgePersistence(refusals);
}
