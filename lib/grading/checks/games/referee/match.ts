/** Finds where one game, as it was played, first departs from the rules. */

import { soundsFinal } from "../../../reading/endings.ts";
import { soundsRight } from "../../../reading/hints.ts";
import type { Prompts } from "../../../reading/prompts.ts";
import { hasLetter, numbersOf, withNumerals } from "../../../reading/text.ts";
import { isSameShape, isSameView, type View } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import type { Suspicion } from "../suspicion.ts";
import { describe, proseOf, suspect, typing } from "./stories.ts";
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

const total = (view: View): number => "counts" in view ? view.counts.reduce((a, b) => a + b) : NaN;

export const shows = ({ reader }: Table, reply: Reply | undefined, view: View): boolean =>
  reply !== undefined && isSameView(reader?.read(reply.output, view) ?? null, view);

/** Whether a program that asks for a move after the last has begun a new game. */
async function hasRestarted(table: Table, { seed, line }: Bout): Promise<boolean> {
  const moves = typedFor(table, line);
  const [replies] = await typeMoves(table, [{
    seed,
    moves: [...moves, ...moves.slice("hint" in line.plies[0].after ? -1 : 0).slice(0, 1)],
  }]);
  const [first, last] = [line.plies[0], line.plies.at(-1)!];
  const view = table.reader?.read(replies.at(-1)!.output, first.after) ?? null;
  if (!view || "hint" in view) return view !== null;
  return isSameShape(view, first.after) || total(view) > total(last.before);
}

/** How a game stops: where, and with what wrong, if anything. A wrong board stops nothing. */
async function stopOf(table: Table, prompts: Prompts, bout: Bout, replies: Reply[]) {
  const { plies, why, result } = bout.line;
  for (const [at, { mover, before, after, settles }] of plies.entries()) {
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
      if (!("hint" in after) && shows(table, reply, before) && !shows(table, reply, after)) {
        // A program may not let a player throw the game away.
        const what = "the program did not make that move, which is legal.";
        return { at, topic: "legal-moves" as Topic, what, unsure: result === 1 - mover };
      }
      const what = `the program asked for another move. The game is over: ${why}.`;
      return { at, topic, what, unsure: !table.reader && hasLetter(proseOf(news)) };
    }
    const goesOn = at + 2 < replies.length && (shows(table, replies[at + 2], plies[at + 1].after) ||
      at + 2 === plies.length && replies[at + 2].stop.kind === "exited" &&
        prompts.asks(reply.output));
    if (goesOn || !(prompts.isOver(reply) || soundsFinal(news) && shows(table, reply, after))) {
      continue;
    }
    if (settles && hasLetter(proseOf(news))) return { at };
    // The rules set no limit on guesses, but a program may announce one.
    const mayBeLimit = "hint" in after && at >= 2;
    if (mayBeLimit && numbersOf(withNumerals(replies[0].output)).includes(at + 1)) {
      return { at, isCutShort: true };
    }
    const what = "the program ended the game. It was not over yet.";
    return { at, topic: "ends" as Topic, what, unsure: mayBeLimit && !soundsRight(news) };
  }
  throw new Error("A game has no moves.");
}

export async function matchOf(
  table: Table,
  prompts: Prompts,
  bout: Bout,
  replies: Reply[],
): Promise<Match> {
  const { reader } = table;
  if (replies.length === 1) replies[0].dialogue().failStopped("ask for a move");
  const stop = await stopOf(table, prompts, bout, replies);
  const ending = stop.topic || stop.isCutShort ? undefined : replies[stop.at + 1];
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
      // A grid that seems wrong in a game that goes right may only be laid out as we do not expect.
      const unsure = reader!.isGuess?.(output) || recovers && "grid" in after;
      return flawed(at, recovers ? "shows-position" : "legal-moves", what, unsure);
    }
    // The last one left may be told in words of its own.
    if (total(after) <= 1) continue;
    return flawed(at, "shows-position", `the referee found no position in the reply. ${due}`, true);
  }
  return stop.topic
    ? flawed(stop.at, stop.topic, stop.what, stop.unsure)
    : { ...bout, replies, ending, sound: stop.at + 1 };
}
