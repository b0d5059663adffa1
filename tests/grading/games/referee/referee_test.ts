import { assertEquals } from "@std/assert";
import { fileURLToPath } from "node:url";
import type { Check } from "../../../../lib/grading/checks/check.ts";
import { checksFor } from "../../../../lib/grading/checks/games/judge/checks.ts";
import { gameOf } from "../../../../lib/grading/checks/games/play/format.ts";
import { ON_A_BOARD } from "../../../../lib/grading/checks/games/rules/rules.ts";
import { setupOf } from "../../../../lib/grading/checks/games/rules/settings.ts";
import { judge } from "../../../../lib/grading/checks/run_checks.ts";
import { loadAssignment } from "../../../../lib/grading/spec/find.ts";
import { testWithPermissions } from "../../../support/needs.ts";
import { withContext } from "../../run_check.ts";
import { computerNim, connectFour, guess, LINES, nim, piles, ticTacToe } from "./programs.ts";

/** A program, and each check that it does not pass. One that goes to a person ends with `?`. */
type Cases = Record<string, [source: string, ...lost: string[]]>;

function cases(game: string, checks: () => Promise<Check[]>, all: Cases): void {
  for (const [name, [source, ...expected]] of Object.entries(all)) {
    testWithPermissions(`${game}: ${name}`, async () => {
      const [lost, messages] = [[], []] as string[][];
      await withContext("nim", { "Nim.ts": source }, async (context) => {
        for (const check of await checks()) {
          const { status, message } = await judge(check, context);
          if (status !== "passed") {
            lost.push(check.id + { failed: "", review: "?", error: "!" }[status]);
          }
          if (status !== "passed") messages.push(message);
        }
      });
      const isOpen = expected.includes("...?");
      assertEquals(
        isOpen ? [...lost.filter((id) => !id.endsWith("?")), "...?"] : lost,
        expected,
        messages.join("\n"),
      );
    });
  }
}

const gameChecks = (name: string, rules: Record<string, unknown>) =>
  Promise.resolve(checksFor(gameOf(setupOf(name, rules))));

const CELL =
  "const k = +prompt(`${names[t]} (${marks[t]}), cell:`)! - 1, r = Math.floor(k / 3), c = k % 3";

cases("tic-tac-toe", () => gameChecks("tic-tac-toe", {}), {
  "a row and a column at two prompts": [ticTacToe()],
  "names, a chosen mark and numbered cells": [ticTacToe({
    before:
      'names = [prompt("First name?")!, prompt("Second name?")!]; let m; do m = prompt("X or O?"); while (m !== "X" && m !== "O"); if (m === "O") marks.reverse()',
    empty: "i + 1",
    ask: CELL,
    win: "console.log(`Well done, ${names[t]}, you have won.`)",
  })],
  "a first question that takes any answer": [
    ticTacToe({ before: 'if (prompt("Who starts?") === "O") t = 1', ask: CELL }),
  ],
  "a letter and a number, on a board that changes width": [ticTacToe({
    empty: '""',
    show:
      'for (const i of [0, 3, 6]) console.log(b.slice(i, i + 3).map((c) => `[${c ?? ""}]`).join(""))',
    ask: 'const s = prompt(`Player ${t + 1}:`)!, c = "abc".indexOf(s[0]), r = 3 - +s[1]',
    win: "console.log(`Player ${t + 1} is the winner`)",
  })],
  "a diagonal is left out": [ticTacToe({ lines: `${LINES}.slice(0, 7)` }), "ends"],
  "a win on the ninth move is a draw": [
    ticTacToe({ judge: "if (n === 9) { draw(); break; } if (won) { win(); break; }" }),
    "winner",
  ],
  "a full board goes on": [ticTacToe({ judge: "if (won) { win(); break; }" }), "draw"],
  "a mark is overwritten": [
    ticTacToe({ isBad: "!(r >= 0 && r < 3 && c >= 0 && c < 3)" }),
    "rejects-taken-cell",
  ],
  "an illegal move costs the turn": [
    ticTacToe({ refuse: 'console.log("No."); t = 1 - t; continue' }),
    "same-player-again",
  ],
  "refused moves count towards a draw": [
    ticTacToe({ refuse: 'console.log("No."); n++; continue' }),
    "same-player-again",
  ],
  "the board is on one line": [
    ticTacToe({ show: 'console.log(b.map((c) => c ?? "_").join(" "))' }),
  ],
  "the board is only marks and spaces": [ticTacToe({
    show:
      'for (const i of [0, 3, 6]) console.log(b.slice(i, i + 3).map((c) => c ?? " ").join(" "))',
  })],
  "the board has a cell on each line": [
    ticTacToe({ show: 'for (const c of b) console.log(c ?? "_")' }),
  ],
  "the mark is typed with each move": [ticTacToe({
    ask:
      'const k = +prompt("Cell:")! - 1, r = Math.floor(k / 3), c = k % 3; while (prompt(`Now type ${marks[t]}:`) !== marks[t]);',
  })],
  "a menu of board sizes": [ticTacToe({
    before:
      'if (prompt("Which size?\\n3. 3x3\\n5. 5x5\\n>") !== "3") throw new Error("unfinished")',
  })],
  "hangs unless the opponent is one that it offers": [ticTacToe({
    before: 'for (const who = prompt("Play an AI or a Human?"); who !== "Human";);',
  })],
  "takes any answer for a mark": [
    ticTacToe({ before: "marks = [1, 2].map((n) => prompt(`Player ${n} takes`)![0])" }),
  ],
  "runs the mark into its words": [ticTacToe({ win: "console.log(`player${marks[t]}won`)" })],
  "quits at 0, as it says": [ticTacToe({
    before: 'console.log("Enter 0 to end the game")',
    ask: `${CELL}; if (k === -1) break`,
  })],
  "an empty row hides a win below it": [
    ticTacToe({
      lines: `${LINES}.filter(([p, q, s]) => b[p] === b[q] && b[q] === b[s]).slice(0, 1)`,
    }),
    "ends",
  ],
  "two lines at once are no win": [
    ticTacToe({
      lines:
        `[${LINES}.filter((l) => l.every((i) => b[i] === marks[t]))].filter((all) => all.length === 1).flat()`,
    }),
    "winner",
  ],
  "says that it is a draw, and plays on": [
    ticTacToe({
      ask: 'const k = +prompt("")! - 1, r = Math.floor(k / 3), c = k % 3',
      judge: "if (won) { win(); break; } if (n === 9) draw();",
    }),
    "draw",
  ],
  "a ninth-move win ends as a draw does, in unknown words": [
    ticTacToe({
      judge: 'if (n === 9) { console.log("Tasapeli."); break; } if (won) { win(); break; }',
    }),
    "winner",
    "draw?",
  ],
  "has a winner, and does not say who": [
    ticTacToe({ win: 'console.log("We have a winner!")' }),
    "winner",
  ],
  "a taken cell, then one off the board, crashes it": [
    ticTacToe({
      ask:
        `let k = +prompt(marks[t] + ", cell:")! - 1; while (b[k]) if ((k = +prompt("Taken. Cell:")! - 1) > 8 || k < 0) throw new Error("index"); const r = Math.floor(k / 3), c = k % 3`,
    }),
    "keeps-asking",
  ],
  "the board is shown only after both have moved": [
    ticTacToe({ ask: CELL, lines: "[]", judge: "" }).replace(
      "n++;\n  show();",
      "if (++n % 2 === 0) show();",
    ),
    "shows-position",
    "...?",
  ],
  "the board is an array that wraps": [
    ticTacToe({ show: 'console.log(b.map((c) => c ?? ""))' }),
    "shows-position?",
  ],
  "the loser is named": [ticTacToe({ win: "console.log(`${marks[1 - t]} wins!`)" }), "winner"],
  "X has every move": [ticTacToe({ pass: "" }), "alternates", "...?"],
  "says that null wins a draw": [
    ticTacToe({
      judge: 'if (won) { win(); break; } if (n === 9) { console.log("null wins"); break; }',
    }),
    "draw",
  ],
  "one prompt under each of its questions": [ticTacToe({
    before:
      'for (const t of [0, 1]) { console.log("What is your name?"); names[t] = prompt("Type here:")!; do { console.log("Which sign will you use?"); marks[t] = prompt("Type here:")!; } while (!/^\\D$/.test(marks[t]) || marks[0] === marks[1]); }',
    ask: CELL,
  })],
  "crashes after any move that it allows": [
    ticTacToe({ judge: "null!.length" }),
    "legal-moves",
    "...?",
  ],
  "lettered cells": [ticTacToe({
    empty: '"abcdefghi"[i]',
    ask:
      'const k = "abcdefghi".indexOf(prompt(`${marks[t]}, cell:`)!), r = Math.floor(k / 3), c = k % 3',
  })],
  "the last cell is refused": [
    ticTacToe({
      ask: CELL,
      isBad: "!(k >= 0 && k < 8) || b[k]",
      show:
        "if (b.some(Boolean)) for (const i of [0, 3, 6]) console.log(b.slice(i, i + 3).map((c) => `{${c ?? ' '}}`).join(''))",
    }),
    "legal-moves",
    "...?",
  ],
  "says only that a drawn game is over": [
    ticTacToe({
      judge: 'if (won || n === 9) { if (won) win(); console.log("Game over"); break; }',
    }),
    "draw",
  ],
  "O may overwrite X": [
    ticTacToe({
      isBad:
        '!(r >= 0 && r < 3 && c >= 0 && c < 3) || b[3 * r + c] && !(t && b[3 * r + c] === "X")',
    }),
    "rejects-taken-cell",
  ],
  "no board is shown": [ticTacToe({ show: "" }), "shows-position"],
  "asks for the first move in other words": [ticTacToe({
    ask:
      'const k = +prompt(n ? `${marks[t]} now:` : "X begins. Which letter of the grid?")! - 1, r = Math.floor(k / 3), c = k % 3',
  })],
  "has an article that looks like a mark": [
    ticTacToe({ win: "console.log(`O campeão, o vencedor: ${marks[t]}`)" }),
  ],
  "has such an article, and names the loser": [
    ticTacToe({ win: "console.log(`O vencedor é ${marks[1 - t]}`)" }),
    "winner",
  ],
  "pushes a bar along with each mark": [
    ticTacToe({ show: 'for (const c of b) console.log((c ?? "") + " | ")' }),
  ],
  "asks by mark, and names the winner by number": [
    ticTacToe({ win: "console.log(`Spieler ${t + 1} gewinnt`)" }),
  ],
  "has a null character for an empty cell": [ticTacToe({
    show:
      'for (const i of [0, 3, 6]) console.log(b.slice(i, i + 3).map((c) => c ?? "\\0").join("  "))',
  })],
  "has one question under two menus": [ticTacToe({
    before:
      'for (const m of ["1 Pelaa\\n2 Ohjeet", "[1] Kaksin [2] Yksin"]) { console.log(m); if (prompt("Valinta:") !== "1") Deno.exit(); }',
  })],
  "asks at its menu as it does for a move": [ticTacToe({
    ask: 'const k = +prompt("Valinta:")! - 1, r = Math.floor(k / 3), c = k % 3',
    before: 'console.log("1 Pelaa\\n2 Ohjeet"); if (prompt("Valinta:") !== "1") Deno.exit()',
    win: 'console.log(`${marks[t]} wins!\\n1 Pelaa\\n2 Ohjeet`); prompt("Valinta:")',
  })],
  "runs its questions together": [ticTacToe({
    before:
      "for (const t of [0, 1]) { names[t] = prompt(`Player${t}name:`)!; marks[t] = prompt(`Player${t}symbol:`)![0]; }",
  })],
  "offers to undo each move": [ticTacToe({
    judge:
      'if (prompt("Undo? Y/N")!.toUpperCase() === "Y") { b[3 * r + c] = null; n--; continue; } if (won) { win(); break; } if (n === 9) { draw(); break; }',
  })],
  "has a zero for a mark": [ticTacToe({
    before: 'marks = ["X", "0"]',
    ask: 'const r = +prompt("")! - 1, c = +prompt("")! - 1',
    win: "console.log(`Player ${marks[t]} won`)",
  })],
  "answers every move alike until the last": [
    ticTacToe({ show: "", ask: 'const r = +prompt("Row:")! - 1, c = +prompt("Column:")! - 1' }),
    "shows-position",
    "...?",
  ],
  "misses a diagonal that the centre completes": [
    ticTacToe({ lines: `${LINES}.filter((_, i) => i !== 7 || 3 * r + c !== 4)` }),
    "ends",
  ],
  "asks for the column first": [
    ticTacToe({ ask: 'const c = +prompt("Column:")! - 1, r = +prompt("Row:")! - 1' }),
  ],
  "takes the row for the column": [
    ticTacToe({ ask: 'const c = +prompt("Row:")! - 1, r = +prompt("Column:")! - 1' }),
    "legal-moves?",
  ],
  "wanted another kind of answer at a later move": [
    ticTacToe({ pass: 't = 1 - t; if (n === 8) throw new Error("InputMismatchException")' }),
    "...?",
  ],
  "never asks": [
    ticTacToe({ ask: 'const k = +prompt("")! - 1, r = Math.floor(k / 3), c = k % 3' }),
  ],
  "asks of each player whether it is a person": [ticTacToe({
    before:
      'for (const _ of [1, 2]) if (prompt("Who plays?\\n1. Computer\\n2. Human\\n>") !== "2") Deno.exit()',
    ask: CELL,
  })],
  "offers a single player first": [ticTacToe({
    before: 'if (prompt("1:Singleplayer, 2:Multiplayer") !== "2") Deno.exit()',
    ask: CELL,
  })],
  "an illegal move costs the turn, without a word": [
    ticTacToe({ refuse: "show(); t = 1 - t; continue" }),
    "same-player-again",
  ],
});

cases("nim", () => gameChecks("nim", { take: "1..4", last: "loses" }), {
  "the last stick loses": [nim()],
  "the last stick wins": [nim({ end: "console.log(`Player ${3 - t} wins!`)" }), "winner"],
  "takes 5": [nim({ isBad: "n < 1 || n > 5 || n > left" }), "rejects-over-the-limit"],
  "takes 0": [nim({ isBad: "n < 0 || n > 4 || n > left" }), "rejects-zero"],
  "takes 1 for any pick": [nim({ take: "left--" }), "legal-moves", "...?"],
  "refuses 4": [nim({ isBad: "n < 1 || n > 3 || n > left" }), "legal-moves"],
  "throws the start away": [nim({ start: '(prompt("How many sticks?"), 21)' }), "starts"],
  "starts with one too many": [
    nim({ start: '+prompt("How many sticks?")! + 1' }),
    "starts",
  ],
  "never asks for the start": [nim({ start: "20" }), "starts"],
});

cases("nim with piles", () => gameChecks("nim", { take: "any", piles: 3, start: "3..7" }), {
  "lettered piles of stars": [piles()],
  "never deals 7": [piles({ size: "3 + Math.floor(Math.random() * 4)" }), "starts"],
  "takes more than there are": [piles({ most: "9" }), "rejects-too-many"],
});

cases("nim against the computer", () => gameChecks("nim", { start: 15, against: "computer" }), {
  "plays at random": [computerNim()],
  "may take 4": [
    computerNim({ pick: "Math.min(left, 1 + Math.floor(Math.random() * 4))" }),
    "legal-moves",
    "...?",
  ],
  "always lets you win": [computerNim({ mine: "You win!" }), "winner"],
});

cases("guess-the-number", () => gameChecks("guess-the-number", {}), {
  "higher and lower": [guess({ low: "Higher!", high: "Lower!" })],
  "a menu, and a cheer of its own": [
    `while (prompt("1 plays, 2 quits:") === "1") {${
      guess({ right: 'console.log("Spot on"); break' })
    }}`,
  ],
  "takes any high guess": [guess().replace("===", ">="), "ends"],
  "unknown words": [guess({ low: "Kevés.", high: "Sok." }), "shows-position?"],
  "hints the wrong way": [guess({ low: "Too high.", high: "Too low." }), "shows-position"],
  "hints at the right guess too": [
    guess({ right: 'console.log("Too high."); console.log("Yes!"); break' }),
    "shows-position",
  ],
  "tells what was entered": [guess({ low: "You enter smaller no.", high: "You enter bigger no." })],
  "has other words for a near miss": [
    guess({ low: "LOW" }).replace('"LOW"', 'secret - n < 4 ? "A bit below!" : "Too low."'),
    "shows-position?",
  ],
  "refuses a guess of 1": [
    guess().replace("if (n ===", 'if (n <= 1) console.log("Invalid."); else if (n ==='),
    "starts?",
    "legal-moves",
  ],
  "always has 0": [guess({ secret: "0" }), "starts", "...?"],
  "a menu with a word like a hint, and a range that is asked for": [
    `for (let choice; (choice = prompt("1 Play, 2 Scores, 3 Exit. Which of the above?")) !== "3";) {
      if (choice === "2") console.log("No scores yet.");
      if (choice === "1") {${
      guess({ secret: '1 + Math.floor(Math.random() * +prompt("Up to what number?")!)' })
    }}
    }`,
  ],
  "asks for both ends of the range, and never draws the top": [
    guess({
      secret: '+prompt("Lowest?")! + Math.floor(Math.random() * (+prompt("Highest?")! - 1))',
    }),
    "starts",
  ],
  "in German": [guess({ low: "Gesucht ist etwas größer.", high: "Gesucht ist etwas kleiner." })],
  "takes one guess, and has no answer to a low one": [
    'if (+prompt("Guess?")! > Math.ceil(Math.random() * 100)) console.log("Lower");',
    "ends",
    "...?",
  ],
  "answers every guess alike": [
    'while (true) { prompt("Guess the number:"); console.log("Noted."); }',
    "shows-position",
    "...?",
  ],
  "says nothing to a right first guess": [
    guess({ right: 'if (tries > 1) console.log("Correct!"); break' }),
    "winner",
  ],
  "asks for the rounds, and the attempts in each": [
    `const rounds = +prompt("Rounds?")!, most = +prompt("Attempts in each?")!;
    for (let r = 0; r < rounds; r++) {${guess().replace(";; tries", "; tries <= most; tries")}}`,
  ],
  "begins at the word true": [
    `if (prompt("Play? Yes --> true") !== "true") throw new Error("type");${guess()}`,
  ],
  "takes any high guess, and offers another game": [
    `do {${guess().replace("===", ">=")}} while (prompt("Again? (y/n)") === "y");`,
    "ends",
  ],
  "asks for its limit and its range in unknown words": [
    'const most = +prompt("Hány?")!, from = +prompt("Alsó?")!, to = +prompt("Felső?")!;' +
    guess({ secret: "from + Math.floor(Math.random() * (to - from + 1))" })
      .replace(";; tries", "; tries <= most; tries"),
  ],
  "wants a 1 after each miss": [
    guess().replace(/\n}$/, '\nif (prompt("Press 1 for more") !== "1") break;\n}'),
    "...?",
  ],
  "asks after a win, in the same words, whether to go on": [
    guess({
      right: 'console.log("Right! 0 exits."); while (prompt("Your guess?") !== "0"); break',
    }),
  ],
  "tells a tenth-guess winner that the tries are used up": [
    guess({ right: 'console.log(tries === 10 ? "Yes! You are out of tries." : "Yes!"); break' }),
    "winner",
  ],
  "too less": [guess({ low: "To..less", high: "To..High" })],
  "has you on both sides of than": [
    guess({
      low: "Your number is lower than the one you seek",
      high: "Your number is greater than the one you seek",
    }),
    "shows-position?",
  ],
  "leaves out the subject": [
    guess({ low: "Lower than my number", high: "Greater than my number" }),
  ],
  "asks after each miss whether to go on": [
    guess().replace(/\n}$/, '\nif (prompt("Go on? (y/n)") !== "y") break;\n}'),
    "...?",
  ],
  "jokes in one of its hints": [
    guess({ low: "LOW" }).replace(
      '"LOW"',
      'tries === 2 ? "You could hardly go any lower" : "Too low."',
    ),
    "shows-position?",
  ],
  "gives no direction when close": [
    guess().replace("console.log(n <", 'console.log(Math.abs(n - secret) < 4 ? "Warm!" : n <'),
    "shows-position",
  ],
  "has no hint at one distance": [
    guess().replace("console.log(n <", 'console.log(secret - n === 15 ? "" : n <'),
    "shows-position",
  ],
  "has no hint for a high guess": [guess({ high: "" }), "shows-position"],
  "calls a win a loss too": [
    guess({ right: 'console.log("You win! You lose!"); break' }),
    "winner",
  ],
  "always has 38, in unknown words": [
    guess({ secret: "38", low: "Kevés.", high: "Sok." }),
    "starts",
    "shows-position?",
  ],
  "always has 1": [guess({ secret: "1" }), "starts"],
  "draws from 0": [guess({ secret: "Math.floor(Math.random() * 101)" }), "starts"],
  "never draws 100": [guess({ secret: "1 + Math.floor(Math.random() * 99)" }), "starts"],
  "goes on after the right guess": [guess({ right: 'console.log("Correct!")' }), "ends", "winner?"],
});

const FIVE_TRIES = guess().replace(";; tries", "; tries <= 5; tries");
cases("a limit on guesses", () => gameChecks("guess-the-number", {}), {
  "announced": [`console.log("You have 5 tries.");${FIVE_TRIES}`],
  "unannounced": [FIVE_TRIES],
  "begins another round unasked": [
    `for (const _ of [1, 2, 3]) {${FIVE_TRIES}\nconsole.log("On to the next round."); }`,
  ],
  "unannounced, and tells the correct number": [
    `${FIVE_TRIES}\nconsole.log("The correct number was " + secret);`,
  ],
  "consoles the loser": [
    FIVE_TRIES.replace(/\n}$/, '\nif (tries === 5) console.log("Sorry, out of tries.");\n}'),
  ],
  "consoles a winner at the last try too": [
    FIVE_TRIES.replace(
      "if (n ===",
      'if (tries === 5) console.log("Sorry, you failed.");\nif (n ===',
    ),
    "winner",
  ],
  "asks for a guess that it ignores": [
    guess().replace("if (n ===", 'if (tries > 9) { console.log("You lost."); break; }\nif (n ==='),
    "winner",
  ],
  "takes no late guess for right": [
    guess().replace("n === secret", "n === secret && tries < 9 || tries > 40").replace(
      "console.log(n <",
      'console.log(n === secret ? "Late." : n <',
    ),
    "ends",
  ],
  "cheers whoever runs out": [
    FIVE_TRIES.replace(/console\.log\([^)]*\); break/, "break") + 'console.log("You won!");',
    "winner",
  ],
  "answers the last guess alike, right or wrong": [
    guess().replace("if (n ===", 'if (tries > 9) { console.log("Game over"); break; }\nif (n ==='),
    "winner",
  ],
  "ignores the last guess of those that its level allows": [
    `console.log("Easy has 5 tries. Hard has 4 tries. This is easy.");` +
    guess().replace("if (n ===", 'if (tries > 4) { console.log("Sorry."); break; }\nif (n ==='),
    "winner",
  ],
  "is one less than announced": [`console.log("You have 6 tries.");${FIVE_TRIES}`, "ends"],
  "is of two guesses": [FIVE_TRIES.replace("<= 5", "<= 2"), "ends"],
  "less than announced": [`console.log("You have 9 tries.");${FIVE_TRIES}`, "ends"],
});
cases("no limit on guesses", () => gameChecks("guess-the-number", { limit: "none" }), {
  "announced": [`console.log("You have 5 tries.");${FIVE_TRIES}`, "ends"],
  "enough for halving": [guess().replace(";; tries", "; tries <= 10; tries"), "ends"],
});
cases("a range below zero", () => gameChecks("guess-the-number", { range: "-20..20" }), {
  "draws all of it": [guess({ secret: "Math.floor(Math.random() * 41) - 20" })],
  "never draws 20": [guess({ secret: "Math.floor(Math.random() * 40) - 20" }), "starts"],
});

async function ownChecks(): Promise<Check[]> {
  const folder = fileURLToPath(new URL("../../../../examples/assignments/games", import.meta.url));
  return (await loadAssignment(folder)).exercises.find(({ id }) => id === "connect-four")!.checks;
}

/** As a teacher's own rules for Nim would be refereed: by their book alone. */
function byBook(rules: Record<string, unknown>, numbers: number[]): Promise<Check[]> {
  const nim = setupOf("nim", rules).rules;
  const own = { ...nim, start: () => nim.start(numbers) };
  return Promise.resolve(checksFor({ ...gameOf({ ...ON_A_BOARD, rules: own }), rules: undefined }));
}

cases("a teacher's count", () => byBook({ take: "1..4", last: "loses" }, [15]), {
  "is right": [nim({ start: "15" })],
  "takes 5": [nim({ start: "15", isBad: "n < 1 || n > 5 || n > left" }), "rejects-over-the-limit"],
  "takes 1 for any pick": [nim({ start: "15", take: "left--" }), "legal-moves", "...?"],
  "begins with one too many": [nim({ start: "16" }), "...?"],
});

cases("a teacher's counts", () => byBook({ take: "any", piles: 3 }, [5, 6, 7]), {
  "are drawn": [piles().replace(/\[0, 1, 2\].*/, "[5, 6, 7];")],
});

cases("a teacher's rules", ownChecks, {
  "Connect Four": [connectFour()],
  "a diagonal is left out": [connectFour({ directions: "[[0,1],[1,0],[1,1]]" }), "ends"],
  "the top row is not drawn": [
    connectFour().replace("b.map(", "b.slice(1).map("),
    "shows-position",
  ],
  "the last column is refused": [connectFour({ columns: "6" }), "legal-moves", "...?"],
});

/** It reads word by word, and keeps a coin's number when the word after it is no number. */
const WORD_BY_WORD = `const at = [0, 1, 2, 3].map((n) => 3 * n + 1 + Math.floor(Math.random() * 2));
const words = [];
function next() {
  for (;;) {
    while (words.length === 0) words.push(...prompt("")!.split(" ").filter(Boolean));
    const word = words.shift();
    if (/^-?\\d{1,9}$/.test(word)) return +word;
    console.log("Skipping " + word);
  }
}
const draw = () => console.log([...Array(14).keys()].map((n) => at.indexOf(n) + 1 || ".").join(" "));
let player = 1;
for (draw(); at[3] > 3;) {
  console.log("Player " + player + ", coin and spaces:");
  const coin = next() - 1, spaces = next();
  if (!(spaces > 0 && at[coin] - spaces > (at[coin - 1] ?? -1))) console.log("Rejected.");
  else { at[coin] -= spaces; player = 3 - player; draw(); }
}
console.log("Player " + (3 - player) + " wins.");`;

const TYPOS = ["survives-words", "survives-huge-numbers", "same-player-again"].map((id) => ({
  id,
}));
cases("coin-strip", () => Promise.resolve(checksFor(gameOf(setupOf("coin-strip", {})), TYPOS)), {
  "keeps the good word of a bad line": [WORD_BY_WORD],
});
