/** Tries each kind of illegal move, and decides which check each fault costs. */

import { isRunaway } from "../../../runners/runner.ts";
import { learnAsides } from "../play/asides.ts";
import type { Outcome } from "../play/departure.ts";
import { illegalAt, illegalMovesOf, TYPOS } from "../play/illegal_moves.ts";
import { reportShortest } from "../play/stories.ts";
import { type Survey, untried } from "../play/survey.ts";
import { type Trial, tryIllegal } from "../play/trials.ts";

/** The trials of every kind, in the order in which a fault that several share is charged. */
export interface Refusals {
  survey: Survey;
  trials: Trial[];
}

export const had = (...outcomes: Outcome[]) => ({ outcome }: Trial) => outcomes.includes(outcome);
export const report = (trials: Trial[]): void => reportShortest(trials.map((t) => t.suspicion));
const isFault = had("accepted", "stopped");
const endsEarly = ({ suspicion }: Trial) => suspicion?.dialogue.ended;
const hasRunAway = ({ suspicion }: Trial) => suspicion && isRunaway(suspicion.dialogue.stop);

/** The kinds of which a huge number is only a larger case. */
const OUT_OF_RANGE = /words|right|negative|too-many|unknown|off-the/;

async function tryKind(survey: Survey, kind: string): Promise<Trial[]> {
  const [{ format, matches: [{ opening }] }, trials] = [survey, [] as Trial[]];
  for (const illegal of illegalMovesOf(survey, kind)) {
    if (!trials.some(hasRunAway)) trials.push(await tryIllegal(survey, illegal));
  }
  // A refusal may bring a pause that no legal move does.
  const puzzling = trials.filter(had("accepted", "unclear", "upset")).slice(0, 3);
  const runs = puzzling.map(({ suspicion }) => suspicion!.dialogue);
  if (await learnAsides(format, runs, opening.length)) return tryKind(survey, kind);
  const isLost = trials.some(had("lost-turn"));
  // Where a turn is lost, a game that then ends a move early is the same fault.
  for (const trial of isLost ? trials.filter(had("accepted", "stopped", "unclear")) : []) {
    if (!survey.prompts.isOver(trial.suspicion!.dialogue)) continue;
    const isLater = trial.refusal.stop.kind === "waiting";
    if (trial.outcome === "stopped" ? isLater : format.reader?.marks) trial.outcome = "upset";
  }
  // Where some were made, so were those that only seemed to cost a turn.
  const isMade = trials.some(({ outcome, isStuck }) => outcome === "accepted" && !isStuck);
  for (const trial of isMade ? trials.filter(had("lost-turn", "upset")) : []) {
    trial.outcome = "accepted";
  }
  return trials;
}

export async function tryKinds(survey: Survey, kinds: string[]): Promise<Refusals> {
  const trials: Trial[] = [];
  for (const kind of kinds) {
    if (kind === "huge-numbers" && trials.some(hasRunAway)) continue;
    trials.push(...await tryKind(survey, kind));
  }
  return { survey, trials };
}

/** What went wrong, as far as it tells one fault from another: for a crash, its line. */
function causeOf({ outcome, suspicion }: Trial): string {
  if (outcome !== "stopped") return outcome;
  const { stop } = suspicion!.dialogue;
  if (stop.kind === "crashed") return JSON.stringify(stop.place);
  return isRunaway(stop) ? "runaway" : stop.kind;
}

/** Whether three kinds stop the program alike. Its way of asking again is then at fault. */
function isBreakdown(trials: Trial[], trial: Trial): boolean {
  const alike = trials.filter((other) => other.move && causeOf(other) === causeOf(trial));
  return trial.outcome === "stopped" && new Set(alike.map(({ kind }) => kind)).size >= 3;
}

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
  // A grid shows that no move was made, so only a kind that is at times refused has slipped by.
  const isGrid = trials[0]?.survey.format.reader?.marks !== undefined;
  const others = trials.filter((trial) => (trial.kind === kind) === isGrid && !trial.isIdle)
    .filter((trial) => !had("accepted", "stopped", "unclear")(trial));
  return lost.every(({ complains }) => complains)
    ? lost.every(({ isIdle }) => isIdle) && !others.some(had("lost-turn"))
    : others.some(({ complains, isKept }) => complains || isKept);
}

export function judgeKind(kind: string, { survey, trials }: Refusals): void {
  const all = trials.filter((trial) => trial.kind === kind);
  const own = all.filter((trial) => !isChargedElsewhere(trials, trial));
  // With a stuck coin no legal move need follow, so only a fault says anything.
  const isAlwaysStuck = all.every(({ isStuck }) => isStuck);
  const telling = own.filter(({ isStuck, isLenient }) => (isAlwaysStuck || !isStuck) && !isLenient);
  const lost = isTakenForTurn(trials, kind) ? own.filter(had("lost-turn")) : [];
  report([...own.filter(isFault), ...telling.filter(had("trapped", "unclear")), ...lost]);
  if (telling.length === 0) untried(survey, all.find(({ suspicion }) => suspicion)?.suspicion);
  const isQuiet = (one: Trial) => one.isIdle && !one.isKept && !one.complains && !one.suspicion;
  if (!telling.every(isQuiet) || survey.rounds) return;
  const [{ refusal, words }] = telling;
  refusal.dialogue().review(`"${words.join(" ")}" changes nothing. Is it refused, or a turn?`);
}

/** Passes when players were seen to keep their turn after a refusal. */
export function judgeKeptTurns({ survey, trials }: Refusals): void {
  const lost = trials.filter(had("lost-turn")).filter(({ kind }) => !isTakenForTurn(trials, kind));
  report([...trials.filter(had("upset")), ...lost]);
  const trap = trials.filter(had("trapped"))
    .find((trial) => trials.some(({ kind, isStuck }) => kind === trial.kind && !isStuck))
    ?.suspicion;
  trap?.dialogue.review(`${trap.story} Can the player choose another?`);
  const refused = trials.find(had("refused"));
  if (trials.some((one) => one.isKept) || trials.some(had("misawarded"))) return;
  if (!refused) untried(survey, trials.find(isFault)?.suspicion);
  if (!survey.rounds) refused.refusal.dialogue().review("Does the same player now move again?");
}

/** Whether it was refused, and the whole move then asked for again. */
const isWhole = (trial: Trial): boolean =>
  trial.outcome === "refused" && trial.again === trial.once;

/** Tries several times over, and in pairs, the kinds that are refused once. */
export async function judgePersistence({ survey, trials }: Refusals): Promise<void> {
  report(trials.filter((trial) => isBreakdown(trials, trial)));
  const moves = trials.filter(({ move, isStuck }) => move && !isStuck);
  const kinds = [...Map.groupBy(moves, ({ kind }) => kind).values()];
  const [fair, repeated] = [kinds.filter((some) => some.every(had("refused"))), [] as Trial[]];
  const paired = new Set<string>();
  for (const [once] of fair.length > 0 ? fair : kinds.filter((some) => !some.some(isFault))) {
    const { again, words, match, at } = once;
    if (!again || repeated.some(isFault)) continue;
    for (const times of [1, words.length > 1 ? 3 : 11]) {
      repeated.push(await tryIllegal(survey, { ...once, later: Array(times).fill(again).flat() }));
    }
    // One loop for each rule, one after the other, lets the second kind of mistake through.
    for (const [{ kind }] of isWhole(once) ? fair.filter(([one]) => one !== once) : []) {
      const other = illegalAt(survey, kind, match, at).find(({ isStuck }) => !isStuck);
      if (!other || paired.has(`${kind} ${once.kind}`)) continue;
      paired.add(`${once.kind} ${kind}`);
      const alone = await tryIllegal(survey, other);
      for (const [first, second] of isWhole(alone) ? [[once, alone], [alone, once]] : []) {
        repeated.push(await tryIllegal(survey, { ...second, earlier: first.once }));
      }
    }
  }
  // A turn that is lost at the first mistake has cost its own check.
  const own = repeated.filter((trial) => fair[0] || isFault(trial) && !endsEarly(trial));
  report(own.filter(had("accepted", "stopped", "lost-turn", "upset")));
  if (repeated.some(had("refused", "lost-turn", "misawarded", "upset"))) return;
  report(repeated.filter(had("unclear")));
  untried(survey, trials.find(isFault)?.suspicion);
}

/** All of it as one check. */
export async function judgeRefusals(refusals: Refusals): Promise<void> {
  report(refusals.trials.filter(had("accepted", "stopped", "lost-turn", "upset", "misawarded")));
  await judgePersistence(refusals);
}
