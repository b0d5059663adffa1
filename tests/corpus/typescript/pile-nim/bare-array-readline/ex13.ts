// Sample submission, written for CS1 Labs.
// nim, 4 piles, last stick loses
import { createInterface } from "node:readline/promises";
import process from "node:process";

const rl = createInterface({ input: process.stdin, output: process.stdout });
const score = [0, 0];

// one game, returns the winner (0 or 1)
async function game(): Promise<number> {
  const piles = Array.from({ length: 4 }, () => Math.floor(4 + Math.random() * 5));
  let turn = 0;
  console.log(piles);
  while (piles.some((size) => size > 0)) {
    const line = await rl.question(`p${turn + 1} pile(0-3) count: `);
    const [pile, count] = line.trim().split(/\s+/).map(Number);
    // an unknown pile counts as having no sticks
    if (Number.isInteger(count) && count > 0 && count <= (piles[pile] ?? 0)) {
      piles[pile] -= count;
      turn = 1 - turn;
      console.log(piles);
    } else {
      console.log("bad move");
    }
  }
  return turn;
}

do {
  const winner = await game();
  score[winner]++;
  console.log(`congrats p${winner + 1}`);
} while (/^y/i.test((await rl.question("again? ")).trim()));

console.log(`wins: p1 ${score[0]}, p2 ${score[1]}`);
rl.close();
