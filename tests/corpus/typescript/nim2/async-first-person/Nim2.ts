// Nim where you can play me (the computer) or a friend.
let pending = "";

async function question(text: string): Promise<string> {
  console.log(text);
  while (!pending.includes("\n")) {
    const buf = new Uint8Array(256);
    const n = await Deno.stdin.read(buf);
    if (n === null) Deno.exit(0);
    pending += new TextDecoder().decode(buf.subarray(0, n));
  }
  const end = pending.indexOf("\n");
  const line = pending.slice(0, end);
  pending = pending.slice(end + 1);
  return line.trim();
}

const turn = async (name: string, remaining: number): Promise<number> => {
  console.log(`Beans on the table: ${remaining}`);
  let n = Number(await question(`How many would you like, ${name}?`));
  while (!Number.isInteger(n) || n < 1 || n > 3 || n > remaining) {
    console.log("You may have 1 to 3 beans, as long as there are enough on the table.");
    n = Number(await question(`So how many, ${name}?`));
  }
  return n;
};

const computerTurn = (remaining: number): number => {
  let pick: number;
  do {
    pick = Math.floor(Math.random() * 3) + 1;
  } while (pick > remaining);
  return pick;
};

async function main() {
  const solo = (await question("Do you want to play against the computer? (yes/no)")).toLowerCase().startsWith("y");
  const one = await question("What is your name?");
  const two = solo ? "" : await question("What is your friend's name?");
  let total = 0;
  while (!Number.isInteger(total) || total <= 0) {
    total = Number(await question("How many beans shall I put out?"));
  }
  while (total > 0) {
    total -= await turn(one, total);
    if (total === 0) {
      console.log(`That was the last bean. You won, ${one}, well done!`);
    } else if (solo) {
      const mine = computerTurn(total);
      total -= mine;
      console.log(`My turn. I'll have ${mine}, which leaves ${total}.`);
      if (total === 0) console.log(`I win! Better luck next time, ${one}.`);
    } else {
      total -= await turn(two, total);
      if (total === 0) console.log(`That was the last bean. You won, ${two}, well done!`);
    }
  }
}

await main();
