/** What differs from the last run: the options, and the grades. */

import type { Report } from "../core/report.ts";
import { fingerprintOf } from "../intake/read.ts";
import { DEFAULT_SEED } from "../grade.ts";
import type { StudentRow } from "../reports/summary.ts";
import { digest } from "../spec/grader_identity.ts";
import type { ClassOptions } from "./grade_class.ts";
import type { Member } from "./roster.ts";
import type { LastRun, Store } from "./store.ts";

/** Each option that can change a result, if it was given. Files are known by their contents. */
export function optionsOf(options: ClassOptions): Record<string, string> {
  const { grading: { only, seed, rubric, support, unsandboxed } = {}, deadline } = options;
  const contents = (hash: string): string => `contents ${hash.slice(0, 8)}`;
  const all = {
    "--deadline": deadline?.time.toISOString().replace(/T(.*)\.000Z/, " $1 UTC"),
    "--late-penalty": options.latePenalty,
    "--rubric": rubric && contents(digest([rubric.points, rubric.gradeScale])),
    "--support": support && contents(fingerprintOf(support)),
    "--only": only?.toSorted().join(", "),
    "--seed": seed !== undefined && seed !== DEFAULT_SEED && `${seed}`,
    "--column": options.column,
    "--anonymous": options.anonymous && "on",
    "--unsandboxed": unsandboxed && "on",
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => value ? [[name, `${value}`]] : []),
  );
}

function gradeOf({ score, maxScore }: Pick<StudentRow, "score" | "maxScore">): string {
  return score === null ? "no score" : `${score}/${maxScore}`;
}

export function gradesOf(members: Member[], published: { row: StudentRow }[]): LastRun["grades"] {
  return Object.fromEntries(
    members.map(({ pseudonym }, at) => [pseudonym, gradeOf(published[at].row)]),
  );
}

/** The stored record, or for a folder that has none, the grades that its reports give. */
export function lastRunOf(store: Store, members: Member[]): LastRun {
  const stored = store.readLastRun();
  if (stored) return stored;
  const grades: LastRun["grades"] = {};
  for (const { id, pseudonym } of members) {
    try {
      const report: Report = JSON.parse(store.readText(`reports/${id}.json`));
      const isRefused = report.checks[0]?.id === "handin/refused" && report.pending > 0;
      grades[pseudonym] = gradeOf({ ...report, score: isRefused ? null : report.score });
    } catch {
      // The student is new.
    }
  }
  return { version: 1, grades };
}

/** A line for each option and each grade that is not as it was. */
export function differences(before: LastRun, now: LastRun, members: Member[]): string[] {
  const [old, given = {}] = [before.options, now.options];
  const options = Object.keys(old ? { ...old, ...given } : {})
    .filter((name) => old![name] !== given[name])
    .map((name) =>
      `  ${name}: was ${old![name] ?? "not given"}, now ${given[name] ?? "not given"}`
    );
  const grades = members.flatMap(({ id, pseudonym }) => {
    const [was, is] = [before.grades[pseudonym], now.grades[pseudonym]];
    return was === undefined || was === is ? [] : [`  ${id}: was ${was}, now ${is}`];
  });
  return [
    ...options.length > 0 ? ["Options that differ from the last run:", ...options] : [],
    ...grades.length > 0 ? [`Grades that changed: ${grades.length}.`, ...grades] : [],
  ];
}
