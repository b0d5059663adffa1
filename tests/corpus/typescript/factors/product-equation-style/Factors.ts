// 5.9 number 10

function leastFactor(n: number): number {
  if (n <= 1) return 0;
  for (let f = 2; f * f <= n; f++) {
    if (n % f === 0) return f;
  }
  return n;
}

while (true) {
  const value = parseInt(prompt("Number to break down (below 1 quits):") ?? "0");
  if (isNaN(value)) continue;
  if (value < 1) break;
  const parts: number[] = [];
  let rest = value;
  while (rest > 1) {
    const p = leastFactor(rest);
    parts.push(p);
    rest /= p;
  }
  if (parts.length === 0) console.log("1 doesn't have any prime factors");
  else console.log(`${value} = ${parts.join(" x ")}`);
}
console.log("See ya");
