/** A person's decisions: which student and check each row means, and what it does to a report. */

import { messageOf } from "../core/errors.ts";
import { resolveId } from "../core/ids.ts";
import { type CheckResult, type Report, roundPoints, totals } from "../core/report.ts";
import { parseNumber, squash } from "../reports/sheet.ts";
import { shorten } from "../core/trim.ts";
import { type OverrideRow, OVERRIDES } from "./overrides_file.ts";
import type { Member } from "./roster.ts";
import type { Manifest, Plan, Result } from "./store.ts";

/** The one check of a submission that could not be graded. It holds all the points. */
export const REFUSED = "handin/refused";

export interface Override {
  /** Its row in the file. */
  number: number;
  check: string;
  score: number;
  comment: string;
  /** Of the work that was judged. Empty if the row does not say. */
  fingerprint: string;
}

export interface Overrides {
  /** By student's id, then by check's. */
  byStudent: Map<string, Map<string, Override>>;
  /** One for each row that cannot be used. */
  warnings: string[];
}

/** A score as typed, out of `maxScore`: `1.5`, `1,5` or `1.5/2`. Throws if it is not one. */
export function parseScore(text: string, maxScore: number): number {
  const [points, outOf, ...more] = text.split("/").map(parseNumber);
  if (text === "") throw new Error("it has no score");
  if (Number.isNaN(points) || more.length > 0 || (outOf !== undefined && outOf !== maxScore)) {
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
function studentFinder(members: Member[]): (name: string) => string[] {
  // A spreadsheet drops the zeros that lead a number.
  const loosely = (name: string): string => squash(name).replace(/^0+(?=\d+$)/, "");
  const ids = new Map(members.flatMap(({ id, identity }) => [[identity.id, id], [id, id]]));
  const names = new Map<string, Set<string>>();
  for (const { id, identity, pseudonym } of members) {
    for (const name of [identity.id, identity.name, identity.account ?? "", pseudonym]) {
      const key = loosely(name);
      if (key) names.set(key, (names.get(key) ?? new Set()).add(id));
    }
  }
  return (name) => ids.has(name) ? [ids.get(name)!] : [...names.get(loosely(name)) ?? []];
}

export function resolveOverrides(
  rows: OverrideRow[],
  { checks, anonymous }: Pick<Manifest, "checks" | "anonymous">,
  members: Member[],
): Overrides {
  const overrides: Overrides = { byStudent: new Map(), warnings: [] };
  if (rows.length === 0) return overrides;
  const find = studentFinder(members);
  const known = new Map(checks.map((check) => [check.id, check]));
  const unused = (number: number, why: string): void => {
    overrides.warnings.push(`Row ${number} of ${OVERRIDES} was not used: ${why}`);
  };
  for (const row of rows) {
    try {
      if (row.problem) throw new Error(row.problem);
      const [id, ...others] = find(row.submission);
      const who = anonymous ? "that name" : `"${shorten(row.submission, 100)}"`;
      if (id === undefined) throw new Error(`no submission goes by ${who}`);
      if (others.length > 0) throw new Error(`${who} could be ${[id, ...others].join(" or ")}`);
      const check = known.get(row.check) ??
        known.get(resolveId("graded check", shorten(row.check, 100), [...known.keys()]))!;
      const score = parseScore(row.score, check.maxScore);
      const own = overrides.byStudent.get(id) ?? new Map<string, Override>();
      const earlier = own.get(check.id);
      if (earlier) unused(earlier.number, `row ${row.number} decides ${check.id} for ${id} again.`);
      const { number, comment, fingerprint } = row;
      own.set(check.id, { number, check: check.id, score, comment, fingerprint });
      overrides.byStudent.set(id, own);
    } catch (error) {
      unused(row.number, messageOf(error).replace(/^There/, "there").replace(/(?<!\?)$/, "."));
    }
  }
  const pseudonyms = new Set(members.map(({ id }) => id));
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

const worthOf = ({ check }: Decided, { checks }: Pick<Plan, "checks">): number | undefined =>
  checks.find(({ id }) => id === check)?.maxScore;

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
    if (outOf !== undefined && override.score <= outOf) pins.decidedOutOf[key] = outOf;
  }
  return pins;
}

/** The result, knowing that a decision has just been made on its present points. */
export function withFreshDecision(result: Result, decided: Decided): Result {
  const { [decision(decided)]: _, ...decidedOutOf } = result.decidedOutOf;
  return { ...result, decidedOutOf };
}

/** What has changed since a person decided, if anything: the work, or what the check is worth. */
export function changeSince(override: Override, result: Result): string | null {
  const { report, decidedOn, decidedOutOf } = result;
  const judged = override.fingerprint.toLowerCase() || decidedOn[decision(override)];
  if (judged !== undefined && !report.fingerprint.startsWith(judged)) {
    return "the submission has changed";
  }
  const [then, now] = [decidedOutOf[decision(override)], worthOf(override, report)];
  return then !== undefined && now !== undefined && then !== now
    ? `its points have changed from ${then} to ${now}`
    : null;
}

/** The report as a person's decisions leave it, and what the teacher should know of them. */
export function applyOverrides(
  plan: Plan,
  result: Result,
  own: Override[],
): { report: Report; warnings: string[] } {
  if (own.length === 0) return { report: result.report, warnings: [] };
  const checks = new Map(result.report.checks.map((check) => [check.id, check]));
  const notes = [...result.report.notes];
  const warnings: string[] = [];
  const id = result.report.submission;
  for (const override of own) {
    const { number, check, score, comment } = override;
    if (checks.has(REFUSED) !== (check === REFUSED)) {
      const why = check === REFUSED
        ? `${id} has now been graded`
        : `${id} could not be graded, so only ${REFUSED} can give it a score`;
      warnings.push(`Row ${number} of ${OVERRIDES} was not used: ${why}.`);
      continue;
    }
    // A check worth nothing that would wait for a person is not in the report until one comments.
    const decided: CheckResult = checks.get(check) ?? {
      ...plan.checks.find(({ id }) => id === check)!,
      status: "review",
      score,
      message: "",
      transcript: [],
      findings: [],
      override: null,
    };
    checks.set(check, { ...decided, score, override: { score, comment } });
    const change = changeSince(override, result);
    if (change) {
      notes.push(`Since ${check} was decided by a person, ${change}.`);
      warnings.push(
        `Row ${number} of ${OVERRIDES} still applies, but since ${check} was decided for ${id}, ` +
          `${change}. labs review asks about it again.`,
      );
    }
  }
  const ordered = plan.checks.flatMap(({ id }) => checks.get(id) ?? []);
  return { report: { ...result.report, notes, ...totals(ordered), checks: ordered }, warnings };
}
