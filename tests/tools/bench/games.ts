/** Checking one correct TypeScript program of each game. */

import { fileURLToPath } from "node:url";
import { connectFour, guess, nim, ticTacToe } from "../../grading/games/referee/programs.ts";
import { sample } from "../../support/class.ts";
import { LABS } from "../../support/labs.ts";
import type { Row } from "./parts.ts";
import { deno, type Job, sideBySide } from "./timing.ts";
import type { Workshop } from "./workshop.ts";

const OWN = fileURLToPath(new URL("../../../examples/assignments/games", import.meta.url));
const RUNS = 5;

/** `labs check` exits with 0 only if every check on behaviour passes, so no other run is timed. */
export async function* games(workshop: Workshop): AsyncGenerator<Row> {
  const all: [assignment: string, exercise: string, files: Record<string, string>][] = [
    [OWN, "sticks", { "Sticks.ts": nim() }],
    [OWN, "guess", { "Guess.ts": guess() }],
    [OWN, "tic-tac-toe", { "TicTacToe.ts": ticTacToe() }],
    [OWN, "connect-four", { "ConnectFour.ts": connectFour() }],
    ["lab07", "nim", sample("lab07", "typescript")],
    ["lab07", "nim2", sample("lab07", "typescript")],
    ["ex5-9", "pile-nim", sample("ex5-9", "typescript")],
    ["coinstrip", "coin-strip", sample("coinstrip", "typescript")],
  ];
  for (const [assignment, exercise, files] of all) {
    const check = (): Job =>
      deno(...LABS, "check", assignment, workshop.marked(files), "--only", exercise);
    const { ms, baselineMs } = await sideBySide(check, workshop.emptyScript(), RUNS);
    const work = `One game, \`${exercise}\`, TypeScript`;
    yield { work, figure: ms, baseline: "empty script", baselineFigure: baselineMs, target: 45 };
  }
}
