/**
 * Types one thing that the rules forbid, and sees whether it was refused: whether the game goes on
 * as though it had not been typed.
 */

import { describeStop, replay } from "../dialogue.ts";
import { readable } from "../../reading/text.ts";
import { soundsFinal } from "../../reading/endings.ts";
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
import { passesTurn } from "./unplayable.ts";

/** Something to type in place of a move. */
export interface Foul {
  words: string[];
  /** The coin or pile that it names, which the legal move after it then names too. */
  index?: number;
  /** What was tried, to follow the position: `moving coin 1 left by 0`. */
  story: string;
  /** A program may as well make sense of it, as of `1.5`. Only a crash is then a fault. */
  lenient?: boolean;
  /** How often to type it, if more than once. */
  times?: number;
}

export interface Trial {
  match: Match;
  /** The position and the foul, as the start of a sentence. */
  story: string;
  /** `misheard`: the program asked again for the amount alone, and was given a whole move. */
  outcome: "refused" | "accepted" | "stopped" | "unclear" | "misheard" | "trapped";
  /** What came of it, if that was wrong. */
  problem?: string;
  /** For a refusal: what asked for the move, the reply to the foul, and to the legal move after. */
  outputs?: { asked: string; refusal: string; next: string };
}

/** How a legal move might have to be typed after a refusal, the likelier way first. */
export type Recovery = "as-asked" | "other-way" | "enter-first";

const wantsSecondOnly = (match: Match, recovery: Recovery): boolean =>
  match.asksSecond !== (recovery === "other-way");

/** Whether `shown` is the board after a move, and that move is legal. */
function showsMove({ rules }: Game, { position }: Board, move: Move, shown: Position): boolean {
  return move.amount >= 1 && move.amount <= rules.room(position, move.index) &&
    samePosition(shown, lowered(position, move));
}

/** Whether a foul that was typed again had its first word taken, rightly, for a new amount. */
function tookNameForAmount(
  { game, board }: Match,
  { index, words }: Foul,
  shown: Position,
): boolean {
  return index !== undefined && showsMove(game, board, { index, amount: Number(words[0]) }, shown);
}

async function recover(match: Match, move: Move, foul: Foul, recovery: Recovery): Promise<void> {
  const words = match.game.dialect.words(match.board, move);
  if (recovery === "enter-first") await match.type([""]);
  if (!match.conversation.waiting) return;
  const secondOnly = wantsSecondOnly(match, recovery);
  // A program that waits for a second word after an unknown first must be let finish that move.
  if (secondOnly && recovery === "as-asked" && words[0] !== foul.words[0]) {
    await match.type([words[1]]);
    if (!match.conversation.waiting) return;
    if (!match.asksSecond) return await match.play(move);
  }
  await match.play(move, secondOnly ? [words[1]] : words);
}

/**
 * Whether the program threw away only the bad first word, as one that reads word by word may. The
 * foul's second word then named a coin or pile, and our next word said how much.
 */
function usedLeftover(
  { game }: Match,
  board: Board,
  foul: Foul,
  move: Move,
  shown: Position,
): boolean {
  const index = board.names.indexOf(foul.words[1]);
  const amount = Number(game.dialect.words(board, move)[0]);
  return !board.names.includes(foul.words[0]) && index >= 0 &&
    showsMove(game, board, { index, amount }, shown);
}

/** What the same game shows after the legal move alone: a fault there is no fault of the foul. */
async function withoutFoul(
  { game: { context, dialect }, conversation: { seed } }: Match,
  history: string[],
  board: Board,
  move: Move,
): Promise<Position | undefined> {
  const lines = dialect.words(board, move).join(dialect.separator).split("\n");
  const [run] = await replay(context, [{ seed, answers: [...history, ...lines] }]);
  return dialect.read(readable(run.output), dialect.after(board, move))?.position;
}

/**
 * A coin that will not move after a refusal may have been moved by it. Moving another shows the
 * board: this describes it, if the foul's own coin is all that is out of place.
 */
async function displaced(match: Match, board: Board, { index }: Foul): Promise<string | null> {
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

/** Types the foul, then a legal move. Null if that move would end the game. */
export async function attempt(match: Match, foul: Foul, recovery: Recovery): Promise<Trial | null> {
  const { rules, dialect } = match.game;
  const { position } = match.board;
  const free = movable(rules, position);
  const move = { index: free.find((index) => index === foul.index) ?? free.at(-1)!, amount: 1 };
  const next = dialect.after(match.board, move).position;
  if (movable(rules, next).length === 0 || rules.isSettled(next)) return null;
  const typed = foul.words.join(dialect.separator).replace("\n", '", then "');
  const story = `With ${rules.describe(position)}, ${foul.story} (typed "${typed}"${
    foul.times ? ", and again when refused" : ""
  })`;
  const trial = (outcome: Trial["outcome"], problem?: string): Trial => ({
    match,
    story,
    outcome,
    problem,
  });
  const asked = match.outputs.at(-1)!;
  const [board, history] = [match.board, [...match.conversation.typed]];
  const doubtful = foul.words[0] !== dialect.words(match.board, move)[0];
  let { output, stop } = await match.type(foul.words, doubtful);
  for (let time = 1; time < (foul.times ?? 1) && stop.kind === "waiting"; time++) {
    const shown = dialect.read(output, match.board);
    if (shown && !samePosition(shown.position, position)) break;
    const again = wantsSecondOnly(match, recovery) ? foul.words.slice(1) : foul.words;
    const isGuess = recovery === "other-way" || dialect.prompts.likeness(match.reply.output) < 0.6;
    ({ output, stop } = await match.type(again, doubtful));
    const then = dialect.read(output, match.board)?.position;
    if (isGuess && then && tookNameForAmount(match, foul, then)) return trial("misheard");
  }
  if (!match.conversation.waiting) {
    const offered = foul.words.join("").trim() === "" &&
      /\b(?:blank|empty|nothing)\b/i.test(match.outputs[0]);
    if (offered && match.conversation.ended) return trial("refused");
    return trial("stopped", `the program ${describeStop(stop)}`);
  }
  const shown = dialect.read(output, match.board)?.position;
  if (shown && !samePosition(shown, position)) {
    return foul.lenient
      ? trial("refused")
      : trial("accepted", `the program then showed ${rules.describe(shown)}`);
  }
  const over = !shown && dialect.prompts.isOver(match.reply) && soundsFinal(match.reply.output);
  const [plain, insisted] = [dialect.prompts.likeness(match.reply.output) >= 0.6, match.asksSecond];
  await recover(match, move, foul, recovery);
  if (match.agrees) {
    return { ...trial("refused"), outputs: { asked, refusal: output, next: match.reply.output } };
  }
  if (over) return trial("accepted", "the program ended the game");
  if (
    !shown && !foul.lenient && dialect.prompts.isOrdinary(output) &&
    (plain || dialect.prompts.isOrdinary(match.reply.output))
  ) {
    return trial("accepted", "the program went on as after a legal move, and its board was spoilt");
  }
  if (!match.conversation.waiting && (plain || insisted)) {
    return trial("stopped", `at the next legal move the program ${describeStop(match.reply.stop)}`);
  }
  if (insisted && match.asksSecond && foul.index !== undefined && !free.includes(foul.index)) {
    await match.type(["0"]);
    if (match.conversation.waiting && match.asksSecond) {
      return trial("trapped", "the program keeps asking how many, and no answer can be legal");
    }
  }
  const after = match.shown;
  if (after && usedLeftover(match, board, foul, move, after)) return trial("refused");
  if (plain && !insisted && after && !samePosition(after, position)) {
    const control = await withoutFoul(match, history, board, move);
    return control && samePosition(control, after)
      ? trial("refused")
      : trial("accepted", `after one more legal move the program showed ${rules.describe(after)}`);
  }
  if (!shown && !after && !foul.lenient && !foul.times && passesTurn(asked, output)) {
    return trial("accepted", "the turn passed, and the board was spoilt");
  }
  const isDenied = plain && !insisted && dialect.prompts.likeness(match.reply.output) >= 0.6;
  const moved = isDenied && !after && recovery === "as-asked" &&
    await displaced(match, board, foul);
  if (moved) return trial("accepted", `it had been made in part: the next board showed ${moved}`);
  return trial("unclear");
}
