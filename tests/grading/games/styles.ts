/** A seeded generator of the ways in which a correct game might look and talk. */

import { type Random, seededRandom } from "../../../mod.ts";

function chooser(random: Random) {
  return <T>(...options: T[]) => options[Math.floor(random() * options.length)];
}

/** `P` is a player and `Q` the other; in an ending, `P` has won. */
function wording(choose: ReturnType<typeof chooser>) {
  return {
    players: choose(
      ["Player 1", "Player 2"],
      ["player 0", "player 1"],
      ["Red", "Blue"],
      ["P1", "P2"],
      ["Player One", "Player Two"],
      ["Player A", "Player B"],
      [],
    ),
    banner: choose(
      "",
      "Welcome! 2 players take turns, and 1 of them wins.",
      "=== GAME 101 ===\n1. Take turns\n2. Have fun",
    ),
    ask: choose(
      "P, your move:",
      "(P) >",
      "It is P's turn.\nEnter 2 numbers:",
      "Move #N - P?",
      "Q waits. Go, P!",
    ),
    askSecond: choose(null, null, "How many?", "Amount (1 or more):"),
    refusal: choose(
      "",
      "Illegal move.",
      "No! Rule 3 says you can't. Try again, P.",
      "nope",
      "You won't win like that.",
    ),
    redraws: choose(true, false),
    echo: choose("", "", "P played A B.", "OK."),
    divider: choose("", "", "----------", "* * *"),
    ending: choose(
      "P wins!",
      "Q loses.",
      "Q lost, so P is the winner",
      "Game over after N moves. Winner: P",
      "Congratulations, P! Sorry, Q.",
      "P beats Q!",
      "Q was beaten by P.",
    ),
    finalBoard: choose(true, true, false),
  };
}

export function stripStyle(seed: number) {
  const choose = chooser(seededRandom(seed));
  const coin = choose("label", "label", "shuffled", "o", "$", "*", "1", "0", "🪙");
  const labelled = coin === "label" || coin === "shuffled";
  const [open, close, between] = choose(
    ["[", "]", ""],
    ["", "", "|"],
    [" ", " ", "|"],
    ["", "", " "],
    ["(", ")", "-"],
    ["| ", " |", " "],
    ["", "", ""],
  );
  const bare = open + close + between.trim() === "";
  const gaps = [".", "_", "-", "~", "*", "0", ...bare ? [] : [" ", ""]];
  const from = choose(0, 1);
  return {
    ...wording(choose),
    coin,
    from,
    gap: choose(...gaps.filter((gap) => gap !== coin && !(gap === "0" && labelled && from === 0))),
    cell: [open, close, between],
    edges: choose(["", ""], ["|", "|"], ["Board: ", ""], ["<< ", " >>"], ["   ", ""]),
    naming: labelled ? "label" : choose("count", "count", "square"),
    ruler: choose("none", "none", "above", "below"),
    frame: choose(false, false, true),
    shrinks: choose(false, false, true),
    layout: choose("row", "row", "row", "row", "row", "row", "column", "list"),
  };
}

export type StripStyle = ReturnType<typeof stripStyle>;

/** Self-contained, like `drawPiles`, since its source becomes part of a generated program. */
export function drawStrip(style: StripStyle, squares: number[], labels: string[], length: number) {
  if (style.layout === "list") {
    return squares.map((at, i) => `coin ${labels[i]} is on ${at + style.from}`).join("\n");
  }
  const labelled = style.naming === "label";
  const marks = Array.from(
    { length: style.shrinks ? Math.max(4, squares.at(-1)! + 1) : length },
    (_, at) =>
      squares.includes(at) ? labelled ? labels[squares.indexOf(at)] : style.coin : style.gap,
  );
  if (style.layout === "column") {
    return marks.map((mark, at) => `${at + style.from}: ${mark}`).join("\n");
  }
  const [open, close, between] = style.cell;
  const row = style.edges[0] + marks.map((mark) => open + mark + close).join(between) +
    style.edges[1];
  const ruler = marks.map((_, at) => at + style.from).join(" ");
  const frame = style.frame ? ["+" + "-".repeat(row.length) + "+"] : [];
  return [
    ...style.ruler === "above" ? [ruler] : [],
    ...frame,
    row,
    ...frame,
    ...style.ruler === "below" ? [ruler] : [],
  ].join("\n");
}

export function pileStyle(seed: number) {
  const choose = chooser(seededRandom(seed));
  const talk = wording(choose);
  const names = choose("1234", "1234", "0123", "ABCD");
  const labelled = ["Pile N: S", "Heap N D", "N) D (S)", "D <- pile N has S", "N=S", "[N] D"];
  return {
    ...talk,
    names,
    // No player could guess letters that are not shown.
    line: choose(...labelled, "Row N has S sticks", ...names === "ABCD" ? [] : ["S", "D"]),
    stick: choose("|", "| ", "I", "o ", "*", "/", "🥢", "[]"),
    layout: choose("rows", "rows", "rows", "line", "columns"),
    empty: choose("plain", "plain", "word", "omitted"),
    total: choose(false, true),
    stopsAtOne: choose(false, false, true),
    again: choose(["Play again? (y/n)", "y"], ["Another game? yes or no:", "yes"], [
      "1 = new game, 2 = quit",
      "1",
    ]),
    tally: choose(
      "P: X\nQ: Y",
      "P won X games and Q won Y.",
      "X for P, Y for Q",
      "P X - Y Q",
      "Wins (P, Q): X, Y",
    ),
  };
}

export type PileStyle = ReturnType<typeof pileStyle>;

export function drawPiles(style: PileStyle, piles: number[]) {
  const total = style.total ? `\n${piles.reduce((a, b) => a + b)} left in all` : "";
  if (style.layout === "columns") {
    const rows = Array.from(
      { length: Math.max(...piles) },
      (_, row) => piles.map((n) => n > row ? " |" : "  ").join(" "),
    );
    return [...rows.reverse(), [...style.names].map((name) => " " + name).join(" ")].join("\n") +
      total;
  }
  const lines = piles.flatMap((n, pile) => {
    if (n === 0 && style.empty === "omitted" && style.line.includes("N")) return [];
    const parts: Record<string, string> = {
      N: style.names[pile],
      S: n === 0 && style.empty === "word" ? "empty" : String(n),
      D: style.stick.repeat(n),
    };
    return [style.line.replace(/\b[NSD]\b/g, (part) => parts[part])];
  });
  return lines.join(style.layout === "line" ? " ,  " : "\n") + total;
}
