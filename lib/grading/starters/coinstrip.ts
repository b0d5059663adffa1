import { BLANK, signature, type Starter } from "./starter.ts";

const move = { coin: "int", spaces: "int" } as const;

const twoPlayerGame = {
  name: "TwoPlayerGame",
  summary: "A game that two players play in turn. Hand this file in unchanged.",
  methods: [
    signature("int", "getResource", { coin: "int" }, "return this coin's square, counting from 0"),
    signature("boolean", "isValidMove", move, "return whether the coin may move this far left"),
    signature(
      "boolean",
      "setResource",
      move,
      "make the move if it is legal; return whether it was",
    ),
    signature("int", "getPlayer", {}, "return the player whose turn it is"),
    signature("void", "setPlayer", { player: "int" }, "give the turn to this player"),
    signature("boolean", "isGameOver", {}, "return whether no legal move is left"),
    signature("void", "displayBoard", {}, "print the strip, so that a player can choose a move"),
  ],
};

const SECTIONS = {
  "Overview": "What does the program do, as its players see it?",
  "Procedure": "What are its steps, in order, from the start of a game to the end?",
  "State": "What must it remember, in which data structures, and why those?",
  "Functional Requirements": "Which methods does it need? What does each take, do and return?",
};

const sections = Object.entries(SECTIONS).map(([title, question]) =>
  `${title}\n${"-".repeat(title.length)}\n(${question})\n\n${BLANK}\n`
);

export const coinstripStarter: Starter = {
  sources: [{
    name: "CoinStrip",
    functions: [],
    implements: twoPlayerGame,
    main: "set up a random board, and take moves from two players until one wins",
  }],
  documents: {
    "design_document.txt": ["Design document: the Silver Dollar Game\n", ...sections].join("\n"),
  },
  task: `### The game

Coins lie on a strip of squares, one at most to a square. Two players take turns to slide any one
coin to the left, by one square or more. A coin cannot land on another, pass another, or leave the
strip. When the coins are packed against the left end nobody can move, and whoever moved last wins.

### design_document.txt

Plan before you program: fill in the four sections. You may hand the document in as \`.md\`, \`.rtf\`,
\`.docx\` or \`.pdf\` instead; then delete the template.

### CoinStrip.EXT

Write the methods of \`TwoPlayerGame\`, and a \`main\` that plays one game with them.

- Deal a random board. It has three coins or more, their number and their squares both vary from game
  to game, and there is always a first move to make.
- Draw the board so that a player can see where each coin is and what to call it. The look is yours.
- Read a move as two numbers on one line, the coin and then the distance: \`3 2\` slides coin 3 two
  squares to the left.
- After an illegal move, ask the same player again. Nothing that a player types may crash the
  program, not even a word.
- Notice the end of the game, and say who won.

### Style

Mark every field \`public\`, \`private\` or \`protected\`. That is the one style error; anything else is
only a warning. Leave your name out of the code, so that it can be graded anonymously.`,
  assumptions: [
    "The handout does not show `TwoPlayerGame`. In ours, `setResource` takes a distance, not a " +
    "destination. If your course gives you another version, use that, and hand it in.",
    "The handout does not list the design document's sections. Ours are Overview, Procedure, " +
    "State and Functional Requirements.",
    "You may number the coins from 0 or from 1.",
  ],
};
