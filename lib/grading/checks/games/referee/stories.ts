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
  const [legal, illegal] = [
    bouts.map(({ line }) => typedFor(table, line).flat()),
    Object.values(bouts[0].line.plies[0].illegal).flat(),
  ];
  const isAnsweredOtherwise = (_: string[], at: number): boolean =>
    bouts[at].seed === seed && played[at]?.[1]?.pieces[0] !== steps[answer + 1]?.output;
  // A program that treats all legal moves alike may still refuse an illegal one.
  const others = [
    ...legal.filter(isAnsweredOtherwise),
    ...Object.keys(table.game.parts).length > 1
      ? []
      : illegal.map((move) => notation.spell(move) ?? []),
    ...legal,
  ];
  const [instead, ...then] = others.find(([first]) => first && first !== typed[answer]) ?? [];
  return instead && answer in typed ? [{ meaning: "a move", answer, instead, then }] : [];
}

/** A suspicion on the dialogue up to a reply, with what proves that moves were being made. */
export function suspect(
  table: Table,
  reply: Reply,
  story: string,
  unsure = false,
  proof: Proof = {},
): Suspicion {
  const dialogue = reply.dialogue();
  return {
    dialogue,
    story,
    unsure: unsure || !table.sure,
    roles: moveRole(table, dialogue),
    ...proof,
  };
}

/** The lines that have words, which leaves out a board. */
export const proseOf = (output: string): string =>
  linesOf(output).filter((line) =>
    withPlainPlayers(line).match(/\p{L}{2,}/gu)?.some((word) => !/^(?:[xo]+|(.)\1+)$/i.test(word))
  )
    .join("\n");
