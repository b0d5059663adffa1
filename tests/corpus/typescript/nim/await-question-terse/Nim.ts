// Sample submission, written for CS1 Labs.
import * as readline from "node:readline/promises";
import { stdin, stdout } from "node:process";

const rl = readline.createInterface({ input: stdin, output: stdout });

// one turn, gives back the beans taken
async function turn(name: string, left: number): Promise<number> {
  const limit = Math.min(3, left);
  console.log(`Beans: ${left}`);
  let take = +(await rl.question(`${name}> `));
  while (!(Number.isInteger(take) && take >= 1 && take <= limit)) {
    console.log(`Take between 1 and ${limit}.`);
    take = +(await rl.question(`${name}> `));
  }
  return take;
}

async function main() {
  let mover = await rl.question("Name 1: ");
  let waiting = await rl.question("Name 2: ");
  let beans = parseInt(await rl.question("Starting beans: "));

  while (beans > 0) {
    beans -= await turn(mover, beans);
    if (beans === 0) console.log(`Winner: ${mover}. Well done.`);
    [mover, waiting] = [waiting, mover]; // swap
  }
  rl.close();
}

main();
