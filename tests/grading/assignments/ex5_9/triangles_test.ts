import { testWithPermissions } from "../../../support/needs.ts";
import { assertVerdicts, edited } from "../verdicts.ts";

const READ = 'prompt("Sides (0 0 0 ends):").split(" ").map(Number)';

const CODE = `const say = console.log;
for (;;) {
  const sides = ${READ};
  if (sides.every((side) => side === 0)) break;
  say(sides.join(" "));
  const [a, b, c] = sides.sort((x, y) => x - y);
  if (a + b <= c) say("Not a triangle");
  else {
    say(a === c ? "equilateral" : a === b || b === c ? "isosceles" : "scalene");
    say(["acute", "right", "obtuse"][Math.sign(c * c - a * a - b * b) + 1]);
  }
}
say("Bye");`;

const verdicts = (
  find: string,
  replacement: string,
  expected: Record<string, string>,
): Promise<void> => assertVerdicts("triangles", edited(CODE, find, replacement), expected);

testWithPermissions(
  "Triangles may read a line, three lines or commas, and may answer at the end",
  async () => {
    await assertVerdicts("triangles", CODE, {});
    await verdicts(
      READ,
      '["x", "y", "z"].map((name) => parseInt(prompt("Enter " + name + ":")))',
      {},
    );
    await verdicts('.split(" ")', '.split(",")', {});
    await verdicts(
      "const say = console.log;",
      'const said = []; const say = (line) => line === "Bye" ? console.log(said.join("\\n")) : said.push(line);',
      {},
    );
    await verdicts("  }\n}", '  }\n  if (prompt("Another? (yes/no)") !== "yes") break;\n}', {});
  },
);

testWithPermissions("Triangles loses one check for each fault", async () => {
  await verdicts("c * c - a * a - b * b", "c * c - a * a - b * b + (c === 6 ? 9 : 0)", {
    angles:
      "failed: 4 5 6 is acute: the square of the longest side, 36, is less than the sum of the other two squares, 41. The program said obtuse.",
  });
  await verdicts("a + b <= c", "a <= 0 || a + b < c", {
    flat:
      "failed: 1 1 2 is no triangle: 1 + 1 is not more than 2. The program called it isosceles and obtuse.",
  });
  await verdicts('a === b || b === c ? "isosceles"', 'a === b ? "" : b === c ? "isosceles"', {
    sides: "failed: 2 2 3 is isosceles: exactly two sides are equal. The program did not say so.",
  });
  await verdicts('say(sides.join(" "));', "", {
    echo: "failed: Given 13 15 14, the program did not print those values.",
  });
  await verdicts("sides.every", "sides.some", {
    stops: 'failed: After "0 4 5" was typed, the program ended. It should end only at 0 0 0.',
  });
  await verdicts("for (;;)", "for (let i = 0; i < 10; i++)", {
    repeats: "It should keep asking until 0 0 0 is typed.",
  });
});
