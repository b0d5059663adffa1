// The Silver Dollar Game.
const roll = (n: number) => Math.floor(Math.random() * n);
const names = ["Player 1", "Player 2"];
let length = 13;
let count = 3 + roll(3);
do {
  length = Number(prompt("How long should the strip be (6 to 24)?"));
} while (!Number.isInteger(length) || length < 6 || length > 24);
count = Math.floor(length / 3) + roll(2);
let strip: boolean[] = [];
const places = () => strip.flatMap((coin, i) => coin ? [i] : []);
const done = () => places().every((p, i) => p === i);
do {
  strip = new Array(length).fill(false);
  while (places().length < count) strip[roll(length)] = true;
} while (done());

function show() {
  let n = 0;
  console.log(strip.map((coin) => coin ? `[${++n}]` : "[ ]").join(""));
}

function readMove(who: string): number[] {
  return (prompt(`${who}, which coin and how many squares?`) ?? "").trim().split(/\s+/).map(Number);
}

function tryMove([coin, by]: number[]): boolean {
  const from = places()[coin - 1];
  if (from === undefined || !Number.isInteger(by) || by < 1 || by > from) return false;
  if (strip.slice(from - by, from).includes(true)) return false;
  strip[from] = false;
  strip[from - by] = true;
  return true;
}

let turn = 0;
let last = 0;
function takeTurn() {
  last = turn;
  while (!tryMove(readMove(names[turn]))) console.log("You can't do that.");
  turn = 1 - turn;
}

show();
while (!done()) {
  takeTurn();
  show();
}
console.log(`${names[last]} has won!`);
