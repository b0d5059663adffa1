/**
 * Types one thing that the rules forbid, and sees whether it was refused: whether the game goes on
 * as though it had not been typed.
 */

import { soundsFinal } from "../../reading/endings.ts";
import { readable } from "../../reading/text.ts";
import { isRunaway } from "../../runners/runner.ts";
import { describeStop, type Dialogue, replay } from "../dialogue.ts";
import type { Proof } from "../witness.ts";
import {
  type Board,
  type Game,
  lowered,
  type Match,
  movable,
  type Move,
  type Position,
  samePosition,
} from "./match.ts";
import { tookWayOut } from "./opening.ts";
import { passesTurn } from "./unplayable.ts";

/** Something to type in place of a move. */
export interface IllegalMove {
  words: string[];
  /** The coin or pile that it names, which the legal move after it then names too. */
  index?: number;
  /** What was tried, to follow the position: `moving coin 1 left by 0`. */
  story: string;
  /** A program may as well make sense of it, as of `1.5`. Only a crash is then a fault. */
  lenient?: boolean;
  /** It is no move at all, so a crash that follows is a fault whatever was typed next. */
  isNonsense?: boolean;
  /** How often to type it, if more than once. */
  times?: number;
}

export interface Trial {
  match: Match;
  /** As far as the outcome. */
  dialogue: Dialogue;
  /** The position and the illegal move, as the start of a sentence. */
  story: string;
  /** `misheard`: the program asked again for the amount alone, and was given a whole move. */
  outcome: "refused" | "accepted" | "stopped" | "unclear" | "misheard" | "trapped";
  /** What came of it, if that was wrong. */
  problem?: string;
  /** Whether the outcome may be due to how the referee went on after the illegal move. */
  isGuess: boolean;
  proof: Proof;
  /** For a refusal: what asked for the move, the reply to it, and to the legal move after. */
  outputs?: { asked: string; refusal: string; next: string };
}

/**
 * How a legal move might have to be typed after a refusal, the likelier way first. The last is for
 * a program that has kept part of the illegal move, and must be let finish it.
 */
const RECOVERIES = ["as-asked", "other-way", "enter-first", "finish-first"] as const;
type Recovery = typeof RECOVERIES[number];

const wantsSecondOnly = (match: Match, recovery: Recovery): boolean =>
  recovery !== "finish-first" && match.asksSecond !== (recovery === "other-way");

/** Whether `shown` is the board after a move, and that move is legal. */
function showsMove({ rules }: Game, { position }: Board, move: Move, shown: Position): boolean {
  return move.amount >= 1 && move.amount <= rules.room(position, move.index) &&
    samePosition(shown, lowered(position, move));
}

async function recover(
  match: Match,
  move: Move,
  illegal: IllegalMove,
  recovery: Recovery,
): Promise<void> {
  const words = match.game.format.words(match.board, move);
  if (recovery === "enter-first") await match.type([""]);
  if (recovery === "finish-first") await match.type(["99"]);
  if (!match.conversation.waiting) return;
  const secondOnly = wantsSecondOnly(match, recovery);
  // A program that waits for a second word after an unknown first must be let finish that move.
  if (secondOnly && recovery === "as-asked" && words[0] !== illegal.words[0]) {
    await match.type([words[1]]);
    if (!match.conversation.waiting) return;
    if (!match.asksSecond) return await match.play(move);
  }
  await match.play(move, secondOnly ? [words[1]] : words);
}

/**
 * Whether the program threw away only the bad first word, as one that reads word by word may. The
 * second word then named a coin or pile, and our next word said how much.
 */
function usedLeftover(
  game: Game,
  board: Board,
  { words }: IllegalMove,
  move: Move,
  shown: Position,
): boolean {
  const index = board.names.indexOf(words[1]);
  const amount = Number(game.format.words(board, move)[0]);
  return !board.names.includes(words[0]) && index >= 0 &&
    showsMove(game, board, { index, amount }, shown);
}

/**
 * A coin that will not move after a refusal may have been moved by it. Moving another shows the
 * board: this describes it, if the illegal move's own coin is all that is out of place.
 */
async function displaced(
  match: Match,
  board: Board,
  { index }: IllegalMove,
): Promise<string | null> {
  const { rules } = match.game;
  const other = movable(rules, board.position).findLast((one) => one !== index);
  if (index === undefined || other === undefined || !match.conversation.waiting) return null;
  match.board = board;
  await match.play({ index: other, amount: 1 });
  const { shown, board: { position } } = match;
  if (!shown || shown.includes(position[index])) return null;
  const rest = position.filter((_, one) => one !== index);
  return rest.every((value) => shown.includes(value)) ? rules.describe(shown) : null;
}

/** Types the illegal move, then a legal one. `alone` is the game with just the legal one. */
async function attempt(
  match: Match,
  illegal: IllegalMove,
  move: Move,
  recovery: Recovery,
  alone?: Dialogue,
): Promise<Trial> {
  const { game, board, conversation } = match;
  const { rules, format } = game;
  const { position } = board;
  const again = illegal.times ? ", and again when refused" : "";
  const before = conversation.typed.length;
  const lines = format.words(board, move).join(format.separator).split("\n");
  const control = [...conversation.typed, ...lines];
  const asked = match.outputs.at(-1)!;
  let isGuess = false;
  const trial = (outcome: Trial["outcome"], problem?: string, shown?: Position): Trial => {
    const proof = { control, rivals: shown && rules.doubts(shown) };
    const dialogue = conversation.upTo(conversation.typed.length);
    return { match, dialogue, story, outcome, problem, isGuess, proof };
  };
  const doubtful = illegal.words[0] !== format.words(board, move)[0];
  let { output, stop } = await match.type(illegal.words, doubtful);
  const typed = match.typedSince(before, illegal.words);
  const story = `With ${rules.describe(position)}, ${illegal.story} (typed ${typed}${again})`;
  for (let time = 1; time < (illegal.times ?? 1) && stop.kind === "waiting"; time++) {
    const shown = format.read(output, board);
    if (shown && !samePosition(shown.position, position)) break;
    isGuess ||= recovery !== "as-asked" || !(match.asksFirst || match.asksSecond);
    const words = wantsSecondOnly(match, recovery) ? illegal.words.slice(1) : illegal.words;
    ({ output, stop } = await match.type(words, doubtful));
    const then = format.read(output, board)?.position;
    const misheard = { index: illegal.index ?? NaN, amount: Number(illegal.words[0]) };
    if (isGuess && then && showsMove(game, board, misheard, then)) return trial("misheard");
  }
  if (!conversation.waiting) {
    // An empty line may be a program's way to leave, and one that says so ends in good order.
    const isLeave = illegal.words.join("").trim() === "" && conversation.ended;
    if (isLeave && /\b(?:blank|empty|nothing)\b/i.test(match.outputs[0])) return trial("refused");
    if (tookWayOut(conversation) || (isLeave && output.trim() !== "")) return trial("unclear");
    return trial("stopped", `the program ${describeStop(stop)}`);
  }
  const shown = format.read(output, board)?.position;
  const isChanged = shown && !samePosition(shown, position);
  if (isChanged && illegal.lenient) return trial("refused");
  // Numbers in a complaint may look like a board, so even this is believed only if it lasts.
  const changed = isChanged &&
    trial("accepted", `the program then showed ${rules.describe(shown)}`, shown);
  const over = !shown && format.prompts.isOver(match.reply) && soundsFinal(match.reply.output);
  const [plain, insisted] = [match.asksFirst, match.asksSecond];
  isGuess = true;
  await recover(match, move, illegal, recovery);
  if (match.agrees) {
    const outputs = { asked, refusal: output, next: match.reply.output };
    return { ...trial("refused"), outputs: recovery === "finish-first" ? undefined : outputs };
  }
  if (changed) return changed;
  if (!alone) return trial("unclear");
  // What the legal move brings on its own is no fault of the illegal one.
  const usual = format.read(readable(alone.output), format.after(board, move))?.position;
  const isFaulty = !alone.waiting || !usual ||
    !samePosition(usual, format.after(board, move).position);
  if (
    isFaulty && alone.stop.kind === conversation.stop.kind && alone.output === conversation.output
  ) {
    return trial("refused");
  }
  if (over) return trial("accepted", "the program ended the game");
  const isSpoilt = !shown && !illegal.lenient && format.prompts.isOrdinary(output) &&
    (plain || format.prompts.isOrdinary(match.reply.output));
  if (isSpoilt) {
    return trial("accepted", "the program went on as after a legal move, and its board was spoilt");
  }
  if (!conversation.waiting && (plain || insisted || illegal.isNonsense)) {
    return trial("stopped", `at the next legal move the program ${describeStop(match.reply.stop)}`);
  }
  if (insisted && match.asksSecond && illegal.index !== undefined && move.index !== illegal.index) {
    await match.type(["0"]);
    if (conversation.waiting && match.asksSecond) {
      return trial("trapped", "the program keeps asking how many, and no answer can be legal");
    }
  }
  const after = match.shown;
  if (after && usedLeftover(game, board, illegal, move, after)) return trial("refused");
  if (plain && !insisted && after && !samePosition(after, position)) {
    return usual && samePosition(usual, after) ? trial("refused") : trial(
      "accepted",
      `after one more legal move the program showed ${rules.describe(after)}`,
      after,
    );
  }
  if (!shown && !after && !illegal.lenient && !illegal.times && passesTurn(asked, output)) {
    return trial("accepted", "the turn passed, and the board was spoilt");
  }
  const isDenied = plain && !insisted && match.asksFirst && !after && recovery === "as-asked";
  const moved = isDenied && await displaced(match, board, illegal);
  if (moved) return trial("accepted", `it had been made in part: the next board showed ${moved}`);
  return trial("unclear");
}

/**
 * Tries an illegal move. Whatever goes wrong only as the referee goes on may be its own doing, so
 * each other way to go on is tried at the same position. Null if no legal move could follow it.
 */
export async function tryIllegal(match: Match, illegal: IllegalMove): Promise<Trial | null> {
  const { game: { rules, format }, board } = match;
  const free = movable(rules, board.position);
  const move = { index: free.find((index) => index === illegal.index) ?? free.at(-1)!, amount: 1 };
  const next = format.after(board, move).position;
  if (movable(rules, next).length === 0 || rules.isSettled(next)) return null;
  const returnHere = match.bookmark();
  const plain = await attempt(match, illegal, move, "as-asked");
  if (plain.outcome === "refused" || !plain.isGuess) return plain;
  const script = { seed: match.conversation.seed, answers: plain.proof.control! };
  const [alone] = await replay(match.game.context, [script]);
  const trials: Trial[] = [];
  for (const recovery of RECOVERIES) {
    const trial = await attempt(await returnHere(), illegal, move, recovery, alone);
    if (trial.outcome === "refused" || !trial.isGuess) return trial;
    trials.push(trial);
    if (isRunaway(trial.match.reply.stop) && trials.length > 1) break;
  }
  const [first, second] = trials;
  if (first.outcome === "misheard" && second.problem) return second;
  // A crash at a question that we could not read proves something only if every way crashes.
  const isHeard = first.outcome !== "stopped" || !illegal.times ||
    second.outcome === "stopped" || second.outcome === "accepted";
  return isHeard ? first : { ...first, outcome: "unclear", problem: undefined };
}
