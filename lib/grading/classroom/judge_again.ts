/** Judges again the checks that waited for a fact, once a person has given it. */

import { messageOf } from "../core/errors.ts";
import { choiceIn, factId, type Told } from "../core/facts.ts";
import { type CheckResult, totals } from "../core/report.ts";
import { counted } from "../core/words.ts";
import type { GradeOptions } from "../grade.ts";
import { builtInFolders } from "../spec/find.ts";
import { readFolder } from "../spec/folder.ts";
import { Lane } from "./lane.ts";
import type { OutFiles } from "./out_files.ts";
import type { Member } from "./roster.ts";
import type { Manifest, Result, Round, Store } from "./store.ts";
import { remasked, storedWork } from "./stored_work.ts";

const replaced = (checks: CheckResult[], others: CheckResult[]): CheckResult[] =>
  checks.map((check) => others.find(({ id }) => id === check.id) ?? check);

const usedIn = (rounds: Round[]): Told => Object.assign({}, ...rounds.map(({ told }) => told));

function withChecks(result: Result, changed: CheckResult[], rounds: Round[]): Result {
  const checks = replaced(result.report.checks, changed);
  return { ...result, report: { ...result.report, ...totals(checks), checks }, rounds };
}

/** As it was before the first fact that has since been changed or withdrawn. */
function rewound(result: Result, told: Told): Result {
  const { rounds = [] } = result;
  const stale = rounds.findIndex((round) =>
    Object.keys(round.told).some((id) => round.told[id] !== told[id])
  );
  if (stale < 0) return result;
  const earliest = rounds.slice(stale).flatMap(({ before }) => before);
  return withChecks(result, earliest, rounds.slice(0, stale));
}

/** The checks whose fact has been given, and not yet used. */
function readyIn({ report, rounds = [] }: Result, told: Told): CheckResult[] {
  const used = usedIn(rounds);
  return report.checks.filter(({ fact }) => fact && choiceIn(fact, told) && !used[factId(fact)]);
}

/**
 * The result under what has been told: the same object, if that changes nothing. Only checks that
 * were left to a person can change. `problem` says why a fact could not be used.
 */
export async function judgeAgain(
  store: OutFiles,
  stored: Result,
  told: Told,
  lane: Lane,
): Promise<{ result: Result; problem?: string }> {
  let result = rewound(stored, told);
  async function grade(options: GradeOptions): Promise<CheckResult[]> {
    const work = storedWork(store, stored);
    const outcome = await lane.grade(work, { ...options, kinds: ["behaviour"] });
    if ("problem" in outcome) throw new Error(outcome.problem);
    return remasked(outcome.report.checks);
  }
  try {
    for (let ready; (ready = readyIn(result, told)).length > 0;) {
      const { rounds = [], report: { checks } } = result;
      const given = Object.fromEntries(
        ready.map(({ fact }) => [factId(fact!), told[factId(fact!)]]),
      );
      const only = [...new Set(ready.map(({ exercise }) => exercise!))];
      const waiting = checks.filter(({ status }) => status === "review");
      const again = await grade({ only, told: { ...usedIn(rounds), ...given } });
      let changed = again.filter(({ id }) => waiting.some((check) => check.id === id));
      // A failure is the student's only if the copy, told no more, does just as the hand-in did.
      if (changed.some(({ status }) => status === "failed" || status === "error")) {
        const control = await grade({ only, told: usedIn(rounds) });
        const isFaithful = changed.every(({ id }) =>
          control.some((check) => check.id === id && check.status === "review")
        );
        if (!isFaithful) changed = [];
      }
      const before = waiting.filter(({ id }) => changed.some((check) => check.id === id));
      result = withChecks(result, changed, [...rounds, { told: given, before }]);
    }
    return { result };
  } catch (error) {
    return { result, problem: messageOf(error) };
  }
}

/** Grades as the class was graded, but never without a sandbox: the folder may be another's. */
export function laneFor(store: Store, { assignment: { id }, grading }: Manifest): Lane {
  return new Lane(async () => {
    const { folder: path = builtInFolders().get(id), hash, seed, rubric } = grading!;
    const folder = await readFolder(path!, id).catch(() => null);
    if (!folder || folder.hash !== hash) throw new Error("The assignment has moved or changed.");
    return { folder, options: { seed, rubric, support: store.readSupport(), forMarking: true } };
  });
}

/** A warning for each reason why students could not be judged again. */
export function unusedFacts(problems: Map<Member, string>): string[] {
  return [...Map.groupBy(problems.keys(), (member) => problems.get(member))].map(([why, some]) =>
    `What you said that words mean is saved, but ${counted(some.length, "student")} could not be ` +
    `judged again with it. Run labs grade again. ${why}`
  );
}
