/** Tries illegal moves. One was refused if the game then goes on as though it had not been typed. */

import { soundsFinal } from "../../../reading/endings.ts";
import { linesOf, questionOf } from "../../../reading/text.ts";
import { isSameShape, isSameView, numbersIn } from "../../../reading/views.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { describeStop, type Dialogue } from "../../dialogue.ts";
import { type Attempt, attempt, type Company, concluded, refused, type Trial } from "./attempt.ts";
import { type Departure, departure } from "./departure.ts";
import type { IllegalMove } from "./illegal_moves.ts";
import { shows } from "./match.ts";
import { announcer } from "./naming.ts";
import { whyStalled } from "./stalled.ts";
import { describe } from "./stories.ts";
import { type Survey, wordsAbout } from "./survey.ts";
import type { Reply } from "./typing.ts";

/** Whether a program has ended at a line that it offers as the way out: "0 to quit". */
function tookWayOut({ steps, typed, ended }: Dialogue): boolean {
  const line = typed.at(-1)!;
  if (ended && line.trim() === "") {
    return steps.at(-1)!.output.trim() !== "" ||
      /\b(?:blank|empty|nothing)\b/i.test(steps[0].output);
  }
  if (!ended || !["0", "-1"].includes(line)) return false;
  const offer = new RegExp(`(?<![\\d-])${line}(?!\\d|\\s*(?:-|\\.\\.|to)\\s*\\d)`);
  const rules = linesOf(steps.map(({ output }) => output).join("\n")).filter((text) =>
    /quit|exit|stop|resign|give up/i.test(text)
  );
  const question = questionOf(steps.at(-2)!.output).replace(/player 0/gi, "");
  return [question, ...rules].some((text) => offer.test(text));
}

/** A way to go on: the mistake's lines, and what is then typed for the legal move. */
interface Way extends Pick<Trial, "again"> {
  lines: string[];
  then: string[];
  /** It first lets the program finish a move that it has half read, which says nothing of turns. */
  isFiller?: boolean;
}

/** The likeliest first: the whole move again, its second part alone, Enter first, or a filler. */
function waysOn(
  { bad: lines, whole, once, good, legal, words, earlier, later, isFirstBad, insists }: Attempt,
): Way[] {
  const plain: Way = { lines, then: legal, again: once };
  const paused: Way = { lines, then: ["", ...legal], again: ["", ...once] };
  if (good.length === 1) return [plain, paused];
  const second: Way = isFirstBad
    ? { lines, then: [good[1], ...legal], again: [good[1], ...once] }
    : { lines, then: [good[1]], again: words.slice(1) };
  const recut = whole.length > 1 && isFirstBad && later.length === 0
    ? [{ lines: [...earlier, ...once === whole ? whole.slice(0, 1) : whole], then: legal }]
    : [];
  const fillers = [["99", ...legal], ["0", ...legal], ...isFirstBad ? [[good[0]]] : []];
  return [
    ...insists ? [second, ...recut, plain] : [plain, ...recut, second],
    paused,
    ...fillers.map((then) => ({ lines, then, isFiller: true })),
  ];
}

/** The outcome when the next legal move was made. `wrong` is what went otherwise after that. */
function wentOn(made: Attempt, { again, isFiller }: Way, wrong?: Departure): Trial {
  const { survey, survey: { format, players }, match, at, refusal } = made;
  if (isFiller) return refused(made);
  if (format.against === "computer") return { ...refused(made), again: made.once };
  const [mover, nextMover] = [match.replies[at], refusal].map((one) =>
    players?.mover(wordsAbout(format, one)) ?? null
  );
  if (players?.inQuestion && made.isPlain && mover !== null && nextMover === 1 - mover) {
    return {
      ...concluded(made, "lost-turn", refusal, "the turn passed to the other player"),
      again,
    };
  }
  const isAsked = players !== null && at < match.sound - 1;
  if (!wrong) {
    return { ...refused(made), again, isKept: isAsked || announcer(survey)(match) === "right" };
  }
  // Of a line that is no move, a program may keep the word that is good.
  if (made.mayBeLeftover || made.isLenient || !made.move && made.good.length > 1) {
    return { ...refused(made), again };
  }
  const awarded = isAsked && format.game.shows !== "count" ? "misawarded" : "lost-turn";
  const outcome = wrong.kind === "turn" ? "lost-turn" : wrong.kind === "winner" ? awarded : "upset";
  return { ...concluded(made, outcome, wrong.reply, wrong.what), again };
}

function stopped(made: Attempt): Trial {
  const { refusal, refusal: { stop, output } } = made;
  const what = `the program ${describeStop(stop)}`;
  return tookWayOut(refusal.dialogue())
    ? { ...concluded(made, "unclear", refusal, `${what}, as it had offered to`), isLenient: true }
    : concluded(
      made,
      stop.kind === "exited" && soundsFinal(output) ? "accepted" : "stopped",
      refusal,
      what,
    );
}

function changed(made: Attempt): Trial {
  const { survey, match, at, move, seen, refusal } = made;
  // Where legal moves go astray, so may this one, to a coin or pile for which it is legal.
  const isAstray = move?.length === 2 && made.isStuck &&
    numbersIn(seen)[move[0] - 1] === numbersIn(match.turns[at].before)[move[0] - 1] &&
    survey.matches.some(({ flaw }) => flaw?.topic === "legal-moves");
  const what = `the program then showed ${describe(seen!, survey.format.reader!.marks)}`;
  return concluded(made, isAstray ? "unclear" : "accepted", refusal, what, seen);
}

export async function tryIllegal(
  survey: Survey,
  illegal: IllegalMove,
  company: Company = {},
): Promise<Trial> {
  const made = await attempt(survey, illegal, company);
  const [{ format, prompts }, { match, at, refusal, seen, complains }] = [survey, made];
  const { before, after } = match.turns[at];
  if (refusal.stop.kind !== "waiting") return stopped(made);
  // Numbers in a complaint may look like a position, so even this is believed only if it lasts.
  const isChanged = seen && !isSameView(seen, before) &&
    (format.game.shows !== "count" || !complains || numbersIn(seen)[0] > 6);
  if (isChanged && made.isLenient) return refused(made);
  // One mark has replaced another.
  if (isChanged && isSameShape(seen, before)) return changed(made);
  // Whatever goes wrong only as the referee goes on may be its own doing, so each way is tried.
  let first: [Reply[], Departure] | undefined;
  for (const way of waysOn(made)) {
    const replies = way.then === made.legal && made.onward || await made.run(way.lines, way.then);
    const next = replies[at + 2];
    const wrong: Departure | undefined = next
      ? departure(survey, illegal, replies)
      : { kind: "stop", reply: replies.at(-1)!, what: "" };
    const agrees = shows(format, next, after) && ("grid" in after || prompts.asks(next.output));
    const isLater = agrees && (wrong?.reply !== next || wrong.kind === "end");
    if (!wrong || wrong.kind === "turn" || wrong.kind === "winner" || isLater) {
      return agrees || match.ending
        ? wentOn(made, way, wrong)
        : concluded(made, "unclear", next, "the referee could not see what came of it");
    }
    if (isChanged) return changed(made);
    // The computer's picks may follow chance in another order.
    const isChance = format.against === "computer" && complains && wrong.kind !== "stop";
    if (isChance && !prompts.isOver(refusal)) return wentOn(made, way);
    if (first && isRunaway(wrong.reply.stop)) break;
    first ??= [replies, wrong];
  }
  return await whyStalled(made, ...first!);
}
