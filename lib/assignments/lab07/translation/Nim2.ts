// Nim again, against another person or against a computer that picks at random.

import { askInteger } from "./Keyboard.ts";
import { askBeans, askName, turn } from "./Nim.ts";

// A person's turn is the same as in Nim.
export { turn };

/** A random pick of 1 to 3 beans, but never more than are left. */
export function computerTurn(left: number): number {
  return 1 + Math.floor(Math.random() * Math.min(3, left));
}

/** Asks whether 1 or 2 people are playing. */
function askPeople(): number {
  let people = askInteger("How many players, 1 or 2? ");
  while (people !== 1 && people !== 2) {
    console.log("enter 1 to play the computer, or 2 to play each other");
    people = askInteger("How many players, 1 or 2? ");
  }
  return people;
}

/** Plays one game. */
export function main(): void {
  const people = askPeople();
  const names = [askName(1), people === 2 ? askName(2) : "The computer"];
  let left = askBeans();
  for (let player = 0; left > 0; player = 1 - player) {
    if (player < people) {
      left -= turn(names[player], left);
    } else {
      const beans = computerTurn(left);
      console.log(`The computer picks up ${beans}.`);
      left -= beans;
    }
    if (left === 0) console.log(`${names[player]} wins!`);
  }
}

if (import.meta.main) main();
