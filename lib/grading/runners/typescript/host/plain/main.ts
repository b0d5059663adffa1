/**
 * The host for a second opinion. The code runs in Deno's own realm, with the real globals and
 * `node:` modules, and may read a copy of its own files and a made-up environment. Only what the
 * grader must control is replaced: the terminal, the clock and chance.
 */

import { environmentIn } from "../../../environment.ts";
import { ROOT } from "../files.ts";
import type { Runtime } from "../runtime.ts";
import { sealRealm } from "../seal.ts";
import { startHost } from "../start.ts";
import { replaceGlobals } from "./globals.ts";
import { builtin } from "./modules.ts";

const { chdir, env } = Deno;
let onIdle: (() => void) | undefined;

// Deno sends this when it has nothing left to do, so no read of a file is under way.
addEventListener("beforeunload", (event) => {
  if (onIdle) event.preventDefault();
  onIdle?.();
  onIdle = undefined;
});

const plain: Runtime = {
  sharesRealm: true,
  openRealm: () => globalThis,
  enter(file) {
    chdir(`${ROOT}/${file.slice(0, file.lastIndexOf("/") + 1)}`);
    for (const name of Object.keys(env.toObject())) env.delete(name);
    for (const [name, value] of Object.entries(environmentIn(ROOT))) env.set(name, value);
  },
  builtin,
  drain: () => new Promise((resolve) => onIdle = resolve),
};

// It is not awaited: Deno would take an idle moment for a deadlock.
startHost(plain, () => {
  sealRealm();
  replaceGlobals();
});
