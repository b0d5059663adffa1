// Sample submission, written for CS1 Labs.
import { TwoPlayerGame } from "./TwoPlayerGame.ts";

const GOLD = "\x1b[1;33m";
const RED = "\x1b[31m";
const RESET = "\x1b[0m";

export class CoinStrip implements TwoPlayerGame {
  /** 0 is an empty square, anything else is that coin's number. */
  private squares: number[] = [];

  public constructor() {
    const coins = Math.floor(Math.random() * 3) + 3;
    while (this.isGameOver()) {
      // walk along the strip, dropping coins by chance
      this.squares = [];
      let next = 1;
      while (next <= coins) {
        this.squares.push(Math.random() < 0.45 ? next++ : 0);
      }
    }
  }

  public checkMove(coin: number, spaces: number): string | null {
    if (!Number.isInteger(coin) || !Number.isInteger(spaces)) return "Whole numbers only, please.";
    const from = this.squares.indexOf(coin);
    if (coin < 1 || from === -1) return "I can't find that coin anywhere.";
    if (spaces < 1) return "Coins have to travel at least one space to the left.";
    if (spaces > from) return "That coin would fall off the edge of the world!";
    if (this.squares[from - spaces] !== 0) return "Somebody is already sitting there.";
    if (this.squares.slice(from - spaces, from).some((square) => square !== 0)) return "No leapfrogging!";
    return null;
  }

  public applyMove(coin: number, spaces: number): void {
    const from = this.squares.indexOf(coin);
    this.squares[from] = 0;
    this.squares[from - spaces] = coin;
  }

  /** Over when no coin has an empty square on its left. */
  public isGameOver(): boolean {
    return !this.squares.some((square, i) => square !== 0 && this.squares[i - 1] === 0);
  }

  public draw(): void {
    const bars = this.squares.map(() => "═══");
    const cells = this.squares.map((square) => square ? `${GOLD}(${square})${RESET}` : "   ");
    console.log(`╔${bars.join("╦")}╗`);
    console.log(`║${cells.join("║")}║`);
    console.log(`╚${bars.join("╩")}╝`);
  }
}

/** Plays one whole game. Returns false if the input ran out. */
function playGame(names: string[]): boolean {
  const game = new CoinStrip();
  let turn = 0;
  while (true) {
    game.draw();
    const answer = prompt(`${names[turn]}, what's your move? <coin> <spaces>`);
    if (answer === null) return false;
    const words = answer.trim().split(/\s+/);
    const problem = words.length === 2
      ? game.checkMove(Number(words[0]), Number(words[1]))
      : "I need exactly two numbers.";
    if (problem !== null) {
      console.log(`${RED}Oops! ${problem}${RESET}`);
      continue;
    }
    game.applyMove(Number(words[0]), Number(words[1]));
    if (game.isGameOver()) {
      game.draw();
      console.log(`%c★ ${names[turn]} takes the silver dollar! Congratulations! ★`, "color: green");
      return true;
    }
    turn = 1 - turn;
  }
}

function main(): void {
  console.log(`${GOLD}$$$ SILVER DOLLAR SALOON $$$${RESET}`);
  console.log("Slide coins to the left. Whoever makes the last move wins.");
  const names = [
    prompt("First player, what's your name?") || "Player 1",
    prompt("Second player, what's your name?") || "Player 2",
  ];
  while (playGame(names) && confirm("Fancy another game?")) {
    console.log("Shuffling the coins...");
  }
  console.log("Thanks for playing!");
}

if (import.meta.main) main();
