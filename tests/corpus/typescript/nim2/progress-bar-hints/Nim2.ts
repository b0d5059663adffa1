// Sample submission, written for CS1 Labs.
// Nim2 with a bar that shows the beans running out, and tips for people.

const lineReader = Deno.stdin.readable.pipeThrough(new TextDecoderStream()).getReader();
let unread = "";
let startingBeans = 0;

// Prints the question on its own line and waits for the reply.
async function ask(question: string): Promise<string> {
  console.log(question);
  while (!unread.includes("\n")) {
    const { value, done } = await lineReader.read();
    if (done) Deno.exit(0);
    unread += value;
  }
  const end = unread.indexOf("\n");
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return line.trim();
}

// Shows something like [#####.....] 10/20 beans left
function showBar(beans: number): void {
  const filled = Math.ceil((beans / startingBeans) * 10);
  console.log(`[${"#".repeat(filled).padEnd(10, ".")}] ${beans}/${startingBeans} beans left`);
}

// A person's turn. The tip is from the exercise: leave a multiple of four.
async function turn(name: string, beans: number): Promise<number> {
  showBar(beans);
  if (beans % 4 !== 0) {
    console.log(`(Tip: taking ${beans % 4} would be smart.)`);
  }
  const most = Math.min(beans, 3);
  let take = Number(await ask(`${name}, enter your pick.`));
  while (!(Number.isInteger(take) && take > 0 && take <= most)) {
    take = Number(await ask(`Right now the least you can take is 1 and the most is ${most}, ${name}.`));
  }
  return take;
}

// The computer does not use the tip, it just guesses.
function computerTurn(beans: number): number {
  const options = [1, 2, 3].filter((amount) => amount <= beans);
  return options[Math.floor(Math.random() * options.length)];
}

async function main(): Promise<void> {
  let mode = "";
  do {
    mode = (await ask("Type 1P for one player mode or 2P for two player mode.")).charAt(0);
  } while (mode !== "1" && mode !== "2");
  const firstName = await ask("Enter the first player's name.");
  const secondName = mode === "1" ? "HAL 9000" : await ask("Enter the second player's name.");
  while (!(startingBeans > 0)) {
    startingBeans = parseInt(await ask("Enter the starting number of beans."));
  }

  let beans = startingBeans;
  let moves = 0;
  let mover = "";
  while (beans > 0) {
    const isSecond = moves % 2 === 1;
    mover = isSecond ? secondName : firstName;
    const take = isSecond && mode === "1" ? computerTurn(beans) : await turn(mover, beans);
    console.log(`${mover}: -${take} (${beans} -> ${beans - take})`);
    beans -= take;
    moves++;
  }
  console.log(`The last bean belongs to ${mover} after ${moves} move(s). Congrats!`);
  Deno.exit(0);
}

await main();
