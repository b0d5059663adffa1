/** A person's decisions: which student and check each row means, and what it does to a report. */

import { messageOf } from "../core/errors.ts";
import { resolveId } from "../core/ids.ts";
import { type CheckResult, isPending, type Report, roundPoints, totals } from "../core/report.ts";
import { parseNumber, squash } from "../reports/sheet.ts";
import { shorten } from "../core/trim.ts";
import { adjusted, subjectsOf } from "./adjustments.ts";
import { type OverrideRow, OVERRIDES } from "./overrides_file.ts";
import { EVERYONE, type Member } from "./roster.ts";
import type { Manifest, Plan, Result } from "./store.ts";

/** The one check of a submission that could not be graded. It holds all the points. */
export const REFUSED = "handin/refused";

export interface Decision {
  /** Null for a comment alone. */
  score: number | null;
  comment: string;
  /** Of the work that was judged. Empty if its row does not say. */
  fingerprint?: string;
}

export interface Override extends Decision {
  /** Its row in the file. */
  number: number;
  /** Every row on the same student and subject. */
  numbers: number[];
  /** The id of a check, of an exercise or of an adjustment. */
  check: string;
  fingerprint: string;
}

export interface Overrides {
  /** By student's id, then by subject's. */
  byStudent: Map<string, Map<string, Override>>;
  /** One for each row that cannot be used. */
  warnings: string[];
  /** The student and subject of each row whose score cannot be used. */
  unusable: Set<string>;
}

export function isSame(a: Decision | null, b: Decision | null): boolean {
  return a?.score === b?.score && a?.comment === b?.comment;
}

/** A score as typed, out of `maxScore`: `1.5`, `1,5` or `1.5/2`. Throws if it is not one. */
export function parseScore(text: string, maxScore: number): number {
  const [points, outOf, ...more] = text.split("/").map(parseNumber);
  if (text === "") throw new Error("it has no score");
  if (Number.isNaN(points)) throw new Error(`the score "${shorten(text, 40)}" is not a number`);
  if (more.length > 0 || (outOf !== undefined && outOf !== maxScore)) {
    throw new Error(
      `the score "${shorten(text, 40)}" is not a number of points out of ${maxScore}`,
    );
  }
  if (points < 0 || roundPoints(points) > maxScore) {
    throw new Error(`the score ${text} is not from 0 to ${maxScore}`);
  }
  return roundPoints(points);
}

/** Finds a student by id, or failing that by any name that is theirs alone. */
export function studentFinder(members: Member[]): (name: string) => string[] {
  // A spreadsheet drops the zeros that lead a number.
  const loosely = (name: string): string => squash(name).replace(/^0+(?=\d+$)/, "");
  const ids = new Map(members.flatMap(({ id, identity }) => [[identity.id, id], [id, id]]));
  let names: Map<string, Member[]> | undefined;
  const byName = (): Map<string, Member[]> => {
    const found = new Map<string, Member[]>();
    for (const member of members) {
      const { identity: { id, name, account = "" }, pseudonym } = member;
      for (const key of new Set([id, name, account, pseudonym].map(loosely))) {
        if (key) found.set(key, [...found.get(key) ?? [], member]);
      }
    }
    return found;
  };
  return (name) =>
    ids.has(name)
      ? [ids.get(name)!]
      : (names ??= byName()).get(loosely(name))?.map(({ id }) => id) ?? [];
}

export function resolveOverrides(
  rows: OverrideRow[],
  manifest: Plan & Pick<Manifest, "anonymous">,
  members: Member[],
): Overrides {
  const { anonymous } = manifest;
  const overrides: Overrides = { byStudent: new Map(), warnings: [], unusable: new Set() };
  if (rows.length === 0) return overrides;
  const find = studentFinder(members);
  const known = new Map(subjectsOf(manifest).map((subject) => [subject.id, subject]));
  const unused = (number: number, why: string): void => {
    overrides.warnings.push(`Row ${number} of ${OVERRIDES} was not used: ${why}`);
  };
  for (const row of rows) {
    try {
      if (row.problem) throw new Error(row.problem);
      if (row.submission === EVERYONE.id) {
        if (!row.check.startsWith("«") || row.score !== "") {
          throw new Error(`${EVERYONE.id} is only for what a program's words mean`);
        }
        const facts = overrides.byStudent.get(EVERYONE.id) ?? new Map<string, Override>();
        const numbers = [...facts.get(row.check)?.numbers ?? [], row.number];
        facts.set(row.check, { ...row, numbers, score: null });
        overrides.byStudent.set(EVERYONE.id, facts);
        continue;
      }
      const [id, ...others] = find(row.submission);
      const who = anonymous ? "that name" : `"${shorten(row.submission, 100)}"`;
      if (id === undefined) throw new Error(`no submission goes by ${who}`);
      if (others.length > 0) throw new Error(`${who} could be ${[id, ...others].join(" or ")}`);
      const check = known.get(row.check) ??
        known.get(resolveId("graded check", shorten(row.check, 100), [...known.keys()]))!;
      const { number, comment, fingerprint } = row;
      overrides.unusable.add(`${id} ${check.id}`);
      const score = row.score === "" && comment !== "" ? null : parseScore(row.score, check.most);
      overrides.unusable.delete(`${id} ${check.id}`);
      const own = overrides.byStudent.get(id) ?? new Map<string, Override>();
      const earlier = own.get(check.id);
      const numbers = [...earlier?.numbers ?? [], number];
      let override = { number, numbers, check: check.id, score, comment, fingerprint };
      if (earlier && (earlier.score === null || score === null)) {
        // A comment alone takes nothing away from another row.
        const both = [earlier.comment, comment].filter(Boolean).join("\n");
        override = { ...score === null ? earlier : override, numbers, comment: both };
      } else if (earlier) {
        unused(earlier.number, `row ${number} decides ${check.id} for ${id} again.`);
      }
      own.set(check.id, override);
      overrides.byStudent.set(id, own);
    } catch (error) {
      unused(row.number, messageOf(error).replace(/^There/, "there").replace(/(?<!\?)$/, "."));
    }
  }
  const pseudonyms = new Set([...members, EVERYONE].map(({ id }) => id));
  const naming = anonymous ? rows.filter(({ submission }) => !pseudonyms.has(submission)) : [];
  if (naming.length > 0) {
    const numbers = shorten(naming.map(({ number }) => number).join(", "), 200);
    overrides.warnings.push(
      `${OVERRIDES} is not anonymous. These rows name a student: ${numbers}.`,
    );
  }
  return overrides;
}

type Decided = Pick<Override, "check" | "score" | "comment">;

const decision = ({ check, score, comment }: Decided): string => `${check} ${score} ${comment}`;

/** The points of a check or an exercise in a report. */
function worthOf({ check }: Decided, { checks }: Report): number | undefined {
  const covered = checks.filter(({ id, exercise }) => id === check || exercise === check);
  return covered.length > 0 ? totals(covered).maxScore : undefined;
}

type Pins = Pick<Result, "decidedOn" | "decidedOutOf">;

/** Remembers the work, and the points, with which each override was first seen. */
export function pinOverrides(own: Override[], earlier: Result): Pins {
  const pins: Pins = { decidedOn: {}, decidedOutOf: {} };
  for (const override of own) {
    const key = decision(override);
    if (override.fingerprint === "") {
      pins.decidedOn[key] = earlier.decidedOn[key] ?? earlier.report.fingerprint;
    }
    const outOf = earlier.decidedOutOf[key] ?? worthOf(override, earlier.report);
    // A score above the old points can only have been meant for new ones.
    if (outOf !== undefined && (override.score ?? 0) <= outOf) pins.decidedOutOf[key] = outOf;
  }
  return pins;
}

/** The result, knowing that a decision has just been made on its present points. */
export function withFreshDecision(result: Result, check: string, made: Decision): Result {
  const { [decision({ ...made, check })]: pin, ...decidedOutOf } = result.decidedOutOf;
  return pin === undefined ? result : { ...result, decidedOutOf };
}

/** What has changed since a person decided, if anything: the work, or what the check is worth. */
export function changeSince(override: Override, result: Result): string | null {
  const { report, decidedOn, decidedOutOf } = result;
  const isOnWork = worthOf(override, report) !== undefined ||
    /\/|^(?:all:)?total$/.test(override.check);
  if (override.score === null || !isOnWork) return null;
  const judged = override.fingerprint.toLowerCase() || decidedOn[decision(override)];
  if (judged !== undefined && !report.fingerprint.startsWith(judged)) {
    return "the submission has changed";
  }
  const [then, now] = [decidedOutOf[decision(override)], worthOf(override, report)];
  return then !== undefined && now !== undefined && then !== now
    ? `its points have changed from ${then} to ${now}`
    : null;
}

/** A check as a decision leaves it. */
function decided(check: CheckResult, { score, comment }: Decision): CheckResult {
  if (score !== null) return { ...check, score, override: { score, comment } };
  return { ...check, comment, ...isPending(check) && check.maxScore === 0 && { settled: true } };
}

/** The report as a person's decisions leave it, and what the teacher should know of them. */
export function applyOverrides(
  plan: Plan,
  result: Result,
  own: Override[],
): { report: Report; warnings: string[] } {
  const checks = new Map(
    result.report.checks.map(({ replay: _, fact: __, ...check }) => [check.id, check]),
  );
  const notes = [...result.report.notes];
  const warnings: string[] = [];
  const used = new Map<string, Decision>();
  const id = result.report.submission;
  for (const override of own) {
    const { number, check } = override;
    const about = plan.checks.find(({ id }) => id === check);
    const isPart = about || plan.exercises.some(({ id }) => id === check);
    if (isPart && checks.has(REFUSED) !== (check === REFUSED)) {
      const why = check === REFUSED
        ? `${id} has now been graded`
        : `${id} could not be graded, so only ${REFUSED} or total can give it a score`;
      warnings.push(`Row ${number} of ${OVERRIDES} was not used: ${why}.`);
      continue;
    }
    used.set(check, override);
    if (about) {
      const blank = { score: 0, message: "", transcript: [], findings: [], override: null };
      const before: CheckResult = checks.get(check) ?? { ...about, status: "review", ...blank };
      checks.set(check, decided(before, override));
    }
    const change = changeSince(override, result);
    if (change) {
      notes.push(`Since ${check} was decided by a person, ${change}.`);
      warnings.push(
        `Row ${number} of ${OVERRIDES} still applies, but since ${check} was decided for ${id}, ` +
          `${change}. ${about ? "labs review asks about it again" : "Look at it again"}.`,
      );
    }
  }
  // A check worth nothing that would wait for a person is not in the report until one comments.
  const ordered = plan.checks.flatMap(({ id }) => checks.get(id) ?? [])
    .filter((check) => check.maxScore > 0 || check.status !== "review" || !isPending(check));
  const report = { ...result.report, notes, ...totals(ordered), checks: ordered };
  return { report: adjusted(plan, report, used), warnings };
}
