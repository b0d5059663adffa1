/** How every example presents itself. */

import { scriptedTerminal, type Terminal } from "../mod.ts";
import { modelAnswer } from "./answers.ts";

/** Prints the exercise's title, and what it asks. */
export function introduce(title: string, asks: string): void {
  console.log(`${title}\n${"=".repeat(title.length)}\n${asks}`);
}

/** Prints a written exercise's title, its question and the model answer. */
export function introduceAnswer(title: string, id: string): void {
  const { question, answer } = modelAnswer(id)!;
  introduce(title, question);
  section("Model answer");
  console.log(answer);
}

/** Starts a part of an example. */
export function section(heading: string): void {
  console.log(`\n${heading}\n${"-".repeat(heading.length)}`);
}

/** Prints an expression beside its value. */
export function show(expression: string, value: unknown): void {
  const text = Array.isArray(value) ? `[${value.join(", ")}]` : Deno.inspect(value);
  console.log(`${expression} → ${text}`);
}

/** Calls a function with each list of arguments, and prints each call beside its result. */
export function showCalls<Args extends unknown[]>(
  fn: (...args: Args) => unknown,
  calls: NoInfer<Args>[],
): void {
  for (const args of calls) {
    show(`${fn.name}(${args.map((arg) => Deno.inspect(arg)).join(", ")})`, fn(...args));
  }
}

/** Runs a program on these answers, and prints what its user would have seen. */
export function replay(
  program: (options: { terminal: Terminal }) => void,
  answers: (string | number)[],
): void {
  const terminal = scriptedTerminal(answers);
  program({ terminal });
  console.log(terminal.transcript.replace(/\n+$/, ""));
}

/** Ends a program's example with the command that starts it. */
export function invite(command: string): void {
  console.log(`\nTry it yourself: ${command}`);
}
