const roll = (n: number) => Math.floor(Math.random() * n);
const num = (q: string) => Number(prompt(q));
const nm = ["Player 1", "Player 2"];
const won = [0, 0];
let g = 0;
do {
  const h = [0, 0, 0, 0].map(() => 4 + roll(5));
  let p = 0;
  g++;
  const left = () => h.reduce((a, b) => a + b);
  while (left() > 0) {
    h.forEach((n, i) => console.log(`Pile ${i + 1}: ${n}`));
    let i, k;
    const a = prompt(`${nm[p]}, pile (or 0 to quit)?`);
    if (a == "0") Deno.exit();
    i = Number(a) - 1;
    k = num("how many?");
    if (!(i >= 0 && i < 4 && k >= 1 && k <= h[i])) {
      console.log("no");
      continue;
    }
    h[i] -= k;
    p = 1 - p;
  }
  won[p]++;
  console.log(nm[p] + " wins");
} while (prompt("again? y/n") == "y");
console.log(`${nm[0]}: ${won[0]}\n${nm[1]}: ${won[1]}`);
