// Asks questions at the keyboard.

import "./piped_input.ts";

/** The line that is typed, without the spaces around it. The program ends if input has. */
export function askLine(question: string): string {
  const answer = prompt(question);
  if (answer === null) {
    console.error("Input ended with no answer.");
    Deno.exit(1);
  }
  return answer.trim();
}

/** Asks until a whole number is typed. */
export function askInteger(question: string): number {
  let answer = askLine(question);
  while (!/^[+-]?\d{1,15}$/.test(answer)) {
    console.log("Please enter a whole number, of up to 15 digits.");
    answer = askLine(question);
  }
  return Number(answer);
}
