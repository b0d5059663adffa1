/** Finds how to play a program: each likely opening is studied, and the best fit is kept. */

import { NAMES } from "../../../reading/players.ts";
import { hasMenu } from "../../../reading/prompts.ts";
import { gistOf } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import { keepingAsides, learnAsides } from "../play/asides.ts";
import { type Format, type Game, opponentsOf } from "../play/format.ts";
import { until } from "../play/typing.ts";
import { fitBoard } from "./board.ts";
import { fitCount } from "./count.ts";
import { withNames } from "./names.ts";
import { searchOpenings } from "./opening.ts";
import { fitPiles } from "./piles.ts";
import { fitSecret } from "./secret.ts";
import { fitStrip } from "./strip.ts";
import type { Fit, Fitter, Study } from "./study.ts";
import { failIfLifeless, whyNoGame } from "./unplayable.ts";

/** By what a game shows: how it is read, and how many openings that is worth trying on. */
const FITTERS: Record<Game["shows"], [Fitter, number]> = {
  count: [fitCount, 200],
  piles: [fitPiles, 8],
  strip: [fitStrip, 8],
  hint: [fitSecret, 16],
  board: [fitBoard, 24],
};

/** What a fit is taken to be, unless it says otherwise. */
const PERFECT = { share: 1, isAligned: true, sure: true, retries: [], proof: {} };

/** The games that may be tried in all. */
const MOST_TRIED = 12_000;

/** Whether an answer of the opening was given to the very question that asks for a move. */
function holdsMove({ run, tried }: Study): boolean {
  const asked = [run, ...tried.flatMap((replies) => replies.slice(1, 2))].map(gistOf);
  const times = (gist: string): number => asked.filter((one) => one && one === gist).length;
  return run.steps.slice(0, -1).some((step) =>
    !hasMenu(step.output) && times(gistOf(step)) > 1 + asked.length / 10
  );
}

/** Both names on one line get round a question that is not waited for, as no player would. */
const evadesSkip = ({ typed }: Dialogue, found: Format[]): boolean =>
  typed.some((answer) => NAMES.every((name) => answer.includes(name))) &&
  found.some(({ sample }) => sample.steps.some(({ stop }) => stop.skippedRead));

/** Fits again if a poor first try met a pause, or another question that only holds the game up. */
async function fitPastAsides(study: Study, fitter: Fitter): Promise<Fit | null> {
  const fit = await fitter(study);
  if (fit && (fit.sure ?? (fit.share ?? 1) === 1)) return fit;
  const runs = study.tried.slice(0, 8).map((replies) => until(replies, 12));
  const refit = async (): Promise<Fit | null> => {
    const other = await learnAsides(study, runs, study.run.typed.length) && await fitter(study);
    return other && other.sure !== false ? other : null;
  };
  return await keepingAsides(study.context, refit) ?? fit;
}

const meritOf = ({ share, isAligned, proof: { names = [] } }: Format): number =>
  share + (isAligned ? 0.5 : 0) + names.length / 1000;

/** If a name that was typed did not come back, another opening may do better. */
const isPerfect = ({ share, isAligned, against, proof, starts: [{ opening }] }: Format): boolean =>
  share === 1 && isAligned &&
  (against !== "person" || proof.names?.length === 2 || !opening.join().includes(NAMES[0]));

/** Every format that was found, the best first. If there is none the check ends, and says why. */
export async function learn(context: Context, game: Game): Promise<Format[]> {
  const [[fitter, most], studies, found] = [FITTERS[game.shows], [] as Study[], [] as Format[]];
  const opponents = opponentsOf(game);
  let [left, someFit] = [most, false];
  const search = await searchOpenings(context, game, async (run) => {
    const study: Study = { context, game, run, tried: [] };
    studies.push(study);
    const fit = await fitPastAsides(study, fitter);
    someFit ||= fit !== null;
    if (fit && (holdsMove(study) || evadesSkip(run, found))) return "dead-end";
    const usual = fit && { context, game, against: opponents[0], sample: until(study.tried[0], 2) };
    const format = usual && await withNames({ ...usual, ...PERFECT, ...fit });
    if (format && (format.isAligned || format.share >= 0.7)) found.push(format);
    left = Math.min(left - 1, found.some((one) => meritOf(one) >= 1) ? most / 4 : most);
    const isDone = opponents.every((who) =>
      found.some((one) => one.against === who && isPerfect(one))
    );
    const isSpent = studies.flatMap(({ tried }) => tried).length > MOST_TRIED;
    if (isDone || left === 0 || isSpent || context.budget.isLow) return "stop";
    return format?.isAligned && format.sure ? "dead-end" : "go-on";
  }).catch((verdict) => {
    // If the search has used up the exercise's time, what it had seen is still evidence.
    if (context.budget.isLow && studies.length > 0) failIfLifeless(studies[0]);
    throw verdict;
  });
  if (found.length === 0) await whyNoGame(search, studies.filter((one) => one.explain), someFit);
  return found.sort((a, b) => meritOf(b) - meritOf(a));
}
