/** What a search has seen go wrong, before the verifier has tried it. */

import type { Dialogue } from "../../dialogue.ts";
import type { Claim } from "../../witness.ts";

export interface Suspicion extends Claim {
  dialogue: Dialogue;
  /** The referee may only have failed to read the program, so it is not put to the verifier. */
  unsure?: boolean;
}

/** Ends the check on the suspicion with the shortest dialogue, a sure one if there is any. */
export function reportShortest(suspicions: Suspicion[]): void {
  const isUnsure = ({ unsure, rivals = [] }: Suspicion): number =>
    Number(unsure === true || rivals.length > 0);
  const [first] = suspicions.toSorted((a, b) =>
    isUnsure(a) - isUnsure(b) || a.dialogue.typed.length - b.dialogue.typed.length
  );
  if (!first) return;
  const { dialogue, story, unsure, shown, roles, control, rivals } = first;
  if (unsure) dialogue.review(`${story} Is that a fault, or did the referee misread it?`);
  dialogue.fail(story, { shown, roles, control, rivals });
}
