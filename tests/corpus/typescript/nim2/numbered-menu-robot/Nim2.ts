/* Nim, second version: can also be played against the computer */

function readInt(label: string): number {
  const text = prompt(label);
  if (text === null) Deno.exit(0);
  return parseInt(text, 10);
}

function turn(name: string, left: number): number {
  const most = Math.min(3, left);
  for (;;) {
    const take = readInt(`[beans: ${left}] ${name} takes:`);
    if (take >= 1 && take <= most) return take;
    console.log(`** minimum 1, maximum ${most} **`);
  }
}

function computerTurn(left: number): number {
  return 1 + Math.floor(Math.random() * Math.min(left, 3));
}

function main(): void {
  console.log("=== MENU ===\n 1) One player (vs Robot)\n 2) Two players");
  let mode = readInt("Choice:");
  while (mode !== 1 && mode !== 2) mode = readInt("Choice (1 or 2):");
  const names = [prompt("Player 1 name:") ?? "", "Robot"];
  if (mode === 2) names[1] = prompt("Player 2 name:") ?? "";
  let beans = readInt("Starting beans:");
  while (!(beans > 0)) beans = readInt("Starting beans (1 or more):");

  let now = 1;
  while (beans > 0) {
    now = 1 - now;
    if (now === 1 && mode === 1) {
      const took = computerTurn(beans);
      console.log(`Robot scoops up ${took}.`);
      beans -= took;
    } else {
      beans -= turn(names[now], beans);
    }
  }
  console.log(`=== WINNER: ${names[now]}. Nice job! ===`);
}

main();
