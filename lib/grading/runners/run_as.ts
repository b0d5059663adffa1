/** Runs students' code as another user, where the grader is root and bubblewrap may not work. */

import { UsageError } from "../core/errors.ts";
import { findOnPath } from "./java/jdk.ts";

export interface User {
  uid: number;
  gid: number;
}

/** Whom `LABS_RUN_AS=<uid>:<gid>` names, for a grader that runs as root. Null if it is not set. */
export function runAsUser(): User | null {
  const value = Deno.env.get("LABS_RUN_AS");
  if (!value) return null;
  const [, uid, gid] = /^([1-9]\d{0,8}):(\d{1,9})$/.exec(value) ?? [];
  if (!uid) {
    throw new UsageError(`LABS_RUN_AS must be <uid>:<gid>, and not root's. It is "${value}".`);
  }
  if (Deno.uid() !== 0) throw new UsageError("LABS_RUN_AS works only when labs runs as root.");
  return { uid: Number(uid), gid: Number(gid) };
}

/**
 * What goes before a command so that it runs as that user, if there is one. A command that
 * `setsOwnUid` starts as root, with that user's group, so that it can first load its own code.
 */
export function asUser({ setsOwnUid = false } = {}): string[] {
  const user = runAsUser();
  if (!user) return [];
  const setpriv = findOnPath("setpriv");
  if (!setpriv) throw new UsageError("LABS_RUN_AS needs setpriv: apt install util-linux.");
  return [
    setpriv,
    ...setsOwnUid ? [] : [`--reuid=${user.uid}`],
    `--regid=${user.gid}`,
    "--clear-groups",
    "--no-new-privs",
  ];
}
