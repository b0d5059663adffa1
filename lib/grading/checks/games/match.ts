/** One game against a program, for the games in which a move is two words: which, and how many. */

import type { Context } from "../context.ts";
import type { Conversation } from "../dialogue.ts";
import type { Step } from "../../runners/runner.ts";
import { outputSoFar } from "./opening.ts";
import type { Move, Position } from "../../reading/position.ts";
import type { Prompts } from "../../reading/prompts.ts";
import { begin, say } from "./typing.ts";

export type { Move, Position };

export interface Board {
  position: Position;
  /** What a player types to mean each coin or pile. */
  names: string[];
}

/** The rules of a game, as the referee keeps them. */
export interface Rules {
  /** The largest amount that a move may have there. */
  room(position: Position, index: number): number;
  /** Whether a program may stop here although a move is left, since its outcome is settled. */
  isSettled(position: Position): boolean;
  lastMoveWins: boolean;
  /** "coins on squares 2, 5 and 9" */
  describe(position: Position): string;
  /** "moving coin 2 left by 3" */
  describeMove(name: string, amount: number): string;
  /** "made the last move" */
  lastMove: string;
}

/** What the referee has learnt of one program's way of showing and asking. */
export interface Dialect {
  opening: string[];
  /** The board that an output shows, if it can be read. With `expected`, that one if it may be. */
  read(output: string, expected?: Board): Board | null;
  /** The board after a legal move. */
  after(board: Board, move: Move): Board;
  /** The two words of a move, in the order in which they are typed. */
  words(board: Board, move: Move): [string, string];
  /** What stands between them: a line break when the program asks two questions. */
  separator: string;
  prompts: Prompts;
  /** What it asks between the two words, if it does. */
  secondPrompts: Prompts | null;
}

export interface Game {
  context: Context;
  rules: Rules;
  dialect: Dialect;
}

export const samePosition = (a: Position, b: Position): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index]);

export function lowered(position: Position, { index, amount }: Move): Position {
  return position.with(index, position[index] - amount);
}

/** The coins or piles with which a move can be made. */
export function movable(rules: Rules, position: Position): number[] {
  return [...position.keys()].filter((index) => rules.room(position, index) > 0);
}

export class Match {
  /** The output that asked for each legal move, and then what the last one brought. */
  readonly outputs: string[];
  /** The reply to the last thing typed. */
  reply: Step;

  /** A game that a conversation has come to: `output` shows `board`, and asks for a move. */
  constructor(
    readonly game: Game,
    readonly conversation: Conversation,
    public board: Board,
    output: string,
  ) {
    this.outputs = [output];
    this.reply = { output, stop: conversation.stop };
  }

  /** A new game, or null if this start gave none that can be played. */
  static async begin(game: Game, seed: number): Promise<Match | null> {
    const conversation = await begin(game.context, seed, game.dialect.opening);
    const output = outputSoFar(conversation);
    const board = conversation.waiting ? game.dialect.read(output) : null;
    if (!board || movable(game.rules, board.position).length === 0) return null;
    return new Match(game, conversation, board, output);
  }

  get isFinished(): boolean {
    return movable(this.game.rules, this.board.position).length === 0;
  }

  /** Whether the program is asking for the second word of a move. */
  get asksSecond(): boolean {
    const { prompts, secondPrompts } = this.game.dialect;
    const { output } = this.reply;
    return secondPrompts !== null &&
      secondPrompts.likeness(output) > Math.max(0.3, prompts.likeness(output));
  }

  /**
   * Types words as the program takes them. The second is held back if the first is asked for again,
   * or, where the first may be `doubtful`, unless the second is plainly asked for.
   */
  async type(words: string[], doubtful = false): Promise<Step> {
    const { separator, prompts, secondPrompts } = this.game.dialect;
    const tellsApart = secondPrompts !== null && secondPrompts.likeness(this.outputs.at(-1)!) < 1;
    let output = "";
    for (const line of words.join(separator).split("\n")) {
      this.reply = await say(this.conversation, line);
      output += this.reply.output + "\n";
      const refused = !this.asksSecond && (doubtful || prompts.likeness(this.reply.output) >= 0.6);
      if (!this.conversation.waiting || (tellsApart && refused)) break;
    }
    return { output, stop: this.reply.stop };
  }

  /** Makes a legal move on the referee's board, and types it, or just `words`, at the program. */
  async play(
    move: Move,
    words: string[] = this.game.dialect.words(this.board, move),
  ): Promise<void> {
    await this.type(words);
    this.board = this.game.dialect.after(this.board, move);
    this.outputs.push(this.reply.output);
  }

  /** The position that the last reply shows, which is the referee's own if it can be read so. */
  get shown(): Position | null {
    return this.game.dialect.read(this.reply.output, this.board)?.position ?? null;
  }

  /** Whether the program shows the referee's position and waits for a move. */
  get agrees(): boolean {
    const { shown } = this;
    return this.conversation.waiting && shown !== null && samePosition(shown, this.board.position);
  }

  /** "with coins on squares 2, 5 and 9, moving coin 1 left by 2 (typed as "1 2")" */
  tell(move: Move): string {
    const { rules, dialect } = this.game;
    const typed = dialect.words(this.board, move).join(dialect.separator).replace(
      "\n",
      '", then "',
    );
    const action = rules.describeMove(this.board.names[move.index], move.amount);
    return `With ${rules.describe(this.board.position)}, ${action} (typed "${typed}")`;
  }
}
