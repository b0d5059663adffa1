/**
 * Types what the rules forbid, and sees whether it was refused: whether the game goes on as though
 * it had not been typed.
 */

import { describeStop } from "../../dialogue.ts";
import { review } from "../../check.ts";
import { soundsFinal } from "./claims.ts";
import {
  type Game,
  lowered,
  type Match,
  movable,
  type Move,
  type Position,
  samePosition,
} from "./match.ts";
import {
  type Incident,
  matches,
  playMove,
  randomMoves,
  reportShortest,
  type Strategy,
} from "./survey.ts";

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

/** A foul that suits the position, if there is one. `variant` counts the trials. */
export interface FoulPlay {
  (match: Match, variant: number): Foul | null;
  /** Legal moves that lead to such a position, where chance would be slow to. */
  lead?: Strategy;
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
type Recovery = "as-asked" | "other-way" | "enter-first";

const wantsSecondOnly = (match: Match, recovery: Recovery): boolean =>
  match.asksSecond !== (recovery === "other-way");

/** Whether a foul that was typed again had its first word taken, rightly, for a new amount. */
function tookNameForAmount({ game, board }: Match, foul: Foul, shown: Position): boolean {
  const [index, amount] = [foul.index, Number(foul.words[0])];
  return index !== undefined && amount >= 1 && amount <= game.rules.room(board.position, index) &&
    samePosition(shown, lowered(board.position, { index, amount }));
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

async function attempt(match: Match, foul: Foul, recovery: Recovery): Promise<Trial | null> {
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
  return plain && !insisted && after && !samePosition(after, position)
    ? trial("accepted", `after one more legal move the program showed ${rules.describe(after)}`)
    : trial("unclear");
}

/**
 * Tries a foul in several games, by either player, until it goes wrong. Each trial's game can be
 * played on until the next trial is asked for.
 */
export async function* trialsOf(
  game: Game,
  name: string,
  play: FoulPlay,
  count: number,
): AsyncGenerator<Trial> {
  let done = 0;
  const strategy = play.lead ?? randomMoves(game.context.random(name), 1);
  const recoveries: Recovery[] = ["as-asked", "other-way", "enter-first"];
  let doubted: Trial[] = [];
  for await (const match of matches(game, name, 12 * count)) {
    // The first trial is on the first move, for the shortest story. Later ones go to each player.
    const wait = done % 3;
    let foul: Foul | null = null;
    for (let moves = 0; moves < wait + 12; moves++) {
      foul = moves >= wait ? play(match, done) : null;
      if (foul || await playMove(match, strategy(match))) break;
    }
    const trial = foul && await attempt(match, foul, recoveries[doubted.length]);
    if (!trial) continue;
    // What went wrong only at the next move may be our way of typing it: try the other ways.
    const later = trial.problem?.includes("legal move") ?? trial.outcome !== "refused";
    if (later && doubted.push(trial) < recoveries.length) continue;
    const settles = trial.outcome === "refused" || (doubted[0]?.outcome === "misheard" && !later);
    const result = settles ? trial : doubted[0] ?? trial;
    doubted = [];
    yield result;
    if (result.problem || ++done >= count) return;
  }
}

/** Tries a foul, and judges the trials. `rule` tells a beginner why it must be refused. */
export async function expectRefused(
  game: Game,
  rule: string,
  play: FoulPlay,
  count = 6,
): Promise<Trial[]> {
  const trials = await Array.fromAsync(trialsOf(game, rule, play, count));
  judgeTrials(trials, rule);
  return trials;
}

/** Fails if a foul was not refused, and passes if fouls were seen to be. */
function judgeTrials(trials: Trial[], rule: string): void {
  reportShortest(
    trials.flatMap(({ match, story, problem }): Incident[] =>
      problem
        ? [{
          dialogue: match.conversation,
          message: `${story} must be refused, but ${problem}. ${rule}`,
          certain: true,
        }]
        : []
    ),
  );

  if (trials.length === 0) {
    review(`No game came to a position in which to try this. ${rule} Is it so?`);
  }
  const unclear = trials.find(({ outcome }) => outcome !== "refused");
  unclear?.match.conversation.review(
    `${unclear.story} must be refused, and the referee could not get the game going again. Can you?`,
  );
}
