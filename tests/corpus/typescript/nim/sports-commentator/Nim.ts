// Sample submission, written for CS1 Labs.
// Nim, with live commentary!

const REMARKS = [
  "Bold move by NAME!",
  "The crowd gasps. Does NAME really want to win?",
  "NAME makes it look easy.",
  "Hmm, I would not have done that, NAME.",
  "Is that a mistake from NAME? Time will tell.",
];

// Asks a question and gives back the answer (stops if the input is closed)
function ask(question: string): string {
  const answer = prompt(question);
  if (answer === null) Deno.exit();
  return answer.trim();
}

// Prints a random remark about the player
function commentate(name: string) {
  const remark = REMARKS[Math.floor(Math.random() * REMARKS.length)];
  console.log(`   "${remark.replace("NAME", name)}"`);
}

// One turn. Returns how many beans were picked up.
function turn(name: string, beansLeft: number): number {
  console.log(`Beans on the field: ${beansLeft}`);
  let pick = Number(ask(`Over to ${name}. How many?`));
  while (![1, 2, 3].includes(pick) || pick > beansLeft) {
    console.log("FOUL! The rule book says 1, 2 or 3 beans, and only beans that are there.");
    pick = Number(ask(`${name} gets another go. How many?`));
  }
  return pick;
}

function main() {
  console.log("Welcome to the World Nim Final. Whoever gets the last bean wins!");
  const home = ask("Name of the home player:");
  const away = ask("Name of the away player:");
  let beans = parseInt(ask("Beans to start with:"));
  while (!(beans > 0)) {
    beans = parseInt(ask("We need at least one. Beans to start with:"));
  }

  let round = 0;
  let current = home;
  let waiting = away;
  while (beans > 0) {
    round++;
    console.log(`\n--- Turn ${round}: ${home} vs ${away} ---`);
    beans -= turn(current, beans);
    if (beans > 0) {
      commentate(current);
      [current, waiting] = [waiting, current];
    }
  }
  console.log(`\nHeartbreak for ${waiting}, and the trophy goes to ${current}. Congratulations!`);
}

main();
