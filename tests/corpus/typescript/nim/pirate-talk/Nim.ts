// Sample submission, written for CS1 Labs.
// Nim fer pirates. Whoever grabs the last bean is captain.
import readline from "node:readline";
import process from "node:process";

const reader = readline.createInterface({ input: process.stdin });
const lines = reader[Symbol.asyncIterator]();

// the question goes on its own line and the answer goes under it
async function ask(question: string): Promise<string> {
  process.stdout.write(question + "\n");
  const line = await lines.next();
  if (line.done) process.exit(0);
  return line.value.trim();
}

// one pirate's turn, returns the beans taken
async function turn(pirate: string, beansLeft: number): Promise<number> {
  let loot = +await ask(`There be ${beansLeft} in the barrel. How many beans will ye take, ${pirate}?`);
  while (![1, 2, 3].includes(loot) || loot > beansLeft) {
    if ([1, 2, 3].includes(loot)) {
      console.error("Arr, ye can't take more than the barrel holds!");
    } else {
      console.error("Avast! The code says 1, 2 or 3 beans.");
    }
    loot = +await ask(`Speak again, ${pirate}.`);
  }
  return loot;
}

const crew = [
  await ask("Ahoy! What be yer name?"),
  await ask("And the name o' yer shipmate?"),
];
let barrel: number;
do {
  barrel = parseInt(await ask("How many beans be in the barrel?"));
} while (!(barrel > 0));

// even turns belong to the first pirate
for (let turnCount = 0; barrel > 0; turnCount++) {
  const pirate = crew[turnCount % 2];
  barrel -= await turn(pirate, barrel);
  if (barrel === 0) {
    console.log(`Three cheers fer Captain ${pirate}, the winner!`);
  }
}
reader.close();
