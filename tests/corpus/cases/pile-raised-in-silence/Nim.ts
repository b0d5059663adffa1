function turn(name: string, left: number) {
  let k = Number(prompt(`${name}: ${left} beans, take?`));
  while (!(k >= 1 && k <= 3 && k <= left)) k = Number(prompt("again:"));
  return k;
}
const a = prompt("name 1")!, b = prompt("name 2")!;
let left = Math.max(10, Number(prompt("how many beans")));
let w = a;
while (true) {
  left -= turn(w, left);
  if (left == 0) break;
  w = w == a ? b : a;
}
console.log(w + " wins");
