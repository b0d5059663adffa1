import * as readline from "node:readline";
import process from "node:process";

// pos[i] is the square that coin i sits on (both count from 0)
function newBoard(): number[] {
  const howMany = Math.floor(Math.random() * 3) + 3;
  const picked: number[] = [];
  while (picked.length < howMany) {
    const p = Math.floor(Math.random() * 14);
    if (!picked.includes(p)) picked.push(p);
  }
  picked.sort((a, b) => a - b);
  return isGameOver(picked) ? newBoard() : picked;
}

function isGameOver(pos: number[]): boolean {
  return pos.every((p, i) => p === i);
}

function isLegal(pos: number[], cn: number, ns: number): boolean {
  if (!Number.isInteger(cn) || !Number.isInteger(ns)) return false;
  if (cn < 0 || cn >= pos.length) return false;
  const wall = cn === 0 ? -1 : pos[cn - 1];
  return ns > 0 && pos[cn] - ns > wall;
}

function show(pos: number[]) {
  let strip = "strip: ";
  let labels = "coin:  ";
  for (let s = 0; s < 14; s++) {
    strip += pos.includes(s) ? "$ " : ". ";
    labels += pos.includes(s) ? pos.indexOf(s) + " " : "  ";
  }
  console.log("\n" + strip + "\n" + labels);
}

const board = newBoard();
let player = 1;
const rl = readline.createInterface({ input: process.stdin });

console.log("coin strip! slide coins left, no jumping. moves look like <coin> <spaces>");
show(board);
process.stdout.write(`p${player} move: `);
for await (const line of rl) {
  const parts = line.trim().split(/\s+/).map(Number);
  if (parts.length === 2 && isLegal(board, parts[0], parts[1])) {
    board[parts[0]] -= parts[1];
    show(board);
    if (isGameOver(board)) {
      console.log(`gg, p${player} wins`);
      break;
    }
    player = 3 - player;
  } else {
    console.log("nope, can't do that");
  }
  process.stdout.write(`p${player} move: `);
}
rl.close();
