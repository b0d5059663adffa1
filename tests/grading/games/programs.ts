/** Games in a generated style, as source text, each correct unless it is given a fault. */

import { drawPiles, drawStrip, type PileStyle, type StripStyle } from "./styles.ts";

/** What both games share: names, wording, and asking until `isLegal`. */
const TALK = `
const names = style.players.length ? style.players : [1, 2].map((n) => prompt("Name of player " + n + ":"));
let player = 0, moves = 0;
const fill = (text, parts = {}) =>
  text.replace(/\\b[PQNABXY]\\b/g, (part) => ({ P: names[player], Q: names[1 - player], N: moves + 1, ...parts })[part]);
const tell = (text, parts) => text && console.log(fill(text, parts));
function askMove(isLegal) {
  while (true) {
    const words = prompt(fill(style.ask)).trim().split(/\\s+/);
    if (words.length === 1 && style.askSecond) words.push(prompt(style.askSecond).trim());
    const amount = /^-?\\d+$/.test(words[1]) ? Number(words[1]) : NaN;
    if (words.length === 2 && isLegal(words[0], amount)) {
      tell(style.echo, { A: words[0], B: amount });
      tell(style.divider);
      return [words[0], amount];
    }
    tell(style.refusal);
    if (style.redraws) show();
    if (fault === "lost-turn") player = 1 - player;
  }
}
const between = (low, high) => low + Math.floor(Math.random() * (high - low + 1));
tell(style.banner);`;

export type StripFault =
  | "jump"
  | "zero"
  | "won"
  | "two-coins"
  | "wrong-winner"
  | "lost-turn"
  | "short";

export function coinStripSource(style: StripStyle, fault?: StripFault) {
  return `const style = ${JSON.stringify(style)}, fault = ${JSON.stringify(fault)};
${drawStrip}${TALK}
const length = between(9, 14);
const count = fault === "two-coins" && Math.random() < 0.01 ? 2 : between(3, 6);
let squares = [];
const room = (coin) => squares[coin] - (squares[coin - 1] ?? -1) - 1;
const isOver = () => squares.every((_, coin) => room(coin) === 0);
while (isOver()) {
  const chosen = new Set();
  while (chosen.size < count) chosen.add(between(0, length - 1));
  squares = [...chosen].sort((a, b) => a - b);
}
if (fault === "won" && Math.random() < 0.01) squares = squares.map((_, coin) => coin);
const labels = squares.map((_, coin) => String(coin + style.from));
if (style.coin === "shuffled") labels.sort(() => Math.random() - 0.5);
function show() { console.log(drawStrip(style, squares, labels, length)); }
const coinOf = (word) => style.naming === "square" ? squares.findIndex((at) => String(at + style.from) === word) : labels.indexOf(word);
function isLegal(word, spaces) {
  const coin = coinOf(word);
  if (coin < 0 || !(spaces >= (fault === "zero" ? 0 : 1)) || (fault === "short" && spaces > 3)) return false;
  return fault === "jump" ? spaces <= squares[coin] && !squares.includes(squares[coin] - spaces) : spaces <= room(coin);
}
show();
while (!isOver()) {
  const [word, spaces] = askMove(isLegal);
  squares[coinOf(word)] -= spaces;
  squares.sort((a, b) => a - b);
  if (!isOver() || style.finalBoard) show();
  if (!isOver()) player = 1 - player, moves++;
}
if (fault === "wrong-winner") player = 1 - player;
tell(style.ending);`;
}

export type PileFault =
  | "nine"
  | "zero"
  | "too-many"
  | "wrong-winner"
  | "lost-turn"
  | "short"
  | "tally";

export function pileNimSource(style: PileStyle, fault?: PileFault) {
  return `const style = ${JSON.stringify(style)}, fault = ${JSON.stringify(fault)};
${drawPiles}${TALK}
const wins = [0, 0];
let piles;
function show() { console.log(drawPiles(style, piles)); }
const pileOf = (word) => [...style.names].indexOf(word);
const left = () => piles.reduce((a, b) => a + b);
const isLegal = (word, sticks) =>
  pileOf(word) >= 0 && sticks >= (fault === "zero" ? 0 : 1) && !(fault === "short" && sticks > 3) &&
  (sticks <= piles[pileOf(word)] || (fault === "too-many" && piles[pileOf(word)] > 0));
do {
  piles = [0, 1, 2, 3].map(() => between(4, fault === "nine" ? 9 : 8));
  player = 0;
  show();
  while (left() > (style.stopsAtOne ? 1 : 0)) {
    const [word, sticks] = askMove(isLegal);
    piles[pileOf(word)] = Math.max(0, piles[pileOf(word)] - sticks);
    if (left() > 0 || style.finalBoard) show();
    player = 1 - player, moves++;
  }
  if (left() === 1) player = 1 - player;
  wins[fault === "tally" ? 1 - player : player]++;
  if (fault === "wrong-winner") player = 1 - player;
  tell(style.ending);
} while (prompt(style.again[0]) === style.again[1]);
player = 0;
tell(style.tally, { X: wins[0], Y: wins[1] });`;
}
