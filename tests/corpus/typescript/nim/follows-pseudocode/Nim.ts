// Sample submission, written for CS1 Labs.
// Nim for two people. Whoever picks up the last bean wins.

/*
 * Does one turn and returns how many beans were picked up.
 */
function turn(name: string, beansLeft: number): number {
   let pick = Number(prompt(name + ", how many beans to pick up? (" + beansLeft + " left) "));
   while ((pick != 1 && pick != 2 && pick != 3) || pick > beansLeft) {
      // remind them of the rule they broke
      if (pick != 1 && pick != 2 && pick != 3) {
         console.log("number of beans must be 1, 2, or 3");
      } else {
         console.log("can't pick up more beans than are left");
      }
      pick = Number(prompt(name + ", how many beans to pick up? "));
   }
   return pick;
}

const player1 = prompt("Player 1, enter your name:") ?? "Player 1";
const player2 = prompt("Player 2, enter your name:") ?? "Player 2";
let beans = parseInt(prompt("How many beans to start? ") ?? "");

while (beans > 0) {
   beans = beans - turn(player1, beans);
   if (beans == 0) {
      console.log(player1 + ", you win!");
   } else {
      beans = beans - turn(player2, beans);
      if (beans == 0) {
         console.log(player2 + ", you win!");
      }
   }
}
