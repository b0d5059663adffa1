/** Compares drawn figures, which are the one kind of printout that must be exact. */

import type { Marks } from "./printed.ts";

type IsWording = (word: string) => boolean;

/** The lines that hold no wording, moved to the left edge. `XX` is drawn, whatever is in quotes. */
function figureIn(output: string, isWording: IsWording): string[] {
  const isCaption = (line: string): boolean =>
    line.match(/\p{L}+/gu)?.some((word) =>
      new Set(word).size > 1 && word.length > 2 && isWording(word)
    ) ?? false;
  const lines = output.split("\n").filter((line) => !isCaption(line))
    .map((line) => line.trimEnd()).join("\n").replace(/^\n+|\n+$/g, "").split("\n");
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin));
}

/** Whether outputs are rows of characters, or have bars of several lengths. */
export function drawsFigures(outputs: string[], isWording: IsWording): boolean {
  const figures = outputs.map((output) => figureIn(output, isWording).join("\n"));
  const bars = figures.flatMap((figure) => figure.match(/([^\p{L}\d\s])(?: ?\1)*/gu) ?? []);
  if (new Set(bars.map(({ length }) => length)).size >= 3) return true;
  const repeats = figures.filter((figure) => /\n/.test(figure) && /(\S) ?\1 ?\1/.test(figure));
  return repeats.length * 3 > figures.length &&
    !figures.some((figure) => /\d.*\n.*\d/.test(figure));
}

export function compareFigures(ours: string[], theirs: string[], isWording: IsWording): Marks {
  const [wanted, given] = [ours, theirs].map((outputs) =>
    outputs.map((output) => figureIn(output, isWording).join("\n"))
  );
  // What is left when the right figure is taken out may be a frame, if it is always the same.
  const rests = given.map((figure, index) =>
    `\n${figure}\n`.includes(`\n${wanted[index]}\n`)
      ? figure.replace(wanted[index], "").trim()
      : null
  ).filter((_, index) => wanted[index] !== "");
  const drawn = new Set(wanted.join(""));
  const isFramed = new Set(rests).size === 1 && rests[0] !== null &&
    [...rests[0].replace(/\s/g, "")].every((letter) => !drawn.has(letter));
  return given.map((figure, index) => {
    if (figure === wanted[index] || isFramed) return undefined;
    const isCaptioned = figure === "" && theirs[index].trim() !== "";
    return isCaptioned ? "unclear" : "wrong";
  });
}
