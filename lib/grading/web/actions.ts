/** What the page's forms do. Each takes a form's fields, and throws if it saves nothing. */

import { z } from "zod";
import { subjectsOf } from "../classroom/adjustments.ts";
import { describe } from "../classroom/decisions.ts";
import { type Decision, parseScore } from "../classroom/overrides.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { plainText } from "../core/screen.ts";
import { counted } from "../core/words.ts";
import { Conflict, type Desk, slotsOf } from "./desk.ts";

const MOST_COMMENT_CHARS = 10_000;

/** A field that a form does not have is blank. */
export const Fields = z.record(z.string(), z.string());
type Fields = Partial<z.infer<typeof Fields>>;

interface Done {
  message: string;
  ticket?: string;
  /** The screen to go to, if not the same. */
  go?: string;
}

export function itemAt<Item>(items: Item[], place = ""): Item {
  const item = /^\d+$/.test(place) ? items[Number(place)] : undefined;
  if (item === undefined) throw new UsageError("There is no such card or student.");
  return item;
}

/** Null if both fields are blank. */
function decisionOf({ given, score = "", comment = "" }: Fields, most: number): Decision | null {
  const [typed, said] = [(given ?? score).trim(), plainText(comment).trim()];
  try {
    if (said.length > MOST_COMMENT_CHARS) {
      throw new Error(`a comment may hold ${MOST_COMMENT_CHARS} characters`);
    }
    return typed || said ? { score: typed ? parseScore(typed, most) : null, comment: said } : null;
  } catch (error) {
    throw new UsageError(`Not saved: ${messageOf(error)}.`);
  }
}

function required(decision: Decision | null): Decision {
  if (!decision) throw new UsageError("Not saved: give a score or a comment.");
  return decision;
}

function decide(desk: Desk, fields: Fields): Done {
  const [card, at] = [itemAt(desk.cards, fields.card), Number(fields.card)];
  desk.requireSeen(slotsOf(card), fields.seen ?? "");
  const question = desk.queue.question(card);
  const decision = fields.withdraw ? null : required(decisionOf(fields, question.maxScore));
  const ticket = desk.save(desk.queue.changesFor(question, decision));
  const whom = counted(question.members.length, "student");
  if (!decision) return { ticket, message: `Withdrawn, for ${whom}.` };
  const following = at + 1 < desk.cards.length ? at + 1 : undefined;
  const next = question.maxScore === 0 ? following : desk.nextOpen(at);
  const go = next === undefined ? "cards" : `card/${next}`;
  return { ticket, go, message: `Saved ${describe(decision)} for ${whom}.` };
}

function revise(desk: Desk, fields: Fields): Done {
  desk.refresh();
  const question = desk.queue.question(itemAt(desk.cards, fields.card));
  const from = desk.queue.remarks(question)
    .find(({ score, comment }) => JSON.stringify({ score, comment }) === fields.from);
  if (!from) throw new Conflict("Not saved: that comment was changed elsewhere just now.");
  const to = required(decisionOf(fields, question.maxScore));
  const ticket = desk.save(desk.queue.revision(question, from, to));
  return {
    ticket,
    message: `Changed to ${describe(to)} for ${counted(from.members.length, "student")}.`,
  };
}

function set(desk: Desk, fields: Fields): Done {
  const member = itemAt(desk.queue.members, fields.student);
  const subject = subjectsOf(desk.queue.manifest).find(({ id }) => id === fields.check);
  if (!subject) throw new UsageError("There is no such check.");
  const slot = { member, check: subject.id };
  desk.requireSeen([slot], fields.seen ?? "");
  const to = decisionOf(fields, subject.most);
  const ticket = desk.save([{ ...slot, to }]);
  return { ticket, message: `${subject.title}: ${to ? `saved ${describe(to)}` : "withdrawn"}.` };
}

function undo(desk: Desk, { ticket = "" }: Fields): Done {
  desk.undo(ticket);
  return { message: "Undone." };
}

export const ACTIONS = { decide, reuse: decide, revise, set, undo };
