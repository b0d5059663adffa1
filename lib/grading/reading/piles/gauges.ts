/**
 * Every quantity that an output might be showing: its numbers, its runs of a mark, and its columns
 * of one. A pile is whichever of them falls by just what a move takes.
 */

import { byFrequency, linesOf, remembering } from "../text.ts";

/** Quantities by where they stand. Those that are written as numbers have keys that begin `#`. */
export type Gauges = Map<string, number>;

export const isWritten = (key: string): boolean => key.startsWith("#");

/** Whether a key finds its line by how many like it follow. */
export const isOrdinal = (key: string): boolean => key.includes(" @ ");

const withoutJoiners = (text: string): string =>
  text.replace(/\u200d.|[\p{M}\p{Emoji_Modifier}]/gu, "");
const escaped = (mark: string): string => `\\u{${mark.codePointAt(0)!.toString(16)}}`;

/** Lines without their words, which leaves the letters that serve as sticks. */
export const wordless = (line: string): string =>
  line.replace(/\p{L}{2,}/gu, (word) => new Set(word).size > 1 ? " ".repeat(word.length) : word);

/** The marks that might be sticks: those that a start has a dozen of. */
function stickMarks(starts: string[]): string[] {
  const marks = starts.flatMap((start) =>
    withoutJoiners(wordless(start)).match(/[^\s\d]|(?<=\d\d)\d/gu) ?? []
  );
  return byFrequency(marks).slice(0, 5)
    .filter((mark) => marks.filter((other) => other === mark).length >= 12 * starts.length);
}

/** Records the quantities among the tokens of each line, by their neighbours and by their order. */
function gaugeTokens(
  lines: string[][],
  kind: string,
  valueOf: (token: string) => number | null,
  into: Gauges,
): void {
  const repeats = new Map<string, number>();
  const keep = (key: string, value: number): unknown => into.has(key) || into.set(key, value);
  for (const tokens of lines.toReversed()) {
    const shape = tokens.map((token) => /\d/.test(token) ? "#" : token.replace(/(?<=..)s$/, ""))
      .join(" ");
    const repeat = repeats.get(shape) ?? 0;
    repeats.set(shape, repeat + 1);
    const around = ["^", "^", ...tokens, "$", "$"];
    tokens.forEach((token, index) => {
      const value = valueOf(token);
      if (value === null) return;
      const [far, before, , after, beyond] = around.slice(index, index + 5);
      keep(`${kind} ${far} ${before} _`, value);
      keep(`${kind} ${tokens.slice(0, 2).join(" ")} .. ${index}`, value);
      keep(`${kind} ${before} _`, value);
      keep(`${kind} _ ${after} ${beyond}`, value);
      keep(`${kind} ${shape} @ ${repeat} ${index}`, value);
    });
  }
}

/** A numeral keeps the sign that follows it, which tells the label in `1=1` from the size. */
const tokensOf = (line: string): string[] =>
  line.toLowerCase().match(/\p{L}+|==\d+|(?:(?<![\p{L}\d-])-)?\d+[:=)\]]?/gu) ?? [];

function gaugeColumns(lines: string[], mark: string, into: Gauges): void {
  for (const line of lines.filter((line) => line.includes(mark))) {
    let column = 0;
    for (const letter of wordless(line)) {
      const key = `${mark} column ${column}`;
      if (letter === mark) into.set(key, (into.get(key) ?? 0) + 1);
      column += /\p{Emoji_Presentation}/u.test(letter) ? 2 : 1;
    }
  }
}

/** What may stand between two sticks of one pile. */
const SPACINGS = ["", " ?", "[^\\p{L}\\d]{0,2}?"];

/** Gauges any output of the program that printed these starts. */
export function gaugerFor(starts: string[]): (output: string) => Gauges {
  const marks = stickMarks(starts.slice(0, 8));
  const runs = marks.map((mark) =>
    SPACINGS.map((gap) =>
      new RegExp(`(?<!\\p{L})${escaped(mark)}(?:${gap}${escaped(mark)})*(?!\\p{L})`, "gu")
    )
  );
  const letters = marks.flatMap((mark, i) => /\p{L}/u.test(mark) ? [runs[i][0]] : []);
  return remembering((output) => {
    const gauges: Gauges = new Map();
    const lines = linesOf(withoutJoiners(output));
    const written = lines.map((line) =>
      tokensOf(letters.reduce((text, run) => text.replace(run, " "), line))
    );
    gaugeTokens(written, "#", (token) => /^-?\d/.test(token) ? parseInt(token) : null, gauges);
    marks.forEach((mark, index) => {
      const marked = lines.filter((line) => line.includes(mark));
      runs[index].forEach((run, spacing) => {
        const counted = marked.map((line) =>
          tokensOf(line.replace(run, (sticks) => ` ==${sticks.split(mark).length - 1} `))
        );
        const valueOf = (token: string): number | null =>
          token.startsWith("==") ? Number(token.slice(2)) : null;
        gaugeTokens(counted, `${spacing}${mark}`, valueOf, gauges);
      });
      gaugeColumns(marked, mark, gauges);
    });
    return gauges;
  });
}
