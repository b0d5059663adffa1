// Nim with beans for one or two people.

// Shows a question and returns the typed line.
function ask(question: string): string {
  const reply = prompt(question);
  if (reply === null) {
    Deno.exit(0);
  }
  return reply.trim();
}

// Lets a person pick beans, repeating until the pick is legal.
function turn(name: string, beansLeft: number): number {
  let taken = Number(ask(`${beansLeft} beans left. How many do you want, ${name}?`));
  while (![1, 2, 3].includes(taken) || taken > beansLeft) {
    console.log("Only 1, 2 or 3 is allowed, and not more than what is left.");
    taken = Number(ask(`How many do you want, ${name}?`));
  }
  return taken;
}

// Rolls until the computer has a pick that fits.
function computerTurn(beansLeft: number): number {
  let roll: number;
  do {
    roll = Math.floor(Math.random() * 3) + 1;
  } while (roll > beansLeft);
  return roll;
}

// Chooses the mode and plays a game.
function main(): void {
  let mode = "";
  while (mode !== "1" && mode !== "2") {
    mode = ask("Type 1 to play the computer or 2 for a two player game:");
  }
  const solo = mode === "1";
  const firstName = ask("First player's name:");
  const secondName = solo ? "The computer" : ask("Second player's name:");
  let beans = 0;
  while (!Number.isInteger(beans) || beans < 1) {
    beans = Number(ask("Beans in the pile at the start:"));
  }

  // keep going until someone empties the pile
  while (true) {
    beans -= turn(firstName, beans);
    if (beans === 0) {
      console.log(`${firstName} wins. Congratulations!`);
      return;
    }
    if (solo) {
      const pick = computerTurn(beans);
      console.log(`The computer picked up ${pick}.`);
      beans -= pick;
    } else {
      beans -= turn(secondName, beans);
    }
    if (beans === 0) {
      console.log(`${secondName} wins. Congratulations!`);
      return;
    }
  }
}

main();
