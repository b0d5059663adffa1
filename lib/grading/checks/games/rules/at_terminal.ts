/** Plays any game that has rules with people at a terminal. */

import { askInteger, askIntegers } from "../../../../terminal/ask.ts";
import { type Random, randomInteger } from "../../../../terminal/random.ts";
import type { Terminal } from "../../../../terminal/terminal.ts";
import type { View } from "../../../reading/views.ts";
import { type Deal, type Move, type Rules, type Setup, span } from "./rules.ts";

function drawn(view: View): string {
  if ("hint" in view) return view.hint ? `Go ${view.hint}.\n` : "";
  if ("counts" in view) {
    return view.counts.map((n, at, all) => `${all.length > 1 ? `Pile ${at + 1}` : "Count"}: ${n}\n`)
      .join("");
  }
  if ("squares" in view) {
    const coins = span(0, view.squares.at(-1)!).map((square) => view.squares.indexOf(square) + 1);
    return `${coins.map((coin) => `[${coin || " "}]`).join("")}\n`;
  }
  const rows = view.grid.map((cells) => cells.map((cell) => cell === null ? "." : "XO"[cell]));
  return [span(1, rows[0].length), ...rows]
    .map((cells, row) =>
      `${[row || "", ...cells].map((cell) => String(cell).padStart(3)).join("")}\n`
    ).join("");
}

function askSize(terminal: Terminal, question: string): number {
  let size = askInteger(terminal, question);
  while (size < 1 || size > 1000) size = askInteger(terminal, "Type a number from 1 to 1000: ");
  return size;
}

function numbersFor(deal: Deal, terminal: Terminal, random: Random): number[] {
  if (deal.kind === "fixed") return deal.numbers;
  if (deal.kind === "free") return deal.draw(random);
  return span(1, deal.count).map((pile) =>
    deal.kind === "asked"
      ? askSize(terminal, `How many to begin with${deal.count > 1 ? ` in pile ${pile}` : ""}? `)
      : randomInteger(deal.min, deal.max, random)
  );
}

function askMove(rules: Rules, position: unknown, question: string, terminal: Terminal): Move {
  while (true) {
    const move = askIntegers(terminal, question);
    const isAmong = (moves: Move[]): boolean => moves.some((one) => String(one) === String(move));
    if (isAmong(rules.moves(position))) return move;
    const kind = Object.keys(rules.illegal).find((kind) => isAmong(rules.illegal[kind](position)));
    terminal.write(`That is not allowed${kind ? ` (${kind.replaceAll("-", " ")})` : ""}.\n`);
  }
}

export function playAtTerminal(
  { rules, deal, against }: Setup,
  terminal: Terminal,
  random: Random,
): void {
  const names = against === "person" ? ["Player 1", "Player 2"] : ["Player", "The computer"];
  let position = rules.start(numbersFor(deal, terminal, random));
  terminal.write(drawn(rules.visible(position)));
  while (rules.result(position) === null) {
    const [mover, moves] = [rules.turn(position), rules.moves(position)];
    const isComputer = against !== "person" && mover === 1;
    const move = isComputer ? moves[randomInteger(0, moves.length - 1, random)] : askMove(
      rules,
      position,
      `${names[mover]}, your ${Object.keys(rules.parts).join(" and ")}: `,
      terminal,
    );
    if (isComputer) terminal.write(`The computer plays ${move.join(" ")}.\n`);
    position = rules.next(position, move);
    terminal.write(drawn(rules.visible(position)));
  }
  const result = rules.result(position)!;
  terminal.write(
    `${result === "draw" ? "It is a draw" : `${names[result]} wins`}: ${rules.why(position)}.\n`,
  );
}
