/** An assignment, and programs for it that can speak a language which the grader does not know. */

/** Each argument is the code of what is said. */
export const weather = (cold: string, mild: string, hot: string): string =>
  `const degrees = Number(prompt("Degrees:"));
console.log(degrees < 5 ? ${cold} : degrees < 25 ? ${mild} : ${hot});
`;

/** Whoever takes the last stick, the player whose `turn` it is, loses. */
export const sticks = (ending: string): string =>
  `const names = [prompt("First player's name:"), prompt("Second player's name:")];
let [sticks, turn] = [Number(prompt("How many sticks?")), 0];
while (true) {
  console.log("Sticks left: " + sticks);
  const take = Number(prompt(names[turn] + ", take 1 to 3:"));
  if (![1, 2, 3].includes(take) || take > sticks) console.log("Invalid move.");
  else if ((sticks -= take) === 0) break;
  else turn = 1 - turn;
}
console.log(${ending});
`;

export const guess = (tooLow: string, tooHigh: string): string =>
  `const secret = 1 + Math.floor(Math.random() * 100);
for (let guess; (guess = Number(prompt("Guess from 1 to 100:"))) !== secret;) {
  console.log(guess < secret ? "${tooLow}" : "${tooHigh}");
}
console.log("Correct!");
`;

export const FINNISH = {
  "week/assignment.yaml": `version: 1
exercises:
  weather: { points: 10, program: Weather, inputs: { degrees: -20..40 } }
  sticks: { points: 10, program: Sticks, game: nim, rules: { take: 1..3, last: loses } }
  guess: { points: 10, program: Guess, game: guess-the-number, rules: { range: 1..100 } }
`,
  "week/solution/Weather.ts": weather('"It is cold"', '"It is mild"', '"It is hot"'),
};
