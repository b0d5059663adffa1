/** An input, as `assignment.yaml` writes it. */

import type { Input } from "./exercises.ts";

/** In quotes, unless YAML reads it as the same word without. */
export function yamlScalar(value: number | string | boolean): string {
  const isPlain = typeof value !== "string" ||
    /^\p{L}[\p{L}\d_-]*$/u.test(value) && !/^(?:true|false|null)$/i.test(value);
  return isPlain ? String(value) : JSON.stringify(value);
}

/** With whole alphabets as ranges. A dash goes last, where it is no range. */
function charactersText(characters: string): string {
  const all = new Set(characters);
  const ranges = ["az", "AZ", "09"].filter((ends) => {
    const [first, last] = [ends.charCodeAt(0), ends.charCodeAt(1)];
    const span = Array.from(
      { length: last - first + 1 },
      (_, at) => String.fromCharCode(first + at),
    );
    return span.every((letter) => all.has(letter)) && span.every((letter) => all.delete(letter));
  }).map((ends) => `${ends[0]}-${ends[1]}`);
  const dash = all.delete("-") ? "-" : "";
  return JSON.stringify([...ranges, ...all, dash].join(""));
}

function inputText(input: Input): string {
  if (input.kind === "choice") return `[${input.values.map(yamlScalar).join(", ")}]`;
  if (input.kind === "number") {
    return `${input.min.toFixed(input.places)}..${input.max.toFixed(input.places)}`;
  }
  const length = `length: ${[...new Set(input.length)].join("..")}`;
  if (input.kind === "text") return `{ text: ${charactersText(input.characters)}, ${length} }`;
  const end = input.until === undefined ? "" : `, until: ${yamlScalar(input.until)}`;
  return `{ list: ${inputText(input.item)}, ${length}${end}${
    input.counted ? ", counted: true" : ""
  } }`;
}

/** On one line. */
export function inputsText(inputs: Record<string, Input>): string {
  const entries = Object.entries(inputs).map(([name, input]) =>
    `${yamlScalar(name)}: ${inputText(input)}`
  );
  return `{ ${entries.join(", ")} }`;
}
