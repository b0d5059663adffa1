// Sample submission, written for CS1 Labs.
// Coin strip game. Prints the strip and then a list of where every coin is.
import { TwoPlayerGame } from "./TwoPlayerGame.ts";
import { Scanner } from "./Scanner.ts";

export class CoinStrip implements TwoPlayerGame {
   private place: number[]; // place[0] is a pretend coin just off the left edge
   private total: number;
   private size: number;

   constructor() {
      this.total = Math.floor(Math.random() * 3) + 3;
      this.place = [0];
      // the first coin is never on square 1 so the game is not won yet
      this.place[1] = Math.floor(Math.random() * 3) + 2;
      for (let i = 2; i <= this.total; i++) {
         this.place[i] = this.place[i - 1] + Math.floor(Math.random() * 3) + 1;
      }
      this.size = this.place[this.total] + 1;
   }

   // the coin has to exist and stay to the right of the one before it
   isValidMove(cn: number, ns: number): boolean {
      if (cn < 1 || cn > this.total || ns < 1) {
         return false;
      }
      return this.place[cn] - ns > this.place[cn - 1];
   }

   makeMove(cn: number, ns: number): void {
      this.place[cn] = this.place[cn] - ns;
   }

   displayBoard(): void {
      let row = "|";
      for (let square = 1; square <= this.size; square++) {
         row += this.place.includes(square) ? "X|" : "_|";
      }
      console.log(row);
      for (let i = 1; i <= this.total; i++) {
         console.log("   coin " + i + " is on square " + this.place[i]);
      }
   }

   // if the last coin is as far left as it can get, they all are
   isGameOver(): boolean {
      return this.place[this.total] == this.total;
   }
}

const game = new CoinStrip();
const keyboard = new Scanner();
let player = 1;

game.displayBoard();
while (game.isGameOver() == false) {
   console.log("PLAYER " + player + " type the coin and the spaces to move");
   // these stay 0 (not valid) if the player types something that is not a number
   let cn = 0;
   let ns = 0;
   if (keyboard.hasNextInt()) {
      cn = keyboard.nextInt();
      if (keyboard.hasMoreOnLine() && keyboard.hasNextInt()) {
         ns = keyboard.nextInt();
      }
   }
   keyboard.flush();

   if (game.isValidMove(cn, ns)) {
      game.makeMove(cn, ns);
      player = player == 1 ? 2 : 1;
   } else {
      console.log("INVALID");
   }
   game.displayBoard();
}
console.log("GAME OVER. PLAYER " + player + " CAN'T MOVE AND LOSES.");
console.log("PLAYER " + (player == 1 ? 2 : 1) + " WINS");
