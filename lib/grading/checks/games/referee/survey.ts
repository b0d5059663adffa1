/** Plays the book's games. One fault may spoil many, and is then their one flaw. */

import { findPlayers, type Players } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { reportShortest } from "../suspicion.ts";
import { type Flaw, type Match, matchOf, shows, type Topic } from "./match.ts";
import { mayUseColour, proseOf, suspect } from "./stories.ts";
import { type Table, typedFor, typeMoves } from "./table.ts";

export interface Survey {
  table: Table;
  prompts: Prompts;
  players: Players | null;
  matches: Match[];
}

/** Gives each game that one fault has spoilt in another way that fault as its flaw. */
function chargeOnce(table: Table, matches: Match[]): void {
  const blame = (cause: Flaw | undefined, effects: Topic[]): void => {
    for (const match of matches) {
      if (cause && match.flaw && effects.includes(match.flaw.topic)) {
        Object.assign(match, { flaw: cause, ending: undefined });
      }
    }
  };
  const proved = (topic: Topic): Flaw | undefined =>
    matches.find(({ flaw, ending }) => flaw?.topic === topic && !flaw.unsure && !ending)?.flaw;
  const { against } = table.game;
  // A wrong move gives a wrong board. A computer that takes too many, or a secret that moves, a wrong end.
  blame(
    proved("legal-moves"),
    against === "computer" ? ["shows-position", "ends"] : ["shows-position"],
  );
  if (against === "nobody") blame(proved("shows-position"), ["ends"]);
  // One mark for both players may be two colours. If games go wrong, it is the cause of it all.
  const [one, other] = table.reader?.marks ?? [];
  if (one && one === other && matches.some(({ flaw }) => flaw)) {
    const story = `The first two moves both made the mark ${one}. The players should take turns.`;
    const flaw: Flaw = {
      topic: "alternates",
      ...suspect(table, matches[0].replies[2], story, mayUseColour(table)),
    };
    for (const match of matches) Object.assign(match, { flaw, sound: 1, ending: undefined });
  }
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
  chargeOnce(table, matches);
  return {
    table,
    prompts,
    matches,
    players: findPlayers(ordinary.map((outputs) => outputs.map(proseOf))),
  };
}

/** Ends the check on its flaws. With none, it passes only if some game is evidence for it. */
export function judgeTopic(
  { matches }: Survey,
  topic: Topic,
  isEvidence: (match: Match) => unknown,
): void {
  reportShortest(matches.flatMap(({ flaw }) => flaw?.topic === topic ? [flaw] : []));
  if (matches.some(isEvidence)) return;
  const { dialogue, story } = matches.find(({ flaw }) => flaw)?.flaw ??
    { dialogue: matches[0].replies.at(-1)!.dialogue(), story: "" };
  dialogue.review(`${story} So this could not be tried. Would it work otherwise?`.trim());
}
