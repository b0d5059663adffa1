/** The dialogue of `labs review`. */

import { bold, cyan, dim } from "@std/fmt/colors";
import { messageOf } from "../core/errors.ts";
import type { Fact } from "../core/report.ts";
import { shorten } from "../core/trim.ts";
import { safeLine, wrap } from "../reports/terminal_text.ts";
import { type Decision, parseScore } from "./overrides.ts";
import { type Card, filesBehind } from "./review_cards.ts";
import { evidenceOf } from "./review_evidence.ts";
import { NONE_OF_THESE, type ReviewQueue, telling } from "./review_queue.ts";
import { checkHeading, codeLines, evidenceLines, factLines, modelLines } from "./review_screen.ts";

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
  ?  these keys      q  quit           a = 2 Text  changes a, for all who got it
Each decision is saved at once, for all the students and checks that are named.`;

/** A score that was typed is kept, even if the review is stopped before its comment. */
type Reply =
  | Decision & { isLast?: boolean; revises?: Decision }
  | Move
  | Request;
type Move = "skip" | "previous" | "quit";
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
function reachLines({ members, checks }: Card, width: number): string[] {
  const ids = shorten(members.map(({ id }) => id).join(", "), 300);
  const titles = checks.map(({ title, maxScore }) => `${title} (${maxScore})`);
  return [
    ...members.length > 1
      ? wrap(`The same from ${members.length} students: ${safeLine(ids)}`, width)
      : [],
    ...checks.length > 1
      ? [
        `${checks.length} checks wait on this:`,
        ...wrap(titles.join("; "), width - 2).map((line) => dim(`  ${line}`)),
      ]
      : [],
  ];
}

/** Gives the answer, or where to go without one. */
async function askFact(
  queue: ReviewQueue,
  card: Card,
  fact: Fact,
  console: Console,
): Promise<{ answer: string } | Move> {
  const { checks: [check], sources } = evidenceOf(queue, card.members[0], card);
  const [answers, given] = [[NONE_OF_THESE, ...fact.choices], queue.answerTo(fact)];
  const lines = [
    ...factLines(fact, check),
    ...reachLines(card, console.width),
    ...given === undefined ? [] : [`You said: ${safeLine(given)}`],
    ...[...fact.choices, NONE_OF_THESE].map((one) =>
      `  ${cyan(`${answers.indexOf(one)}`)}  ${safeLine(one)}`
    ),
  ];
  console.write(`${lines.join("\n")}\n`);
  for (;;) {
    const line = (await console.ask("Which meaning? "))?.trim() ?? "quit";
    if (/^\d$/.test(line) && line in answers) return { answer: answers[Number(line)] };
    const command = COMMANDS.get(line.toLowerCase());
    if (command === "skip" || command === "previous" || command === "quit") return command;
    const help = `Type a number from 0 to ${fact.choices.length}, or s, p, v or q.`;
    console.write(
      `${command === "view" ? codeLines(filesBehind([check], sources)).join("\n") : help}\n`,
    );
  }
}

/** Asks the question of each open card of some exercises, and counts those decided, and all. */
export async function holdReview(
  queue: ReviewQueue,
  only: string[],
  console: Console,
): Promise<[decided: number, asked: number]> {
  const show = (lines: string[]): void => console.write(`${lines.join("\n")}\n`);
  const decided = new Set<string>();
  let cards = queue.cardsIn(only).filter((card) => queue.isOpen(card));
  let headed: string | undefined;
  for (let index = 0; index < cards.length;) {
    const card = cards[index];
    if (card.fact) {
      show([
        "",
        bold(`[${index + 1}/${cards.length}] ${safeLine(card.members[0].id)}`) +
        dim(`  ${card.checks[0].exercise}`),
      ]);
      const reply = await askFact(queue, card, card.fact, console);
      if (reply === "quit") break;
      if (typeof reply === "object") {
        queue.save([telling(card.fact, reply.answer)]);
        decided.add(card.id);
        await queue.useFacts();
        show([safeLine(queue.outcomeOf(card))]);
        // The answer has settled some cards, and may have raised others.
        const now = new Map(queue.cardsIn(only).map((one) => [one.id, one]));
        const past = cards.slice(0, index + 1).flatMap(({ id }) => now.get(id) ?? []);
        const ahead = [...now.values()].filter((one) => queue.isOpen(one) && !past.includes(one));
        [cards, index] = [[...past, ...ahead], past.length - 1];
      }
      index = reply === "previous" ? Math.max(index - 1, 0) : index + 1;
      continue;
    }
    const question = queue.question(card);
    const { checks: [about], members: [member], maxScore, isOpen, decision } = question;
    const { checks: [check], sources, documents } = evidenceOf(queue, member, question);
    const isWhole = question.checks.length > 1;
    const subject = isWhole ? about.exercise ?? "handin" : about.id;
    if (headed !== subject && isWhole) {
      const { title } = queue.manifest.exercises.find(({ id }) => id === subject) ?? {};
      show(["", bold(`== ${title ?? "The hand-in"} ==`)]);
    } else if (headed !== subject) {
      const count = cards.filter(({ checks, fact }) =>
        !fact && checks[0] === card.checks[0]
      ).length;
      show(checkHeading(check, count, console.width));
    }
    headed = subject;
    const earlier = queue.remarks(question).filter(({ score }) => score !== null).slice(
      -KEYS.length,
    );
    show([
      "",
      bold(`[${index + 1}/${cards.length}] ${safeLine(member.id)}`) + dim(`  ${subject}`),
      ...reachLines(question, console.width),
      ...evidenceLines(isOpen ? check : { ...check, override: null }, sources, console.width),
      ...documents.map((path) => `To open the document: ${safeLine(queue.store.path(path))}`),
      ...!isOpen && decision ? [`You gave this ${decision.score}.`] : [],
      ...earlier.map(({ score, comment }, at) =>
        `  ${cyan(KEYS[at])}  ${score}  ${safeLine(comment)}`
      ),
    ]);
    const requests: Record<Request, () => string[]> = {
      "view": () => codeLines(filesBehind([check], sources)),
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
      decided.add(card.id);
      if (isLast) break;
    }
    index = reply === "previous" ? Math.max(index - 1, 0) : index + 1;
  }
  return [cards.filter(({ id }) => decided.has(id)).length, cards.length];
}
