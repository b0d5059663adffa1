/** Plays the book's games. One fault may spoil many, and is then their one flaw. */

import { findPlayers, type Players } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { type Flaw, type Match, matchOf, shows } from "./match.ts";
import { proseOf, suspect } from "./stories.ts";
import { type Table, typedFor, typeMoves } from "./table.ts";

export interface Survey {
  table: Table;
  prompts: Prompts;
  players: Players | null;
  matches: Match[];
}

export async function survey(table: Table): Promise<Survey> {
  const { bouts, reader } = table;
  const games = await typeMoves(
    table,
    bouts.map(({ seed, line }) => ({ seed, moves: typedFor(table, line) })),
  );
  table.played = games;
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
