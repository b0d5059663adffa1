/** The dialogue of `labs review`. */

import { bold, cyan, dim } from "@std/fmt/colors";
import { messageOf } from "../core/errors.ts";
import { shorten } from "../core/trim.ts";
import { safeLine } from "../reports/terminal_text.ts";
import { type Decision, parseScore } from "./overrides.ts";
import type { Card } from "./review_cards.ts";
import { evidenceOf } from "./review_evidence.ts";
import type { Question, ReviewQueue } from "./review_queue.ts";
import { checkHeading, codeLines, evidenceLines, modelLines } from "./review_screen.ts";

/** A terminal whose question can be interrupted. */
export interface Console {
  /** In columns, or `Infinity` for a pipe. */
  width: number;
  write(text: string): void;
  /** Null when input has ended, or after Ctrl-C. */
  ask(question: string): Promise<string | null>;
}

/** The keys that reuse a comment: the letters that are not commands. */
const KEYS = [..."abcdefghijklortuwxz"];

export const INSTRUCTIONS = `Type a score, with a comment after it if you like: 1.5 Explain why.
  y  full points     n  no points      a, b, ...  an earlier score and comment
  s  skip (or Enter) p  the one before v  view the code     m  the model answer
  ?  these keys      q  quit           a = 2 Text  changes a, for everyone who got it
Each decision is saved at once, for all the students and checks that are named.`;

/** A score that was typed is kept, even if the review is stopped before its comment. */
type Reply =
  | Decision & { isLast?: boolean; revises?: Decision }
  | "skip"
  | "previous"
  | "quit"
  | Request;
type Request = "view" | "model" | "?";

const COMMANDS = new Map<string, Reply>([
  ["", "skip"],
  ...(["skip", "previous", "view", "model", "?", "quit"] as const).flatMap((
    word,
  ): [string, Reply][] => [
    [word, word],
    [word[0], word],
  ]),
]);

async function askReply(console: Console, maxScore: number, earlier: Decision[]): Promise<Reply> {
  const reused = (key: string): Decision | undefined => earlier[KEYS.indexOf(key.toLowerCase())];
  for (;;) {
    const line = (await console.ask(`Score out of ${maxScore}: `))?.trim() ?? "quit";
    const known = COMMANDS.get(line.toLowerCase()) ?? reused(line);
    if (known) return known;
    const [, key, word, rest] = /^(?:(\w) *= *)?(\S+(?: ?\/ ?[\d.,]+)?)\s*(.*)$/s.exec(line)!;
    const revises = key ? reused(key) : undefined;
    let score: number;
    try {
      if (key && !revises) throw new Error(`there is no comment ${key}`);
      // "No credit" and "Yes, but" begin comments, so a word is a score only on its own.
      const isWord = word.length === 1 || rest === "";
      if (isWord && /^y(?:es)?$/i.test(word)) score = maxScore;
      else if (isWord && /^no?$/i.test(word)) score = 0;
      else score = parseScore(word, maxScore);
    } catch (error) {
      console.write(`Not saved: ${safeLine(messageOf(error))}. Type ? for the keys.\n`);
      continue;
    }
    if (revises) return { score, comment: safeLine(rest) || revises.comment, revises };
    const comment = rest || (await console.ask("Comment (Enter for none): "))?.trim();
    if (comment === undefined || /^q(?:uit)?$/i.test(comment)) {
      console.write(`Saved ${score}, with no comment.\n`);
      return { score, comment: "", isLast: true };
    }
    return { score, comment: reused(comment)?.comment ?? safeLine(comment) };
  }
}

/** Whom and what a decision reaches. */
function reachLines({ members, checks }: Question): string[] {
  const ids = shorten(members.map(({ id }) => id).join(", "), 300);
  return [
    ...members.length > 1 ? [`The same from ${members.length} students: ${safeLine(ids)}`] : [],
    ...checks.length > 1
      ? [
        `${checks.length} checks wait on this:`,
        ...checks.map(({ title, maxScore }) => dim(`  ${title} (${maxScore})`)),
      ]
      : [],
  ];
}

/** Asks each card's question in turn, and gives the number that were decided. */
export async function holdReview(
  queue: ReviewQueue,
  cards: Card[],
  console: Console,
): Promise<number> {
  const show = (lines: string[]): void => console.write(`${lines.join("\n")}\n`);
  const decided = new Set<Card>();
  let headed: string | undefined;
  for (let index = 0; index < cards.length;) {
    const card = cards[index];
    const question = queue.question(card);
    const { checks: [about], members: [member], maxScore, isOpen, decision } = question;
    const { checks: [check], sources, documents } = evidenceOf(queue, member, question.checks);
    if (headed !== about.id) {
      const count = cards.filter(({ checks }) => checks[0] === card.checks[0]).length;
      show(checkHeading(check, count, console.width));
      headed = about.id;
    }
    const earlier = queue.remarks(question).filter(({ score }) => score !== null).slice(
      -KEYS.length,
    );
    show([
      "",
      bold(`[${index + 1}/${cards.length}] ${safeLine(member.id)}`) + dim(`  ${about.id}`),
      ...evidenceLines(isOpen ? check : { ...check, override: null }, sources, console.width),
      ...documents.map((path) => `To open the document: ${safeLine(queue.store.path(path))}`),
      ...reachLines(question),
      ...!isOpen && decision ? [`You gave this ${decision.score}.`] : [],
      ...earlier.map(({ score, comment }, at) =>
        `  ${cyan(KEYS[at])}  ${score}  ${safeLine(comment)}`
      ),
    ]);
    const requests: Record<Request, () => string[]> = {
      "view": () => codeLines(sources),
      "model": () => modelLines(check, console.width) ?? ["This question has no model answer."],
      "?": () => [INSTRUCTIONS],
    };
    let reply = await askReply(console, maxScore, earlier);
    while (typeof reply === "string" && reply in requests) {
      show(requests[reply as Request]());
      reply = await askReply(console, maxScore, earlier);
    }
    if (reply === "quit") break;
    if (typeof reply === "object") {
      const { score, comment, revises, isLast } = reply;
      queue.refresh();
      if (revises) {
        queue.save(queue.revision(question, revises, { score, comment }));
        continue;
      }
      queue.save(queue.changesFor(question, { score, comment }));
      // Those of its students who had been given something else are asked about next.
      if (queue.isOpen(card) && !isLast) continue;
      decided.add(card);
      if (isLast) break;
    }
    index = reply === "previous" ? Math.max(index - 1, 0) : index + 1;
  }
  return decided.size;
}
