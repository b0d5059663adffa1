/** Small games as learners write them. Each takes the parts in which two of them may differ. */

export const LINES = "[[0,1,2],[3,4,5],[6,7,8],[0,3,6],[1,4,7],[2,5,8],[0,4,8],[2,4,6]]";

export const ticTacToe = ({
  before = "",
  empty = '" "',
  show =
    'console.log([0, 3, 6].map((i) => " " + b.slice(i, i + 3).map((c, k) => c ?? empty(i + k)).join(" | ")).join("\\n---+---+---\\n"))',
  ask = 'const r = +prompt(`Player ${marks[t]}, row:`)! - 1, c = +prompt("Column:")! - 1',
  isBad = "!(r >= 0 && r < 3 && c >= 0 && c < 3) || b[3 * r + c]",
  refuse = 'console.log("You cannot go there."); continue',
  lines = LINES,
  judge = "if (won) { win(); break; } if (n === 9) { draw(); break; }",
  win = "console.log(`${marks[t]} wins!`)",
  pass = "t = 1 - t",
} = {}): string => `
let marks = ["X", "O"], names = ["", ""], t = 0, n = 0;
const b: (string | null)[] = Array(9).fill(null), empty = (i: number) => ${empty};
const show = () => { ${show} }, win = () => { ${win} }, draw = () => console.log("It's a tie.");
${before};
show();
while (true) {
  ${ask};
  if (${isBad}) { ${refuse}; }
  b[3 * r + c] = marks[t];
  n++;
  show();
  const won = ${lines}.some((line) => line.every((i) => b[i] === marks[t]));
  ${judge}
  ${pass};
}`;

export const nim = ({
  start = '+prompt("How many sticks?")!',
  isBad = "n < 1 || n > 4 || n > left",
  refuse = 'console.log("Not allowed."); continue',
  take = "left -= n",
  pass = "t = 3 - t",
  end = "console.log(`Player ${t} wins!`)",
} = {}): string => `
let left = ${start}, t = 1;
while (left > 0) {
  console.log(\`There are \${left} sticks.\`);
  const n = +prompt(\`Player \${t}, take 1 to 4:\`)!;
  if (${isBad}) { ${refuse}; }
  ${take};
  ${pass};
}
${end};`;

export const piles = (
  { size = "3 + Math.floor(Math.random() * 5)", most = "p[i]" } = {},
): string => `
const p = [0, 1, 2].map(() => ${size});
let t = 0;
while (p.some((n) => n > 0)) {
  p.forEach((n, i) => console.log("ABC"[i] + ": " + "*".repeat(Math.max(n, 0))));
  const i = "ABC".indexOf(prompt(["Red", "Blue"][t] + ", which pile?")!);
  if (i < 0 || p[i] === 0) { console.log("No such pile."); continue; }
  let n = +prompt("How many?")!;
  while (!(n >= 1 && n <= ${most})) n = +prompt("Try another number:")!;
  p[i] -= n;
  t = 1 - t;
}
console.log(["Blue", "Red"][t] + " wins.");`;

export const computerNim = (
  { pick = "Math.min(left, 1 + Math.floor(Math.random() * 3))", mine = "I win!" } = {},
): string => `
let left = 15;
while (true) {
  const n = +prompt(\`\${left} stones are left. How many do you take?\`)!;
  if (n < 1 || n > 3 || n > left) { console.log("Not allowed."); continue; }
  left -= n;
  if (left === 0) { console.log("You win!"); break; }
  const m = ${pick};
  left -= m;
  console.log(\`I take \${m}.\`);
  if (left <= 0) { console.log("${mine}"); break; }
}`;

export const guess = ({
  secret = "1 + Math.floor(Math.random() * 100)",
  low = "Too low.",
  high = "Too high.",
  right = "console.log(`You got it in ${tries} tries!`); break",
} = {}): string => `
const secret = ${secret};
console.log("I am thinking of a number from 1 to 100.");
for (let tries = 1;; tries++) {
  const n = +prompt("Your guess?")!;
  if (n === secret) { ${right}; } else console.log(n < secret ? "${low}" : "${high}");
}`;

export const connectFour = (
  { directions = "[[0,1],[1,0],[1,1],[1,-1]]", columns = "7" } = {},
): string => `
const b = Array.from({ length: 6 }, () => Array(7).fill("."));
const show = () => console.log(b.map((row) => "|" + row.join("|") + "|").join("\\n") + "\\n 1 2 3 4 5 6 7");
show();
for (let n = 0;;) {
  const [name, mark] = n % 2 ? ["Yellow", "Y"] : ["Red", "R"];
  const c = +prompt(name + ", pick a column:")! - 1, r = b.findLastIndex((row) => row[c] === ".");
  if (r < 0 || c >= ${columns}) { console.log("Pick another."); continue; }
  b[r][c] = mark;
  show();
  if (b.some((row, y) => row.some((_, x) => ${directions}.some(([v, h]) =>
    [0, 1, 2, 3].every((k) => b[y + k * v]?.[x + k * h] === mark))))) { console.log(name + " wins!"); break; }
  if (++n === 42) { console.log("A draw."); break; }
}`;
