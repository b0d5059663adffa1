// A sample submission, written for CS1 Labs. It is faulty on purpose:
// turn accepts a pick of 0.
// Nim for two players: take 1 to 3 beans a turn, and whoever takes the last one wins.

/** Asks a player for a pick until it is legal, and returns it. */
function turn(name: string, left: number): number {
  let pick = Number(prompt(`${name}, how many beans to pick up? (${left} left)`));
  while (!Number.isInteger(pick) || pick < 0 || pick > 3 || pick > left) {
    if (pick > left && pick <= 3) {
      console.log("There are not that many beans left.");
    } else {
      console.log("You must pick up 1, 2 or 3 beans.");
    }
    pick = Number(prompt(`${name}, how many beans to pick up?`));
  }
  return pick;
}

function main(): void {
  const first = prompt("Player 1, enter your name:") ?? "Player 1";
  const second = prompt("Player 2, enter your name:") ?? "Player 2";
  let beans = Number(prompt("How many beans to start?"));
  let player = first;
  while (beans > 0) {
    beans -= turn(player, beans);
    if (beans === 0) {
      console.log(`${player}, you win!`);
    }
    player = player === first ? second : first;
  }
}

main();
