/** Students' words and dialogues, laid out for a terminal. */

import { bold, cyan, dim } from "@std/fmt/colors";
import type { Finding, Utterance } from "../core/report.ts";
import { plainText } from "../core/screen.ts";

/** Text that cannot move the cursor, change colours or retitle the window. Keeps its lines. */
export function safeText(text: string): string {
  return plainText(text).replace(/[\u2028\u2029]/g, "\n");
}

/** As `safeText`, and on one line: for a name, which must not pose as a line of the report. */
export function safeLine(text: string): string {
  return safeText(text).replace(/[\n\t]+/g, " ");
}

/** Safe lines of at most `width` columns, broken at spaces. An indented line is left as it is. */
export function wrap(text: string, width = Infinity): string[] {
  return safeText(text).split("\n").flatMap((line) => {
    const lines: string[] = [];
    while (line.length > width && !/^\s/.test(line)) {
      const before = line.lastIndexOf(" ", width);
      const space = before > 0 ? before : line.indexOf(" ");
      if (space < 0) break;
      lines.push(line.slice(0, space));
      line = line.slice(space).trimStart();
    }
    return [...lines, line];
  });
}

/**
 * A dialogue as it looked on the screen, behind a bar, with what was typed in ‹marks›. Beyond
 * `maxLines` the middle is left out, since the end is where a fault shows.
 */
export function dialogueLines(transcript: Utterance[], maxLines = Infinity): string[] {
  if (transcript.length === 0) return [];
  let screen = "";
  for (const { from, text } of transcript) {
    if (from === "program") screen += safeText(text);
    else screen += `${bold(cyan(`‹${safeLine(text)}›`))}\n`;
  }
  const lines = screen.trimEnd().split("\n").map((line) => line.trimEnd());
  if (lines.length > maxLines) {
    const gap = lines.length - maxLines + 1;
    lines.splice(Math.floor(maxLines / 4), gap, dim(`[... ${gap} lines left out ...]`));
  }
  return lines.map((line) => `${dim("│")} ${line}`.trimEnd());
}

/** `Nim.ts:12: ...`, which editors and terminals turn into a link. */
export function findingLine({ file, line, severity, message }: Finding): string {
  const label = severity === "warning" ? "note: " : "";
  return safeLine(`${file}:${line}: ${label}${message}`);
}
