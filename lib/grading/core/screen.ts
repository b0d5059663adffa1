/** Turns what a program wrote into the text that a person would read. */

// deno-lint-ignore-file no-control-regex

const CLEAR_SCREEN = /\x1b\[[0-3]?J|\x1bc|\f/g;
const ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]{0,500}(?:\x07|\x1b\\)?|[ -/]*[0-~])?/g;
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\u202a-\u202e\u2066-\u2069]/g;

/** Without colours, cursor moves or control characters. A cleared screen is a new line. */
export function plainText(output: string): string {
  if (!/[^\n -~]/.test(output)) return output;
  return output
    .replace(/\r\n?/g, "\n")
    .replace(CLEAR_SCREEN, "\n")
    .replace(ESCAPE, "")
    .replace(CONTROL, "");
}

/** The same, for reading. Java's unset `char` is often an empty cell, so it keeps its column. */
export const screenText = (output: string): string => plainText(output.replaceAll("\0", " "));
