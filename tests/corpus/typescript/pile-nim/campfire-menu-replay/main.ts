// Sample submission, written for CS1 Labs.
// Campfire Nim: make the other camper pick up the last stick.
import { readInt } from "./io.ts";

let piles: number[] = [];
let firstWins = 0;
let secondWins = 0;

// Each of the four piles gets 4 to 8 sticks.
function gatherWood() {
   piles = [0, 0, 0, 0].map(() => 8 - Math.floor(Math.random() * 5));
}

function showWood() {
   console.log("\n🔥🔥🔥 the woodpiles 🔥🔥🔥");
   piles.forEach((sticks, index) => {
      console.log(`  #${index + 1}  ${sticks > 0 ? "🪵".repeat(sticks) : "(all gone)"}`);
   });
}

// Both questions get asked again if anything is wrong.
function doTurn(player: number) {
   console.log(`Player ${player}, your up!`);
   const pile = readInt("Wich pile? ");
   const sticks = readInt("How many sticks from it? ");
   if (pile < 1 || pile > 4) {
      console.log("There's no such pile, silly. Start over.");
      doTurn(player);
   } else if (sticks < 1 || sticks > piles[pile - 1]) {
      console.log("You can't take that many. Start over.");
      doTurn(player);
   } else {
      piles[pile - 1] -= sticks;
   }
}

export function main() {
   let choice = 1;
   while (choice === 1) {
      gatherWood();
      showWood();
      let turns = 0;
      while (Math.max(...piles) > 0) {
         doTurn(turns % 2 + 1);
         showWood();
         turns++;
      }

      // after an even number of turns it was player 2 who took the last stick
      if (turns % 2 === 0) {
         firstWins++;
         console.log("Player 2 loses! Congrats to Player 1, have a marshmallow!");
      } else {
         secondWins++;
         console.log("Player 1 loses! Congrats to Player 2, have a marshmallow!");
      }

      do {
         choice = readInt("Enter 1 to play another game or 2 to quit: ");
      } while (choice !== 1 && choice !== 2);
   }
   console.log(`Games won -> Player 1: ${firstWins} | Player 2: ${secondWins}`);
}

if (import.meta.main) main();
