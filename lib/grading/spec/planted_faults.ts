/** Small faults to plant in a solution, of the kinds that students make. */

import { codeOnly } from "../runners/code_text.ts";
import type { Source } from "../runners/runner.ts";

export interface PlantedFault {
  file: string;
  line: number;
  /** What was done, such as "<= in place of <". */
  change: string;
  /** The whole line as it then reads. */
  text: string;
}

const SWAPS: Record<string, string> = {
  "<": "<=",
  "<=": "<",
  ">": ">=",
  ">=": ">",
  "==": "!=",
  "!=": "==",
  "===": "!==",
  "!==": "===",
  "&&": "||",
  "||": "&&",
  "+": "-",
  "-": "+",
  "*": "+",
  "/": "*",
  "%": "/",
  "+=": "-=",
  "-=": "+=",
  "*=": "+=",
  "true": "false",
  "false": "true",
};

const TOKEN =
  /[\p{L}_$][\p{L}\d_$]*|\d[\w.]*|[=-]>|<<|>>>?|\+\+|--|\*\*|&&|\|\||[-+*/%<>=!]={0,2}/gu;

/** Types' brackets, imports and refusals, whose `<` and numbers are no part of any answer. */
const INERT = /\b[A-Z]\w*<[\w\s,?<>[\]]*>|^\s*(?:import|package)\b.*|\bthrow\b.*|\btoFixed\(\d+\)/g;

/** A whole statement that assigns, calls or jumps, and so can go without breaking the syntax. */
const DROPPABLE =
  /^\s*(?:break|continue|(?:\+\+|--)?[\w$.]+(?:\[.*\])?(?:\s*[-+*/%]?=(?!=).*|\+\+|--|\(.*\))?);\s*$/;

/** A prompt or a banner, and tidying up: leaving one out is no fault. */
const HARMLESS = /^\s*[\w.]+\((?:[\s"+]*)\);/;

function faultsInLine(code: string, line: string): Pick<PlantedFault, "change" | "text">[] {
  const live = code.replace(INERT, (part) => " ".repeat(part.length));
  const faults = [...live.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const [before, after] = [live.slice(0, index).trimEnd(), live.slice(index + token.length)];
    const joinsText = /^\+/.test(token) && code.includes('"');
    const isSign = /^[-+*]$/.test(token) && (!/[\w)\]]$/.test(before) || /\breturn$/.test(before));
    const next = /^\d+(?:\.\d+)?$/.test(token)
      ? token.replace(/^\d+/, (whole) => `${BigInt(whole) + 1n}`)
      : Object.hasOwn(SWAPS, token) && SWAPS[token];
    if (!next || joinsText || isSign) return [];
    const text = line.slice(0, index) + next + line.slice(line.length - after.length);
    return [{ change: `${next} in place of ${token}`, text }];
  });
  if (!DROPPABLE.test(code) || HARMLESS.test(code) || /^\s*return\b/.test(code)) return faults;
  return [...faults, { change: "the statement left out", text: `${/^\s*/.exec(line)![0]};` }];
}

/** Every fault that can be planted in the lines from `first` to `last` of a source. */
export function faultsIn({ path, text }: Source, first = 1, last = Infinity): PlantedFault[] {
  const [code, lines] = [codeOnly(text).split("\n"), text.split("\n")];
  return lines.flatMap((line, index) =>
    index + 1 < first || index + 1 > last
      ? []
      : faultsInLine(code[index], line).map((fault) => ({ file: path, line: index + 1, ...fault }))
  );
}

/** The source with the fault in it, if it is the fault's file. */
export function planted(source: Source, { file, line, text }: PlantedFault): Source {
  if (source.path !== file) return source;
  return { ...source, text: source.text.split("\n").with(line - 1, text).join("\n") };
}
