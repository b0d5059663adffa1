/** A terminal for tests and demonstrations. */

import type { Terminal } from "./terminal.ts";

/** A terminal that types its own answers, and remembers the dialogue. */
export interface ScriptedTerminal extends Terminal {
  /** What a screen would show by now, the typed answers included. */
  readonly transcript: string;
}

/**
 * A terminal that gives these answers in order, after which input has ended.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * const terminal = scriptedTerminal(["Ada"]);
 * terminal.write(`Hello, ${terminal.ask("Name? ")}.\n`);
 * assertEquals(terminal.transcript, "Name? Ada\nHello, Ada.\n");
 * assertEquals(terminal.ask("Age? "), null);
 * ```
 */
export function scriptedTerminal(answers: readonly (string | number)[]): ScriptedTerminal {
  let transcript = "";
  let next = 0;
  return {
    get transcript(): string {
      return transcript;
    },
    write(text: string): void {
      transcript += text;
    },
    ask(question: string): string | null {
      const answer = next < answers.length ? String(answers[next++]) : null;
      transcript += answer === null ? question : `${question}${answer}\n`;
      return answer;
    },
  };
}
