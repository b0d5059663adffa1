// Sorts triangles by their sides and by their angles

function bySides(a: number, b: number, c: number): string {
  const different = new Set([a, b, c]).size;
  return ["equilateral", "isosceles", "scalene"][different - 1];
}

// c must be the longest side
function byAngles(a: number, b: number, c: number): string {
  const diff = a * a + b * b - c * c;
  if (diff === 0) return "right-angled";
  return diff > 0 ? "acute" : "obtuse";
}

console.log("Give three lengths with spaces between them. 0 0 0 finishes.");
while (true) {
  const sides = (prompt("sides>") ?? "0 0 0").trim().split(/\s+/).map(Number);
  if (sides.length !== 3 || !sides.every(Number.isInteger)) {
    console.log("Three integers please.");
    continue;
  }
  if (sides.every((s) => s === 0)) break;
  const [a, b, c] = [...sides].sort((x, y) => x - y);
  const echo = `(${sides.join(", ")}) -> `;
  if (a <= 0 || a + b <= c) console.log(echo + "no triangle has these sides");
  else console.log(echo + bySides(a, b, c) + ", " + byAngles(a, b, c));
}
