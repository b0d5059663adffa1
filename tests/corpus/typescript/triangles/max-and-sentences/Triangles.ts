function getSides(): number[] {
    while (true) {
        const line = prompt("Enter 3 integers, or 0 0 0 when done:") ?? "0 0 0";
        const sides = line.trim().split(/\s+/).map(Number);
        if (sides.length === 3 && sides.every(Number.isInteger)) return sides;
        console.log("I need three integers on one line.");
    }
}

let [a, b, c] = getSides();
while (a !== 0 || b !== 0 || c !== 0) {
    console.log(`You entered ${a} ${b} ${c}`);
    if (a + b > c && a + c > b && b + c > a) {
        const different = new Set([a, b, c]).size;
        const sideKind = ["equilateral", "isosceles", "scalene"][different - 1];
        const big = Math.max(a, b, c);
        const others = a * a + b * b + c * c - big * big;
        let angleKind = "acute";
        if (big * big === others) angleKind = "right";
        if (big * big > others) angleKind = "obtuse";
        console.log(`By sides the triangle is ${sideKind}.`);
        console.log(`By angles it is ${angleKind}.`);
    } else {
        console.log("Not a triangle.");
    }
    [a, b, c] = getSides(); // next set
}
