/** Which check each fault with an illegal move costs. */

import { describeStop } from "../../dialogue.ts";
import { reportShortest } from "../suspicion.ts";
import { type Foul, tryRepeating } from "./fouls.ts";
import type { Survey } from "./survey.ts";

/** Whether a fault is in how the program asks again, which every kind of illegal move shares. */
function isShared(fouls: Foul[], foul: Foul): boolean {
  if (foul.outcome !== "stopped") return foul.outcome === "upset";
  const { ended, stop } = foul.suspicion!.dialogue;
  // A refused move that is counted as one also ends a game that is nearly over.
  if (ended && fouls.some(({ kind, outcome }) => kind === foul.kind && outcome === "upset")) {
    return true;
  }
  const stopsAlike = ({ outcome, suspicion }: Foul): boolean =>
    outcome === "stopped" && describeStop(suspicion!.dialogue.stop) === describeStop(stop);
  return fouls.every(stopsAlike) && fouls.some(({ kind }) => kind !== foul.kind);
}

/** Ends the check on its faults. With none, it passes only if something was tried. */
function judge({ matches }: Survey, tried: Foul[], faults = tried): void {
  reportShortest(faults.flatMap(({ suspicion }) => suspicion ?? []));
  if (tried.length > 0) return;
  matches[0].replies.at(-1)!.dialogue()
    .review("Other faults kept this from being tried. Would it work otherwise?");
}

export function judgeKind(survey: Survey, fouls: Foul[], kind: string): void {
  const own = fouls.filter((foul) => foul.kind === kind);
  judge(survey, own, own.filter((foul) => !isShared(fouls, foul)));
}

export function judgeAskingAgain(survey: Survey, fouls: Foul[]): void {
  judge(survey, fouls.filter((foul) => foul.outcome === "refused" || isShared(fouls, foul)));
}

export async function judgePersistence(survey: Survey, fouls: Foul[]): Promise<void> {
  judge(survey, await tryRepeating(survey, fouls));
}
