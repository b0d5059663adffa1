/** Gives Deno's own realm the active run's terminal, clock and chance. All else in it is real. */

import { CONTROLLED, controlTimeAndChance, perRun } from "../realm.ts";
import type { Run } from "../run.ts";
import { denoOf } from "../system.ts";
import { layer, pick } from "./layer.ts";
import { plainConsoleOf, plainPerformanceOf, plainProcessOf, seeded } from "./modules.ts";
import { denoStreams } from "./terminal.ts";

const { crypto } = globalThis;
/** Without the symbol that leads to its internals. */
const realDeno = Object.fromEntries(Object.entries(Deno).filter(([name]) => name !== "internal"));

function plainDenoOf(run: Run): object {
  const quick = denoOf(run) as Record<string, object>;
  const ours = pick(
    quick,
    "args exit exitCode mainModule pid consoleSize addSignalListener removeSignalListener " +
      "refTimer unrefTimer test bench",
  );
  return layer(realDeno, Object.assign(ours, denoStreams(run, quick)));
}

const HOST_EVENTS = /^(?:beforeunload|error|unhandledrejection)$/;
const toHost = dispatchEvent.bind(globalThis);

/** Deno sends its own events by way of this global, and the host must still get them. */
const dispatcherOf = (run: Run) => (event: Event): boolean =>
  (HOST_EVENTS.test(event.type) ? toHost : run.once(CONTROLLED.dispatchEvent) as typeof toHost)(
    event,
  );

export function replaceGlobals(): void {
  controlTimeAndChance(globalThis);
  Object.defineProperties(
    globalThis,
    perRun({
      ...CONTROLLED,
      dispatchEvent: dispatcherOf,
      console: plainConsoleOf,
      Deno: plainDenoOf,
      process: plainProcessOf,
      performance: plainPerformanceOf,
      crypto: (run) => seeded(run, crypto),
    }),
  );
}
