/** Stands in for the part of `@std/fmt/colors` that we use. */

let enabled = !Deno.noColor;

/** Turns colour on or off. `NO_COLOR` keeps it off. */
export function setColorEnabled(value: boolean): void {
  enabled = value && !Deno.noColor;
}

/** A style that resumes after any style nested in it has ended. */
function style(open: number, close: number): (text: string) => string {
  const [on, off] = [`\x1b[${open}m`, `\x1b[${close}m`];
  return (text) => enabled ? on + text.replaceAll(off, on) + off : text;
}

export const bold = style(1, 22);
export const dim = style(2, 22);
export const red = style(31, 39);
export const green = style(32, 39);
export const yellow = style(33, 39);
export const cyan = style(36, 39);

/** The text without its colours and cursor movements. */
export function stripAnsiCode(text: string): string {
  // deno-lint-ignore no-control-regex
  return text.replace(/(?:\x1b\[|\x9b)[?]?(?:\d{1,4}(?:;\d{0,4})*)?[A-PR-TXZcf-nq-uy]/g, "");
}
