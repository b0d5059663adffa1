/** The dialogue of `labs review`. */

import { bold, cyan, dim } from "@std/fmt/colors";
import { messageOf } from "../core/errors.ts";
import { safeLine } from "../reports/terminal_text.ts";
import { parseScore } from "./overrides.ts";
import type { Decision, Question, ReviewQueue } from "./review_queue.ts";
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
  ?  these keys      q  quit
Each decision is saved at once.`;

/** A score that was typed is kept, even if the review is stopped before its comment. */
type Reply = Decision & { isLast?: boolean } | "skip" | "previous" | "quit" | Request;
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
    const [, word, rest] = /^(\S+(?: ?\/ ?[\d.,]+)?)\s*(.*)$/s.exec(line)!;
    let score: number;
    try {
      // "No credit" and "Yes, but" begin comments, so a word is a score only on its own.
      const isWord = word.length === 1 || rest === "";
      if (isWord && /^y(?:es)?$/i.test(word)) score = maxScore;
      else if (isWord && /^no?$/i.test(word)) score = 0;
      else score = parseScore(word, maxScore);
    } catch (error) {
      console.write(`Not saved: ${safeLine(messageOf(error))}. Type ? for the keys.\n`);
      continue;
    }
    const comment = rest || (await console.ask("Comment (Enter for none): "))?.trim();
    if (comment === undefined || /^q(?:uit)?$/i.test(comment)) {
      console.write(`Saved ${score}, with no comment.\n`);
      return { score, comment: "", isLast: true };
    }
    return { score, comment: reused(comment)?.comment ?? safeLine(comment) };
  }
}

/** Asks each question in turn, and gives the number that were decided. */
export async function holdReview(
  queue: ReviewQueue,
  questions: Question[],
  console: Console,
): Promise<number> {
  const show = (lines: string[]): void => console.write(`${lines.join("\n")}\n`);
  const decided = new Set<Question>();
  let headed: string | undefined;
  for (let index = 0; index < questions.length;) {
    const question = questions[index];
    const { about, member } = question;
    const { check, sources, documents } = queue.evidence(question);
    if (headed !== about.id) {
      const students = questions.filter((other) => other.about === about).length;
      show(checkHeading(check, students, console.width));
      headed = about.id;
    }
    const earlier = queue.earlier(about.id).slice(-KEYS.length);
    const again = decided.has(question);
    show([
      "",
      bold(`[${index + 1}/${questions.length}] ${safeLine(member.id)}`) + dim(`  ${about.id}`),
      ...evidenceLines(again ? { ...check, override: null } : check, sources, console.width),
      ...documents.map((path) => `To open the document: ${safeLine(path)}`),
      ...again ? [`You gave this ${check.score}.`] : [],
      ...earlier.map(({ score, comment }, at) =>
        `  ${cyan(KEYS[at])}  ${score}  ${safeLine(comment)}`
      ),
    ]);
    const requests: Record<Request, () => string[]> = {
      "view": () => codeLines(sources),
      "model": () => modelLines(check, console.width) ?? ["This question has no model answer."],
      "?": () => [INSTRUCTIONS],
    };
    let reply = await askReply(console, check.maxScore, earlier);
    while (typeof reply === "string" && reply in requests) {
      show(requests[reply as Request]());
      reply = await askReply(console, check.maxScore, earlier);
    }
    if (reply === "quit") break;
    if (typeof reply === "object") {
      queue.decide(question, reply);
      decided.add(question);
      if (reply.isLast) break;
    }
    index = reply === "previous" ? Math.max(index - 1, 0) : index + 1;
  }
  return decided.size;
}
