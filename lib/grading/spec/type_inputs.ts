/** The inputs for parameters that `assignment.yaml` says nothing about: they follow the type. */

import { UsageError } from "../core/errors.ts";
import { quotedTexts } from "../runners/code_text.ts";
import type { ValueType } from "../runners/outline.ts";
import type { Argument } from "../runners/runner.ts";
import type { Input } from "./exercises.ts";
import type { SolutionFunction } from "./solution_functions.ts";

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const LETTERS = LOWER + LOWER.toUpperCase();

interface Size {
  whole: [number, number];
  decimal: [number, number];
  item: [number, number];
  characters: string;
  longest: number;
}

/** A type says nothing of scale, so inputs are drawn at three. */
const SIZES: Size[] = [
  { whole: [-5, 15], decimal: [-10, 10], item: [-9, 9], characters: LOWER, longest: 5 },
  { whole: [0, 120], decimal: [0, 200], item: [-100, 100], characters: `${LETTERS} `, longest: 12 },
  {
    whole: [-100, 3000],
    decimal: [0, 100_000],
    item: [0, 100],
    characters: `${LETTERS}0123456789 .,!`,
    longest: 12,
  },
];

function inputOf(type: ValueType, size: Size, words: string[], isItem = false): Input {
  if (typeof type === "object") {
    const isGrid = isItem || typeof type.item === "object";
    const item = inputOf(type.item, size, words, true);
    return { kind: "list", item, length: isGrid ? [1, 4] : [0, size.longest] };
  }
  if (type === "boolean") return { kind: "choice", values: [false, true] };
  if (type === "string" && words.length > 0) return { kind: "choice", values: words };
  if (type === "char" || type === "string") {
    const length: [number, number] = type === "char" ? [1, 1] : isItem ? [1, 6] : [0, size.longest];
    return { kind: "text", characters: size.characters, length };
  }
  const places = type === "double" || type === "float" ? 2 : 0;
  const [min, max] = isItem ? size.item : places ? size.decimal : size.whole;
  return { kind: "number", min, max, places };
}

/** The texts that the code compares something with: brackets, say, or the names of days. */
function comparedTexts({ code }: SolutionFunction): string[] {
  const uses =
    /(?:[=!]==?|\bcase|\.(?:equals\w*|contains|includes|indexOf)\()\s*(["']).*?\1|(["'])[^"'\n]*\2(?=\.(?:equals|indexOf|includes|contains))/g;
  return [...new Set((code.match(uses) ?? []).flatMap(quotedTexts))].filter(Boolean);
}

function fits(input: Input, type: ValueType): boolean {
  if (typeof type === "object") return input.kind === "list" && fits(input.item, type.item);
  if (input.kind === "list") return false;
  if (type === "char" && input.kind === "text") return input.length.every((length) => length === 1);
  if (type === "char" || type === "string") return true;
  if (input.kind === "text") return false;
  const samples = input.kind === "choice"
    ? input.values
    : [input.min, input.max, 0.1 ** input.places];
  if (type === "boolean") return samples.every((value) => typeof value === "boolean");
  const isWhole = type === "int" || type === "long" || type === "bigint";
  return samples.every((value) =>
    typeof value === "number" && (!isWhole || Number.isInteger(value)) &&
    (type !== "int" || value === (value | 0))
  );
}

/** As Java would write it, which is near enough for either language. */
export const typeName = (type: ValueType): string =>
  typeof type === "object" ? `${typeName(type.item)}[]` : type;

/** A number for a parameter of text, such as the 7 of `[7, x]`, is the text that was typed. */
export function asType(value: Argument, type?: ValueType): Argument {
  if (!Array.isArray(value)) return type === "char" || type === "string" ? String(value) : value;
  return value.map((item) => asType(item, typeof type === "object" ? type.item : undefined));
}

/**
 * Sets of inputs for all of a function's parameters, the smallest first: one set if all are
 * stated. Throws a `UsageError` for an input that the parameter cannot take.
 */
export function inputsFor(
  found: SolutionFunction,
  stated: Record<string, Input>,
): Record<string, Input>[] {
  const { parameters, ref } = found;
  for (const { name, type } of parameters) {
    const input = Object.hasOwn(stated, name) ? stated[name] : undefined;
    if (!input && !type) {
      throw new UsageError(
        `${ref.name}'s parameter ${name} has no type that values can be drawn for. Give it a ` +
          `number, boolean, character or string, or an array of them, or list it under "inputs".`,
      );
    }
    if (input && type && !fits(input, type)) {
      throw new UsageError(
        `The input ${name} does not fit ${ref.name}'s parameter, whose type is ${typeName(type)}.`,
      );
    }
  }
  const at = (size: Size, words: string[] = []): Record<string, Input> =>
    Object.fromEntries(parameters.map(({ name, type }) => [
      name,
      Object.hasOwn(stated, name) ? stated[name] : inputOf(type!, size, words),
    ]));
  const compared = comparedTexts(found);
  const characters = [...new Set(compared.join(""))].join("");
  const sets = [
    ...SIZES.map((size) => at(size)),
    ...characters ? [at({ ...SIZES[0], characters, longest: 8 })] : [],
    ...compared.some(({ length }) => length > 1) ? [at(SIZES[0], compared)] : [],
  ];
  return [...new Map(sets.map((set) => [JSON.stringify(set), set])).values()];
}
