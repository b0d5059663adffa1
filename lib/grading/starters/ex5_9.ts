import { BLANK, signature, type Starter } from "./starter.ts";

const QUESTIONS = [
  `Some methods give back a value, and some give back none. How do the two kinds
differ (a) in how they are defined, and (b) in how they are called?`,
  "How do arguments differ from parameters?",
  "In which part of a program can a method's parameter be used?",
  `List the variables that can be used at each of the seven marked places.

    public static int sample(int a, int b) {  // 1
        int c;                                // 2
        for (int d = 0; ...) {                // 3
            int e;                            // 4
        }
        ...                                   // 5
        {
            int f;                            // 6
        }
        int g;                                // 7
    }`,
  `Given a, b and c, write each of these by calling norm.

    (a) 1 / sqrt(a^2 + b^2 + c^2)
    (b) sqrt(a^4 + b^4 + c^4)
    (c) sqrt(4a^2 + 9b^2 + 25c^2)
    (d) sqrt(3a^2) * sqrt(12b^2) * sqrt(27c^2)`,
];

const methods = [
  signature(
    "double",
    "norm",
    { x: "double", y: "double", z: "double" },
    "return the length of the vector (x, y, z)",
  ),
  signature("boolean", "isSquare", { n: "int" }, "return whether n is an integer squared"),
  signature(
    "int",
    "digit",
    { n: "int", position: "int" },
    "return the digit of n that is this many places from the right",
  ),
  signature("char", "convertToGrade", { mark: "int" }, "return the letter for this mark"),
  signature(
    "void",
    "printTriangle",
    { c: "char", n: "int" },
    "print a hollow triangle of n rows, outlined with c",
  ),
  signature(
    "int",
    "dayNumber",
    { year: "int", month: "int", day: "int" },
    "return which day of its year this is; for no such date, warn and return 0",
  ),
];

const leastFactor = signature(
  "int",
  "leastFactor",
  { n: "int" },
  "return the smallest prime that divides n, or 0 if n is below 2",
);

export const ex5_9Starter: Starter = {
  sources: [
    { name: "Methods", functions: methods },
    {
      name: "Factors",
      functions: [leastFactor],
      main: "print the prime factors of each number typed, until one is below 1",
    },
    { name: "Triangles", functions: [], main: "classify each three sides typed, until 0 0 0" },
    { name: "PileNim", functions: [], main: "play four-pile Nim, with replays and a tally" },
    { name: "Pascal", functions: [], main: "print Pascal's triangle at each size typed, until 0" },
  ],
  documents: {
    "answers.txt": QUESTIONS
      .map((question, index) => `Question ${index + 1}\n${question}\n\n${BLANK}\n`)
      .join("\n"),
  },
  task: `### answers.txt

Answer each question under its heading, and keep the headings.

### Methods.EXT

| Function | What it does |
| --- | --- |
| \`norm(x, y, z)\` | Returns √(x² + y² + z²). |
| \`isSquare(n)\` | Returns whether some integer times itself is n. |
| \`digit(n, position)\` | Returns one digit of n, counting from 0 at the right: \`digit(763, 0)\` is 3, \`digit(8574, 2)\` is 5, and \`digit(78, 4)\` is 0. |
| \`convertToGrade(mark)\` | Returns the letter for a mark, on the scale below. |
| \`printTriangle(c, n)\` | Prints n rows: a triangle with an edge of c and a blank inside. n is at least 1. |
| \`dayNumber(year, month, day)\` | Returns which day of its year a date is, for any year from 0. For a date that does not exist, it prints a warning and returns 0. |

### Factors.EXT

\`leastFactor(n)\` returns the smallest prime that divides n, or 0 when n is below 2. The program asks
for one number after another, and uses \`leastFactor\` to print all the prime factors of each: for 12,
they are 2, 2 and 3. A number below 1 ends it.

### Triangles.EXT

Ask for three whole numbers at a time, until they are \`0 0 0\`. Print them back. If they cannot be the
sides of a triangle, say so. Otherwise say whether it is equilateral, isosceles or scalene, and
whether it is acute, right or obtuse.

### PileNim.EXT

Deal four piles, each with a random 4 to 8 sticks. Two people take turns to choose a pile and take
any number of its sticks, at least one. Whoever takes the very last stick **loses**. Ask again after
an illegal move, and show the piles after each legal one. Congratulate the winner and offer another
game. When the players have had enough, print how many games each has won.

### Pascal.EXT

Ask for a number of rows, print that much of Pascal's triangle, and ask again, until the answer is 0.
Politely refuse a number below 0 or above 20. The bottom row starts at the left margin, each row
above it starts three spaces further in, and entries line up by their last digits:

\`\`\`text
         1
      1     1
   1     2     1
1     3     3     1
\`\`\``,
  assumptions: [
    "The handout names no files. The names here are ours.",
    "The four expressions to write with `norm` are the ones in `answers.txt`.",
    "Marks: 0 to 49 is F, 50 to 59 is D, 60 to 69 is C, 70 to 79 is B, 80 to 100 is A, and " +
    "anything else is X. If your course gives another scale, use that.",
    "`printTriangle('*', 5)` prints the five rows `*`, `**`, `* *`, `*  *` and `*****`. A centred " +
    "hollow triangle is right too. A solid one is not.",
    "`dayNumber` follows the Gregorian calendar in every year, so 1900 is not a leap year. " +
    "(2002, 1, 1) gives 1, (2007, 12, 31) gives 365, (2004, 3, 1) gives 61, (2011, 3, 1) gives 60, " +
    "and (2010, 15, 6) gives 0.",
    "Triangles answers like this: `3 5 4 Triangle possible: scalene and right.`, " +
    "`-7 1 2 Triangle cannot be formed.` and `0 0 0 Program was terminated by user.` Sides 1 2 3 " +
    "form no triangle. The three numbers may come on one line or on several.",
  ],
};
