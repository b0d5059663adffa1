// Nim for two players: take 1 to 3 beans a turn, and whoever takes the last one wins.

import { askInteger, askLine } from "./Keyboard.ts";

/** One player's turn: asks until the pick is legal, and returns it. */
export function turn(name: string, left: number): number {
  let beans = askInteger(`${name}, how many beans to pick up? (${left} left) `);
  while (beans < 1 || beans > 3 || beans > left) {
    if (beans < 1 || beans > 3) console.log("number of beans must be 1, 2, or 3");
    else console.log("can't pick up more beans than are left");
    beans = askInteger(`${name}, how many beans to pick up? `);
  }
  return beans;
}

/** Asks for the name of player 1 or 2 until it is not blank. */
export function askName(player: number): string {
  let name = askLine(`Player ${player}, enter your name:`);
  while (name === "") {
    console.log("A name cannot be blank.");
    name = askLine(`Player ${player}, enter your name:`);
  }
  return name;
}

/** Asks how many beans the game starts with. */
export function askBeans(): number {
  let beans = askInteger("How many beans to start? ");
  while (beans < 1) {
    console.log("there must be at least 1 bean");
    beans = askInteger("How many beans to start? ");
  }
  return beans;
}

/** Plays one game. */
export function main(): void {
  const names = [askName(1), askName(2)];
  let left = askBeans();
  for (let player = 0; left > 0; player = 1 - player) {
    left -= turn(names[player], left);
    if (left === 0) console.log(`${names[player]}, you win!`);
  }
}

if (import.meta.main) main();
