/** Judges what a function printed, in whatever wording. */

import { shorten } from "../../core/trim.ts";
import { fold, isNegation } from "../../reading/tokens.ts";
import type { Argument, Source } from "../../runners/runner.ts";
import type { Sides } from "./agreement.ts";
import { show } from "./calls.ts";
import {
  atomsOf,
  type Case,
  type Expected,
  type Fault,
  type Pair,
  sure,
  unsure,
} from "./expected.ts";
import { compareFigures, drawsFigures } from "./printed_figures.ts";
import { compareItems } from "./printed_items.ts";
import { compareLabels, labelsOf } from "./printed_labels.ts";
import { isNumber, type Printout, readPrintouts, wordingIn, wordingTest } from "./printout.ts";

/** For each call: whether its printout is surely wrong, may be, or neither. */
export type Marks = ("wrong" | "unclear" | undefined)[];

const outputOf = ({ output = "" }: Case): string => output;

/** Only a function that is given text can make words of its own. */
function wordingFor(cases: Case[], words: string[]): (word: string) => boolean {
  const hasText = cases.some(({ args }) => atomsOf(args).some((atom) => typeof atom === "string"));
  return hasText ? wordingTest(words) : () => true;
}

/** Reads printouts of these calls. Where the solution only repeats its arguments, they count. */
function readerFor(cases: Case[], words: string[]): (outputs: string[]) => Printout[] {
  const reader = (args: Argument[][]) => (outputs: string[]): Printout[] =>
    readPrintouts(outputs, args, wordingFor(cases, words));
  const withoutEchoes = reader(cases.map(({ args }) => args));
  const ours = withoutEchoes(cases.map(outputOf));
  const labels = labelsOf(plainWording(ours, ours, cases))
    .filter((_, index) => cases[index].args.every((arg) => String(arg) !== ""));
  const hasAnswers = ours.filter(({ runs }) => runs.length > 0).length * 10 > cases.length ||
    new Set(labels).size > 1;
  return hasAnswers ? withoutEchoes : reader(cases.map(() => []));
}

/** Leaves out of the wording what may as well have been made from the input: short words. */
function plainWording(printouts: Printout[], ours: Printout[], cases: Case[]): Printout[] {
  const makesWords = ours.some(({ runs }) => runs.flat().some(({ text }) => !isNumber(text)));
  return printouts.map((printout, index) => {
    const given = atomsOf(cases[index].args).filter((atom) => typeof atom === "string").join(" ");
    const isDoubtful = (word: string): boolean =>
      makesWords && word.length < 4 && !isNegation(word) ||
      word.length < 3 && fold(given).split(/\P{L}+/u).includes(fold(word));
    return { ...printout, words: printout.words.filter((word) => !isDoubtful(word)) };
  });
}

function quote(output: string): string {
  const text = output.replace(/^\s*\n|\s+$/g, "");
  if (text === "") return "nothing";
  return text.includes("\n") ? `\n${shorten(text, 400)}\n` : JSON.stringify(shorten(text, 200));
}

function faultOf({ wanted, call }: Pair, mark: Marks[number]): Fault {
  const story = `${call.text} printed ${quote(call.output)}, where the solution prints ` +
    `${quote(outputOf(wanted))}.`;
  const told = story.replaceAll(" \n", "\n").replace("\n, ", "\n").replace(/\n\.$/, "\n");
  if (mark === "unclear") return unsure(`${told} Do the two say the same?`);
  const value = call.stop.kind === "returned" ? call.stop.value : null;
  const returnsInstead = !call.output.trim() && value !== null && wanted.value === null;
  return sure(returnsInstead ? `${told} It returned ${show(value)}, but should print.` : told);
}

function marksOn(pairs: Pair[], sides: Sides, sources: Source[]): Marks[] {
  const cases = pairs.map(({ wanted }) => wanted);
  const [ours, theirs] = [cases.map(outputOf), pairs.map(({ call }) => call.output)];
  const { wording, groups } = sides.expected;
  const words = [...wording, ...wordingIn(sources)];
  const silences = theirs.map((output, index) =>
    !output.trim() && ours[index].trim() ? "wrong" as const : undefined
  );
  if (drawsFigures(groups.flatMap(({ cases }) => cases).map(outputOf), wordingTest(wording))) {
    return [compareFigures(ours, theirs, wordingTest(words))];
  }
  const readAll = readerFor(cases, words);
  const [wanted, given] = [readAll(ours), readAll(theirs)];
  const ungrouped = theirs.map((output) => output.replace(/(?<=\d),(?=\d{3}\b)/g, ""));
  const count = (marks: Marks): number => marks.filter(Boolean).length;
  const [items] = [given, readAll(ungrouped)]
    .map((printouts) => compareItems(wanted, printouts, cases, sides))
    .sort((a, b) => count(a) - count(b));
  // Where the solution says "none" in words, a student may well print an empty list.
  const hasItems = wanted.some(({ runs }) => runs.length > 0);
  const excused = silences.map((mark, i) => hasItems && !wanted[i].runs[0] ? undefined : mark);
  const [ourWording, theirWording] = [wanted, given].map((all) => plainWording(all, wanted, cases));
  return [excused, items, compareLabels(ourWording, theirWording)];
}

/** The faults in what the calls printed. The more calls, the better the wording is understood. */
export function judgePrinted(pairs: Pair[], sides: Sides, sources: Source[]): Map<Pair, Fault> {
  if (pairs.length === 0) return new Map();
  const all = marksOn(pairs, sides, sources);
  return new Map(pairs.flatMap((pair, index) => {
    const marks = all.map((marks) => marks[index]).filter(Boolean);
    if (marks.length === 0) return [];
    return [[pair, faultOf(pair, marks.includes("wrong") ? "wrong" : "unclear")]];
  }));
}

/** What counts of the solution's printing, to follow "prints". */
export function describePrinting({ groups, wording }: Expected): string {
  const cases = groups.flatMap(({ cases }) => cases);
  const outputs = cases.map(outputOf);
  if (drawsFigures(outputs, wordingTest(wording))) return "a figure (which must be the same)";
  const printouts = readerFor(cases, wording)(outputs);
  const labels = new Set(labelsOf(plainWording(printouts, printouts, cases))).size;
  const parts = [
    ...printouts.some(({ runs }) => runs.length > 0) ? ["numbers or text made from the input"] : [],
    ...labels > 1 ? [`one of ${labels} labels`] : [],
  ];
  return `${parts.join(" and ") || "something"} (in any wording)`;
}
