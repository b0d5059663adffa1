// Sample submission, written for CS1 Labs.
/* Stick game. Piles are numbered 0 to 3 like the array. The screen is
   cleared before each new position. */

const PILES = 4;
const FEWEST = 4;
const MOST = 8;

/* Prints a question and reads the reply up to the end of the line. */
async function input(question: string): Promise<string> {
  await Deno.stdout.write(new TextEncoder().encode(question));
  const byte = new Uint8Array(1);
  let reply = "";
  while (!reply.endsWith("\n")) {
    if (await Deno.stdin.read(byte) === null) Deno.exit();
    reply += String.fromCharCode(byte[0]);
  }
  return reply.trim();
}

/* One row of sticks for each pile. */
function display(piles: number[]) {
  console.clear();
  console.log("NIM - avoid the last stick");
  for (const index in piles) {
    console.log("%s: %s", index, "/ ".repeat(piles[index]));
  }
}

(async function () {
  const score = [0, 0];
  let finished = false;

  while (!finished) {
    const piles: number[] = [];
    let remaining = 0;
    for (let i = 0; i < PILES; i++) {
      piles[i] = FEWEST + Math.floor(Math.random() * (MOST - FEWEST + 1));
      remaining += piles[i];
    }
    display(piles);

    let player = 0;
    while (remaining > 0) {
      const reply = await input(`Player ${player + 1} <pile> <sticks>: `);
      if (!/^[0-3][ ,]+\d+$/.test(reply)) continue; /* bad moves are just asked again */
      const [pile, sticks] = reply.split(/[ ,]+/).map(Number);
      if (sticks === 0 || sticks > piles[pile]) continue;

      piles[pile] -= sticks;
      remaining -= sticks;
      player ^= 1;
      display(piles);
    }

    /* the turn has already passed from the loser to the winner */
    score[player]++;
    console.log("Player %d picked up the last stick. Well done, Player %d!", 2 - player, player + 1);
    finished = /^[qn]/i.test(await input("Press Enter for a new game, or q to quit: "));
  }

  score.forEach((games, index) => console.log("Player %d: %d game(s) won", index + 1, games));
})();
