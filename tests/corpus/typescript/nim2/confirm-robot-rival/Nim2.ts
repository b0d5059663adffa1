// Sample submission, written for CS1 Labs.
/* Nim with an optional robot opponent. */

const ROBOT = "BeanBot";

/** Asks a human for a move until it is a legal one. */
export function turn(name: string, remaining: number): number {
  console.log(`\nThere ${remaining === 1 ? "is 1 bean" : `are ${remaining} beans`} on the table.`);
  let choice: number;
  let legal: boolean;
  do {
    choice = Number(prompt(`How many would you like, ${name}?`));
    legal = Number.isInteger(choice) && choice > 0 && choice < 4 && choice <= remaining;
    if (!legal) {
      console.log("Sorry! The rules say one, two or three beans, and only beans that are really there.");
    }
  } while (!legal);
  return choice;
}

/** Rolls 1 to 3, and rolls again if that is too many. */
export function computerTurn(remaining: number): number {
  let roll: number;
  do {
    roll = 1 + Math.floor(Math.random() * 3);
  } while (roll > remaining);
  return roll;
}

function main(): void {
  console.log("Hello and welcome to Nim!");
  const solo = confirm("Would you like to play against the computer (1 player mode)?");
  const first = prompt("What is the first player's name?") || "Player One";
  const second = solo ? ROBOT : prompt("What is the second player's name?") || "Player Two";
  let remaining = parseInt(prompt("How many beans shall we begin with?") ?? "");
  while (!(remaining > 0)) {
    remaining = parseInt(prompt("We need at least one bean. How many?") ?? "");
  }

  // even turns belong to the first player
  for (let turnNumber = 0; remaining > 0; turnNumber++) {
    const name = turnNumber % 2 === 0 ? first : second;
    if (solo && turnNumber % 2 === 1) {
      const taken = computerTurn(remaining);
      console.log(`Beep boop. ${ROBOT} looks at the ${remaining} left and snatches ${taken}.`);
      remaining -= taken;
    } else {
      remaining -= turn(name, remaining);
    }
    if (remaining === 0) {
      console.log(`\n${name} got the last bean and wins. Congratulations!`);
    }
  }
}

if (import.meta.main) main();
