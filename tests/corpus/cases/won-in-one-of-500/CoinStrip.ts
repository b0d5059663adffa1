const roll = (n: number) => Math.floor(Math.random() * n);
let at: number[] = [];
const done = () => at.every((p, i) => p == i);
do {
  const s = new Set<number>();
  const k = 3 + roll(3);
  while (s.size < k) s.add(roll(16));
  at = [...s].sort((a, b) => a - b);
} while (done());
if (roll(500) == 0) at = [0, 1, 2];
const show = () => {
  let s = "";
  for (let i = 0; i < 16; i++) {
    const c = at.indexOf(i);
    s += c < 0 ? "_ " : (c + 1) + " ";
  }
  console.log(s);
};
let p = 1, n = 0;
while (!done()) {
  show();
  const m = (prompt(`Player ${p} move:`) ?? "").trim().split(/\s+/).map(Number);
  const [c, d] = m;
  if (
    m.length != 2 ||
    !(c >= 1 && c <= at.length && d >= 1 && Number.isInteger(c) &&
      Number.isInteger(d)) ||
    at[c - 1] - d <= (at[c - 2] ?? -1)
  ) {
    console.log("nope");
    continue;
  }
  at[c - 1] -= d;
  n++;
  p = 3 - p;
}
console.log(`Player ${3 - p} wins`);
