// Sample submission, written for CS1 Labs.
// Nim against a friend or against Beanbot. The mode is typed as a word.

interface Player {
  name: string;
  move: (beansLeft: number) => number;
}

const ask = (question: string): string => (prompt(question) ?? Deno.exit(0)).trim();

/** The amounts that may be picked up right now. */
const choices = (beansLeft: number) => [1, 2, 3].filter((n) => n <= beansLeft);

/** Plays a human's turn and returns the beans picked up. */
export function turn(name: string, beansLeft: number): number {
  const allowed = choices(beansLeft);
  console.info(`%cBeans remaining: ${beansLeft}`, "color: green");
  while (true) {
    const pick = Number(ask(`${name} [${allowed.join("/")}]:`));
    if (allowed.includes(pick)) return pick;
    console.warn("A pick is one to three beans, and only beans that are really there.");
  }
}

/** Picks one of the legal amounts at random. */
export function computerTurn(beansLeft: number): number {
  const allowed = choices(beansLeft);
  return allowed[Math.floor(Math.random() * allowed.length)];
}

/** Asks for a name and makes a player who uses the keyboard. */
function human(seat: string): Player {
  const name = ask(`Who is playing ${seat}?`);
  return { name, move: (beansLeft) => turn(name, beansLeft) };
}

const beanbot: Player = {
  name: "Beanbot",
  move(beansLeft) {
    const pick = computerTurn(beansLeft);
    console.info(`Beanbot sees ${beansLeft} and picks up ${pick}.`);
    return pick;
  },
};

function main(): void {
  let mode = "";
  while (!/^(h|human|c|computer)$/.test(mode)) {
    mode = ask("Is your opponent a (h)uman or the (c)omputer?").toLowerCase();
  }
  const players = [human("first"), mode[0] === "c" ? beanbot : human("second")];

  let beans = NaN;
  while (!Number.isInteger(beans) || beans < 1) {
    beans = Number(ask("Size of the bean heap?"));
  }

  // whoever is at the front of the list moves
  while (true) {
    beans -= players[0].move(beans);
    if (beans === 0) break;
    players.reverse();
  }
  console.info(`%cCongratulations, ${players[0].name} wins!`, "font-weight: bold");
}

if (import.meta.main) main();
