/** What the page's forms do. Each takes a form's fields, and throws if it saves nothing. */

import { z } from "zod";
import { subjectsOf } from "../classroom/adjustments.ts";
import { describe } from "../classroom/decisions.ts";
import { type Decision, parseScore } from "../classroom/overrides.ts";
import type { Card } from "../classroom/review_cards.ts";
import { NONE_OF_THESE, telling } from "../classroom/review_queue.ts";
import type { Member } from "../classroom/roster.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { plainText } from "../core/screen.ts";
import { counted } from "../core/words.ts";
import { Conflict, type Desk, placeOf, slotsOf } from "./desk.ts";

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

export function memberAt({ queue }: Desk, place = ""): Member {
  const member = /^\d+$/.test(place) && queue.members[Number(place)];
  if (!member) throw new UsageError("There is no such student.");
  return member;
}

function cardOf({ cards }: Desk, fields: Fields): Card {
  const card = cards.find(({ id }) => id === fields.card);
  if (!card) throw new Conflict("Not saved: this question was settled elsewhere just now.");
  return card;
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
  const card = cardOf(desk, fields);
  desk.requireSeen(slotsOf(card), fields.seen ?? "");
  const question = desk.queue.question(card);
  const decision = fields.withdraw ? null : required(decisionOf(fields, question.maxScore));
  const ticket = desk.save(desk.queue.changesFor(question, decision));
  const whom = counted(question.members.length, "student");
  if (!decision) return { ticket, message: `Withdrawn, for ${whom}.` };
  const at = desk.cards.indexOf(card);
  const go = placeOf(question.maxScore === 0 ? desk.cards[at + 1] : desk.nextOpen(at));
  return { ticket, go, message: `Saved ${describe(decision)} for ${whom}.` };
}

async function tell(desk: Desk, fields: Fields): Promise<Done> {
  const { answer } = fields;
  const card = cardOf(desk, fields);
  if (!card.fact || ![...card.fact.choices, NONE_OF_THESE, ""].includes(answer!)) {
    throw new UsageError("Not saved: choose a meaning.");
  }
  desk.requireSeen(slotsOf(card), fields.seen ?? "");
  const ticket = desk.save([telling(card.fact, answer)]);
  await desk.useFacts();
  const at = desk.cards.findIndex(({ id }) => id === card.id);
  return {
    ticket,
    go: answer ? placeOf(desk.nextOpen(at)) : undefined,
    message: desk.queue.outcomeOf(card),
  };
}

function revise(desk: Desk, fields: Fields): Done {
  desk.refresh();
  const question = desk.queue.question(cardOf(desk, fields));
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
  const member = memberAt(desk, fields.student);
  const subject = subjectsOf(desk.queue.manifest).find(({ id }) => id === fields.check);
  if (!subject) throw new UsageError("There is no such check.");
  const slot = { member, check: subject.id };
  desk.requireSeen([slot], fields.seen ?? "");
  const to = decisionOf(fields, subject.most);
  const ticket = desk.save([{ ...slot, to }]);
  return { ticket, message: `${subject.title}: ${to ? `saved ${describe(to)}` : "withdrawn"}.` };
}

async function undo(desk: Desk, { ticket = "" }: Fields): Promise<Done> {
  desk.undo(ticket);
  await desk.useFacts();
  return { message: "Undone." };
}

export const ACTIONS = { decide, reuse: decide, tell, revise, set, undo };
