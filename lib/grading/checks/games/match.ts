/** One game against a program, for the games in which a move is two words: which, and how many. */

import type { Context } from "../context.ts";
import type { Conversation } from "../dialogue.ts";
import type { Step } from "../../runners/runner.ts";
import type { Role } from "../witness.ts";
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
  /** Why a position that was read cannot be so, which says that the reading is wrong. */
  doubts(position: Position): string[];
  lastMoveWins: boolean;
  /** "coins on squares 2, 5 and 9" */
  describe(position: Position): string;
  /** "moving coin 2 left by 3" */
  describeMove(name: string, amount: number): string;
  /** "made the last move" */
  lastMove: string;
}

/** What the referee has learnt of one program's way of showing and asking. */
export interface InputFormat {
  opening: string[];
  /** The experiments that proved which of those answers are names. */
  names: Role[];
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
  /** What it asks after a move that it does not make. */
  retries: Prompts;
}

export interface Game {
  context: Context;
  rules: Rules;
  format: InputFormat;
  /** Starts that are known to come to a question. */
  seeds: number[];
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
  /** Whether a line of some move was typed at a question that is not known to ask for it. */
  hasStrayed = false;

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
    const conversation = await begin(game.context, seed, game.format.opening);
    conversation.given = { names: game.format.names };
    const output = outputSoFar(conversation);
    const board = conversation.waiting ? game.format.read(output) : null;
    if (!board || movable(game.rules, board.position).length === 0) return null;
    return new Match(game, conversation, board, output);
  }

  /** A way back to this very position, in a new run. */
  bookmark(): () => Promise<Match> {
    const { game, board, reply, conversation: { seed, given } } = this;
    const [typed, outputs] = [[...this.conversation.typed], [...this.outputs]];
    return async () => {
      const conversation = await begin(game.context, seed, typed);
      conversation.given = given;
      const match = new Match(game, conversation, board, outputs[0]);
      match.outputs.push(...outputs.slice(1));
      match.reply = reply;
      return match;
    };
  }

  /** Whether the program is plainly asking for a move. */
  get asksFirst(): boolean {
    return this.game.format.prompts.likeness(this.reply.output) >= 0.6;
  }

  get isFinished(): boolean {
    return movable(this.game.rules, this.board.position).length === 0;
  }

  /** Whether the program is asking for the second word of a move. */
  get asksSecond(): boolean {
    const { prompts, secondPrompts } = this.game.format;
    const { output } = this.reply;
    return secondPrompts !== null &&
      secondPrompts.likeness(output) > Math.max(0.3, prompts.likeness(output));
  }

  /**
   * Types words as the program takes them. The second is held back if the first is asked for again,
   * or, where the first may be `doubtful`, unless the second is plainly asked for.
   */
  async type(words: string[], doubtful = false): Promise<Step> {
    const { separator, prompts, secondPrompts, retries } = this.game.format;
    const tellsApart = secondPrompts !== null && secondPrompts.likeness(this.outputs.at(-1)!) < 1;
    let output = "";
    for (const line of words.join(separator).split("\n")) {
      if (!this.conversation.waiting) break;
      const isKnown = this.asksFirst || this.asksSecond || prompts.asks(this.reply.output) ||
        retries.likeness(this.reply.output) >= 0.6;
      this.hasStrayed ||= !isKnown;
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
    words: string[] = this.game.format.words(this.board, move),
  ): Promise<void> {
    await this.type(words);
    this.board = this.game.format.after(this.board, move);
    this.outputs.push(this.reply.output);
  }

  /** The position that the last reply shows, which is the referee's own if it can be read so. */
  get shown(): Position | null {
    return this.game.format.read(this.reply.output, this.board)?.position ?? null;
  }

  /** Whether the program shows the referee's position and waits for a move. */
  get agrees(): boolean {
    const { shown } = this;
    return this.conversation.waiting && shown !== null && samePosition(shown, this.board.position);
  }

  /** `"1", then "2"`: the lines of a move, as far as the program took them after so many others. */
  typedSince(lines: number, words: string[]): string {
    const taken = this.conversation.typed.slice(lines);
    return words.join(this.game.format.separator).split("\n").filter((line, i) =>
      i === 0 || taken.slice(1).includes(line)
    )
      .map((line) => `"${line}"`).join(", then ");
  }
}
