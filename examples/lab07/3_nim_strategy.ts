import { bestBeanMove, computerTurn, seededRandom } from "../../mod.ts";
import { introduceAnswer, section, show, showCalls } from "../show.ts";

introduceAnswer("Lab 7: who wins Nim?", "nim-strategy");

section("Found by trying every move, with no theory");
// A count wins if some move leaves a count that loses. With no beans left, you have lost.
const wins = [false];
for (let left = 1; left <= 24; left++) {
  wins.push([1, 2, 3].some((beans) => beans <= left && !wins[left - beans]));
}
show("counts that lose for the first player", [...wins.keys()].filter((n) => n > 0 && !wins[n]));
showCalls(bestBeanMove, [[21], [20]]);

section("The strategy against a random player, from 21 beans");
const random = seededRandom(1);
for (let left = 21, isOurTurn = true; left > 0; isOurTurn = !isOurTurn) {
  const beans = isOurTurn ? bestBeanMove(left)! : computerTurn(left, random);
  left -= beans;
  console.log(`${isOurTurn ? "Strategy" : "Random  "} takes ${beans} and leaves ${left}`);
}
