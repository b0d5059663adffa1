/** What `assignment.yaml` cannot say. */

import { type Check, check } from "cs1-labs/unstable-authoring";
import { numberChecks } from "./number.ts";
import {
  expectTurn,
  judgeEveryPick,
  judgeLegalPicks,
  sampleComputer,
  takesPicks,
} from "./turns.ts";

function turnTakes(id: string, title: string, cases: [left: number, picks: number[]][]): Check {
  return check(id, title, 6, async (context) => {
    for (const [left, picks] of [[7, [1]] as [number, number[]], ...cases]) {
      // A valid pick that is refused even when it comes first is the fault of one check.
      const isFair = picks.length === 1 || await takesPicks(context, left, picks.slice(-1));
      if (isFair) await expectTurn(context, left, picks);
    }
  });
}

export const checks: Record<string, Check[]> = {
  number: numberChecks,
  nim: [
    turnTakes("turn-returns-pick", "turn returns the number of beans picked up", [
      [7, [2]],
      [7, [3]],
      [3, [3]],
      [1, [1]],
    ]),
    turnTakes("turn-asks-again", "turn asks until the pick is valid", [
      [7, [0, 2]],
      [7, [4, 3]],
      [7, [-1, 1]],
      [7, [0, 4, 0, 1]],
      [2, [3, 2]],
      [1, [2, 1]],
    ]),
  ],
  nim2: [
    check(
      "computer-turn-legal",
      "computerTurn always returns a legal pick",
      10,
      async (context) => {
        judgeLegalPicks(await context.once(sampleComputer));
      },
    ),
    check("computer-turn-random", "computerTurn makes every legal pick", 8, async (context) => {
      judgeEveryPick(await context.once(sampleComputer));
    }),
  ],
};

/** What the names and the words of each program's file are likely to be. */
export const clues = {
  "number": {
    name: /^numbers?(?:facts|info|properties|test\w*)?$|prime/,
    clues: [/find_?primes/i, /is_?prime/i, /is_?square/i, /num_?digits/i, /prime/i, /digit/i],
  },
  "nim": {
    name: /nim(?!.*(?:2|two))/,
    clues: [/bean/i, /\bturn\s*[(=]/, /^(?![^]*computerTurn)[^]*bean/i],
  },
  "nim2": { name: /nim.*(?:2|two)/, clues: [/bean/i, /computerTurn/i, /random/i] },
  "copy-file": {
    name: /copyfile|filecopy|^copy$/,
    clues: [/copyFile|write(?:Text)?File|FileOutputStream|FileWriter|Files\.(?:copy|write)/],
  },
};
