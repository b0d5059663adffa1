/** Compares a game in which an illegal move was typed with its twin, in which none was. */

import { soundsFinal } from "../../../reading/endings.ts";
import { skeleton } from "../../../reading/text.ts";
import { isSameShape, isSameView, type View } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import type { IllegalMove } from "./illegal_moves.ts";
import { newsOf, read } from "./match.ts";
import { announcer } from "./naming.ts";
import { describe } from "./stories.ts";
import { type Survey, wordsAbout } from "./survey.ts";
import type { Reply } from "./typing.ts";

/** The first way in which a game departs from its twin. */
export interface Departure {
  kind: "stop" | "board" | "end" | "turn" | "winner";
  reply: Reply;
  what: string;
  seen?: View | null;
}

export function departure(
  survey: Survey,
  { match, at }: IllegalMove,
  replies: Reply[],
): Departure | undefined {
  const { format, players, prompts } = survey;
  const moverIn = (reply: Reply): number | null =>
    players?.mover(wordsAbout(format, reply)) ?? null;
  for (let n = at; n < match.sound; n++) {
    const [reply, usual, { after }] = [replies[n + 2], match.replies[n + 1], match.turns[n]];
    if (reply.output === usual.output && reply.stop.kind === usual.stop.kind) continue;
    if ("message" in reply.stop) {
      return { kind: "stop", reply, what: `the program later ${describeStop(reply.stop)}` };
    }
    const [seen, due] = [reply, usual].map((one) => read(format, one, after));
    const isEnd = usual === match.ending;
    const isOff = !isEnd && due && !isSameView(seen, due) &&
      (seen || format.game.shows !== "count" || reply.output === replies[at + 1].output);
    if (isOff && !prompts.isOver(reply)) {
      const [was, should] = [seen ?? due, due].map((view) => describe(view, format.reader!.marks));
      const what = seen
        ? `the next legal move left ${was}, in place of ${should}`
        : "the next legal move was not made";
      return { kind: isSameShape(seen, due) ? "turn" : "board", reply, what, seen };
    }
    if (prompts.isOver(reply) !== prompts.isOver(usual) || reply.stop.kind !== usual.stop.kind) {
      return {
        kind: "end",
        reply,
        what: `the game ended too ${isEnd && reply.stop.kind === "waiting" ? "late" : "soon"}`,
      };
    }
    if (
      !isEnd && moverIn(reply) !== null && moverIn(usual) !== null &&
      moverIn(reply) !== moverIn(usual)
    ) {
      return { kind: "turn", reply, what: "the other player had the next move" };
    }
    if (!isEnd) continue;
    const said = [usual, reply].map((one) => announcer(survey)(match, one));
    if (said.includes("right") && said.includes("wrong")) {
      return {
        kind: "winner",
        reply,
        what: "it counted as a turn: the game went to the other player",
      };
    }
    const isEarly = soundsFinal(newsOf(survey, replies[at + 1])) || prompts.isOver(replies[at + 1]);
    if (isEarly && n === at && skeleton(reply.output) !== skeleton(usual.output)) {
      return { kind: "end", reply: replies[at + 1], what: "the program ended the game" };
    }
  }
}
