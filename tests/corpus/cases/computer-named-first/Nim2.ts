const num = (q: string) => Number(prompt(q));
function turn(name: string, left: number) {
  let k = num(`${name}: ${left} beans, take?`);
  while (!(k >= 1 && k <= 3 && k <= left)) k = num("again:");
  return k;
}
function computerTurn(left: number) {
  return 1 + Math.floor(Math.random() * Math.min(3, left));
}
const solo = num("1 or 2 players?") == 1;
const nm = ["", ""];
if (solo) nm[1] = prompt("name my robot")!;
nm[0] = prompt("your name")!;
if (!solo) nm[1] = prompt("other name")!;
let left = num("how many beans");
let p = 0;
while (true) {
  if (solo && p == 1) {
    const k = computerTurn(left);
    left -= k;
    console.log(`${nm[1]} takes ${k}`);
  } else left -= turn(nm[p], left);
  if (left == 0) break;
  p = 1 - p;
}
console.log(nm[p] + " wins");
