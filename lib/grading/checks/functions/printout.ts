/** Takes what a function printed apart: its wording, its echoes of the arguments, and the rest. */

import { fold } from "../../reading/tokens.ts";
import { quotedTexts } from "../../runners/code_text.ts";
import type { Argument, Source } from "../../runners/runner.ts";
import { atomsOf } from "./expected.ts";

/** A number, or a word made from the input, with the wording that leads up to it. */
export interface Item {
  text: string;
  lead: string[];
  line: number;
}

export interface Printout {
  /** Items with no wording between them, such as a list, make one run. */
  runs: Item[][];
  /** The wording, in order. A lone capital, such as a grade, keeps its case. */
  words: string[];
  /** The items of each line, echoes and all. */
  lines: Item[][];
}

const NUMBER = String.raw`(?:(?<![\p{L}\d-])-)?\d+(?:\.\d+)?(?:[eE][-+]?\d+(?!\p{L}))?`;
const WORD = String.raw`\p{L}+(?:['’]t)?`;

export const isNumber = (text: string): boolean => /^-?\d/.test(text) && !isNaN(Number(text));

/** The words between quotes in some sources: all that a function can print of its own. */
export function wordingIn(sources: Source[]): string[] {
  const quoted = sources.flatMap(({ text }) => quotedTexts(text)).join(" ");
  return [...new Set(fold(quoted).match(new RegExp(WORD, "gu")))];
}

/** Tells wording from words made of the input. An ending may be added, as for a plural. */
export function wordingTest(words: string[]): (word: string) => boolean {
  const known = new Set([...words, "true", "false"]);
  return (word) => {
    const folded = fold(word);
    return known.has(folded) ||
      [1, 2, 3].some((cut) => folded.length - cut > 2 && known.has(folded.slice(0, -cut)));
  };
}

function read(output: string, isWording: (word: string) => boolean): Printout {
  const printout: Printout = { runs: [], words: [], lines: [] };
  const isWord = (token: string): boolean => /^\p{L}/u.test(token) && isWording(token);
  const isMark = (token: string): boolean => /^(?:[:=]|->)$/.test(token);
  let [lead, isOpen, lastWording] = [[] as string[], false, ""];
  for (const [line, text] of output.split("\n").entries()) {
    const tokens = text.match(new RegExp(`${NUMBER}|${WORD}|[:=]|->`, "gu")) ?? [];
    const hasOneItem = tokens.filter((token) => !isWord(token) && !isMark(token)).length === 1;
    const wording = hasOneItem ? tokens.filter(isWord).join(" ") : "";
    // Lines that differ only in their one item, as "2 is a factor" does, are a list.
    const goesOn = wording !== "" && wording === lastWording;
    lastWording = wording;
    for (const token of tokens) {
      if (isWord(token) && !goesOn) {
        const word = /^\p{Lu}$/u.test(token) ? token : fold(token);
        printout.words.push(word);
        lead.push(word);
      }
      if (isWord(token) || isMark(token)) {
        isOpen &&= token === "and";
        continue;
      }
      if (!isOpen && !goesOn) printout.runs.push([]);
      printout.runs.at(-1)!.push({ text: token, lead, line });
      [lead, isOpen] = [[], true];
    }
    if (tokens.some(isWord)) isOpen = false;
  }
  printout.lines = [...Map.groupBy(printout.runs.flat(), ({ line }) => line).values()];
  return printout;
}

const keyOf = (texts: string[]): string =>
  texts.map((text) => isNumber(text) ? Number(text) : text).join(" ");

/** Takes one run out of each printout, if all but a few have the run that `wanted` gives. */
function removeEverywhere(printouts: Printout[], wanted: (index: number) => string): boolean {
  const found = printouts.map(({ runs }, index) =>
    runs.findIndex((run) => keyOf(run.map(({ text }) => text)) === wanted(index))
  );
  const due = found.filter((_, index) => wanted(index) !== "" && printouts[index].runs.length > 0);
  if (due.length < 2 || due.filter((at) => at < 0).length > due.length / 10) return false;
  for (const [index, at] of found.entries()) if (at >= 0) printouts[index].runs.splice(at, 1);
  return true;
}

/**
 * Reads what one function printed in many calls. The numbers that never change are left out, and
 * so is any of `args` that is always repeated.
 */
export function readPrintouts(
  outputs: string[],
  args: Argument[][],
  isWording: (word: string) => boolean,
): Printout[] {
  const printouts = outputs.map((output) => read(output, isWording));
  const echoOf = (value: Argument): string =>
    keyOf(read(atomsOf(value).join(" "), isWording).runs.flat().map(({ text }) => text));
  // With nothing else to show, a repeated argument is itself the answer.
  const isBare = printouts.every(({ runs, words }) => runs.length <= 1 && words.length === 0);
  if (isBare) return printouts;
  if (args[0].length > 1) removeEverywhere(printouts, (index) => echoOf(args[index]));
  for (const at of args[0].keys()) removeEverywhere(printouts, (index) => echoOf(args[index][at]));
  for (const run of [...printouts.at(-1)!.runs].filter((run) => run.length === 1)) {
    removeEverywhere(printouts, () => keyOf([run[0].text]));
  }
  return printouts;
}
