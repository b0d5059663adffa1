/** Tells a question for the next move from the end of a game, by what moves have brought so far. */

import type { Step } from "../runners/runner.ts";
import { hasLetter, linesOf, questionOf, remembering, resemblance, skeleton } from "./text.ts";
import { soundsFinal } from "./endings.ts";

export const ANOTHER_GAME =
  /\b(?:(?:play|go) again|again\?|another (?:game|round|match|go)|rematch|replay|new game|y\s*\/\s*n|yes\s*(?:\/|or)\s*no)(?!\w)/i;

const MENU = /\b1\b[^\d\n]*\p{L}{3}.*(?:\n[^\d\n]*|[,([-] ?)\b2\b[^\d\n]*\p{L}{3}/u;

export const hasMenu = (output: string): boolean => MENU.test(linesOf(output).slice(-6).join("\n"));

/** What a program says when it asks for a move. */
export class Prompts {
  readonly #lines: Set<string>;
  readonly #questions: string[];
  readonly #fewestLines: number;
  readonly #start: string;
  readonly #likeness = remembering((question) => {
    const asked = skeleton(question);
    return Math.max(0, ...this.#questions.map((known) => resemblance(known, asked)));
  });

  /** From outputs that ask for a move. Of a game's first, which may hold rules, only the question counts. */
  constructor(outputs: string[], firsts: string[] = []) {
    const questions = [...outputs, ...firsts].map((output) => skeleton(questionOf(output)));
    this.#lines = new Set([...outputs.flatMap(linesOf).map(skeleton), ...questions]);
    this.#start = firsts[0] ?? "";
    this.#questions = [...new Set(questions)];
    this.#fewestLines = Math.min(...outputs.map((output) => linesOf(output).length));
  }

  /** How like a known question an output's is, from 0 to 1. */
  likeness(output: string): number {
    return this.#likeness(questionOf(output));
  }

  /** Whether it ends in a known question. */
  knows(output: string): boolean {
    return this.likeness(output) >= 0.6;
  }

  asks(output: string): boolean {
    return this.knows(output) || !hasLetter(this.news(output));
  }

  /** Whether an output has the words and the length that follow an accepted move. */
  isOrdinary(output: string): boolean {
    return linesOf(output).length >= Math.max(2, this.#fewestLines) &&
      !hasLetter(this.news(output));
  }

  /** The lines of an output that ordinary moves do not bring. */
  news(output: string): string {
    return linesOf(output).filter((line) => !this.#lines.has(skeleton(line))).join("\n");
  }

  /** Whether the program has plainly finished a game. */
  isOver({ output, stop }: Step): boolean {
    if (stop.kind !== "waiting") return stop.kind === "exited";
    const news = this.news(output);
    // The menu with which it began may end in the same question as a move does.
    const again = linesOf(news).filter((line) => this.#start.includes(line));
    if (this.knows(output)) return hasMenu(again.join("\n"));
    return soundsFinal(news) || (ANOTHER_GAME.test(questionOf(news)) && !/\btry\b/i.test(news));
  }
}
