import { assertThrows } from "@std/assert";
import * as labs from "../../mod.ts";

const silent = (): labs.Terminal => labs.scriptedTerminal([]);

/** A function, one of its integer parameters, a call that fills it, and values out of its range. */
const PARAMETERS: [string, string, (value: number) => unknown, number[]?][] = [
  ["isPrime", "n", labs.isPrime],
  ["isSquare", "n", labs.isSquare],
  ["numDigits", "n", labs.numDigits],
  ["leastFactor", "n", labs.leastFactor],
  ["primeFactors", "n", labs.primeFactors],
  ["findPrimes", "n", (n) => labs.findPrimes(n, silent())],
  ["turn", "left", (left) => labs.turn("Ada", left, silent()), [0]],
  ["computerTurn", "left", labs.computerTurn, [0]],
  ["digit", "n", (n) => labs.digit(n, 0)],
  ["digit", "position", (position) => labs.digit(1, position), [-1]],
  ["convertToGrade", "mark", labs.convertToGrade],
  ["gradeOnScale", "mark", (mark) => labs.gradeOnScale(mark, { A: 0 })],
  ["printTriangle", "n", (n) => labs.printTriangle("*", n, silent()), [0]],
  ["numberOfDays", "year", (year) => labs.numberOfDays(year, 1), [-1]],
  ["numberOfDays", "month", (month) => labs.numberOfDays(2000, month), [0, 13]],
  ["factorial", "n", labs.factorial, [-1, 10_001]],
  ["choose", "n", (n) => labs.choose(n, 0), [-1]],
  ["choose", "r", (r) => labs.choose(5, r), [-1]],
  ["pascalRows", "count", labs.pascalRows, [-1, 58]],
  ["classifyTriangle", "b", (b) => labs.classifyTriangle(1, b, 1)],
  ["seededRandom", "seed", labs.seededRandom],
  ["bestBeanMove", "left", labs.bestBeanMove, [-1]],
  ["bestPileMove", "piles[1]", (sticks) => labs.bestPileMove([1, sticks]), [-1]],
  ["bestCoinMove", "squares[1]", (square) => labs.bestCoinMove([3, square]), [2, 3]],
  ["CoinStrip", "squares[0]", (square) => new labs.CoinStrip([square]), [-1]],
  ["getResource", "coin", (coin) => new labs.CoinStrip([1, 2]).getResource(coin), [-1, 2]],
  ["setPlayer", "player", (player) => new labs.CoinStrip([1]).setPlayer(player), [0, 3]],
];

for (const [name, parameter, call, outOfRange = []] of PARAMETERS) {
  Deno.test(`${name} refuses a bad ${parameter}, naming it and its value`, () => {
    for (const value of [2.5, NaN, Infinity, 2 ** 53, ...outOfRange]) {
      assertThrows(() => call(value), RangeError, `${parameter} must be`);
      assertThrows(() => call(value), RangeError, `but is ${value}`);
    }
  });
}

Deno.test("printTriangle refuses anything but one character", () => {
  for (const c of ["", "ab"]) assertThrows(() => labs.printTriangle(c, 3), RangeError, "c must");
});
