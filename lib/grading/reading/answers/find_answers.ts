/**
 * Works out a solution's answers from how its replies vary. What never changes is wording, what
 * repeats an input is an echo, and the rest is the answer.
 */

import { varietyOf } from "./alternatives.ts";
import type { Answer, Reply } from "./answer.ts";
import { clauseReader, ownWords, withoutEchoes } from "./clauses.ts";
import { takeBlocks } from "./find_blocks.ts";
import { findLabels } from "./find_labels.ts";
import { findNumbers } from "./find_numbers.ts";
import { takePhrases } from "./find_phrases.ts";

export function findAnswers(replies: Reply[]): Answer[] {
  if (replies.length === 0) return [];
  const blocks = takeBlocks(replies);
  const phrases = takePhrases(blocks.rest);
  const read = clauseReader();
  const wording = ownWords(replies);
  const plain = phrases.rest.map(({ text }) => read(text));
  const masked = phrases.rest.map((reply) => read(withoutEchoes(reply, wording)));
  // "Rock wins" may repeat a choice or may be the label itself: the simpler account is taken.
  const [few, fewer] = [plain, masked].map((all) => varietyOf(all.flat().map(({ key }) => key)));
  const clauses = fewer < few ? masked : plain;
  const numbers = findNumbers(replies, clauses);
  const labels = findLabels(replies, clauses, numbers);
  const all = [
    ...numbers.map(({ answer }) => answer),
    ...blocks.answers,
    ...phrases.answers,
    ...labels,
  ];
  const contents = all.map(({ kind, values }) => JSON.stringify([kind, values]));
  return all.filter((_, at) => contents.indexOf(contents[at]) === at);
}
