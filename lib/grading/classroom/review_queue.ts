/** What waits for a person in an out folder, and what becomes of each decision. */

import { UsageError } from "../core/errors.ts";
import { choiceIn, factId, type Told } from "../core/facts.ts";
import { resolveId } from "../core/ids.ts";
import { type Fact, isPending, type Report, roundPoints } from "../core/report.ts";
import { counted } from "../core/words.ts";
import { digest } from "../spec/grader_identity.ts";
import { classList } from "./class_list.ts";
import { type Change, Decisions, plain } from "./decisions.ts";
import { judgeAgain, laneFor, unusedFacts } from "./judge_again.ts";
import { gradesOf } from "./last_run.ts";
import {
  applyOverrides,
  changeSince,
  type Decision,
  isSame,
  withFreshDecision,
} from "./overrides.ts";
import {
  type ClassOutcome,
  earlierGradebook,
  GRADEBOOK,
  publishClass,
  type Published,
  publishStudent,
} from "./publish.ts";
import {
  askingForFacts,
  type Card,
  cardsOf,
  type Cause,
  causesOf,
  shares,
} from "./review_cards.ts";
import { EVERYONE, type Member, membersOf } from "./roster.ts";
import { type Manifest, type Result, Store } from "./store.ts";

/** A card as it stands: only the students and checks that a decision on it would now reach. */
export interface Question extends Card {
  maxScore: number;
  isOpen: boolean;
  /** An open question has one if the work or its points have changed since. */
  decision: Decision | null;
}

/** A score and a comment that were given, and to whom. */
export interface Remark extends Decision {
  members: Member[];
}

/** What is kept in memory of a student. */
interface Standing extends Pick<Report, "score" | "pending" | "late"> {
  /** The checks that are pending, or were decided before something changed. */
  waiting: Set<string>;
  /** The ids of the facts that they wait for. */
  facts: Set<string>;
}

/** The answer to a fact that is none of its choices. Its checks are then scored by a person. */
export const NONE_OF_THESE = "None of these, or it depends";

/** The row that gives a fact, or with no answer withdraws it. */
export function telling(fact: Fact, answer?: string): Change {
  return {
    member: EVERYONE,
    check: factId(fact),
    to: answer ? { score: null, comment: answer } : null,
  };
}

export class ReviewQueue implements Disposable {
  readonly store: Store;
  readonly manifest: Manifest;
  readonly members: Member[];
  readonly decisions: Decisions;
  /** Decided ones too, and written answers that are worth no points. */
  cards: Card[];
  readonly standings = new Map<Member, Standing>();
  #hasKey: boolean;
  /** Of the students whose files are up to date. */
  #published = new Map<Member, Published>();
  #causes = new Map<Member, Cause[]>();
  /** The facts that the results and cards were last brought into line with. */
  #used: Told | undefined;
  #judging = Promise.resolve();
  #unusedFacts = new Map<Member, string>();

  constructor(folder: string) {
    if (!Store.isAt(folder)) {
      throw new UsageError(`${folder} holds no results. Give the --out folder of labs grade.`);
    }
    this.store = new Store(folder);
    try {
      const manifest = this.store.readManifest();
      if (!manifest?.finished) throw this.#incomplete();
      this.manifest = manifest;
      [this.members, this.#hasKey] = membersOf(this.store, manifest);
      this.decisions = new Decisions(this.store, manifest, this.members);
      this.decisions.logNewRows();
      for (const member of this.members) this.#findCauses(member, this.result(member));
      this.cards = this.#cardsNow();
    } catch (error) {
      this[Symbol.dispose]();
      throw error;
    }
  }

  [Symbol.dispose](): void {
    this.store[Symbol.dispose]();
  }

  #incomplete(): UsageError {
    return new UsageError(
      `The grading in ${this.store.folder} is not complete. Run labs grade again.`,
    );
  }

  result({ id }: Member): Result {
    const result = this.store.readResult(id);
    if (!result) throw this.#incomplete();
    return result;
  }

  #assess(member: Member, result: Result): Standing {
    const own = this.decisions.of(member);
    const { score, pending, late, checks } = applyOverrides(this.manifest, result, own).report;
    const waiting = new Set([
      ...checks.filter((check) => isPending(check) && check.maxScore > 0).map(({ id }) => id),
      ...own.filter((one) => changeSince(one, result)).map(({ check }) => check),
    ]);
    const facts = new Set(
      result.report.checks.flatMap(({ id, fact }) => fact && waiting.has(id) ? factId(fact) : []),
    );
    this.standings.set(member, { score, pending, late, waiting, facts });
    this.#published.delete(member);
    return this.standings.get(member)!;
  }

  #findCauses(member: Member, result: Result): void {
    const { waiting } = this.#assess(member, result);
    const asked = result.report.checks.filter((one) => isPending(one) || waiting.has(one.id));
    this.#causes.set(member, causesOf(member, result, asked, this.decisions.told()));
  }

  #cardsNow(): Card[] {
    return cardsOf([...this.#causes.values()].flat(), this.manifest.checks);
  }

  /** Judges again whoever waited for a fact that has changed. The cards may then be others. */
  useFacts(): Promise<void> {
    const work = (): Promise<void> => this.#useFacts();
    return this.#judging = this.#judging.then(work, work);
  }

  async #useFacts(): Promise<void> {
    const [told, used] = [this.decisions.told(), this.#used];
    if (digest(told) === digest(used ?? null)) return;
    const isTouched = ({ fact }: Cause): boolean =>
      fact !== undefined && (!used || told[factId(fact)] !== used[factId(fact)]);
    const touched = this.members.filter((member) => this.#causes.get(member)!.some(isTouched));
    const left = touched.values();
    const work = async (): Promise<void> => {
      await using lane = laneFor(this.store, this.manifest);
      for (const member of left) {
        const stored = this.result(member);
        const { result, problem } = await judgeAgain(this.store, stored, told, lane);
        // The student may have been marked meanwhile.
        const now = { ...this.result(member), report: result.report, rounds: result.rounds };
        if (result !== stored) this.store.writeResult(member.id, now);
        this.#findCauses(member, now);
        if (problem) this.#unusedFacts.set(member, problem);
        else this.#unusedFacts.delete(member);
      }
    };
    await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, work));
    if (touched.length > 0) this.cards = this.#cardsNow();
    this.#used = told;
  }

  /** What a person has said of a fact, if anything. */
  answerTo(fact: Fact): string | undefined {
    return this.decisions.on(EVERYONE, factId(fact))?.comment;
  }

  /** What has come of the answer to a card's fact. */
  outcomeOf({ fact, members }: Card): string {
    const answer = this.answerTo(fact!);
    if (answer === undefined) return "Withdrawn.";
    if (!choiceIn(fact!, this.decisions.told())) return "These checks are left for you to score.";
    const problems = [...this.#unusedFacts].filter(([member]) => members.includes(member));
    if (problems.length > 0) return unusedFacts(new Map(problems))[0];
    const statuses = members.flatMap((member) => {
      const result = this.result(member);
      const asked = askingForFacts(result).filter((one) => factId(one.fact!) === factId(fact!));
      return result.report.checks.filter(({ id }) => asked.some((one) => one.id === id));
    }).map(({ status }) => status === "passed" || status === "failed" ? status : "still waiting");
    const counts = [...Map.groupBy(statuses, (status) => status)]
      .map(([status, some]) => `${counted(some.length, "check")} ${status}`);
    return `Judged ${counted(members.length, "student")} again: ${counts.join(", ")}.`;
  }

  /** Takes in what a spreadsheet has saved meanwhile, and says whether there was anything. */
  refresh(): boolean {
    if (!this.decisions.refresh()) return false;
    this.decisions.logNewRows();
    for (const member of this.members) this.#assess(member, this.result(member));
    return true;
  }

  /** A student's decisions on some checks, as one. */
  #decisionOn(member: Member, checks: Card["checks"]): Decision | null {
    const rows = checks.map(({ id }) => this.decisions.on(member, id));
    if (rows.every((row) => row === null)) return null;
    const score = roundPoints(rows.reduce((sum, row) => sum + (row?.score ?? NaN), 0));
    return {
      score: Number.isNaN(score) ? null : score,
      comment: rows.find((row) => row?.comment)?.comment ?? "",
    };
  }

  isOpen({ members, checks, fact }: Card): boolean {
    if (fact && this.answerTo(fact) !== undefined) return false;
    return members.some((member) => {
      const { waiting, facts } = this.standings.get(member)!;
      return fact ? facts.has(factId(fact)) : checks.some(({ id }) => waiting.has(id));
    });
  }

  /** Leaves out whoever has been given something else, so that the card never overwrites it. */
  question(card: Card): Question {
    const isOpen = this.isOpen(card);
    const checksOf = (member: Member): Card["checks"] =>
      card.checks.filter(({ id }) => !isOpen || this.standings.get(member)!.waiting.has(id));
    const alike = Map.groupBy(
      card.members.filter((member) => checksOf(member).length > 0),
      (member) => {
        const checks = checksOf(member);
        return JSON.stringify([checks.map(({ id }) => id), this.#decisionOn(member, checks)]);
      },
    );
    const members = [...alike.values()].reduce((a, b) => b.length > a.length ? b : a);
    const checks = checksOf(members[0]);
    const maxScore = roundPoints(checks.reduce((sum, { maxScore }) => sum + maxScore, 0));
    const decision = this.#decisionOn(members[0], checks);
    return { id: card.id, members, checks, maxScore, isOpen, decision };
  }

  /** The cards of some exercises, or of all. */
  cardsIn(only: string[]): Card[] {
    const ids = this.manifest.exercises.map(({ id }) => id);
    const wanted = only.map((name) => resolveId("graded exercise called", name, ids));
    return this.cards.filter(({ checks }) =>
      wanted.length === 0 || checks.some(({ exercise }) => wanted.includes(exercise ?? ""))
    );
  }

  /** The different comments made so far on a question's checks, oldest first. */
  remarks({ checks }: Card): Remark[] {
    const rowOf = (member: Member): number => this.decisions.on(member, checks[0].id)!.number;
    const commented = this.members.filter((one) => this.decisions.on(one, checks[0].id)?.comment);
    const remarks = new Map<string, Remark>();
    for (const member of commented.sort((a, b) => rowOf(a) - rowOf(b))) {
      const { score, comment } = this.#decisionOn(member, checks)!;
      const key = `${score} ${comment}`;
      if (!remarks.has(key)) remarks.set(key, { score, comment, members: [] });
      remarks.get(key)!.members.push(member);
    }
    return [...remarks.values()];
  }

  /** The rows that give each student a decision. Its comment is said once, on the first check. */
  changesFor({ members, checks }: Card, decision: Decision | null): Change[] {
    const parts = shares(decision?.score ?? 0, checks);
    return members.flatMap((member) =>
      checks.map(({ id: check }, at) => {
        const score = (decision?.score ?? null) === null ? null : parts[at];
        const comment = at === 0 ? decision?.comment ?? "" : "";
        return { member, check, to: score === null && !comment ? null : { score, comment } };
      })
    );
  }

  /** The rows that change a remark for everyone who got it. Work that changed is still asked. */
  revision(card: Card, from: Decision, to: Decision): Change[] {
    const members = this.remarks(card).find((remark) => isSame(remark, from))?.members ?? [];
    return this.changesFor({ ...card, members }, to).map((change) => {
      const { fingerprint } = this.decisions.on(change.member, change.check) ?? {};
      return { ...change, to: change.to && { ...change.to, fingerprint } };
    });
  }

  /** Saves at once, and gives the changes that would undo it. */
  save(changes: Change[]): Change[] {
    this.refresh();
    const undo = changes.map((one) => (
      { ...one, to: plain(this.decisions.on(one.member, one.check)) }
    ));
    const byMember = Map.groupBy(changes, ({ member }) => member);
    byMember.delete(EVERYONE);
    const results = new Map([...byMember.keys()].map((member) => [member, this.result(member)]));
    this.decisions.save(changes.map(({ member, check, to }) => {
      const fingerprint = to?.fingerprint ?? results.get(member)?.report.fingerprint;
      return { member, check, to: to && { ...to, fingerprint } };
    }));
    for (const [member, stored] of results) {
      const fresh = byMember.get(member)!.filter(({ to }) => to && to.fingerprint === undefined);
      const result = fresh.reduce(
        (old, { check, to }) => withFreshDecision(old, check, to!),
        stored,
      );
      if (result !== stored) this.store.writeResult(member.id, result);
      this.#assess(member, result);
    }
    return undo;
  }

  /** Brings the reports, pages and sheets into line with `overrides.csv`. */
  async publish(): Promise<ClassOutcome> {
    const { store, manifest, members, decisions } = this;
    this.refresh();
    await this.useFacts();
    const book = this.#hasKey ? earlierGradebook(store, manifest) : undefined;
    const masking = manifest.anonymous ? classList(members, book, manifest) : undefined;
    const published: Published[] = [];
    for (const member of members) {
      const standing = this.standings.get(member);
      const one = this.#published.get(member) ??
        await publishStudent(
          store,
          manifest,
          member,
          this.result(member),
          decisions.of(member),
          false,
          masking,
        );
      // The student may have been marked again meanwhile.
      if (standing === this.standings.get(member)) this.#published.set(member, one);
      published.push(one);
    }
    const warnings = [...decisions.warnings(), ...unusedFacts(this.#unusedFacts)];
    if (!this.#hasKey && store.has(GRADEBOOK)) {
      warnings.push(`Without key.csv, ${GRADEBOOK} could not be brought up to date.`);
    }
    const outcome = publishClass(store, manifest, published, warnings, book);
    const { options } = store.readLastRun() ?? {};
    store.writeLastRun({ version: 1, options, grades: gradesOf(members, published) });
    return outcome;
  }
}
