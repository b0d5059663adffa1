// Sample submission, written for CS1 Labs.
// Nim2 - has a main menu that you come back to after each game.
import { readSync, writeSync } from "node:fs";

// read a line of input after showing some text
function readLine(text: string): string {
  writeSync(1, text);
  const buffer = new Uint8Array(1);
  let line = "";
  while (readSync(0, buffer, 0, 1, null) > 0) {
    if (buffer[0] == 10) return line.trim();
    line += String.fromCharCode(buffer[0]);
  }
  Deno.exit(0);
}

// one human turn
function turn(name: string, beansLeft: number): number {
  console.log("Beans left: " + beansLeft);
  let picked = Number(readLine(name + " picks up: "));
  while (picked % 1 != 0 || picked < 1 || picked > 3 || picked > beansLeft) {
    console.log("RULES");
    console.log(" 1. Pick up 1, 2 or 3 beans.");
    console.log(" 2. Don't pick up more than there are.");
    picked = Number(readLine(name + " picks up: "));
  }
  return picked;
}

// one computer turn
function computerTurn(beansLeft: number): number {
  const limit = beansLeft < 3 ? beansLeft : 3;
  return Math.floor(Math.random() * limit) + 1;
}

// a whole game
function playGame(againstComputer: boolean) {
  const names = [readLine("Name of player 1: "), "CPU"];
  if (!againstComputer) {
    names[1] = readLine("Name of player 2: ");
  }
  let beans = 0;
  while (!(beans > 0)) {
    beans = parseInt(readLine("Number of beans: "));
  }

  let who = 0;
  while (true) {
    if (who == 1 && againstComputer) {
      console.log("Beans left: " + beans);
      const picked = computerTurn(beans);
      console.log("CPU picks up: " + picked);
      beans -= picked;
    } else {
      beans -= turn(names[who], beans);
    }
    if (beans <= 0) break;
    who = (who + 1) % 2;
  }
  console.log("1st place: " + names[who] + " - congratulations!");
  console.log("2nd place: " + names[1 - who]);
}

function main() {
  let option = "";
  while (option != "Q") {
    console.log("\n== NIM ==");
    console.log("A) Two player mode");
    console.log("B) One player mode (you vs. CPU)");
    console.log("Q) Quit");
    option = readLine("Select: ").toUpperCase();
    if (option == "A" || option == "B") {
      playGame(option == "B");
    }
  }
}

main();
