/** Changes to a text that keep every line where it was. */

import type { Node } from "@babel/types";
import { endOf, startOf } from "./syntax.ts";

/** At one position, what closes comes first, then what opens, then what is replaced. */
const [CLOSE, OPEN, REPLACE] = [0, 1, 2];

export class Edits {
  readonly #edits: { start: number; end: number; text: string; rank: number; order: number }[] = [];

  constructor(private readonly source: string) {}

  insert(at: number, text: string): void {
    this.#edits.push({ start: at, end: at, text, rank: OPEN, order: this.#edits.length });
  }

  /** Of two wraps around the same text, the earlier is the outer. */
  wrap(node: Node, before: string, after: string): void {
    this.insert(startOf(node), before);
    const end = endOf(node);
    this.#edits.push({ start: end, end, text: after, rank: CLOSE, order: -this.#edits.length });
  }

  replace(start: number, end: number, text: string): void {
    const lineEnds = this.source.slice(start, end).replace(/[^\n]+/g, "");
    this.#edits.push({ start, end, text: text + lineEnds, rank: REPLACE, order: 0 });
  }

  toString(): string {
    this.#edits.sort((a, b) => a.start - b.start || a.rank - b.rank || a.order - b.order);
    let [result, position] = ["", 0];
    for (const { start, end, text } of this.#edits) {
      if (start < position) continue;
      result += this.source.slice(position, start) + text;
      position = end;
    }
    return result + this.source.slice(position);
  }
}
