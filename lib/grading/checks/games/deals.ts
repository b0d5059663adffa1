/** Many starts of a game, for judging how it is dealt. */

import { describeStop, type Dialogue } from "../dialogue.ts";
import type { Game, Position } from "./match.ts";
import { outputSoFar } from "./opening.ts";
import { startsOf } from "./starts.ts";

/** A fault in 1 of 500 starts slips through this many 5 times in 100,000. */
const DEALS = 5000;

export interface Deal {
  run: Dialogue;
  /** Null when the board could not be read. */
  position: Position | null;
}

export async function dealMany(
  { context, format }: Game,
  read: (output: string) => Position | null,
): Promise<Deal[]> {
  const runs = await startsOf(context, format.opening, DEALS);
  return runs.map((run) => ({
    run,
    position: "message" in run.stop ? null : read(outputSoFar(run)),
  }));
}

export function shareOf(some: Deal[], all: Deal[]): string {
  return `This happened in ${some.length} of ${all.length} starts.`;
}

/** The boards that were read. If too few were, the check goes to a person. */
export function readDeals(deals: Deal[]): Position[] {
  const unread = deals.filter(({ position, run }) => position === null && run.waiting);
  if (unread.length > deals.length / 5 || deals.length < 40) {
    (unread[0] ?? deals.at(-1)!).run.review(
      "The referee could not read enough first boards. Are they dealt as the handout says?",
    );
  }
  return deals.flatMap(({ position }) => position ? [position] : []);
}

/** Fails if any start crashed or ran away. */
export function judgeStarting(deals: Deal[]): void {
  const broken = deals.filter(({ run }) => !run.waiting && !run.ended);
  if (broken.length > 0) {
    const [{ run }] = broken;
    run.fail(`Before any move the program ${describeStop(run.stop)}. ${shareOf(broken, deals)}`);
  }
  readDeals(deals);
}
