/** Finds text that is made from the input in what a program prints: a phrase, a figure, or lines. */

import type { Answer, Reply, TextAnswer } from "../../../reading/answers/answer.ts";
import { ownWords, standingAlone } from "../../../reading/answers/clauses.ts";
import { barsIn } from "../../../reading/answers/find_blocks.ts";
import { sharedWords, termsOf } from "../../../reading/answers/terms.ts";
import { linesOf, numbersOf, wordsOf } from "../../../reading/text.ts";
import { type Mark, RIGHT } from "./model.ts";

/** The text as the solution has it, or so like it that a person should look. */
type Match = "same" | "like" | "none";

const squeezed = (text: string): string => text.replace(/\s/g, "");

function matchPhrase(wanted: string, { text, echoes, lists }: Reply, wording: Set<string>): Match {
  if (wanted === "") return "same";
  const typed = [...echoes, ...lists.flat()].map((one) => one.trim()).filter((one) => one !== "");
  // Capitals matter where they can come from the input.
  const flags = typed.some((one) => /\p{L}/u.test(one)) ? "" : "i";
  const isStray = (word: string | undefined): boolean =>
    word !== undefined && /\p{L}/u.test(word) && !wording.has(word) &&
    !typed.some((one) => wordsOf(one).includes(word));
  // Where the answer is one of the items, the whole list said back is not it.
  const rest = lists.filter((items) => items.length > 1 && items.includes(wanted))
    .reduce(
      (rest, items) => rest.replace(new RegExp(items.map(RegExp.escape).join("\\W+")), ""),
      text,
    );
  const isThere = rest.split("\n").some((line) =>
    line.matchAll(standingAlone(wanted, flags)).some(({ index }) =>
      !isStray(wordsOf(line.slice(0, index)).at(-1)) &&
      !isStray(wordsOf(line.slice(index + wanted.length))[0])
    )
  );
  if (isThere) return "same";
  const spaced = new RegExp([...squeezed(wanted)].map(RegExp.escape).join("[\\s,.-]*"), "u");
  const found = spaced.exec(text)?.[0];
  const isSpread = found !== undefined && found !== wanted && found.length > wanted.length;
  return isSpread && !typed.some((one) => one.includes(found)) ? "like" : "none";
}

/** Rows without the margin that they share. */
function unindented(rows: string[]): string[] {
  const margin = Math.min(...rows.map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(margin).trimEnd());
}

/** `fixed` lines are printed for every input, and are no part of the figure. */
function matchFigure(wanted: string, text: string, fixed: Set<string>): Match {
  const rows = unindented(linesOf(wanted));
  const isDrawn = (line: string): boolean => !/(\p{L})(?!\1)\p{L}/u.test(line);
  const drawn = linesOf(text).filter(isDrawn);
  const inks = (lines: string[]): string[] => [...new Set(squeezed(lines.join("")))];
  const isInked = (line: string): boolean => inks([line]).every((ink) => wanted.includes(ink));
  const forms = [drawn, drawn.filter((line) => !fixed.has(line)), drawn.filter(isInked)].map(
    unindented,
  );
  const is = (shape: (row: string, own: string[]) => string): boolean =>
    forms.some((form) =>
      form.length === rows.length &&
      form.every((row, at) => shape(row, form) === shape(rows[at], rows))
    );
  if (is((row) => row)) return "same";
  const isFlush = (own: string[]): boolean => own.every((row) => /^\S+(?:\s\S+)*$/.test(row));
  const isTable = /\d\s+\d/.test(wanted);
  if (isTable && isFlush(rows.map((row) => row.trim().replace(/\s+/g, " ")))) {
    const isSlanted = (own: string[]): boolean => own.some((row) => /^ {4}/.test(row));
    if (is((row, own) => `${isSlanted(own)} ${wordsOf(row)}`)) return "same";
  }
  if (is((row, own) => `${isFlush(own)} ${squeezed(row)}`) && isFlush(rows)) return "same";
  const inked = (row: string, own: string[]): string =>
    row.replace(/\S/g, (ink) => inks(own).length === 1 ? "*" : ink);
  if (is(inked)) return "like";
  // The same shape, drawn twice as wide.
  const widened = (row: string): string => [...row].join(" ");
  const isWide = ([a, b]: string[][]): boolean => a.map(widened).join("\n") === b.join("\n");
  return forms.some((form) => isWide([rows, form]) || isWide([form, rows])) ? "like" : "none";
}

/** Bars as long, whatever stands beside them. */
function matchBars(wanted: string, text: string, fixed: Set<string>): Match {
  const lines = text.split("\n").filter((line) => !fixed.has(line));
  const [ink = "*"] = wanted;
  const isSame = (other: string): boolean => barsIn(lines, other).replaceAll(other, ink) === wanted;
  if (isSame(ink)) return "same";
  return [...new Set(text.match(/[^\p{L}\d\s]/gu))].some(isSame) ? "like" : "none";
}

/** The same words and numbers in the same order, however they are laid out or introduced. */
function matchLines(wanted: string, text: string, vocabulary: Set<string>): Match {
  const isKnown = (word: string): boolean => /^\d/.test(word) || vocabulary.has(word);
  const glued = (words: string[]): string => words.join(" ").replace(/(?<=\D) (?=\D)/g, "");
  const own = glued(wordsOf(wanted));
  const lines = linesOf(text).map(wordsOf);
  const body = (strict: boolean): string[] =>
    strict
      ? lines.filter((words) => words.every(isKnown)).flat()
      : lines.flatMap((words) => words.slice(words.findLastIndex((word) => !isKnown(word)) + 1));
  if ([true, false].some((strict) => glued(body(strict)) === own)) return "same";
  const numbers = (words: string[]): string =>
    ` ${words.filter((one) => /^\d/.test(one)).join(" ")} `;
  const isReworded = body(true).length * 2 < lines.flat().length &&
    lines.filter((words) => !words.every(isKnown)).length > 3;
  return isReworded && numbers(lines.flat()).length >= numbers(wordsOf(wanted)).length
    ? "like"
    : "none";
}

/** The words that tell the lines apart, if each line is a label for one item, as "3: pass" is. */
function labelsOfLines(values: (string | null)[]): string[] {
  const lines = [...new Set(values.flatMap((value) => linesOf(value ?? "")))];
  const words = lines.map((line) => termsOf(line).words);
  const labels = [...new Set(words.flat())].filter((word) =>
    !words.every((own) => own.includes(word))
  );
  const isLabelled = words.every((own) => sharedWords(own, labels).length > 0) &&
    lines.every((line) => !termsOf(line).negated && numbersOf(line).length <= 2);
  return isLabelled ? labels : [];
}

/** The same labels in the same order, whatever else each line says. */
function matchLabels(wanted: string, text: string, labels: string[]): Match {
  const said = (all: string): string[] =>
    termsOf(all).words.flatMap((word) =>
      labels.includes(word) ? word : sharedWords(labels, [word]).slice(0, 1)
    );
  const [ours, theirs] = [said(wanted), said(text)];
  if (`${ours}` === `${theirs}`) return "same";
  // Other words, or the same words in a heading or a summary too.
  const isWithin = theirs.length > ours.length + 1 && `${theirs}`.includes(`${ours}`);
  return theirs.length < ours.length / 2 || isWithin ? "like" : "none";
}

/** The reply without the lines that bear the label of another text, and not this one's. */
function withoutOthers(reply: Reply, answer: TextAnswer, others: Answer[]): Reply {
  const ours = termsOf(answer.wording).words;
  const theirs = others.filter(({ kind }) => kind === "text").flatMap(({ wording }) =>
    termsOf(wording).words
  );
  const only = (these: string[], those: string[]): string[] =>
    these.filter((word) => !those.includes(word));
  const names = (line: string, words: string[]): boolean =>
    sharedWords(termsOf(line).words, words).length > 0;
  const lines = reply.text.split("\n");
  if (!lines.some((line) => names(line, only(ours, theirs)))) return reply;
  const kept = lines.filter((line) =>
    names(line, only(ours, theirs)) || !names(line, only(theirs, ours))
  );
  return { ...reply, text: kept.join("\n") };
}

export function markText(answer: TextAnswer, replies: Reply[], others: Answer[]): Mark[] {
  const { form, values } = answer;
  const wording = ownWords(replies);
  const fixed = new Set(
    linesOf(replies[0].text).filter((line) =>
      replies.every(({ text }) => text.split("\n").includes(line))
    ),
  );
  const vocabulary = new Set(values.flatMap((value) => wordsOf(value ?? "")));
  const labels = form === "lines" ? labelsOfLines(values) : [];
  const matches = values.map((wanted, at): Match => {
    if (wanted === null) return "same";
    if (form === "phrase") {
      return matchPhrase(wanted, withoutOthers(replies[at], answer, others), wording);
    }
    const { text } = replies[at];
    if (form === "bars") return matchBars(wanted, text, fixed);
    if (labels.length > 0) return matchLabels(wanted, text, labels);
    return form === "figure"
      ? matchFigure(wanted, text, fixed)
      : matchLines(wanted, text, vocabulary);
  });
  // Only text that is no echo, and too long to be there by chance, shows that it answers at all.
  const isTelling = (at: number): boolean => {
    const { echoes, lists } = replies[at];
    return (values[at]?.length ?? 0) > 1 &&
      ![...echoes, ...lists.flat()].some((typed) => typed.trim() === values[at]);
  };
  const telling = matches.filter((_, at) => isTelling(at));
  const isGiven = telling.length === 0 || telling.some((match) => match !== "none");
  const isRestyled = telling.filter((match) => match === "like").length * 2 > telling.length;
  return matches.map((match, at): Mark => {
    if (match === "same") return isGiven ? RIGHT : { status: "wrong", vague: true };
    if (!isRestyled || match === "none" && form !== "lines") return { status: "wrong" };
    const question = `Is its answer the solution's, set out in another way?\n${values[at]}`;
    return { status: "unsure", question };
  });
}
