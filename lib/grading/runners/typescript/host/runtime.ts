/** What a host gives a student's code to run on: quick stand-ins, or Deno's own. */

import type { Realm } from "./realm.ts";
import type { Run } from "./run.ts";

export interface Runtime {
  /** Whether code that changes the built-ins spoils the whole process, and not only a realm. */
  readonly sharesRealm: boolean;
  /** A realm that has the globals. */
  openRealm(): Realm;
  /** Gets ready for a run of the code in a file. */
  enter(file: string): void;
  /** A `node:` module, by its name. */
  builtin(run: Run, name: string): object;
  /** Resolves once nothing is left to happen but timers and input. */
  drain(): Promise<void>;
}
