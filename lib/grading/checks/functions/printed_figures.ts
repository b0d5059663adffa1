/** Compares drawn figures, which are the one kind of printout that must be exact. */

import type { Marks } from "./printed.ts";

type IsWording = (word: string) => boolean;

/** The lines that hold no wording, moved to the left edge. `XX` is drawn, whatever is in quotes. */
function figureIn(output: string, isWording: IsWording): string[] {
  const isCaption = (line: string): boolean =>
    line.match(/\p{L}+/gu)?.some((word) => new Set(word).size > 1 && isWording(word)) ?? false;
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
  const drawn = new Set(wanted.join("").replace(/\s/g, ""));
  // A heading or a rule has none of the figure's characters.
  const unframed = (figure: string): string => {
    const lines = figure.split("\n");
    const isDrawn = (line: string): boolean => [...line].some((letter) => drawn.has(letter));
    return figureIn(
      lines.slice(Math.max(0, lines.findIndex(isDrawn)), lines.findLastIndex(isDrawn) + 1).join(
        "\n",
      ),
      isWording,
    ).join("\n");
  };
  return given.map((figure, index) => {
    if (figure === wanted[index] || unframed(figure) === wanted[index]) return undefined;
    const isCaptioned = figure === "" && theirs[index].trim() !== "";
    return isCaptioned ? "unclear" : "wrong";
  });
}
