/** The `node:` modules: harmless ones as they are, and the others as stand-ins. */

import { Buffer } from "node:buffer";
import { consoleOf } from "./console.ts";
import { denying } from "./faults.ts";
import { fsOf } from "./files.ts";
import { readlineOf } from "./readline.ts";
import type { Run } from "./run.ts";
import { builtinModule } from "./seal.ts";
import { processOf } from "./system.ts";
import { performanceOf, promisedTimersOf, timersOf } from "./timers.ts";

const HARMLESS =
  /^(?:assert(?:\/strict)?|buffer|events|path\/posix|stream(?:\/consumers|\/promises)?|string_decoder|util(?:\/types)?)$/;

/** The global `crypto` and `node:crypto` in one. All that it draws follows the seed. */
export function cryptoOf({ random }: Run): object {
  function getRandomValues<T extends ArrayBufferView>(array: T): T {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = random() * 256;
    return array;
  }
  function randomInt(first: number, second?: number): number {
    const [min, max] = second === undefined ? [0, first] : [first, second];
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max)) {
      throw new TypeError(`randomInt takes safe integers, not ${min} and ${max}`);
    }
    if (max <= min) throw new RangeError(`randomInt's max (${max}) must exceed its min (${min})`);
    return min + Math.floor(random() * (max - min));
  }
  const crypto = {
    __proto__: denying("crypto"),
    getRandomValues,
    randomInt,
    randomFillSync: getRandomValues,
    randomBytes: (count: number) => getRandomValues(Buffer.alloc(count)),
    randomUUID: () =>
      "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => randomInt(16).toString(16)),
  };
  return Object.assign(crypto, { webcrypto: crypto });
}

/** `node:url` as it is on Linux. The submission's paths use `/`, even where the grader's do not. */
function urlOf(): object {
  const url = builtinModule<typeof import("node:url")>("node:url");
  if (platform !== "win32") return url;
  return {
    ...url,
    fileURLToPath: (file: string | URL) => decodeURIComponent(new URL(file).pathname),
    pathToFileURL: (path: string) => url.pathToFileURL(path, { windows: false }),
  };
}

const { platform } = process;
const DENYING_OS = denying("os");

const STAND_INS = new Map<string, (run: Run) => object>([
  ["path", () => builtinModule("node:path/posix")],
  ["url", urlOf],
  ["readline", readlineOf],
  ["readline/promises", readlineOf],
  ["process", processOf],
  ["console", consoleOf],
  ["crypto", cryptoOf],
  ["fs", fsOf],
  ["fs/promises", (run) => run.once(fsOf).promises],
  ["timers", timersOf],
  ["timers/promises", promisedTimersOf],
  ["perf_hooks", (run) => ({ performance: run.once(performanceOf) })],
  ["os", () => ({ __proto__: DENYING_OS, EOL: "\n", platform: () => platform })],
  ["tty", () => ({ isatty: () => false })],
  ["module", (run) => ({ createRequire: () => (name: string) => builtin(run, name) })],
  ["test", () => Object.assign(() => {}, { test() {}, describe() {}, it() {} })],
]);

/** A module by its name. Any use of one that is not served is denied. */
export function builtin(run: Run, specifier: string): object {
  const name = specifier.replace(/^node:/, "");
  if (HARMLESS.test(name)) return builtinModule(`node:${name}`);
  const make = STAND_INS.get(name);
  return make ? run.once(make) : denying(name);
}
