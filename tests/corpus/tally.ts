/** Results -> the figures of accuracy, as a table and as one line for each wrong verdict. */

import type { CheckResult } from "../../lib/grading/core/report.ts";
import { LANGUAGES } from "./corpus.ts";
import type { Result } from "./trials.ts";

/** The largest share of checks on correct programs that may be left for a person. */
const REVIEW_LIMIT = 0.05;

const isCorrect = ({ sample }: Result): boolean => sample.fault === null;
const isFailed = ({ status }: CheckResult): boolean => status === "failed";
const isReview = ({ status }: CheckResult): boolean => status === "review";
const isError = ({ status }: CheckResult): boolean => status === "error";
const isWrongOnCorrect = (check: CheckResult): boolean => isFailed(check) || isError(check);
const behaviour = ({ checks }: Result): CheckResult[] =>
  checks.filter(({ kind }) => kind === "behaviour");
const isMiss = (result: Result): boolean => !isCorrect(result) && !behaviour(result).some(isFailed);
const countSamples = (results: Result[]): number =>
  new Set(results.map(({ sample }) => sample.name)).size;

export interface Figures {
  programs: number;
  /** Correct programs with a failed check, or an error, on any seed. */
  wronglyFailed: number;
  faults: number;
  /** Faults that failed no behaviour check on some seed. */
  missed: number;
  /** Missed faults that went to review on every seed that missed them. */
  missedToReview: number;
  /** Of the checks on correct programs. */
  reviewShare: number;
  /** Checks failed where a fault was caught. Null when none was. */
  medianCost: number | null;
}

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : null;
}

/** The figures for any set of results. */
export function figuresOf(results: Result[]): Figures {
  const correct = results.filter(isCorrect);
  const faulty = results.filter((result) => !isCorrect(result));
  const misses = faulty.filter(isMiss);
  const unnoticed = misses.filter((result) => !behaviour(result).some(isReview));
  const caught = faulty.filter((result) => !isMiss(result));
  const checks = correct.flatMap((result) => result.checks);
  return {
    programs: countSamples(correct),
    wronglyFailed: countSamples(correct.filter((result) => result.checks.some(isWrongOnCorrect))),
    faults: countSamples(faulty),
    missed: countSamples(misses),
    missedToReview: countSamples(misses) - countSamples(unnoticed),
    reviewShare: checks.filter(isReview).length / Math.max(1, checks.length),
    medianCost: median(caught.map((result) => result.checks.filter(isFailed).length)),
  };
}

/** Whether each language has no wrong failure, no miss, and little enough left for review. */
export function meetsTargets(results: Result[]): boolean {
  return LANGUAGES
    .map((language) => figuresOf(results.filter(({ sample }) => sample.language === language)))
    .every(({ wronglyFailed, missed, reviewShare }) =>
      wronglyFailed === 0 && missed === 0 && reviewShare <= REVIEW_LIMIT
    );
}

const COLUMNS: Record<string, (figures: Figures) => string | number> = {
  "Programs": (figures) => figures.programs,
  "Wrongly failed": (figures) => figures.wronglyFailed,
  "Faults": (figures) => figures.faults,
  "Missed": (figures) => figures.missed,
  "Of those, to review": (figures) => figures.missedToReview,
  "Checks for review": (figures) =>
    figures.programs ? `${(100 * figures.reviewShare).toFixed(1)}%` : "-",
  "Median checks a fault costs": (figures) => figures.medianCost ?? "-",
};

/** A Markdown table: a row for each language and exercise, and totals. */
export function tableOf(results: Result[]): string {
  const row = (language: string, exercise: string, group: Result[]): string[] => {
    const figures = figuresOf(group);
    return [language, exercise, ...Object.values(COLUMNS).map((cell) => String(cell(figures)))];
  };
  const rows = [["Language", "Exercise", ...Object.keys(COLUMNS)]];
  const languages = Map.groupBy(results, ({ sample }) => sample.language);
  for (const [language, group] of languages) {
    const exercises = Map.groupBy(group, ({ sample }) => sample.exercise);
    for (const [exercise, part] of exercises) rows.push(row(language, exercise, part));
    rows.push(row(language, "all", group));
  }
  if (languages.size > 1) rows.push(row("both", "all", results));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  rows.splice(1, 0, widths.map((width) => "-".repeat(width)));
  return rows
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

/** Something to say of one result: a verdict, or with no check, that a fault was missed. */
export interface Remark {
  label: "WRONGLY FAILED" | "MISSED" | "REVIEW" | "ERROR" | "CAUGHT";
  result: Result;
  check: CheckResult | null;
}

/** Every miss, wrong failure, review, error and catch. A caught fault's reviews are left out. */
export function remarksOf(results: Result[]): Remark[] {
  return results.flatMap((result): Remark[] => {
    const each = (label: Remark["label"], wanted: (check: CheckResult) => boolean): Remark[] =>
      result.checks.filter(wanted).map((check) => ({ label, result, check }));
    if (isCorrect(result)) {
      return [...each("WRONGLY FAILED", isWrongOnCorrect), ...each("REVIEW", isReview)];
    }
    const errors = each("ERROR", isError);
    if (!isMiss(result)) return [...errors, ...each("CAUGHT", isFailed)];
    return [{ label: "MISSED", result, check: null }, ...errors];
  });
}

function dialogueOf({ transcript }: CheckResult): string[] {
  return transcript.flatMap(({ from, text }) =>
    text.replace(/\n$/, "").split("\n").map((line) =>
      `    ${from === "player" ? ">" : "|"} ${line}`
    )
  );
}

/** One line for the remarks that differ only in seed, with the first seed's message. */
export function linesOf(remarks: Remark[], withDialogue: boolean = false): string[] {
  const alike = Map.groupBy(
    remarks,
    ({ label, result, check }) => `${label} ${result.sample.name} ${check?.id}`,
  );
  return [...alike.values()].flatMap((group) => {
    const [{ label, result, check }] = group;
    const seeds = group.map((remark) => remark.result.seed).join(",");
    const shown = check ?? behaviour(result).find(isReview);
    const verdict = shown ? `${shown.id}: ${shown.message.replace(/\s*\n\s*/g, " ")}` : "";
    const story = check
      ? verdict
      : `${result.sample.fault}${shown ? ` To review: ${verdict}` : ""}`;
    const dialogue = shown && withDialogue && label !== "CAUGHT" ? dialogueOf(shown) : [];
    return [`- ${label} ${result.sample.name} (seeds ${seeds}) ${story}`, ...dialogue];
  });
}
