/** Decisions on more than one check: an exercise's score, a bonus, a penalty, lateness, a total. */

import { idKey } from "../core/ids.ts";
import { type Adjustment, isPending, type Report, roundPoints, totals } from "../core/report.ts";
import { counted } from "../core/words.ts";
import type { Decision } from "./overrides.ts";
import type { Plan } from "./store.ts";

/** Something that the `check` column of `overrides.csv` may name. */
export interface Subject {
  id: string;
  kind: "check" | Adjustment["kind"];
  title: string;
  /** The highest score that a row may give it. */
  most: number;
}

const MOST_DAYS = 365;
/** The most that a bonus, a penalty or a total may be, in multiples of the maximum. */
const MOST_TIMES = 10;

/** Every subject, with the adjustments in the order in which they apply. */
export function subjectsOf({ checks, exercises, maxScore }: Plan): Subject[] {
  const most = Math.max(maxScore, 100) * MOST_TIMES;
  const whole = (kind: Subject["kind"], title: string, most: number): Subject => {
    const isTaken = exercises.some(({ id }) => idKey(id) === idKey(kind));
    return { id: isTaken ? `all:${kind}` : kind, kind, title, most };
  };
  const parts = (kind: Subject["kind"], some: Plan["exercises"]): Subject[] =>
    some.map(({ id, title, maxScore }) => ({ id, kind, title, most: maxScore }));
  return [
    ...parts("check", checks),
    ...parts("exercise", exercises),
    whole("bonus", "Bonus", most),
    whole("penalty", "Penalty", most),
    whole("late-days", "Days late", MOST_DAYS),
    whole("total", "Final score", most),
  ];
}

function latenessOf(days: number, percent: number): string {
  if (days === 0) return "Counted as on time";
  return `Late by ${counted(days, "day")}${percent > 0 ? `, at ${percent}% a day` : ""}`;
}

/** The report with its adjustments, given the decision on each subject that has one. */
export function adjusted(plan: Plan, report: Report, own: Map<string, Decision>): Report {
  const { latePenalty = 0 } = plan;
  let { checks, score, late, lateDays } = report;
  const adjustments: Adjustment[] = [];
  for (const { id, kind, title, most } of subjectsOf(plan)) {
    if (kind === "check") continue;
    const { score: given = null, comment = "" } = own.get(id) ?? {};
    const exercise = kind === "exercise" ? id : null;
    const add = (title: string, wanted: number): void => {
      const points = roundPoints(Math.max(wanted, -score)) || 0;
      adjustments.push({ kind, exercise, title, points, comment });
      score = roundPoints(score + points);
    };
    if (kind === "late-days") {
      const days = Math.ceil(given ?? lateDays ?? Number(late));
      if (given !== null) [late, lateDays] = [days > 0, days];
      const lost = days * latePenalty / 100 * report.maxScore;
      if (own.has(id) || lost > 0) add(latenessOf(days, latePenalty), -lost);
    } else if (given === null) {
      if (comment) add(exercise ? title : "Comment", 0);
    } else if (kind === "bonus" || kind === "penalty") {
      add(title, kind === "bonus" ? given : -given);
    } else {
      const covered = checks.filter((check) => !exercise || check.exercise === exercise);
      const outOf = exercise ? most : report.maxScore;
      add(
        `${title}: set to ${given} of ${outOf}`,
        given - (exercise ? totals(covered).score : score),
      );
      checks = checks.map((check) =>
        covered.includes(check) && isPending(check) ? { ...check, settled: true } : check
      );
    }
  }
  if (adjustments.length === 0) return report;
  return { ...report, late, lateDays, score, pending: totals(checks).pending, checks, adjustments };
}
