// Sample submission, written for CS1 Labs.
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

const HELP = `How to play: type a coin and a distance. "3 2" slides coin 3 two squares left.
For example  ~ 1 2 ~ ~ 3  turns into  ~ 1 2 3 ~ ~
No jumping and no sharing. Whoever moves last wins. Other commands: help, quit.`;

/** The strip is just a string such as "~1~~23~4", where ~ is an empty square. */
class CoinStrip implements TwoPlayerGame {
  private strip = "";

  constructor() {
    const coins = 3 + Math.floor(Math.random() * 5);
    while (this.isGameOver()) {
      this.strip = "";
      for (let coin = 1; coin <= coins; coin++) {
        this.strip += "~".repeat(Math.floor(Math.random() * 3)) + coin;
      }
    }
  }

  public isValidMove(coin: number, spaces: number): boolean {
    if (coin > 9) return false;
    const at = this.strip.indexOf(String(coin));
    if (spaces < 1 || spaces > at) return false;
    return this.strip.slice(at - spaces, at) === "~".repeat(spaces);
  }

  public makeMove(coin: number, spaces: number): void {
    const blanks = "~".repeat(spaces);
    this.strip = this.strip.replace(blanks + coin, coin + blanks);
  }

  /** Over when no coin has an empty square on its left. */
  public isGameOver(): boolean {
    return !/~\d/.test(this.strip);
  }

  public toString(): string {
    return [...this.strip].join(" ");
  }
}

function main(): void {
  const game = new CoinStrip();
  console.log(HELP);
  console.log(`\nNow: ${game}`);

  let player = 1;
  while (true) {
    const command = prompt(`Player ${player}'s move:`)?.trim().toLowerCase() ?? "quit";
    if (command === "quit") return;
    if (!/^\d+\s+\d+$/.test(command)) {
      // this covers "help" as well as anything I can't read
      console.log(HELP);
      continue;
    }
    const [coin, spaces] = command.split(/\s+/).map(Number);
    if (!game.isValidMove(coin, spaces)) {
      console.log(`%cCoin ${coin} won't slide ${spaces}. Have another look.`, "color: red");
      continue;
    }
    console.log(`\nWas: ${game}`);
    game.makeMove(coin, spaces);
    console.log(`%cNow: ${game}`, "font-weight: bold");
    if (game.isGameOver()) break;
    player = player === 1 ? 2 : 1;
  }
  console.log(`%cThat was the last move. Take a bow, Player ${player}!`, "color: green");
}

main();
