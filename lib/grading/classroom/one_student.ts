/** `labs grade --student`: one hand-in joins a class that has been graded. */

import { UsageError } from "../core/errors.ts";
import type { Identity } from "../intake/class.ts";
import { digest } from "../spec/grader_identity.ts";
import { studentFinder } from "./overrides.ts";
import { enrol, membersOf } from "./roster.ts";
import type { Manifest, Plan, Store } from "./store.ts";

/** The earlier class with the student in it. Refuses whatever would touch the other students. */
export function joinClass(
  store: Store,
  before: Manifest | null,
  now: Plan & { anonymous?: boolean },
  listed: Identity[],
  name: string,
): { id: string; identities: Identity[] } {
  const [members, hasKey] = before ? membersOf(store, before) : [[], false];
  const [id, ...others] = studentFinder(enrol(now.assignment.id, listed, false))(name);
  if (id === undefined) throw new UsageError(`No submission of the class goes by "${name}".`);
  if (others.length > 0) {
    throw new UsageError(`"${name}" could be ${[id, ...others].join(" or ")}.`);
  }
  const rest = members.filter(({ identity }) => identity.id !== id);
  if (!before || !hasKey || rest.some(({ id }) => !store.readResult(id)?.report)) {
    throw new UsageError(
      `--student needs a class in ${store.folder}. Grade the whole class first.`,
    );
  }
  const differing = [
    digest(before.checks) !== digest(now.checks) &&
    "the points (--only, --rubric or the assignment)",
    before.anonymous !== (now.anonymous ?? false) && "--anonymous",
    now.latePenalty !== undefined && now.latePenalty !== (before.latePenalty ?? 0) &&
    "--late-penalty",
  ].find(Boolean);
  if (differing) {
    throw new UsageError(
      `With --student, ${differing} must be as for the rest of the class. ` +
        "Give the same options as then, or grade the whole class.",
    );
  }
  return {
    id,
    identities: [...rest.map(({ identity }) => identity), listed.find((one) => one.id === id)!],
  };
}
