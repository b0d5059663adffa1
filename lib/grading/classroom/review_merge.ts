/** Brings in the decisions that another marker made in a copy of the folder. */

import { UsageError } from "../core/errors.ts";
import { DecisionLog } from "./decision_log.ts";
import { type Change, Decisions, describe } from "./decisions.ts";
import { OutFiles } from "./out_files.ts";
import { isSame } from "./overrides.ts";
import { OVERRIDES } from "./overrides_file.ts";
import type { ReviewQueue } from "./review_queue.ts";
import { EVERYONE } from "./roster.ts";

export interface Merge {
  taken: number;
  /** Where both decided, differently. This folder's decision stays. */
  conflicts: string[];
  /** The copy's rows that cannot be used. */
  warnings: string[];
}

function stateOf(copy: OutFiles, name: string) {
  try {
    return JSON.parse(copy.readText(`.labs/${name}.json`));
  } catch {
    return null;
  }
}

/** The copy is only read. What both logs begin with is what was decided when it was taken. */
export function mergeCopy(queue: ReviewQueue, folder: string): Merge {
  const { manifest, members, decisions: ours } = queue;
  const copy = new OutFiles(folder);
  if (!copy.has(OVERRIDES)) throw new UsageError(`${folder} has no ${OVERRIDES} to merge.`);
  const { assignment = manifest.assignment, checks = manifest.checks } = stateOf(copy, "class") ??
    {};
  if (assignment.id !== manifest.assignment.id) {
    throw new UsageError(`${folder} holds the results of ${assignment.id}.`);
  }
  const theirs = new Decisions(copy, manifest, members);
  const [mine, others] = [ours.log.entries, theirs.log.entries];
  const fork = mine.findIndex((entry, at) => JSON.stringify(entry) !== JSON.stringify(others[at]));
  const base = new DecisionLog(fork < 0 ? mine : mine.slice(0, fork));
  const worth = (some: typeof manifest.checks, check: string): number | undefined =>
    some.find(({ id }) => id === check)?.maxScore;
  const changes: Change[] = [];
  const conflicts: string[] = [];
  for (const member of [...members, EVERYONE]) {
    const named = [...ours.of(member), ...theirs.of(member)].map(({ check }) => check);
    for (const check of new Set(named)) {
      const [here, there] = [ours.on(member, check), theirs.on(member, check)];
      const before = base.decisionOn(member.pseudonym, check);
      if (isSame(here, there) || isSame(there, before)) continue;
      // A row that has only gone missing from the copy was not withdrawn.
      if (!there && theirs.log.decisionOn(member.pseudonym, check)) continue;
      const outOf = worth(checks, check);
      const isRescaled = outOf !== worth(manifest.checks, check);
      if (isSame(here, before) && !isRescaled) {
        const judged = there?.fingerprint ||
          stateOf(copy, `graded/${member.id}`)?.report.fingerprint;
        changes.push({ member, check, to: there && { ...there, fingerprint: judged } });
      } else {
        conflicts.push(
          `${member.id} ${check}: ${describe(here)} here, ${describe(there)} in the copy` +
            (isRescaled ? `, where it is out of ${outOf}` : ""),
        );
      }
    }
  }
  queue.save(changes);
  return { taken: changes.length, conflicts, warnings: theirs.unusedRows() };
}
