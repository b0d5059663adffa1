/** Whether a program shows how the game stands. */

import { reportShortest } from "../suspicion.ts";
import type { Match } from "./match.ts";
import { judgeLastHint } from "./secret.ts";
import { dialogueOf, mayUseColour } from "./stories.ts";
import { judgeTopic, type Survey } from "./survey.ts";
import { typedFor } from "./table.ts";

/** Fails if first moves that lead to different positions all bring one reply, but for their echo. */
function failIfSilent({ table, matches }: Survey): void {
  const firsts = matches.filter(({ line, replies }) => line.plies.length > 1 && replies.length > 1);
  const varies = (of: (match: Match) => unknown): boolean => new Set(firsts.map(of)).size > 1;
  const unechoed = ({ line, replies }: Match): string => {
    const typed = typedFor(table, line)[0].join(" ").split(/\D/);
    return replies[1].output.replace(/\d+/g, (n) => typed.includes(n) ? "" : n);
  };
  if (varies(({ replies }) => replies[1].output) && varies(unechoed)) return;
  if (!varies(({ line }) => JSON.stringify(line.plies[0].after))) return;
  const story = "The reply to the first move is the same whichever move it is. " +
    "It should show how the game stands.";
  const dialogue = dialogueOf(table, firsts[0].replies[1]);
  reportShortest([{ dialogue, story, unsure: mayUseColour(table) }]);
}

export function judgeShowing(survey: Survey): void {
  const { table: { reader, game }, matches: [{ replies }] } = survey;
  if (!reader || game.against === "nobody") failIfSilent(survey);
  if (game.against === "nobody") judgeLastHint(survey);
  if (!reader) {
    replies.slice(0, 3).at(-1)!.dialogue()
      .review("The referee could not read the position. Is it shown after each move?");
  }
  judgeTopic(survey, "shows-position", ({ sound }) => sound > 1);
}
