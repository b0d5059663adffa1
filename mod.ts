/**
 * Reference solutions to three handouts of a first programming course: Lab 7, the Silver Dollar
 * Game and Exercise 5.9. Everything here is synchronous, and needs no package and no permission.
 *
 * A function takes the handout's parameters first. One that prints, asks or draws lots takes an
 * optional `Terminal` or `Random` last. When input ends early, one that asks throws an error
 * whose name is `InputEndedError`.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { primeFactors } from "./mod.ts";
 * assertEquals(primeFactors(2024), [2, 2, 2, 11, 23]);
 * ```
 *
 * @module
 */

export { dayNumber, numberOfDays } from "./lib/methods/calendar.ts";
export { digit, numDigits } from "./lib/methods/digits.ts";
export { convertToGrade } from "./lib/methods/grades.ts";
export { gradeOnScale, type GradeScale } from "./lib/methods/grade_scale.ts";
export { norm } from "./lib/methods/norm.ts";
export { choose, factorial, pascalRows } from "./lib/methods/pascal.ts";
export { isPrime, leastFactor, primeFactors } from "./lib/methods/primes.ts";
export { printTriangle } from "./lib/methods/print_triangle.ts";
export { isSquare } from "./lib/methods/squares.ts";
export { classifyTriangle, type TriangleKind } from "./lib/methods/triangles.ts";

export { bestBeanMove, bestCoinMove, bestPileMove } from "./lib/games/computer.ts";
export { CoinStrip } from "./lib/pictures/coin_strip.ts";
export type { CoinMove, Squares } from "./lib/games/coins.ts";
export type { PileMove, Piles } from "./lib/games/piles.ts";
export type { TwoPlayerGame } from "./lib/games/two_player_game.ts";

export { runCoinStrip } from "./lib/programs/extras/coin_strip.ts";
export { runFactors } from "./lib/programs/factors.ts";
export { runNim, turn } from "./lib/programs/nim.ts";
export { computerTurn } from "./lib/programs/nim2.ts";
export { runNim2 } from "./lib/programs/extras/nim2.ts";
export { findPrimes, getInput, runNumber } from "./lib/programs/number.ts";
export type { GameOptions, ProgramOptions } from "./lib/programs/options.ts";
export { runPascal } from "./lib/programs/pascal.ts";
export { runPileNim } from "./lib/programs/extras/pile_nim.ts";
export { runTriangles } from "./lib/programs/triangles.ts";

export { type Random, seededRandom } from "./lib/terminal/random.ts";
export { type ScriptedTerminal, scriptedTerminal } from "./lib/terminal/scripted.ts";
export type { Terminal } from "./lib/terminal/terminal.ts";
