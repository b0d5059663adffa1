/** On an older Deno the runners misbehave, and correct work would fail. */

import { UsageError } from "./errors.ts";

const OLDEST = "2.9";

/** Throws a `UsageError` that says how to upgrade. */
export function requireDeno(version: string = Deno.version.deno): void {
  const [[major, minor], [oldMajor, oldMinor]] = [version, OLDEST]
    .map((text) => text.split(".").map(Number));
  if (major > oldMajor || (major === oldMajor && minor >= oldMinor)) return;
  throw new UsageError(
    `labs needs Deno ${OLDEST} or later, and this is Deno ${version}. Run deno upgrade, or ` +
      "install labs with npm, which brings its own Deno.",
  );
}
