import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as labs from "../../mod.ts";

function transcript(
  program: (options: labs.ProgramOptions) => void,
  answers: (string | number)[],
): string {
  const terminal = labs.scriptedTerminal(answers);
  program({ terminal });
  return terminal.transcript;
}

const lines = (...all: string[]): string => all.join("\n") + "\n";

Deno.test("runNumber matches the handout's runs byte for byte", () => {
  assertEquals(
    transcript(labs.runNumber, [100]),
    lines(
      "Enter a number >= 2: 100",
      "Primes between 2 and n: 2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71 73 79 83 89 97 ",
      "100 is a square.",
      "100 has 3 digits.",
    ),
  );
  assertEquals(
    transcript(labs.runNumber, [10]),
    lines(
      "Enter a number >= 2: 10",
      "Primes between 2 and n: 2 3 5 7 ",
      "10 is not a square.",
      "10 has 2 digits.",
    ),
  );
  assertStringIncludes(transcript(labs.runNumber, [7]), "7 has 1 digit.\n");
});

Deno.test("getInput takes 2 to 100,000,000", () => {
  assertEquals(labs.getInput(labs.scriptedTerminal([1, -2, 2])), 2);
  assertEquals(labs.getInput(labs.scriptedTerminal([100_000_001, 100_000_000])), 100_000_000);
});

Deno.test("findPrimes prints long before it has finished", () => {
  let printed = "";
  const write = (text: string): void => {
    printed += text;
    if (printed.length > 40) throw new Error(printed);
  };
  assertThrows(() => labs.findPrimes(1e15, { write, ask: () => null }), Error, "n: 2 3 5 7 11 ");
});

Deno.test("runNim matches the handout's run byte for byte", () => {
  const answers = ["Arthur", "Ford", 21, 3, 0, 2, 4, 3, 2, 3, 2, 2, 2, 3, 2];
  assertEquals(
    transcript(labs.runNim, answers),
    lines(
      "Player 1, enter your name: Arthur",
      "Player 2, enter your name: Ford",
      "How many beans to start?  21",
      "Arthur, how many beans to pick up? (21 left)  3",
      "Ford, how many beans to pick up? (18 left)  0",
      "number of beans must be 1, 2, or 3",
      "Ford, how many beans to pick up?  2",
      "Arthur, how many beans to pick up? (16 left)  4",
      "number of beans must be 1, 2, or 3",
      "Arthur, how many beans to pick up?  3",
      "Ford, how many beans to pick up? (13 left)  2",
      "Arthur, how many beans to pick up? (11 left)  3",
      "Ford, how many beans to pick up? (8 left)  2",
      "Arthur, how many beans to pick up? (6 left)  2",
      "Ford, how many beans to pick up? (4 left)  2",
      "Arthur, how many beans to pick up? (2 left)  3",
      "can't pick up more beans than are left",
      "Arthur, how many beans to pick up?  2",
      "Arthur, you win!",
    ),
  );
});

Deno.test("runNim needs names and at least one bean", () => {
  const text = transcript(labs.runNim, ["", "Ada", "Bo", 0, -4, 1, 1]);
  assertEquals(text.match(/at least 1 bean/g)?.length, 2);
  assertStringIncludes(text, "Ada, you win!");
});

Deno.test("runFactors goes on after 1, and stops below it", () => {
  const said = transcript(labs.runFactors, [12, 1, 6, 7, -3]).replace(/^Enter.*\n/gm, "");
  assertEquals(
    said,
    lines(
      "The prime factors of 12 are 2, 2, and 3.",
      "1 has no prime factors.",
      "The prime factors of 6 are 2 and 3.",
      "The only prime factor of 7 is 7.",
    ),
  );
});

Deno.test("runTriangles classifies the handout's input, on one line or several", () => {
  const expected = lines(
    "3 5 4 Triangle possible: scalene and right.",
    "5 2 5 Triangle possible: isosceles and acute.",
    "-7 1 2 Triangle cannot be formed.",
    "0 0 0 Program was terminated by user.",
  );
  const together = ["   3 5 4", "5  2\t5", "-7 1 2", "0 0 0"];
  for (const answers of [together, [3, 5, 4, "5 2", 5, -7, "1 2", 0, 0, 0]]) {
    assertEquals(transcript(labs.runTriangles, answers).replace(/^Enter.*\n/gm, ""), expected);
  }
});

Deno.test("runTriangles drops a bad line whole, and keeps the sides typed before it", () => {
  const text = transcript(labs.runTriangles, [3, "9 x", "9 9 9", "", "4 5", "0 0 1", "0 0 0"]);
  for (const part of ["too many", "3 4 5 Triangle possible", "0 0 1 Triangle cannot"]) {
    assertStringIncludes(text, part);
  }
});

Deno.test("runPascal spaces its rows as the handout says, and refuses 21 and -1", () => {
  const text = transcript(labs.runPascal, [21, -1, 7, 20, 0]);
  assertEquals(text.match(/must be from 0 to 20/g)?.length, 2);
  assertStringIncludes(
    text,
    "\n   1     5    10    10     5     1\n1     6    15    20    15     6     1\n",
  );
  assertStringIncludes(text, `\n${" ".repeat(57)}1\n`);
  assertStringIncludes(text, " 75582 92378 92378 75582 ");
});
