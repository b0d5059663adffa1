/** A realm for a student's code: JavaScript's own globals, and ours for the active run. */

import vm from "node:vm";
import { cryptoOf } from "./builtins.ts";
import { alertOf, confirmOf, consoleOf, promptOf } from "./console.ts";
import { denied, unusable } from "./faults.ts";
import { EVENT_GLOBALS } from "./lifecycle.ts";
import { Run } from "./run.ts";
import { denoOf, processOf } from "./system.ts";
import { block, performanceOf, timersOf } from "./timers.ts";
import { LazyDecoderStream } from "./web_streams.ts";

export type Realm = typeof globalThis & vm.Context;

const words = (text: string): string[] => text.split(" ");

/** The host's own, which touch nothing outside the process. */
const SHARED = words(
  "TextEncoder TextDecoder TextEncoderStream ReadableStream WritableStream TransformStream " +
    "Response URL URLSearchParams AbortController AbortSignal Event EventTarget CustomEvent " +
    "DOMException Buffer structuredClone atob btoa",
);
const WITHHELD = words(
  "fetch WebSocket Worker BroadcastChannel localStorage sessionStorage caches",
);
const TIMERS = words(
  "setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate",
);

const ADOPTED = ["Error", "Uint8Array", "Array", "Map", "Set", "Promise"] as const;

type Makers = Record<string, (run: Run) => unknown>;

/** The globals that the grader must control, whichever host runs the code. */
export const CONTROLLED: Makers = {
  ...EVENT_GLOBALS,
  prompt: promptOf,
  confirm: confirmOf,
  alert: alertOf,
  close: (run) => () => run.halt({ kind: "exited", code: 0 }),
};
for (const name of WITHHELD) CONTROLLED[name] = () => unusable(() => denied(name));
for (const name of TIMERS) CONTROLLED[name] = (run) => run.once(timersOf)[name];

/** Each is made when a run first uses it, and a run that replaces one changes only its own. */
export const perRun = (makers: Makers): PropertyDescriptorMap =>
  Object.fromEntries(
    Object.entries(makers).map(([name, make]) => [name, {
      get: () => Run.active.once(make),
      set: (value: unknown) => Run.active.override(make, value),
      configurable: true,
    }]),
  );

const GLOBALS = perRun({
  ...CONTROLLED,
  ...Object.fromEntries(SHARED.map((name) => [name, () => Reflect.get(globalThis, name)])),
  console: consoleOf,
  Deno: denoOf,
  process: processOf,
  crypto: cryptoOf,
  performance: performanceOf,
  TextDecoderStream: () => LazyDecoderStream,
  navigator: () => ({ language: "en-US", userAgent: "Deno", hardwareConcurrency: 1 }),
});

const random = (): number => Run.active.random();
const dateNow = (): number => Run.active.clock.origin + Run.active.clock.read();

const SIMULATED_DATE: ProxyHandler<DateConstructor> = {
  construct: (Real, args, kind) => Reflect.construct(Real, args.length ? args : [dateNow()], kind),
  apply: (Real) => new Real(dateNow()).toString(),
};

/** Lets `instanceof` accept what the host hands in: its errors, its bytes and its clones. */
function adopt(theirs: object, ours: object): void {
  const isInstance = Function.prototype[Symbol.hasInstance];
  Object.defineProperty(theirs, Symbol.hasInstance, {
    value(this: object, value: unknown): boolean {
      return isInstance.call(this, value) || (this === theirs && isInstance.call(ours, value));
    },
  });
}

export function controlTimeAndChance(realm: typeof globalThis): void {
  realm.Math.random = random;
  realm.Date.now = dateNow;
  realm.Date = new Proxy(realm.Date, SIMULATED_DATE);
  realm.Atomics.wait = (_array: unknown, _index: number, _value: unknown, ms?: number) =>
    block(Run.active, ms);
}

export function createRealm(): Realm {
  // A plain global object: one that is "contextified" makes every use of `Math` 40 times slower.
  const realm = vm.createContext(vm.constants.DONT_CONTEXTIFY) as Realm;
  Object.defineProperties(realm, GLOBALS);
  Object.assign(realm, { self: realm, global: realm });
  controlTimeAndChance(realm);
  for (const name of ADOPTED) adopt(realm[name], globalThis[name]);
  return realm;
}
