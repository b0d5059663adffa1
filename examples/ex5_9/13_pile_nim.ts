import { runPileNim, seededRandom } from "../../mod.ts";
import { introduce, invite, replay, section } from "../show.ts";

introduce(
  "Exercise 5.9, question 13: Nim with four piles",
  `Deal four piles of 4 to 8 sticks, and let two people play until one must take the
last stick. Offer another game, and at the end say how many each player won.`,
);

section("A game, with some illegal moves");
const turns = [[5, 1, 7, 6], [1, 2, 0, 6], [3, 5], [4, 5], [4, 1]];
replay((options) => runPileNim({ ...options, random: seededRandom(2) }), [...turns.flat(), "no"]);

invite("deno run cli/pile_nim.ts");
