/** Tries illegal moves. One was refused if the game then goes on as though it had not been typed. */

import { soundsFinal } from "../../../reading/endings.ts";
import { questionOf } from "../../../reading/text.ts";
import { isSameShape, isSameView, numbersIn } from "../../../reading/views.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { describeStop, type Dialogue } from "../../dialogue.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { type Departure, departure, type Event, type Outcome, whyStalled } from "./departure.ts";
import type { IllegalMove } from "./illegal_moves.ts";
import { shows } from "./match.ts";
import { announced } from "./naming.ts";
import { describe, doubtsOf, suspect, type Suspicion, typing } from "./stories.ts";
import { flawOf, moverIn, type Survey } from "./survey.ts";
import type { Reply } from "./typing.ts";

export interface Trial extends Attempt {
  outcome: Outcome;
  /** The story of any outcome but `refused`. */
  suspicion?: Suspicion;
  /** Whether the same player was seen to go on, by the questions or by the winner. */
  isKept?: boolean;
  /** What to type after the refusal to make the mistake again. */
  again?: string[];
}

function concluded(made: Attempt, [outcome, reply, what, shown]: Event, again?: string[]): Trial {
  const { survey, survey: { format }, match, at, kind, move, bad, refusal } = made;
  const typed = typing(format, match, at, bad.slice(0, refusal.pieces.length), move);
  const reason = format.game.rules?.reasons?.[kind] ??
    (move ? `It is illegal (${kind.replaceAll("-", " ")}).` : "It is no move.");
  const story = `${typed}. ${reason} The same player should be asked again, but ${what}.`;
  // A game that ended just when it should has proved the reading.
  const rivals = match.ending ? [] : doubtsOf(shown);
  const control = match.replies[at + 1].dialogue().typed;
  const suspicion = { ...suspect(survey, reply, story, outcome === "unclear"), control, rivals };
  return { ...made, outcome, suspicion, again };
}

const WAY_OUT = /^.*(?:quit|exit|stop|resign|give up|to end).*/gim;

/** Whether a program has ended at a line that it offers as the way out: "0 to quit". */
function tookWayOut({ steps, typed, ended, output }: Dialogue): boolean {
  const line = typed.at(-1)!;
  if (!ended || !["0", "-1", ""].includes(line.trim())) return false;
  if (!line.trim()) {
    return output.trim() !== "" || /\b(?:blank|empty|nothing)\b/i.test(steps[0].output);
  }
  const offer = new RegExp(`(?<![\\d-])${line}(?!\\d|\\s*(?:-|\\.\\.|to)\\s*\\d)`);
  const rules = steps.flatMap(({ output }) => output.match(WAY_OUT) ?? []);
  const question = questionOf(steps.at(-2)!.output).replace(/player 0/gi, "");
  return [...rules, question].some((text) => offer.test(text));
}

/** A way to go on: the mistake's lines, and what is then typed for the legal move. */
interface Way extends Pick<Trial, "again"> {
  lines: string[];
  then: string[];
  /** It first lets the program finish a move that it has half read, which says nothing of turns. */
  isFiller?: boolean;
}

/** The likeliest first: the whole move again, its second part alone, Enter first, or a filler. */
function waysOn({ bad: lines, whole, once, good, legal, isFirstBad, ...made }: Attempt): Way[] {
  const plain: Way = { lines, then: legal, again: once };
  const paused: Way = { lines, then: ["", ...legal], again: ["", ...once] };
  if (good.length === 1) return [plain, paused];
  const second: Way = isFirstBad
    ? { lines, then: [good[1], ...legal], again: [good[1], ...once] }
    : { lines, then: [good[1]], again: made.words.slice(1) };
  const cut = [...made.earlier ?? [], ...once === whole ? whole.slice(0, 1) : whole];
  const recut = whole.length > 1 && isFirstBad && !made.later ? [{ lines: cut, then: legal }] : [];
  const fillers = [["99", ...legal], ["0", ...legal], ...isFirstBad ? [[good[0]]] : []]
    .map((then) => ({ lines, then, isFiller: true }));
  const likely = [plain, ...recut, second];
  return [...made.insists ? likely.reverse() : likely, paused, ...fillers];
}

/** The outcome when the next legal move was made. `wrong` is what went otherwise after that. */
function wentOn(made: Attempt, { again, isFiller }: Way, wrong?: Departure): Trial {
  const { survey, survey: { format, players }, match, at, refusal } = made;
  const refused: Trial = { ...made, outcome: "refused", again };
  if (isFiller || format.against === "computer") return refused;
  const isPassed = moverIn(survey, match.replies[at]) + moverIn(survey, refusal) === 1;
  if (players?.inQuestion && made.isPlain && isPassed) {
    return concluded(made, ["lost-turn", refusal, "the turn passed to the other player"], again);
  }
  const isAsked = players !== null && at < match.sound - 1;
  if (!wrong) return { ...refused, isKept: isAsked || announced(survey, match) === "right" };
  // Of a line that is no move, a program may keep the word that is good.
  if (made.mayBeLeftover || made.isLenient || !made.move && made.good.length > 1) return refused;
  const [[kind, reply, what, shown], isSeen] = [wrong, isAsked && format.game.shows !== "count"];
  // One more line may have brought on a question that the twin never met.
  if (kind === "board" && !shown && !survey.prompts.asks(reply.output)) return refused;
  const awarded = isSeen ? "misawarded" : "lost-turn";
  const outcome = kind === "turn" ? "lost-turn" : kind === "winner" ? awarded : "upset";
  return concluded(made, [outcome, reply, what], again);
}

function stopped(made: Attempt, { stop, output, dialogue }: Reply): Trial {
  const [what, isLenient] = [`the program ${describeStop(stop)}`, tookWayOut(dialogue())];
  if (isLenient) {
    return concluded({ ...made, isLenient }, ["unclear", made.refusal, `${what}, as offered`]);
  }
  const outcome = stop.kind === "exited" && soundsFinal(output) ? "accepted" : "stopped";
  return concluded(made, [outcome, made.refusal, what]);
}

function changed(made: Attempt): Trial {
  const { survey, match, at, move: [first] = [], seen, refusal } = made;
  // Where legal moves go astray, so may this one, to a coin or pile for which it is legal.
  const isAstray = made.isStuck && flawOf(survey, "legal-moves") &&
    numbersIn(seen)[first - 1] === numbersIn(match.turns[at].before)[first - 1];
  const what = `the program then showed ${describe(seen!, survey.format.reader!.marks)}`;
  return concluded(made, [isAstray ? "unclear" : "accepted", refusal, what, seen]);
}

export async function tryIllegal(survey: Survey, illegal: IllegalMove): Promise<Trial> {
  const made = await attempt(survey, illegal);
  const [{ format, prompts }, { match, at, refusal, seen, complains }] = [survey, made];
  const { before, after } = match.turns[at];
  if (refusal.stop.kind !== "waiting") return stopped(made, refusal);
  // Numbers in a complaint may look like a position, so even this is believed only if it lasts.
  const isChanged = seen && !isSameView(seen, before) &&
    (format.game.shows !== "count" || !complains || numbersIn(seen)[0] > 6);
  if (isChanged && made.isLenient) return { ...made, outcome: "refused" };
  // One mark has replaced another.
  if (isChanged && isSameShape(seen, before)) return changed(made);
  // Whatever goes wrong only as the referee goes on may be its own doing, so each way is tried.
  let first: [Reply[], Departure] | undefined;
  for (const way of waysOn(made).filter(({ isFiller }) => !isChanged || !isFiller)) {
    const replies = way.then === made.legal && made.onward || await made.run(way.lines, way.then);
    const [next, wrong] = [replies[at + 2], departure(made, replies)];
    const agrees = shows(format, next, after) && ("grid" in after || prompts.asks(next.output));
    const [kind, reply] = wrong ?? [];
    const isLater = agrees && (reply !== next || kind === "end");
    if (!wrong || kind === "turn" || kind === "winner" || isLater) {
      if (agrees || match.ending) return wentOn(made, way, wrong);
      return concluded(made, ["unclear", next, "the referee could not see what came of it"]);
    }
    // The computer's picks may follow chance in another order.
    const isChance = format.against === "computer" && complains && kind !== "stop";
    if (isChance && !isChanged && !prompts.isOver(refusal)) return wentOn(made, way);
    if (first && isRunaway(reply!.stop)) break;
    first ??= [replies, wrong];
  }
  return isChanged ? changed(made) : concluded(made, await whyStalled(made, ...first!));
}
