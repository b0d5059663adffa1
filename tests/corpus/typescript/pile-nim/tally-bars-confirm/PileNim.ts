// Exercise 13 - Nim with four piles

function showPiles(piles: number[]) {
  console.log();
  for (let i = 0; i < piles.length; i++) {
    console.log(`Pile ${i + 1}: ${"| ".repeat(piles[i])}(${piles[i]})`);
  }
}

function askBetween(text: string, low: number, high: number): number {
  while (true) {
    const typed = prompt(text);
    if (typed === null) Deno.exit();
    const n = parseInt(typed);
    if (n >= low && n <= high) return n;
    console.log(`It has to be from ${low} to ${high}.`);
  }
}

// plays one game and returns the winner (1 or 2)
function playGame(): number {
  const piles = [0, 0, 0, 0].map(() => 4 + Math.floor(Math.random() * 5));
  let player = 1;
  showPiles(piles);
  while (piles.some((p) => p > 0)) {
    let pile = askBetween(`Player ${player}, which pile?`, 1, 4);
    while (piles[pile - 1] === 0) {
      pile = askBetween("Nothing left in that one. Which pile?", 1, 4);
    }
    piles[pile - 1] -= askBetween("How many sticks?", 1, piles[pile - 1]);
    showPiles(piles);
    player = player === 1 ? 2 : 1;
  }
  return player;
}

const wins = [0, 0];
do {
  const winner = playGame();
  wins[winner - 1]++;
  console.log(`Well played Player ${winner}, you win!`);
} while (confirm("Another game?"));
console.log(`Player 1 won ${wins[0]} game(s) and Player 2 won ${wins[1]} game(s).`);
