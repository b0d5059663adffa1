/** Finds a written answer among the documents and comments of a submission. */

import { review } from "../check.ts";
import type { Context } from "../context.ts";
import { nameKey } from "../../intake/names.ts";
import type { FileOutline } from "../../runners/outline.ts";
import { commentLines } from "../style/comments.ts";
import { isCourseFile } from "../locate.ts";
import { type Document, documentsOf } from "./documents.ts";
import { numberedSection, type Question, titledSection } from "./sections.ts";

/** Stands where an answer belongs, so that its reader sees at once that there is none. */
export const BLANK = "[NOT WRITTEN YET: this is the template's own line. Replace it.]";

/** A document, or the part of it that starts at `line`. */
interface Answer extends Document {
  line: number;
}

/** How surely a text is the answer. */
const enum Rank {
  /** A README with no part for the question. */
  Readme,
  /** A README's part, or the starter's template. */
  Handout,
  OtherDocument,
  OnTopic,
  Cut,
  OwnFile,
}

interface Candidate extends Answer {
  rank: Rank;
}

const ANSWERS_FILE = /answer|written|question|response|solution|text$/;
const ONE_QUESTION_FILE = /^(?:question|exercise|problem|answer|ex|q)?(\d{1,2})$/;

function inDocument(document: Document, { number, topic }: Question): Candidate[] {
  const { path, text } = document;
  const whole = (rank: Rank): Candidate[] => [{ ...document, line: 1, rank }];
  const key = nameKey(path);
  const own = Number(ONE_QUESTION_FILE.exec(key)?.[1]);
  if (own <= 20) return own === number ? whole(Rank.OwnFile) : [];
  if (text === null) return whole(ANSWERS_FILE.test(key) ? Rank.OnTopic : Rank.OtherDocument);
  const section = numberedSection(text, number) ?? titledSection(text, topic);
  if (section?.text.includes(BLANK)) return [{ path, ...section, rank: Rank.Handout }];
  // A README is most often the course's own, and numbers the questions rather than answers them.
  if (key === "readme") {
    if (!topic.test(section?.text ?? text)) return [];
    return section ? [{ path, ...section, rank: Rank.Handout }] : whole(Rank.Readme);
  }
  const isLikely = ANSWERS_FILE.test(key) || topic.test(text);
  if (section) return [{ path, ...section, rank: isLikely ? Rank.Cut : Rank.OtherDocument }];
  return isLikely ? whole(Rank.OnTopic) : [];
}

/** Comments on consecutive lines, joined. */
function commentBlocks({ path, comments }: FileOutline): (Answer & { text: string })[] {
  const blocks: { line: number; lines: string[] }[] = [];
  for (const { line, text } of comments) {
    const last = blocks.at(-1);
    if (last && line === last.line + last.lines.length) last.lines.push(...commentLines(text));
    else blocks.push({ line, lines: commentLines(text) });
  }
  return blocks.map(({ line, lines }) => ({ path, line, text: lines.join("\n") }));
}

function inComments(file: FileOutline, { number, topic }: Question): Candidate[] {
  return commentBlocks(file).flatMap((block): Candidate[] => {
    // Bare numbers in a comment are usually the steps of an algorithm.
    const isOnTopic = topic.test(block.text);
    const section = numberedSection(block.text, number, !isOnTopic);
    if (section) {
      return [{ ...block, ...section, line: block.line + section.line - 1, rank: Rank.OnTopic }];
    }
    return isOnTopic ? [{ ...block, text: block.text.trim(), rank: Rank.OtherDocument }] : [];
  });
}

/** Where the answer may be, the likeliest place first. */
export async function findAnswers(context: Context, question: Question): Promise<Answer[]> {
  const sources = context.runner?.outlines.filter((file) => !isCourseFile(context, file)) ?? [];
  const found = [
    ...(await documentsOf(context.submission)).flatMap((document) =>
      inDocument(document, question)
    ),
    ...sources.flatMap((file) => inComments(file, question)),
  ].sort((a, b) => b.rank - a.rank);
  const best = found.at(0)?.rank ?? Rank.Readme;
  const least = best === Rank.Handout ? Rank.Readme : Math.min(best, Rank.OnTopic);
  return found.filter(({ rank }) => rank >= least);
}

/** Puts the first answer up for review, and says where it and any others are. */
export function presentAnswers(answers: Answer[]): never {
  const findings = answers.map(({ path, line }, index) => ({
    file: path,
    line,
    severity: "warning" as const,
    message: index === 0 ? "The answer was found here." : "There may be more here.",
  }));
  const [{ path, text }] = answers;
  review(text ?? `The answer is in ${path}.`, { findings });
}
