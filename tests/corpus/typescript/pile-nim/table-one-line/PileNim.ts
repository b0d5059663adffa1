// four pile nim, the last stick loses

const score = [0, 0];

function display(piles: number[]) {
  console.log("Pile:    1  2  3  4");
  console.log("Sticks:  " + piles.join("  "));
}

function getMove(player: number, piles: number[]): number[] {
  for (;;) {
    const text = prompt(`Player ${player + 1}, enter the pile and the number of sticks:`);
    if (text === null) Deno.exit();
    const [pile, count] = text.trim().split(/\s+/).map(Number);
    if (!Number.isInteger(pile) || !Number.isInteger(count)) {
      console.log("Two numbers please.");
    } else if (pile < 1 || pile > 4) {
      console.log("No such pile.");
    } else if (count < 1 || count > piles[pile - 1]) {
      console.log("That amount is not possible.");
    } else {
      return [pile - 1, count];
    }
  }
}

let playing = true;
while (playing) {
  const piles = [0, 0, 0, 0].map(() => Math.floor(Math.random() * 5) + 4);
  let player = 0;
  display(piles);
  while (piles.some((p) => p > 0)) {
    const [pile, count] = getMove(player, piles);
    piles[pile] -= count;
    display(piles);
    player = 1 - player;
  }
  console.log(`Player ${player + 1} wins, nice job!`);
  score[player]++;
  playing = (prompt("Play again (yes/no)?") ?? "").trim().toLowerCase().startsWith("y");
}
console.log(`Games won - Player 1: ${score[0]}, Player 2: ${score[1]}`);
