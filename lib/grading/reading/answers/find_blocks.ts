/** Finds the answers that grow with the input: lists of numbers, tables and drawn figures. */

import { hasLetter } from "../text.ts";
import { varietyOf } from "./alternatives.ts";
import { type Answer, GAP, type ListAnswer, type Reply } from "./answer.ts";
import { outline } from "./clauses.ts";
import { type Printed, repeats } from "./numbers.ts";
import { keyOf } from "./terms.ts";

/** Answers, and the replies without them. */
export interface Taken {
  answers: Answer[];
  rest: Reply[];
}

interface Line {
  text: string;
  key: string;
  wording: string;
  runs: Printed[][];
}

/** The key of a row with no number, and with no word but one letter over and over. */
const DRAWN = "drawn";

function linesIn({ text }: Reply): Line[] {
  return text.split("\n").map((text) => {
    const { wording, runs } = outline(text, "separator");
    const isDrawn = runs.length === 0 && /^\P{L}*(?:(\p{L})(?:\1|\P{L})*)?$/u.test(text);
    const key = text.trim() === "" ? "" : isDrawn ? DRAWN : ` ${keyOf(wording)}`;
    return { text: text.trimEnd(), key, wording, runs };
  });
}

function listAnswer(wording: string, lists: Printed[][]): ListAnswer {
  const places = lists.flat().reduce((most, { value, places }) => (
    Number.isInteger(value) ? most : Math.max(most, places)
  ), 0);
  const values = lists.map((list) => list.map(({ value }) => value));
  return { kind: "list", wording: wording.trim().replaceAll("#", GAP), places, values };
}

/** Whether the lists say more than what was typed. */
function areNews(lists: Printed[][], replies: Reply[]): boolean {
  const isEcho = (typed: (reply: Reply, at: number) => string | undefined): boolean =>
    lists.every((list, reply) => list.every((one, at) => repeats(one, typed(replies[reply], at))));
  return varietyOf(lists.map((list) => list.map(({ value }) => value))) > 1 &&
    !replies[0].echoes.some((_, input) => isEcho(({ echoes }) => echoes[input])) &&
    !replies[0].lists.some((_, input) =>
      isEcho(({ lists }, at) => lists[input][at]) &&
      lists.every((list, reply) => list.length === replies[reply].lists[input].length)
    );
}

/** The keys of the lines that are printed over and over, and of any that come between those. */
function repeatedKeys(replies: Line[][]): Set<string> {
  const keys = new Set<string>();
  for (const key of new Set(replies.flat().map(({ key }) => key))) {
    const own = replies.map((lines) => lines.filter((line) => line.key === key));
    const counts = own.map(({ length }) => length);
    const isRepeated = Math.max(...counts) >= (varietyOf(counts) > 2 ? 3 : 5);
    const varies = varietyOf(own.map((lines) => lines.map(({ text }) => text)));
    if (key !== "" && (key === DRAWN ? varies > 3 : isRepeated && varies > 1)) keys.add(key);
  }
  const between = replies.flatMap((lines) => {
    const isOwn = lines.map(({ key }) => keys.has(key) && key !== DRAWN);
    return lines.slice(isOwn.indexOf(true) + 1, Math.max(0, isOwn.lastIndexOf(true)));
  });
  return keys.union(new Set(between.map(({ key }) => key).filter((key) => key !== "")));
}

/** A table's columns, without one that only counts its rows. */
function columnsOf(blocks: Line[][], replies: Reply[]): Answer[] {
  const kinds = Map.groupBy(blocks.flat(), ({ key }) => key);
  const columns = [...kinds].flatMap(([key, [{ wording, runs }]]) =>
    runs.flat().map((_, column) => ({
      wording,
      lists: blocks.map((lines) =>
        lines.filter((line) => line.key === key).map(({ runs }) => runs.flat()[column])
      ),
    }))
  ).filter(({ lists }) => areNews(lists, replies));
  const counts = ({ lists }: { lists: Printed[][] }): boolean =>
    lists.every((list) => list.every(({ value }, at) => value === list[0].value + at));
  return (columns.every(counts) ? columns : columns.filter((column) => !counts(column)))
    .map(({ wording, lists }) => listAnswer(wording, lists));
}

function blockAnswers(blocks: Line[][], replies: Reply[]): Answer[] {
  const lines = blocks.flat();
  if (lines.length === 0) return [];
  const kinds = [...Map.groupBy(lines, ({ key }) => key).values()];
  const isTable = kinds.every((kind) =>
    kind[0].runs.length > 0 && varietyOf(kind.map(({ runs }) => runs.flat().length)) === 1
  );
  const inStep = blocks.every((block) =>
    kinds.every(([{ key }]) =>
      block.filter((line) => line.key === key).length * kinds.length === block.length
    )
  );
  // Rows such as 1, 12 and 123 are a drawing, though each reads as one number.
  const grows = blocks.every((block) => block.every(({ text }, row) => text.length === row + 1));
  if (isTable && inStep && !grows) return columnsOf(blocks, replies);
  const isFigure = lines.every(({ key, text }) => key === DRAWN || !hasLetter(text));
  const values = blocks.map((block) => block.map(({ text }) => text).join("\n"));
  return [{ kind: "text", form: isFigure ? "figure" : "lines", wording: GAP, values }];
}

/** Lists within a line, which are cut out of it. */
function takeRuns(all: Line[][], replies: Reply[]): Answer[] {
  const answers: Answer[] = [];
  for (const [key, kind] of Map.groupBy(all.flat(), ({ key }) => key)) {
    if (key === "" || key === DRAWN) continue;
    const own = all.map((lines) => lines.filter((line) => line.key === key));
    for (let nth = 0; own.some((lines) => nth < lines.length); nth++) {
      for (let at = kind[0].runs.length - 1; at >= 0; at--) {
        const lists = own.map((lines) => lines[nth]?.runs[at] ?? []);
        const lengths = lists.map(({ length }) => length).filter((length) => length > 0);
        if (varietyOf(lengths) < 2 && lengths[0] < 5) continue;
        if (areNews(lists, replies)) answers.push(listAnswer(kind[0].wording, lists));
        for (const [reply, list] of lists.entries()) {
          const line = own[reply][nth];
          if (!line) continue;
          line.text = line.text.slice(0, list[0].start) + line.text.slice(list.at(-1)!.end);
        }
      }
    }
  }
  return answers;
}

/** Each line's share of one character, without the lines that have none. */
export const barsIn = (lines: string[], ink: string): string =>
  lines.map((line) => ink.repeat(line.split(ink).length - 1)).filter((bar) => bar !== "").join(
    "\n",
  );

/** Bars of one symbol that are drawn beside words or numbers. */
function barAnswers(replies: Reply[]): Answer[] {
  const inks = new Set(
    replies.flatMap(({ text }) => text.match(/([^\p{L}\d\s.])(?=\1\1)/gu) ?? []),
  );
  const typed = replies.flatMap(({ echoes, lists }) => [echoes, lists]).flat(2).filter((one) =>
    one.length > 1
  ).join("");
  return [...inks].filter((ink) => !typed.includes(ink)).flatMap((ink): Answer[] => {
    const all = replies.map(({ text }) => text.split("\n"));
    const isFixed = (line: string): boolean => all.every((lines) => lines.includes(line));
    const fixed = new Set(all[0].filter(isFixed));
    const values = all.map((lines) => barsIn(lines.filter((line) => !fixed.has(line)), ink));
    const lengths = values.flatMap((bars) => bars.split("\n")).map(({ length }) => length);
    return varietyOf(lengths) > 3 ? [{ kind: "text", form: "bars", wording: GAP, values }] : [];
  });
}

export function takeBlocks(replies: Reply[]): Taken {
  const all = replies.map(linesIn);
  const keys = repeatedKeys(all);
  // A rule that is drawn the same for every input is no part of a figure.
  const isFixed = ({ text, key }: Line): boolean =>
    key === DRAWN && text.length > 2 &&
    all.every((lines) => lines.some((line) => line.text === text));
  const fixed = new Set(all[0].filter(isFixed).map(({ text }) => text));
  const inBlock = ({ key, text }: Line): boolean => keys.has(key) && !fixed.has(text);
  const blocks = blockAnswers(all.map((lines) => lines.filter(inBlock)), replies);
  const others = all.map((lines) => lines.filter((line) => !inBlock(line)));
  const isDrawn = blocks.some((answer) => answer.kind === "text" && answer.form === "figure");
  const answers = [...blocks, ...isDrawn ? [] : barAnswers(replies), ...takeRuns(others, replies)];
  const rest = replies.map((reply, at) => (
    { ...reply, text: others[at].map(({ text }) => text).join("\n") }
  ));
  return { answers, rest };
}
