import { leastFactor, runFactors } from "../../mod.ts";
import { introduce, invite, replay, section, showCalls } from "../show.ts";

introduce(
  "Exercise 5.9, question 10: leastFactor and prime factors",
  `Find the smallest prime factor of n, or 0 when n is less than 2. Use that to
factor each number typed, until one is less than 1.`,
);

section("The method");
showCalls(leastFactor, [[12], [91], [1009], [1]]);

section("A run");
replay(runFactors, [12, 97, 1, 600851475143, "twelve", 0]);

invite("deno run cli/factors.ts");
