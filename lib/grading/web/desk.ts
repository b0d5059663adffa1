/** Marking from several windows at once: what each has seen, what it can undo, what comes next. */

import type { Change } from "../classroom/decisions.ts";
import type { Card } from "../classroom/review_cards.ts";
import { type ReviewQueue, telling } from "../classroom/review_queue.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { uploadSteps } from "../reports/upload_sheet.ts";
import { digest } from "../spec/grader_identity.ts";

/** One row of `overrides.csv`, whether or not it is there. */
type Slot = Pick<Change, "member" | "check">;

/** The other window got there first. */
export class Conflict extends Error {}

/** The shortest pause in marking after which the reports are brought up to date. */
const PAUSE_MS = 300;

export const slotsOf = ({ members, checks, fact }: Card): Slot[] =>
  fact
    ? [telling(fact)]
    : members.flatMap((member) => checks.map(({ id }) => ({ member, check: id })));

/** The screen of a card, or with none, the list of them all. */
export const placeOf = (card?: Card): string => card ? `card/${card.id}` : "cards";

export const isScored = ({ checks }: Card): boolean => checks.some(({ maxScore }) => maxScore > 0);

export class Desk implements AsyncDisposable {
  /** Goes up with every change, so that a window knows when to look again. */
  version = 0;
  /** What the teacher should know or put right, as of the last time the files were written. */
  warnings: string[] = [];
  /** Where each file of `upload/` goes. None while points are pending, here or elsewhere. */
  uploads: string[] = [];
  /** Whether a decision has yet to reach the files. */
  isBehind = false;
  #changes = 0;
  /** Why the files could not be written, if they could not. */
  problem = "";
  #undoable = new Map<string, { back: Change[]; seen: string }>();
  #open: Set<Card> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #publishing = Promise.resolve();
  #publishingMs = 0;
  /** What was said of files that someone had changed, or has open. */
  notices: string[] = [];
  /** Those of the exercises that are being marked. */
  cards: Card[] = [];
  /** How many cards have points at stake. */
  scored = 0;
  /** The queue's, when `cards` was made from them. */
  #dealt: Card[] | undefined;

  constructor(readonly queue: ReviewQueue, private readonly only: string[]) {
    this.#deal();
  }

  #deal(): void {
    if (this.#dealt === this.queue.cards) return;
    this.#dealt = this.queue.cards;
    this.cards = this.queue.cardsIn(this.only);
    this.scored = this.cards.filter(isScored).length;
    this.#open = undefined;
    this.version++;
  }

  /** Judges again whoever waited for a fact that has changed. */
  async useFacts(): Promise<void> {
    await this.queue.useFacts();
    this.#deal();
  }

  get open(): Set<Card> {
    return this.#open ??= new Set(this.cards.filter((card) => this.queue.isOpen(card)));
  }

  /** The first open card from this place on, going round. */
  nextOpen(from = 0): Card | undefined {
    const { cards, open } = this;
    return cards.find((card, at) => at >= from && open.has(card)) ?? open.values().next().value;
  }

  /** Stands for some decisions as they are now. A window sends it back with its own. */
  seen(slots: Slot[]): string {
    const rows = slots.map(({ member, check }) => this.queue.decisions.on(member, check));
    return digest(rows.map((row) => row ? `${row.score} ${row.comment}` : 0)).slice(0, 16);
  }

  /** Takes in what a spreadsheet has saved. */
  refresh(): void {
    if (this.queue.refresh()) this.#changed();
  }

  requireSeen(slots: Slot[], seen: string): void {
    this.refresh();
    if (this.seen(slots) === seen) return;
    throw new Conflict("Not saved: this was changed elsewhere just now. Look, and decide again.");
  }

  /** Gives the ticket with which to undo it. */
  save(changes: Change[]): string {
    const back = this.queue.save(changes);
    const ticket = crypto.randomUUID();
    this.#undoable.set(ticket, { back, seen: this.seen(back) });
    this.#changed();
    return ticket;
  }

  undo(ticket: string): void {
    const saved = this.#undoable.get(ticket);
    if (!saved) throw new UsageError("That can no longer be undone.");
    this.#undoable.delete(ticket);
    this.refresh();
    if (this.seen(saved.back) !== saved.seen) {
      throw new Conflict("Not undone: it has since been changed elsewhere.");
    }
    this.queue.save(saved.back);
    this.#changed();
  }

  /** A large class takes longer to write, and so waits for a longer pause. */
  #changed(): void {
    this.version++;
    this.#changes++;
    this.isBehind = true;
    this.#open = undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.publish(),
      PAUSE_MS + Math.min(5 * this.#publishingMs, 9000),
    );
  }

  publish(): Promise<void> {
    return this.#publishing = this.#publishing.then(async () => {
      const began = performance.now();
      try {
        this.refresh();
        await this.useFacts();
        const changes = this.#changes;
        const { summary: { warnings, students }, gradebook } = await this.queue.publish();
        this.uploads = gradebook && students.every(({ pending }) => pending === 0)
          ? uploadSteps(gradebook.lms, gradebook.hasFeedback, this.queue.store.folder)
          : [];
        this.isBehind = changes !== this.#changes;
        this.notices = [...new Set([...this.notices, ...this.queue.store.takeNotices()])];
        [this.warnings, this.problem] = [[...this.notices, ...warnings], ""];
        this.version++;
      } catch (error) {
        this.problem = `Your decisions are saved, but the reports are behind. ${messageOf(error)}`;
      }
      this.#publishingMs = performance.now() - began;
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#publishing;
    clearTimeout(this.#timer);
  }
}
