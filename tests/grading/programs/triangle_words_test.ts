import { assertEquals } from "@std/assert";
import { type Sides, TriangleReader } from "../../../lib/assignments/ex5_9/triangle_words.ts";

/** Sides, then the side class and the angle class as indexes into a style's words. */
type Row = [Sides, number, number] | [Sides];

const ROWS: Row[] = [
  [[1, 1, 1], 0, 0],
  [[7, 7, 7], 0, 0],
  [[5, 2, 5], 1, 0],
  [[2, 2, 3], 1, 2],
  [[4, 5, 6], 2, 0],
  [[3, 5, 4], 2, 1],
  [[6, 8, 10], 2, 1],
  [[2, 3, 4], 2, 2],
  [[1, 2, 4]],
  [[1, 1, 2]],
  [[-7, 1, 2]],
];

const SIDES = ["equilateral", "isosceles", "scalene"];
const ANGLES = ["acute", "right", "obtuse"];

type Style = [real: (side: number, angle: number) => string, impossible: string];

const worded = (
  sides: string,
  angles: string,
  impossible: string,
): Style => [(s, a) => `${sides.split("|")[s]} ${angles.split("|")[a]}`, impossible];

const flags = (names: string[], chosen: number, [yes, no]: string[]): string =>
  names.map((name, index) => (index === chosen ? yes : no).replace("#", name)).join("\n");

const STYLES: Record<string, Style> = {
  handout: [
    (s, a) => `Triangle possible: ${SIDES[s]} and ${ANGLES[a]}.`,
    "Triangle cannot be formed.",
  ],
  misspelt: worded("Equalateral|ISOCOLES|scaline", "accute|right-angled|obtuce", "Impossible!"),
  denials: worded(
    "equilateral,|isosceles but not equilateral,|neither equilateral nor isosceles: scalene,",
    "not a right triangle but acute|a right triangle|it isn't right, it's obtuse",
    "That's not right.",
  ),
  reasons: worded(
    "All sides equal so equilateral.|Two equal sides: isosceles.|No equal sides means scalene.",
    "Its largest angle is less than a right angle, so it is acute|All right, a right angle!|More than a right angle (obtuse)",
    "A flat or open shape",
  ),
  flags: [
    (s, a) =>
      `${flags(SIDES, s, ["#: true", "#: false"])}\n${
        flags(ANGLES, a, ["Is it #? Yes", "Is it #? No"])
      }`,
    "triangle: false",
  ],
  boxes: [
    (s, a) => `${flags(SIDES, s, ["[x] #", "[ ] #"])}\n${flags(ANGLES, a, ["[x] #", "[ ] #"])}`,
    "invalid",
  ],
  banner: [
    (s, a) => `Acute, right or obtuse? ${ANGLES[a]} ${SIDES[s]}`,
    "Acute, right or obtuse? None",
  ],
  constants: worded(
    "EQUILATERAL_TRIANGLE|ISOSCELES_TRIANGLE|SCALENE_TRIANGLE",
    "ACUTE_ANGLE|RIGHT_ANGLE|OBTUSE_ANGLE",
    "NOT_A_TRIANGLE",
  ),
  spanish: worded(
    "equilátero y|isósceles y|escaleno y",
    "acutángulo|rectángulo|obtusángulo",
    "No es un triángulo",
  ),
  french: worded(
    "équilatéral et|isocèle et|scalène et",
    "aigu|rectangle|obtus",
    "Ce n'est pas un triangle",
  ),
  german: worded(
    "gleichseitig|gleichschenklig|ungleichseitig",
    "spitzwinklig|rechtwinklig|stumpfwinklig",
    "kein Dreieck",
  ),
  italian: worded(
    "equilatero|isoscele|scaleno",
    "acutangolo|rettangolo|ottusangolo",
    "Non è un triangolo",
  ),
};

/** The statuses other than a pass, when the program's own classes are those of `rows`. */
function judge([real, impossible]: Style, rows: Row[]): string[] {
  const answers = rows.map((
    [sides, s, a],
  ): [Sides, string] => [
    sides,
    `${sides.join(" ")}: ${s === undefined ? impossible : real(s, a!)}`,
  ]);
  const reader = new TriangleReader(answers);
  const doubts = answers.flatMap(([sides, text], index) => [
    reader.readPossible(sides, text),
    ...ROWS[index].length === 1
      ? []
      : [reader.readClass(sides, text, "sides"), reader.readClass(sides, text, "angles")],
  ]);
  return [...new Set(doubts.flatMap((doubt) => doubt ? [doubt.status] : []))];
}

Deno.test("TriangleReader accepts right classes in any wording", () => {
  for (const [name, style] of Object.entries(STYLES)) assertEquals(judge(style, ROWS), [], name);
});

Deno.test("TriangleReader fails any one wrong answer in any wording", () => {
  const faults: [number, Row][] = [
    [0, [[1, 1, 1], 1, 0]],
    [3, [[2, 2, 3], 2, 2]],
    [4, [[4, 5, 6], 2, 2]],
    [4, [[4, 5, 6]]],
    [5, [[3, 5, 4], 2, 0]],
    [9, [[1, 1, 2], 1, 2]],
  ];
  for (const [name, style] of Object.entries(STYLES)) {
    for (const [index, row] of faults) {
      assertEquals(judge(style, ROWS.with(index, row)), ["failed"], `${name}: ${row}`);
    }
  }
});

Deno.test("TriangleReader fails a missing class, two classes, and no message", () => {
  assertEquals(judge(worded("equilateral||scalene", ANGLES.join("|"), "no"), ROWS), ["failed"]);
  assertEquals(
    judge(worded("equilateral isosceles|isosceles|scalene", ANGLES.join("|"), "no"), ROWS),
    ["failed"],
  );
  assertEquals(judge(worded(SIDES.join("|"), ANGLES.join("|"), ""), ROWS), ["failed"]);
});

Deno.test("TriangleReader leaves names that it does not know to a person", () => {
  const finnish = worded(
    "tasasivuinen|tasakylkinen|erisivuinen",
    "terävä|suora|tylppä",
    "ei kolmio",
  );
  assertEquals(judge(finnish, ROWS), ["review"]);
  assertEquals(judge(worded("equilateral|isosceles|irregular", "sharp|right|blunt", "no"), ROWS), [
    "review",
  ]);
});
