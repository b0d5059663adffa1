/** The events of a program's life, which Deno sends to the global object: `load`, `unload`. */

import type { Run } from "./run.ts";

/** A run that never listened has none. */
const targets = new WeakMap<Run, EventTarget>();

function targetOf(run: Run): EventTarget {
  if (!targets.has(run)) targets.set(run, new EventTarget());
  return targets.get(run)!;
}

const HANDLERS = { load: () => null, beforeunload: () => null, unload: () => null };

/** The globals that serve them, by name. */
export const EVENT_GLOBALS: Record<string, (run: Run) => unknown> = {};
for (const [type, make] of Object.entries(HANDLERS)) EVENT_GLOBALS[`on${type}`] = make;
for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"] as const) {
  EVENT_GLOBALS[name] = (run) => (targetOf(run)[name] as () => unknown).bind(targetOf(run));
}

export function announce(run: Run, type: keyof typeof HANDLERS): void {
  const [target, handler] = [targets.get(run), run.once<unknown>(HANDLERS[type])];
  if (!target && !handler) return;
  const event = new Event(type, { cancelable: true });
  target?.dispatchEvent(event);
  if (typeof handler === "function") handler(event);
}
