import { isPrime, isSquare, numDigits, runNumber } from "../../mod.ts";
import { introduce, invite, replay, section, showCalls } from "../show.ts";

introduce(
  "Lab 7: Number",
  `Read a number n of at least 2. Print the primes up to n, whether n is a square,
and how many digits it has, with one method for each job.`,
);

section("The methods");
showCalls(isPrime, [[97], [91]]);
showCalls(isSquare, [[100], [10]]);
showCalls(numDigits, [[100], [10]]);

section("The handout's first run");
replay(runNumber, [100]);

section("The handout's second run");
replay(runNumber, [10]);

section("getInput keeps asking");
replay(runNumber, [1, "seven", 7]);

invite("deno run cli/number.ts");
