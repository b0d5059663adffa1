/** Results -> the figures of accuracy, and their tables. */

import { type Heading, isWrong, keyOf, remarksOn } from "./remarks.ts";
import { isCase, isFaulty } from "./samples.ts";
import type { Result, Verdict } from "./trials.ts";

/** The largest share of verdicts that may change with the seed. */
const CHANGE_LIMIT = 0.01;

/** A verdict is one check of one sample. It is counted once, however many seeds get it wrong. */
export interface Figures {
  samples: number;
  /** Samples with no wrong verdict on any seed. */
  right: number;
  /** Failures that the label does not list, and the grader's own errors. */
  wrongFailures: number;
  /** Checks that the label lists, and that passed or went to review. */
  missed: number;
  falseStories: number;
  /** Of the behaviour checks on correct programs, over all seeds. Null with none. */
  reviewShare: number | null;
  /** The same on faulty programs. */
  faultyReviewShare: number | null;
  /** Of the verdicts that were given on several seeds. Null with none. */
  changedShare: number | null;
  /** Faulty samples, by their worst seed: some check failed, or went to review, or neither. */
  faults: { failed: number; review: number; passed: number };
}

const behaviour = ({ checks }: Result): Verdict[] =>
  checks.filter(({ kind }) => kind === "behaviour");
const bySample = (results: Result[]): Result[][] => [
  ...Map.groupBy(results, ({ sample }) => sample.name).values(),
];
const shareOf = <T>(all: T[], wanted: (item: T) => boolean): number | null =>
  all.length > 0 ? all.filter(wanted).length / all.length : null;

/** Each verdict that was given on several seeds, with the seeds that gave each status. */
function acrossSeeds(results: Result[]): { name: string; seeds: Map<string, number[]> }[] {
  const given = results.flatMap((result) =>
    behaviour(result).map(({ id, status }) => (
      { name: `${result.sample.name} ${id}`, status, seed: result.seed }
    ))
  );
  return [...Map.groupBy(given, ({ name }) => name)]
    .filter(([, group]) => group.length > 1)
    .map(([name, group]) => {
      const statuses = [...Map.groupBy(group, ({ status }) => status)];
      const seeds = new Map(statuses.map(([key, same]) => [key, same.map(({ seed }) => seed)]));
      return { name, seeds };
    });
}

/** A line for each verdict that changes with the seed. */
export function changesOf(results: Result[]): string[] {
  return acrossSeeds(results).filter(({ seeds }) => seeds.size > 1).map(({ name, seeds }) =>
    `- CHANGES ${name}: ${[...seeds].map(([status, on]) => `${status} on ${on}`).join("; ")}`
  );
}

function fateOf(seeds: Result[]): keyof Figures["faults"] {
  const always = (...statuses: string[]): boolean =>
    seeds.every(({ checks }) => checks.some(({ status }) => statuses.includes(status)));
  return always("failed") ? "failed" : always("failed", "review") ? "review" : "passed";
}

/** The figures for any set of results. */
export function figuresOf(results: Result[]): Figures {
  const wrong = results.flatMap(remarksOn).filter(isWrong);
  const count = (...headings: Heading[]): number =>
    new Set(wrong.filter(({ heading }) => headings.includes(heading)).map(keyOf)).size;
  const faulty = results.filter(({ sample }) => isFaulty(sample));
  const reviewShare = (some: Result[]): number | null =>
    shareOf(some.flatMap(behaviour), ({ status }) => status === "review");
  const faults = { failed: 0, review: 0, passed: 0 };
  for (const seeds of bySample(faulty)) faults[fateOf(seeds)]++;
  const samples = bySample(results).length;
  return {
    samples,
    right: samples - bySample(wrong.map(({ result }) => result)).length,
    wrongFailures: count("WRONG FAILURE", "ERROR"),
    missed: count("MISSED"),
    falseStories: count("FALSE STORY"),
    reviewShare: reviewShare(results.filter(({ sample }) => !isFaulty(sample))),
    faultyReviewShare: reviewShare(faulty),
    changedShare: shareOf(acrossSeeds(results), ({ seeds }) => seeds.size > 1),
    faults,
  };
}

/** Whether no verdict is wrong, and few enough change with the seed. */
export function meetsTargets(results: Result[]): boolean {
  const { samples, right, changedShare } = figuresOf(results);
  return right === samples && (changedShare ?? 0) <= CHANGE_LIMIT;
}

const percent = (share: number | null): string =>
  share === null ? "-" : `${(100 * share).toFixed(1)}%`;

const COLUMNS: Record<string, (figures: Figures) => string | number> = {
  "Samples": (figures) => figures.samples,
  "Right": (figures) => figures.right,
  "Wrong failures": (figures) => figures.wrongFailures,
  "Missed": (figures) => figures.missed,
  "False stories": (figures) => figures.falseStories,
  "Review, correct": (figures) => percent(figures.reviewShare),
  "Review, faulty": (figures) => percent(figures.faultyReviewShare),
  "Change with seed": (figures) => percent(figures.changedShare),
};

/** A Markdown table, with a row for each language and exercise, the cases, and totals. */
export function tableOf(results: Result[]): string {
  const row = (name: string, group: Result[]): string[] => {
    const figures = figuresOf(group);
    return [name, ...Object.values(COLUMNS).map((cell) => String(cell(figures)))];
  };
  const rows = [["Part", ...Object.keys(COLUMNS)]];
  const sorted = results.toSorted((a, b) => a.sample.name.localeCompare(b.sample.name));
  const parts = Map.groupBy(sorted, ({ sample }) => isCase(sample) ? "cases" : sample.language);
  for (const [part, group] of parts) {
    const exercises = Map.groupBy(group, ({ sample }) => `${part}/${sample.only}`);
    if (part !== "cases") rows.push(...[...exercises].map(([name, some]) => row(name, some)));
    rows.push(row(part, group));
  }
  if (parts.size > 1) rows.push(row("all", results));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  rows.splice(1, 0, widths.map((width) => "-".repeat(width)));
  return rows
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

/** What became of the correct and the faulty programs, each taken whole. */
export function summaryOf(results: Result[]): string {
  const correct = bySample(results.filter(({ sample }) => !isFaulty(sample)));
  const wronged = correct.filter((seeds) =>
    seeds.flatMap(remarksOn).some(({ heading }) => heading === "WRONG FAILURE")
  );
  const { failed, review, passed } = figuresOf(results).faults;
  return `Correct programs: ${correct.length}, of which ${wronged.length} failed a check.\n` +
    `Faulty programs: ${failed + review + passed}, of which ${failed} failed a check, ` +
    `${review} only went to review, and ${passed} passed.`;
}
