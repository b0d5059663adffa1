/** What a search has seen go wrong, how that is told, and what proves it. */

import { withPlainPlayers } from "../../../reading/players.ts";
import { linesOf, listed } from "../../../reading/text.ts";
import type { View } from "../../../reading/views.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Claim, Proof, Role } from "../../witness.ts";
import type { Move } from "../rules/rules.ts";
import { type Format, linesFor, type Plan, typedFor } from "./format.ts";
import type { Reply } from "./typing.ts";

/** A format, and the games that were played in it. */
export interface Played {
  format: Format;
  matches: (Plan & { replies: Reply[] })[];
}

export interface Suspicion extends Claim {
  dialogue: Dialogue;
  /** The referee may only have failed to read the program, so it is not put to the verifier. */
  unsure?: boolean;
}

/** Ends the check on the suspicion with the shortest dialogue, a sure one if there is any. */
export function reportShortest(suspicions: (Suspicion | undefined)[]): void {
  const cost = ({ unsure, rivals, dialogue }: Suspicion): number =>
    dialogue.typed.length + (unsure || rivals?.length ? 1e6 : 0);
  const [first] = suspicions.filter((one) => one !== undefined).sort((a, b) => cost(a) - cost(b));
  if (!first) return;
  const { dialogue, story, unsure, shown, roles, control, rivals } = first;
  if (unsure) dialogue.review(`${story} Is that a fault, or did the referee misread it?`);
  dialogue.fail(story, { shown, roles, control, rivals });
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
  const rows = view.grid.map((row) => row.map((cell) => marks[cell ?? -1] ?? ".").join(""));
  return `the board at ${rows.join(" / ")}`;
}

/** The start of a story: in which position the move that is due, or another, was typed. */
export function typing({ reader }: Format, plan: Plan, at: number, lines?: string[], move?: Move) {
  const [{ before }, typed] = [plan.turns[at], (lines ?? typedFor(plan)[at]).map((l) => `"${l}"`)];
  const [coin = 0, spaces] = (lines ? move : plan.turns[at].move) ?? [];
  const from = "squares" in before ? before.squares[coin - 1] : undefined;
  return [
    "hint" in before ? `In a game in which ${plan.why}` : `With ${describe(before, reader?.marks)}`,
    `the referee typed ${typed.length > 4 ? `${typed[0]} again and again` : typed.join(", then ")}`,
    // A strip's words may not say what a move does.
    ...from === undefined ? [] : [`to move the coin on square ${from} left by ${spaces}`],
  ].join(", ");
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
  const likelier = isVaried && refused[0]?.lines.length > 1 ? legal : [];
  const other = [...legal.filter(isAnsweredOtherwise), ...likelier, ...refused, ...legal]
    .find(({ lines: [first] }) => first && first !== typed[answer]);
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

export function suspect(played: Played, reply: Reply, story: string, unsure = false): Suspicion {
  return { dialogue: dialogueOf(played, reply), story, unsure: unsure || !played.format.sure };
}

/** Why a position that was read cannot be so, which says that the reading is wrong. */
export const doubtsOf = (view?: View | null): Proof["rivals"] =>
  view && "squares" in view && view.squares[0] < 0 ? ["the strip begins further left"] : [];

/** Colours are not in the text that is read, so marks that look alike here may differ on screen. */
export const mayUseColour = ({ context }: Pick<Format, "context">): boolean =>
  context.runner!.sources.some(({ text }) =>
    /\\(?:x1b|0?33|u001b|u\{1b)|\(char\) ?27|%c|colors|chalk|styleText/i.test(text)
  );

export const REFUSAL =
  /invalid|illegal|can(?:no|')t|not (?:a )?(?:allowed|legal|valid)|try again|must/i;

/** The lines that have words, which leaves out a board. */
export const proseOf = (output: string): string =>
  linesOf(output).filter((line) =>
    withPlainPlayers(line).match(/\p{L}{2,}/gu)?.some((word) => !/^(?:[xo]+|(.)\1+)$/i.test(word))
  ).join("\n");
