/** Tries one kind of illegal move early and late in several games, and judges what came of it. */

import { review } from "../check.ts";
import { isRunaway } from "../../runners/runner.ts";
import { type Match, movable } from "./match.ts";
import { fixedRandom } from "./starts.ts";
import { fromTheLeft, matches, playMove, randomMoves, type Survey } from "./survey.ts";
import { reportShortest } from "./suspicion.ts";
import { type IllegalMove, type Trial, tryIllegal } from "./trial.ts";

/** One of a kind of illegal move that suits the position, if any does. `variant` counts from 0. */
export type Choose = (match: Match, variant: number) => (IllegalMove & Kinship) | null;

interface Kinship {
  /** Other kinds that it is one of as well. A fault that they have shown is not charged again. */
  kin?: IllegalKind[];
  /** It is only a larger one of those kinds, and is not tried if they have shown any fault. */
  isLarger?: boolean;
}

export interface IllegalKind {
  /** Tells a beginner why it must be refused. */
  rule: string;
  choose: Choose;
  /** The same with a coin that cannot move at all. */
  stuck?: Choose;
  /** It would leave the board as it was even if it were accepted. */
  isIdle?: boolean;
  /** It can be tried only once some pile is empty. */
  isLate?: boolean;
}

/** When in a game an illegal move is tried. */
export interface Moment {
  /** After so many legal moves, */
  moves: number;
  /** and once so many of the first coins are home, or piles empty; -1 for all but one. */
  spent: number;
  variant: number;
  isStuck?: boolean;
}

/** The first is on the first move, for the shortest story. Later ones go to each player. */
export const EARLY: Moment[] = [0, 1, 2, 0, 1, 2].map((moves, variant) => ({
  moves,
  spent: 0,
  variant,
}));
const LATE: Moment[] = [1, 2, 1, 1, -1, 1].map((spent, variant) => ({ moves: 0, spent, variant }));
const STUCK: Moment[] = [1, 2, 3].map((spent, variant) => ({
  moves: 0,
  spent,
  variant,
  isStuck: true,
}));

export type Tried = Trial & Kinship & { moment: Moment };

async function tryAt(
  { game, stride }: Survey,
  { rule, choose, stuck }: IllegalKind,
  moment: Moment,
): Promise<Tried | null> {
  const { moves, spent, variant, isStuck } = moment;
  const hasFault = (kind: IllegalKind): boolean =>
    game.context.once(trialsMade).get(kind)?.some(({ problem }) => problem) ?? false;
  const purpose = JSON.stringify([rule, moment]);
  const strategy = spent ? fromTheLeft(stride) : randomMoves(fixedRandom(purpose), 1);
  for await (const match of matches(game, fixedRandom(purpose), spent ? 4 : 12)) {
    for (let made = 0, since = 0; since < 12; made++) {
      const { position } = match.board;
      const isTime = made >= moves &&
        movable(game.rules, position)[0] >= (spent < 0 ? position.length - 1 : spent);
      const illegal = isTime && (isStuck ? stuck! : choose)(match, variant);
      if (illegal) {
        if (illegal.isLarger && illegal.kin!.some(hasFault)) return null;
        const trial = await tryIllegal(match, illegal);
        if (trial) return { ...trial, kin: illegal.kin, moment };
      }
      if (illegal || await playMove(match, strategy(match))) break;
      since += Number(isTime);
    }
    if (isRunaway(match.reply.stop)) break;
  }
  return null;
}

/** Tries a kind at each moment. A trial's game can be played on until the next is asked for. */
export async function* trialsOf(
  survey: Survey,
  kind: IllegalKind,
  moments: Moment[],
): AsyncGenerator<Tried> {
  for (const moment of moments) {
    const trial = await tryAt(survey, kind, moment);
    if (trial) yield trial;
    if (trial && isRunaway(trial.match.reply.stop)) return;
  }
}

const trialsMade = (): Map<IllegalKind, Tried[]> => new Map();

/** All the trials of a kind. They are made once, whichever checks need them. */
export async function allTrials(survey: Survey, kind: IllegalKind): Promise<Tried[]> {
  const made = survey.game.context.once(trialsMade);
  const moments = [...kind.isLate ? [] : EARLY, ...LATE, ...kind.stuck ? STUCK : []];
  if (!made.has(kind)) made.set(kind, await Array.fromAsync(trialsOf(survey, kind, moments)));
  return made.get(kind)!;
}

/** What went wrong, as far as it tells one fault from another: for a crash, its line. */
function causeOf({ outcome, match: { reply: { stop } } }: Trial): string {
  if (outcome !== "stopped") return outcome;
  return stop.kind === "crashed"
    ? JSON.stringify(stop.place)
    : isRunaway(stop)
    ? "runaway"
    : stop.kind;
}

/** The trials of each kind in which the program crashed, ran away or ended. */
export async function stopsOf(survey: Survey, kinds: IllegalKind[]): Promise<Tried[][]> {
  const stops: Tried[][] = [];
  for (const kind of kinds) {
    stops.push((await allTrials(survey, kind)).filter(({ outcome }) => outcome === "stopped"));
  }
  return stops;
}

/** The stops that three kinds share. The program's way of asking again is then at fault. */
export function breakdowns(stops: Tried[][]): Tried[] {
  return stops.flat().filter((trial) =>
    stops.filter((trials) => trials.some((other) => causeOf(other) === causeOf(trial))).length >= 3
  );
}

/** The move was refused, but only its distance is asked for again. The handout is silent on that. */
export const isTrappedByStuckCoin = ({ outcome, moment }: Tried): boolean =>
  outcome === "trapped" && moment.isStuck === true;

/** Whether a trial's fault has cost the check of another kind. */
async function isChargedElsewhere(survey: Survey, trial: Tried): Promise<boolean> {
  for (const kind of trial.kin ?? []) {
    const others = await allTrials(survey, kind);
    if (others.some((other) => other.problem && causeOf(other) === causeOf(trial))) return true;
  }
  return false;
}

/**
 * Fails if an illegal move was not refused, and passes if they were seen to be. A fault that the
 * `charged` trials show has cost another check.
 */
export async function judgeTrials(
  survey: Survey,
  trials: Tried[],
  rule: string,
  charged: Trial[] = [],
): Promise<void> {
  const own: Tried[] = [];
  for (const trial of trials) {
    if (isTrappedByStuckCoin(trial)) continue;
    if (charged.some((other) => causeOf(other) === causeOf(trial))) continue;
    if (!trial.problem || !await isChargedElsewhere(survey, trial)) own.push(trial);
  }
  reportShortest(
    own.filter(({ problem }) => problem).map(({ dialogue, story, problem, proof }) => ({
      dialogue,
      story: `${story} must be refused, but ${problem}. ${rule}`,
      ...proof,
      // A game that ended just when it should has proved the reading.
      ...survey.records.some(({ outcome }) => outcome === "ended") ? { rivals: [] } : {},
    })),
  );
  // With a stuck coin no legal move need follow, so only a fault says anything.
  const telling = own.filter(({ moment }) => !moment.isStuck);
  const unclear = telling.find(({ outcome }) => outcome !== "refused");
  unclear?.dialogue.review(
    `${unclear.story} must be refused, and the referee could not get the game going again. Can you?`,
  );
  if (telling.length > 0) return;
  trials[0]?.dialogue.review(
    `${trials[0].story} must be refused, but ${trials[0].problem}. That fault has cost another ` +
      "check. Would this pass once it is mended?",
  );
  review(`No game came to a position in which to try this. ${rule} Is it so?`);
}
