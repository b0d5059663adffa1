function leastFactor(n: number): number {
  if (n <= 1) return 0;
  for (let d = 2; d * d <= n; d++) {
    if (n % d == 0) return d;
  }
  return n;
}

function read(): number {
  let n = NaN;
  while (!Number.isInteger(n)) n = parseInt(prompt("Number to factor (below 1 exits):") ?? "0");
  return n;
}

let value = read();
while (value >= 1) {
  const found: number[] = [];
  let rest = value;
  while (rest > 1) {
    const f = leastFactor(rest);
    found.push(f);
    rest = rest / f;
  }
  if (found.length == 0) console.log("1 has no prime factors");
  else console.log(value + " = " + found.join(" x "));
  value = read(); // next one
}
console.log("Bye!");
