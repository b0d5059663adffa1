import { createInterface } from "node:readline";
import { stdin, stdout } from "node:process";

const rl = createInterface({ input: stdin });
const lines = rl[Symbol.asyncIterator]();

async function input(message: string): Promise<string> {
  stdout.write(message);
  const next = await lines.next();
  if (next.done) Deno.exit(0);
  return next.value.trim().toUpperCase();
}

const LETTERS = ["A", "B", "C", "D"];
const red = { name: "Red", score: 0 };
const blue = { name: "Blue", score: 0 };

function table(heaps: number[]) {
  console.log("\n  " + LETTERS.join("   ") + "\n  " + heaps.join("   ") + "\n");
}

console.log("~~ NIM ~~  Red against Blue. Don't get stuck with the last stick!");
let again = "Y";
while (again.startsWith("Y")) {
  const heaps: number[] = [];
  for (let i = 0; i < 4; i++) heaps.push(Math.floor(Math.random() * 5) + 4);
  let [current, waiting] = [red, blue];
  table(heaps);
  while (true) {
    const h = LETTERS.indexOf(await input(`${current.name}, choose a heap (A-D): `));
    if (h < 0 || heaps[h] === 0) {
      console.log("Oops! Choose a heap that has sticks in it.");
      continue;
    }
    const amount = Number(await input(`Take how many from ${LETTERS[h]}? `));
    if (!Number.isInteger(amount) || amount < 1 || amount > heaps[h]) {
      console.log("Oops! You can't take that many. Start your move over.");
      continue;
    }
    heaps[h] -= amount;
    table(heaps);
    if (heaps.every((x) => x === 0)) break;
    [current, waiting] = [waiting, current];
  }
  console.log(`${current.name} had to take the last stick. Congrats, ${waiting.name}!`);
  waiting.score += 1;
  again = await input("Rematch? (y/n) ");
}
console.log("\nFINAL SCORE");
for (const p of [red, blue]) console.log(`${p.name.padEnd(6)}${p.score}`);
rl.close();
