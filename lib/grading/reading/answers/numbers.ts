/** The numbers in a line of output, however they are written. */

/** What a comma between digits is taken for. */
export type Comma = "thousands" | "separator" | "decimal";

export interface Printed {
  value: number;
  /** As it was written, without its sign. */
  text: string;
  /** Its decimal places, not counting floating point's noise. */
  places: number;
  /** After a dash that may or may not be its sign, as in `is-5`. */
  dashed: boolean;
  start: number;
  end: number;
}

const NOT_FINITE = String.raw`\bNaN\b|\bInfinity\b|∞`;
const FRACTION = String.raw`(?:\.\d+)?(?:[eE][+-]?\d+)?|(?<![\p{L}\d.])\.\d+`;
const NUMBER: Record<Comma, RegExp> = {
  thousands: new RegExp(
    String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)${FRACTION}|${NOT_FINITE}`,
    "gu",
  ),
  separator: new RegExp(String.raw`\d+${FRACTION}|${NOT_FINITE}`, "gu"),
  decimal: new RegExp(String.raw`\d+(?:[.\u00a0\u202f]\d{3})*(?:,\d+)?|${NOT_FINITE}`, "gu"),
};

/** A double has 15 sound digits, and a few sums cost it some. */
const SOUND_DIGITS = 12;

export function placesOf(value: number): number {
  if (!Number.isFinite(value) || Number.isInteger(value)) return 0;
  const [digits, exponent] = Number(value.toPrecision(SOUND_DIGITS)).toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(exponent));
}

export function numbersIn(line: string, comma: Comma = "thousands"): Printed[] {
  return Array.from(line.matchAll(NUMBER[comma]), ({ 0: text, index }) => {
    const plain = comma === "decimal"
      ? text.replace(/[^\d,]/g, "").replace(",", ".")
      : text.replaceAll(",", "");
    const size = /\d/.test(text) ? Number(plain) : NaN;
    const sign = /(.?)([-−]\p{Sc}?)$/u.exec(line.slice(Math.max(0, index - 3), index));
    const dashed = sign !== null && /[\p{L}\d)-]/u.test(sign[1]);
    const isNegative = sign !== null && !dashed;
    const written = /\.(\d+)$/.exec(plain)?.[1].length ?? 0;
    return {
      value: isNegative && size !== 0 ? -size : size,
      text,
      places: written > 0 && written < 9 ? written : placesOf(size),
      dashed,
      start: index - (isNegative ? sign[2].length : 0),
      end: index + text.length,
    };
  });
}

/** What may stand between the items of a list. A colon, an equals sign or a word ends one. */
const BETWEEN_ITEMS = /^(?:[\s.,;|*×·+$€£%]|->|=>|→|-|\bx\b|^x$|\band\b|&)+$/i;

/** The numbers of a line, with those of one list together. */
export function runsIn(line: string, numbers: Printed[]): Printed[][] {
  const runs: Printed[][] = [];
  for (const [index, number] of numbers.entries()) {
    const between = line.slice(numbers[index - 1]?.end, number.start);
    if (index > 0 && BETWEEN_ITEMS.test(between)) runs.at(-1)!.push(number);
    else runs.push([number]);
  }
  return runs;
}

/** Whether a number is one that was typed, perhaps rounded for show. */
export function repeats({ value, places, dashed }: Printed, typed: string | undefined): boolean {
  if (!typed?.trim()) return false;
  const slack = places > 0 ? 0.51 * 10 ** -places : 0;
  const wanted = dashed ? Math.abs(Number(typed)) : Number(typed);
  return Math.abs(value - wanted) <= slack;
}
