import { BLANK, signature, type Starter } from "./starter.ts";

const turn = signature(
  "int",
  "turn",
  { name: "String", left: "int" },
  "ask this player for a pick until it is legal, and return it",
);

export const lab07Starter: Starter = {
  sources: [
    {
      name: "Number",
      functions: [
        signature("int", "getInput", {}, "ask until the user gives 2 or more, and return that"),
        signature("boolean", "isPrime", { n: "int" }, "return whether n is prime"),
        signature("void", "findPrimes", { n: "int" }, "print the primes up to n, using isPrime"),
        signature("boolean", "isSquare", { n: "int" }, "return whether n is an integer squared"),
        signature("int", "numDigits", { n: "int" }, "return how many digits n has"),
      ],
      main: "read a number, and report on it with the functions above",
    },
    { name: "Nim", functions: [turn], main: "play one game between two people, using turn" },
    {
      name: "Nim2",
      functions: [
        turn,
        signature("int", "computerTurn", { left: "int" }, "return a random legal pick"),
      ],
      main: "ask whether 1 or 2 people are playing, then play one game",
    },
    { name: "CopyFile", functions: [], main: "copy one file to another" },
  ],
  documents: {
    "answers.txt":
      `Nim: from which starting piles can each player always win, and why?\n\n${BLANK}\n`,
  },
  task: `### Number.EXT

Ask for a whole number, and keep asking while it is below 2. Then list the primes up to and
including it, say whether it is a square, and say how many digits it has. \`main\` must do this by
calling \`getInput\`, \`findPrimes\`, \`isSquare\` and \`numDigits\`, and \`findPrimes\` must call \`isPrime\`.

\`\`\`text
Enter a number >= 2: 10
Primes between 2 and n: 2 3 5 7
10 is not a square.
10 has 2 digits.
\`\`\`

### Nim.EXT

Two people share one pile of beans. On a turn you take 1, 2 or 3, and never more than the pile has.
Taking the last bean wins. Ask for both names and then the size of the pile, play the game, and
congratulate the winner. The wording is yours, but always call the players by their names.

\`turn\` handles one turn for either player: it shows how many beans are left, explains and asks again
after an illegal pick, and returns the legal one. \`main\` must call it.

### Nim2.EXT

Keep your Nim as it is, and extend a copy. Begin by asking whether 1 or 2 people are playing. With 1,
the computer is the second player: \`computerTurn\` chooses at random among the legal picks, and the
program tells the human what it took.

### CopyFile.EXT and answers.txt

Hand in a program that copies a file. In \`answers.txt\`, work out who can force a win at Nim.

### Style

Indent whatever is inside a loop or an \`if\`. Choose names that say what they hold. Replace each TODO
with a comment of your own: a TODO does not count as one.`,
  assumptions: [
    "The handout lists CopyFile without describing it. We take it to copy a source file to a " +
    "target file, byte for byte. It is checked only for being handed in.",
    "A game of Nim starts with at least one bean.",
    "People type whole numbers where numbers are asked for. You need not cope with words.",
  ],
};
