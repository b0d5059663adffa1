/** Marks every answer in a program's replies to some of the cases. */

import type { Reply } from "../../../reading/answers/answer.ts";
import {
  type Clause,
  clauseReader,
  ownWords,
  withoutEchoes,
} from "../../../reading/answers/clauses.ts";

import { wordsOfName } from "../../../reading/answers/terms.ts";
import { withNumerals } from "../../../reading/text.ts";
import { markLabels } from "./mark_labels.ts";
import { markList } from "./mark_lists.ts";
import { markNumbers } from "./mark_numbers.ts";
import { markText } from "./mark_text.ts";
import {
  labelWords,
  type Mark,
  type ProgramAnswers,
  type Required,
  RIGHT,
  shareRight,
} from "./model.ts";
import {
  type Attempt,
  itemCount,
  itemRepliesOf,
  lastReplyOf,
  LONGEST_REPLY,
  replyOf,
} from "./typing.ts";

/** The solution's answers, and what the teacher says of them. */
export interface Standard extends ProgramAnswers {
  /** The program's name. */
  name: string;
  within?: number;
  /** The checks whose inputs a student may not learn. */
  hidden: string[];
}

/** An attempt at one of the cases. */
export type Trial = Attempt & { index: number };

/** A mark, with what it is for. */
export type Marked = Mark & {
  answer: Required;
  /** Where the right value is among the answer's. */
  at: number;
  /** The item of the list that it is about, if it is about one. */
  item?: string;
  reply: string;
};

/** Words that are made from typed text would make every reply a phrase of its own. */
function masked(replies: Reply[], answers: Required[]): string[] {
  if (!replies.some(({ echoes, lists }) => /\p{L}/u.test([...echoes, ...lists.flat()].join("")))) {
    return replies.map(({ text }) => text);
  }
  const wording = ownWords(replies).union(labelWords(answers));
  const isFree = new Set(
    replies.map(({ echoes, lists }) =>
      [echoes, lists].flat(2).filter((typed) => /\p{L}/u.test(typed)).join()
    ),
  ).size > replies.length / 2;
  return replies.map((reply) => {
    if (!isFree) return reply.text;
    const letters = new Set([...reply.echoes, ...reply.lists.flat()].join("").toLowerCase());
    const isMade = (word: string): boolean =>
      !wording.has(word) && [...word].every((letter) => letters.has(letter));
    return withoutEchoes(reply, wording)
      .replace(/\p{L}[\p{L}\d]*/gu, (word) => isMade(word.toLowerCase()) ? "…" : word)
      .replace(/…(?:[^\p{L}\d\n]*…)+/gu, "…");
  });
}

const ORDINALS = ["first", "second", "third", "fourth"];

const inFigures = (text: string): string =>
  withNumerals(text).replace(
    /\p{L}+/gu,
    (word) => `${ORDINALS.indexOf(word.toLowerCase()) + 1 || word}`,
  );

/** Other ways to write a number, each with a sign that a program may use it. */
const OTHER_WRITINGS: [RegExp, () => (text: string) => Clause[]][] = [
  [/\d,\d/, () => clauseReader("separator")],
  [/\d,\d/, () => clauseReader("decimal")],
  [/\b(?:two|first)\b/i, () => {
    const read = clauseReader();
    return (text) => read(inFigures(text));
  }],
];

/** For each answer, a mark for each reply. The answers' values follow the replies. */
function markReplies(
  standard: Standard,
  answers: Required[],
  replies: Reply[],
  ties: boolean[] | null,
): Mark[][] {
  const { within, name, fields } = standard;
  const texts = masked(replies, answers);
  const clauses = texts.map(clauseReader());
  const numbers = answers.filter((answer) => answer.kind === "number");
  let numberMarks = markNumbers(numbers, replies, clauses, { within, ties });
  for (const [sign, reader] of OTHER_WRITINGS) {
    const share = shareRight(numberMarks.flat());
    if (numbers.length === 0 || share === 1 || !texts.some((text) => sign.test(text))) continue;
    const marks = markNumbers(numbers, replies, texts.map(reader()), { within, ties });
    const wrongs = (all: Mark[][]): number =>
      all.flat().filter(({ status }) => status === "wrong").length;
    if ((wrongs(numberMarks) - wrongs(marks) || shareRight(marks.flat()) - share) > 0) {
      numberMarks = marks;
    }
  }
  const labels = answers.filter((answer) => answer.kind === "label");
  return answers.map((answer) => {
    if (answer.kind === "number") return numberMarks[numbers.indexOf(answer)];
    if (answer.kind === "list") return markList(answer, replies, within);
    if (answer.kind === "text") {
      return markText(
        answer,
        replies,
        answers.filter((other) => other !== answer),
      );
    }
    return markLabels(answer, clauses, {
      others: labels.filter((other) => other !== answer),
      replies,
      topic: wordsOfName(`${name} ${answer.name ?? ""}`),
      neutral: fields.flatMap(({ name }) => wordsOfName(name)).filter((word) =>
        answer.labels.every((label) => wordsOfName(label).includes(word))
      ),
    });
  });
}

const only = (answer: Required, places: number[]): Required =>
  ({ ...answer, values: places.map((at) => answer.values[at]) }) as Required;

function markEndings(standard: Standard, trials: Trial[]): Marked[][] {
  const { fields, ties } = standard;
  const all = standard.answers.filter(({ perItem }) => !perItem);
  const answers = all.map((answer) => only(answer, trials.map(({ index }) => index)));
  const ownTies = ties && trials.map(({ index }) => ties.includes(index));
  const replies = trials.map((trial) => replyOf(fields, trial));
  let marks = markReplies(standard, answers, replies, ownTies);
  // An answer that is kept up to date after each item need not be given again at the end.
  const isAbsent = (own: Mark[]): boolean =>
    own.every((mark) => mark.status === "wrong" && mark.said === undefined);
  if (fields.some(({ list }) => list) && marks.some(isAbsent)) {
    const whole = trials.map((trial) => replyOf(fields, trial, true));
    const again = markReplies(standard, answers, whole, ownTies);
    marks = marks.map((own, at) => isAbsent(own) && shareRight(again[at]) > 0.9 ? again[at] : own);
  }
  return trials.map(({ index }, trial) =>
    all.map((answer, at) => ({
      ...marks[at][trial],
      answer,
      at: index,
      reply: lastReplyOf(trials[trial]),
    }))
  );
}

function markItems(standard: Standard, trials: Trial[]): Marked[][] {
  const { fields, cases } = standard;
  const all = standard.answers.filter(({ perItem }) => perItem);
  if (all.length === 0) return trials.map(() => []);
  let total = 0;
  const starts = cases.map(({ typed }) => (total += itemCount(fields, typed), total));
  const items = trials.flatMap((trial, owner) =>
    itemRepliesOf(fields, trial).map((reply, nth) => (
      { reply, owner, at: (starts[trial.index - 1] ?? 0) + nth }
    ))
  );
  const result = trials.map((): Marked[] => []);
  if (items.length === 0) return result;
  const answers = all.map((answer) => only(answer, items.map(({ at }) => at)));
  const marks = markReplies(standard, answers, items.map(({ reply }) => reply), null);
  const endings = new Set(trials.map((trial) => replyOf(fields, trial).text.split("\n").length));
  const question = "It may give its answers to the items all at the end. Are they right?";
  for (const [nth, answer] of all.entries()) {
    const isSaved = shareRight(marks[nth]) === 0 && endings.size > 2;
    for (const [place, { reply, owner, at }] of items.entries()) {
      const mark: Mark = isSaved ? { status: "unsure", question } : marks[nth][place] ?? RIGHT;
      result[owner].push({ ...mark, answer, at, item: reply.echoes[0], reply: reply.text });
    }
  }
  return result;
}

/** The marks of each trial. */
export function markTrials(standard: Standard, trials: Trial[]): Marked[][] {
  if (trials.length === 0) return [];
  const items = markItems(standard, trials);
  const question = (mark: Marked): string =>
    `The grader cannot read answer ${mark.answer.number} well. Is the program right?`;
  const isUnread = ({ answer, reply }: Marked): boolean =>
    answer.isMisread ?? reply.length >= LONGEST_REPLY;
  return markEndings(standard, trials).map((marks, at) =>
    [...items[at], ...marks].map((mark): Marked =>
      mark.status === "wrong" && isUnread(mark)
        ? { ...mark, status: "unsure", question: question(mark) }
        : mark
    )
  );
}
