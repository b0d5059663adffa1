/** How a suspicion is told, and what proves it. */

import { withPlainPlayers } from "../../../reading/players.ts";
import { linesOf, listed } from "../../../reading/text.ts";
import { numbersIn, type View } from "../../../reading/views.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Proof, Role } from "../../witness.ts";
import type { Move } from "../rules/rules.ts";
import { type Format, linesFor, type Plan, typedFor } from "./format.ts";
import type { Suspicion } from "./suspicion.ts";
import type { Reply } from "./typing.ts";

/** A format, and the games that were played in it. */
export interface Played {
  format: Format;
  matches: (Plan & { replies: Reply[] })[];
}

export function describe(view: View, marks: ArrayLike<string> = "XO"): string {
  if ("hint" in view) return `that the number is ${view.hint}`;
  if ("counts" in view) {
    return view.counts.length > 1 ? `piles of ${listed(view.counts)}` : `${view.counts} left`;
  }
  if ("squares" in view) {
    if (view.squares.length === 0) return "no coins";
    return `coins on squares ${listed(view.squares)} (counting from 0)`;
  }
  const rows = view.grid.map((row) =>
    row.map((cell) => cell === null ? "." : marks[cell]).join("")
  );
  return `the board at ${rows.join(" / ")}`;
}

/** What a move on a strip does, since its words may not say. */
function meaningOf(before: View, [coin, spaces]: Move = []): string {
  const from = "squares" in before ? before.squares[coin - 1] : undefined;
  return from === undefined ? "" : `, to move the coin on square ${from} left by ${spaces}`;
}

/** The start of a story: what was typed, and in which position. */
export function typing(
  { reader }: Format,
  plan: Plan,
  at: number,
  other?: { lines: string[]; move?: Move },
): string {
  const { before, move: legal } = plan.turns[at];
  const { lines, move } = other ?? { lines: typedFor(plan)[at], move: legal };
  const when = "hint" in before
    ? `In a game in which ${plan.why}`
    : `With ${describe(before, reader?.marks)}`;
  const typed = lines.length > 4
    ? `"${lines[0]}" again and again`
    : lines.map((line) => `"${line}"`).join(", then ");
  return `${when}, the referee typed ${typed}${meaningOf(before, move)}`;
}

/** The experiment that shows the first answer after the opening to be a move: make another. */
function moveRole({ matches }: Played, { seed, typed, steps }: Dialogue): Role[] {
  const [{ opening: { length: answer }, notation, turns: [{ illegal, before }] }] = matches;
  const legal = matches.map((match) => ({ seed: match.seed, lines: typedFor(match).flat() }));
  const isAnsweredOtherwise = (_: unknown, at: number): boolean =>
    matches[at].seed === seed && matches[at].replies[1]?.pieces[0] !== steps[answer + 1]?.output;
  // A program that treats all legal moves alike may still refuse an illegal one.
  const refused = Object.values(illegal).flat()
    .map((move) => ({ seed, lines: linesFor(notation, notation.words(move, before) ?? []) }));
  const isVaried = new Set(matches.map(({ replies }) => replies[1]?.output)).size > 1;
  const other = [
    ...legal.filter(isAnsweredOtherwise),
    ...isVaried && refused[0]?.lines.length > 1 ? legal : [],
    ...refused,
    ...legal,
  ].find(({ lines: [first] }) => first && first !== typed[answer]);
  if (!other || !(answer in typed)) return [];
  const [instead, ...then] = other.lines;
  return [{ meaning: "a move", answer, instead, then, seed: other.seed }];
}

/** The dialogue up to a reply, with the roles that any failure on it must first prove. */
export function dialogueOf(played: Played, reply: Reply): Dialogue {
  const [dialogue, { proof }] = [reply.dialogue(), played.format];
  dialogue.given = { ...proof, roles: proof.roles ?? moveRole(played, dialogue) };
  return dialogue;
}

export function suspect(
  played: Played,
  reply: Reply,
  story: string,
  unsure = false,
  proof: Proof = {},
): Suspicion {
  const dialogue = dialogueOf(played, reply);
  return { dialogue, story, unsure: unsure || !played.format.sure, ...proof };
}

/** Why a position that was read cannot be so, which says that the reading is wrong. */
export const doubtsOf = (view: View | null): string[] =>
  view && "squares" in view && numbersIn(view)[0] < 0
    ? ["the strip begins further left than the referee took it to"]
    : [];

/** Colours are not in the text that is read, so marks that look alike here may differ on a screen. */
export const mayUseColour = ({ context }: Format): boolean =>
  context.runner!.sources.some(({ text }) =>
    /\\(?:x1b|0?33|u001b|u\{1b)|\(char\) ?27|%c|colors|chalk|styleText/i.test(text)
  );

/** The lines that have words, which leaves out a board. */
export const proseOf = (output: string): string =>
  linesOf(output).filter((line) =>
    withPlainPlayers(line).match(/\p{L}{2,}/gu)?.some((word) => !/^(?:[xo]+|(.)\1+)$/i.test(word))
  ).join("\n");
