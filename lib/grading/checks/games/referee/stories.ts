/** How a suspicion is told, and what proves it. */

import { withPlainPlayers } from "../../../reading/players.ts";
import { linesOf, listed } from "../../../reading/text.ts";
import type { View } from "../../../reading/views.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Proof, Role } from "../../witness.ts";
import type { Suspicion } from "../suspicion.ts";
import { type Bout, type Reply, type Table, typedFor } from "./table.ts";

export function describe(view: View, { reader }: Table): string {
  if ("counts" in view) return `${listed(view.counts)} left`;
  if ("hint" in view) return `that the number is ${view.hint}`;
  return view.grid.map((row) =>
    row.map((cell) => cell === null ? "." : reader?.marks?.[cell] ?? "XO"[cell]).join("")
  )
    .join(" / ");
}

/** The start of a story: what was typed, and in which position. */
export function typing(table: Table, { line }: Bout, at: number, typed?: string[]): string {
  const { before } = line.plies[at];
  const when = "hint" in before
    ? `In a game in which ${line.why}`
    : `With ${"grid" in before ? "the board at " : ""}${describe(before, table)}`;
  return `${when}, ${
    (typed ?? typedFor(table, line)[at]).map((one) => `"${one}"`).join(" then ")
  } was typed`;
}

/** The experiment that shows the first answer after the opening to be a move: make another. */
function moveRole(table: Table, { seed, typed, steps }: Dialogue): Role[] {
  const { opening: { length: answer }, bouts, notation, played = [] } = table;
  const legal = bouts.map(({ seed, line }) => ({ seed, lines: typedFor(table, line).flat() }));
  const isAnsweredOtherwise = (_: unknown, at: number): boolean =>
    bouts[at].seed === seed && played[at]?.[1]?.pieces[0] !== steps[answer + 1]?.output;
  // A program that treats all legal moves alike may still refuse an illegal one.
  const illegal = Object.values(bouts[0].line.plies[0].illegal).flat()
    .map((move) => ({ seed, lines: notation.spell(move) ?? [] }));
  const isVaried = new Set(played.map((replies) => replies[1]?.output)).size > 1;
  const other = [
    ...legal.filter(isAnsweredOtherwise),
    ...isVaried && illegal[0]?.lines.length > 1 ? legal : [],
    ...illegal,
    ...legal,
  ]
    .find(({ lines: [first] }) => first && first !== typed[answer]);
  if (!other || !(answer in typed)) return [];
  const [instead, ...then] = other.lines;
  return [{ meaning: "a move", answer, instead, then, seed: other.seed }];
}

/** The dialogue up to a reply. Any failure on it must first prove that moves were being made. */
export function dialogueOf(table: Table, reply: Reply): Dialogue {
  const dialogue = reply.dialogue();
  dialogue.given = { roles: moveRole(table, dialogue) };
  return dialogue;
}

export function suspect(
  table: Table,
  reply: Reply,
  story: string,
  unsure = false,
  proof: Proof = {},
): Suspicion {
  return { dialogue: dialogueOf(table, reply), story, unsure: unsure || !table.sure, ...proof };
}

/** Colours are not in the text that is read, so marks that look alike here may differ on a screen. */
export const mayUseColour = ({ context }: Table): boolean =>
  context.runner!.sources.some(({ text }) =>
    /\\(?:x1b|0?33|u001b|u\{1b)|\(char\) ?27|%c|colors|chalk|styleText/i.test(text)
  );

/** The lines that have words, which leaves out a board. */
export const proseOf = (output: string): string =>
  linesOf(output).filter((line) =>
    withPlainPlayers(line).match(/\p{L}{2,}/gu)?.some((word) => !/^(?:[xo]+|(.)\1+)$/i.test(word))
  )
    .join("\n");
