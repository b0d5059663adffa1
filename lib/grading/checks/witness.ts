/** A failure on a dialogue, as plain data: what was run, and what is claimed of it. */

import type { Script, Step, Target } from "../runners/runner.ts";

/** A run as it was seen: its start, then one step for each answer. Output is plain text. */
export interface Run extends Script {
  /** The exercise's program, when there is none. */
  target?: Target;
  steps: Step[];
}

/** What an answer is for, stated as an experiment: type another, and see the predicted change. */
export interface Role {
  /** What the story takes the answer for, to follow "is": "the number of beans". */
  meaning: string;
  /** Which of the run's answers. */
  answer: number;
  instead: string;
  /** What the program then prints. Without it, any change but an echo of the answer will do. */
  shows?: string | number;
  /** The answers that follow the changed one, if not the run's own. */
  then?: string[];
  /** The start at which to try it, if not the run's own. */
  seed?: number;
}

/** What backs a story, besides the run. */
export interface Proof {
  /** Each name and number that the story says the program showed. */
  shown?: (string | number)[];
  /** The answers whose meaning the story relies on. The players' names need not be listed. */
  roles?: Role[];
  /** How to prove a name that this run is too short to show. Only those in the story are tried. */
  names?: Role[];
  /** The answers without the offending ones. The program must take them without breaking down. */
  control?: string[];
  /** Each other reading of the program that still survives, and under which the story is untrue. */
  rivals?: string[];
}

/** What went wrong at a run's last step. */
export interface Claim extends Proof {
  /** For a beginner: the position, the input, what happened and what should have. */
  story: string;
}

export interface Witness {
  run: Run;
  claim: Claim;
}
