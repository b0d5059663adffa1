// Sample submission, written for CS1 Labs.
// Nim for two people. Keeps a log of the moves and shows it at the end.

type Move = { player: string; took: number; left: number };

// Prints a question and reads one line from the keyboard.
function input(question: string): string {
  Deno.stdout.writeSync(new TextEncoder().encode(question));
  const bytes: number[] = [];
  const one = new Uint8Array(1);
  while (true) {
    if (Deno.stdin.readSync(one) === null) Deno.exit(0);
    if (one[0] === 10) break;
    bytes.push(one[0]);
  }
  return new TextDecoder().decode(new Uint8Array(bytes)).trim();
}

// Gets a legal number of beans from one player.
function turn(name: string, beansLeft: number): number {
  while (true) {
    const amount = Number(input(`[${name} | ${beansLeft} remaining] take> `));
    if (!Number.isInteger(amount) || amount < 1 || amount > 3) {
      console.error("  ! allowed amounts are 1-3");
    } else if (amount > beansLeft) {
      console.error(`  ! you can't take more than remain (${amount - beansLeft} short)`);
    } else {
      return amount;
    }
  }
}

function main(): void {
  const first = input("name #1> ");
  const second = input("name #2> ");
  let beans: number;
  do {
    beans = parseInt(input("starting beans> "));
  } while (isNaN(beans) || beans < 1);

  const history: Move[] = [];
  while (beans > 0) {
    const player = history.length % 2 === 0 ? first : second;
    const took = turn(player, beans);
    console.log(`  ${beans} - ${took} = ${beans - took}`);
    beans -= took;
    history.push({ player, took, left: beans });
  }

  // the last move in the log is the winning one
  const winner = history[history.length - 1].player;
  const loser = winner === first ? second : first;
  console.log(`Congratulations ${winner}, you beat ${loser}! Here is how it went:`);
  console.table(history);
}

main();
