/** Plays the book's games, and finds where each first departs from the rules. */

import { soundsFinal } from "../../../reading/endings.ts";
import { findPlayers, type Players } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { hasLetter, linesOf, listed } from "../../../reading/text.ts";
import { isSameShape, isSameView, type View } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import type { Proof } from "../../witness.ts";
import type { Suspicion } from "../suspicion.ts";
import { type Bout, type Reply, type Table, typedFor, typeMoves } from "./table.ts";

/** The check that a departure costs. */
export type Topic = "shows-position" | "legal-moves" | "alternates" | "ends" | "draw";

export interface Flaw extends Suspicion {
  topic: Topic;
}

export interface Match extends Bout {
  /** What the opening brought, then each move. */
  replies: Reply[];
  /** How many moves went as the rules say. */
  sound: number;
  flaw?: Flaw;
  /** The reply that ended the game, if it ended when it should. */
  ending?: Reply;
}

export interface Survey {
  table: Table;
  prompts: Prompts;
  players: Players | null;
  matches: Match[];
}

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

/** A suspicion on a reply. Its proof is that another first move gives another game. */
export function suspect(
  table: Table,
  reply: Reply,
  story: string,
  unsure = false,
  proof: Proof = {},
): Suspicion {
  const [dialogue, answer] = [reply.dialogue(), table.opening.length];
  const others = table.bouts.map(({ line }) => typedFor(table, line).flat());
  const [instead, ...then] = others.find(([first]) => first !== dialogue.typed[answer]) ?? [];
  const roles = instead && answer in dialogue.typed
    ? [{ meaning: "a move", answer, instead, then }]
    : [];
  return { dialogue, story, unsure: unsure || !table.sure, roles, ...proof };
}

/** The lines that have words, which leaves out a board. */
export const proseOf = (output: string): string =>
  linesOf(output).filter((line) =>
    line.match(/\p{L}{2,}/gu)?.some((word) => !/^(?:[xo]+|(.)\1+)$/i.test(word))
  )
    .join("\n");

const shows = ({ reader }: Table, reply: Reply | undefined, view: View): boolean =>
  reply !== undefined && isSameView(reader?.read(reply.output, view) ?? null, view);

/** Whether a program that asks for a move after the last has begun a new game. */
async function hasRestarted(table: Table, { seed, line }: Bout): Promise<boolean> {
  const moves = typedFor(table, line);
  const [replies] = await typeMoves(table, [{
    seed,
    moves: [...moves, ...moves.slice("hint" in line.plies[0].after ? -1 : 0).slice(0, 1)],
  }]);
  const view = table.reader?.read(replies.at(-1)!.output, line.plies[0].after);
  if (!view || "grid" in view) return isSameShape(view ?? null, line.plies[0].after);
  return "hint" in view || view.counts.every((n) => n >= 0) && view.counts.some((n) => n > 0);
}

/** How a game stops: where, and with what wrong, if anything. A wrong board stops nothing. */
async function stopOf(table: Table, prompts: Prompts, bout: Bout, replies: Reply[]) {
  const { plies, why, result } = bout.line;
  for (const [at, { after, settles }] of plies.entries()) {
    const [reply, isLast] = [replies[at + 1], at === plies.length - 1];
    const topic: Topic = !isLast ? "legal-moves" : result === "draw" ? "draw" : "ends";
    if ("message" in reply.stop) {
      return { at, topic, what: `the program ${describeStop(reply.stop)}.` };
    }
    const news = prompts.news(reply.output);
    if (isLast) {
      const asks = reply.stop.kind === "waiting" && prompts.asks(reply.output) &&
        !prompts.isOver(reply);
      if (!asks || hasLetter(proseOf(news)) && await hasRestarted(table, bout)) return { at };
      const what = `the program asked for another move. The game is over: ${why}.`;
      return { at, topic, what, unsure: !table.reader && hasLetter(proseOf(news)) };
    }
    const goesOn = at + 2 < replies.length && (shows(table, replies[at + 2], plies[at + 1].after) ||
      at + 2 === plies.length && replies[at + 2].stop.kind === "exited" &&
        prompts.asks(reply.output));
    if (goesOn || !(prompts.isOver(reply) || soundsFinal(news) && shows(table, reply, after))) {
      continue;
    }
    return settles && hasLetter(proseOf(news))
      ? { at }
      : { at, topic: "ends" as Topic, what: "the program ended the game. It was not over yet." };
  }
  throw new Error("A game has no moves.");
}

async function matchOf(
  table: Table,
  prompts: Prompts,
  bout: Bout,
  replies: Reply[],
): Promise<Match> {
  const { reader } = table;
  if (replies.length === 1) replies[0].dialogue().failStopped("ask for a move");
  const stop = await stopOf(table, prompts, bout, replies);
  const ending = stop.topic ? undefined : replies[stop.at + 1];
  const flawed = (at: number, topic: Topic, what: string, unsure?: boolean): Match => ({
    ...bout,
    replies,
    ending: topic === "shows-position" ? ending : undefined,
    sound: at,
    flaw: {
      topic,
      ...suspect(table, replies[at + 1], `${typing(table, bout, at)}, and ${what}`, unsure),
    },
  });
  for (const [at, { before, after }] of bout.line.plies.slice(0, reader ? stop.at : 0).entries()) {
    const { output } = replies[at + 1];
    const seen = reader!.read(output, after);
    if (isSameView(seen, after)) continue;
    if (table.game.against === "computer") {
      const what = `the program showed ${
        seen ? describe(seen, table) : "no count"
      }. No legal answer by the computer leaves that.`;
      if (seen || !bout.line.plies[at].settles) return flawed(at, "legal-moves", what, !seen);
    }
    const due = `It should show ${describe(after, table)}.`;
    // If the game still ends as it should, or a later board is right, only the display was wrong.
    const complains = hasLetter(proseOf(prompts.news(output)));
    const recovers = ending && !complains || "hint" in after ||
      shows(table, replies[at + 2], bout.line.plies[at + 1].after);
    if (seen && isSameShape(seen, after)) {
      return flawed(
        at,
        "alternates",
        `the program showed ${describe(seen, table)}, with the wrong player's mark. ${due}`,
      );
    }
    if (!recovers && (!seen || isSameView(seen, before))) {
      const what = "the program did not make that move, which is legal.";
      return flawed(at, "legal-moves", what, !seen && !complains);
    }
    if (seen) {
      const what = `the program showed ${describe(seen, table)}. ${due}`;
      return flawed(
        at,
        recovers ? "shows-position" : "legal-moves",
        what,
        reader!.isGuess?.(output),
      );
    }
    // The last one left may be told in words of its own.
    if ("counts" in after && after.counts.reduce((a, b) => a + b) <= 1) continue;
    return flawed(at, "shows-position", `the referee found no position in the reply. ${due}`, true);
  }
  return stop.topic
    ? flawed(stop.at, stop.topic, stop.what, stop.unsure)
    : { ...bout, replies, ending, sound: stop.at + 1 };
}

export async function survey(table: Table): Promise<Survey> {
  const { bouts, reader } = table;
  const games = await typeMoves(
    table,
    bouts.map(({ seed, line }) => ({ seed, moves: typedFor(table, line) })),
  );
  // A reply is an ordinary one if the game is seen to go on from it.
  const ordinary = games.map((replies, index) => {
    const { plies } = bouts[index].line;
    const isShown = (at: number): boolean => shows(table, replies[at + 1], plies[at].after);
    const isOrdinary = (at: number): boolean =>
      isShown(at) && isShown(at + 1) ||
      at < 2 && !plies[at].settles && (isShown(at) || !reader || "hint" in plies[at].after);
    const count = plies.findIndex((_, at) =>
      at === plies.length - 1 || replies[at + 1]?.stop.kind !== "waiting" || !isOrdinary(at)
    );
    return replies.slice(0, count + 1).map(({ output }) => output);
  });
  const prompts = new Prompts(ordinary.flatMap((outputs) => outputs.slice(1)), [
    games[0][0].output,
  ]);
  const matches: Match[] = [];
  for (const [index, replies] of games.entries()) {
    matches.push(await matchOf(table, prompts, bouts[index], replies));
  }
  // Once moves are known to go wrong, a wrong board is that fault again. So is a computer's early end.
  const cause = matches.find(({ flaw }) => flaw?.topic === "legal-moves" && !flaw.unsure)?.flaw;
  for (const match of cause ? matches : []) {
    const isEffect = match.flaw &&
      (match.flaw.topic === "shows-position" || table.game.against === "computer");
    if (isEffect) Object.assign(match, { flaw: cause, ending: undefined });
  }
  // One mark for both players may be two colours. If games go wrong, it is the cause of it all.
  if (reader?.marks && reader.marks[0] === reader.marks[1] && matches.some(({ flaw }) => flaw)) {
    const story = `The first two moves both made the mark ${
      reader.marks[0]
    }. The players should take turns.`;
    const flaw: Flaw = {
      topic: "alternates",
      ...suspect(table, games[0][2], story, /\W/.test(reader.marks[0])),
    };
    for (const match of matches) Object.assign(match, { flaw, sound: 1, ending: undefined });
  }
  return {
    table,
    prompts,
    matches,
    players: findPlayers(ordinary.map((outputs) => outputs.map(proseOf))),
  };
}
