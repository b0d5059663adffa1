// A sample submission, written for CS1 Labs.
// Nim again, against another person or against a computer that picks at random.

/** Asks a player for a pick until it is legal, and returns it. */
function turn(name: string, left: number): number {
  let pick = Number(prompt(`${name}, how many beans to pick up? (${left} left)`));
  while (!Number.isInteger(pick) || pick < 1 || pick > 3 || pick > left) {
    if (pick > left && pick <= 3) {
      console.log("There are not that many beans left.");
    } else {
      console.log("You must pick up 1, 2 or 3 beans.");
    }
    pick = Number(prompt(`${name}, how many beans to pick up?`));
  }
  return pick;
}

/** A random pick of 1 to 3 beans, but never more than are left. */
function computerTurn(left: number): number {
  return 1 + Math.floor(Math.random() * Math.min(3, left));
}

function main(): void {
  let players = 0;
  while (players !== 1 && players !== 2) {
    players = Number(prompt("How many players, 1 or 2?"));
  }
  const names = [prompt("Player 1, enter your name:") ?? "Player 1", "The computer"];
  if (players === 2) {
    names[1] = prompt("Player 2, enter your name:") ?? "Player 2";
  }
  let beans = Number(prompt("How many beans to start?"));
  let current = 0;
  while (beans > 0) {
    if (players === 1 && current === 1) {
      const pick = computerTurn(beans);
      console.log(`The computer picks up ${pick}.`);
      beans -= pick;
    } else {
      beans -= turn(names[current], beans);
    }
    if (beans === 0) {
      console.log(`${names[current]} wins!`);
    }
    current = 1 - current;
  }
}

main();
