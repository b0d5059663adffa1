/** The quick host for a student's TypeScript. It has no permission, and serves stand-ins. */

import { setImmediate } from "node:timers";
import { builtin } from "./builtins.ts";
import { ROOT } from "./files.ts";
import { createRealm } from "./realm.ts";
import type { Runtime } from "./runtime.ts";
import { hideDeno, sealRealm } from "./seal.ts";
import { startHost } from "./start.ts";

const standIns: Runtime = {
  sharesRealm: false,
  openRealm: createRealm,
  enter() {},
  builtin,
  drain: () => new Promise((resolve) => setImmediate(resolve)),
};

await startHost(standIns, () => {
  sealRealm();
  hideDeno(ROOT);
});
