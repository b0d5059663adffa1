/** The real `node:` modules, but for the terminal, the clock, chance and ways out. */

import { environmentIn } from "../../../environment.ts";
import * as quick from "../builtins.ts";
import { consoleOf } from "../console.ts";
import { denying } from "../faults.ts";
import { fsOf, ROOT } from "../files.ts";
import type { Run } from "../run.ts";
import { builtinModule } from "../seal.ts";
import { processWith } from "../system.ts";
import { performanceOf } from "../timers.ts";
import { layer, pick } from "./layer.ts";
import { promisedReadlineOf, readlineOf, stdinOf, stdoutOf } from "./terminal.ts";

/** Not `vm`, `worker_threads` or the like: a new realm would have Deno's storage on disk again. */
const REAL =
  /^(?:assert|async_hooks|buffer|constants|events|fs|path|punycode|querystring|stream|string_decoder|url|util|zlib)(?:\/\w+)?$/;

const real = { console, performance, process };

export const plainConsoleOf = (run: Run): object => layer(real.console, consoleOf(run));

export function plainProcessOf(run: Run): object {
  const ours = processWith(run, run.once(stdinOf), run.once(stdoutOf));
  for (const name of ["env", "cwd", "nextTick"]) Reflect.deleteProperty(ours, name);
  return layer(real.process, ours);
}

/** Marks and measures are the real ones, on the run's clock. */
export function plainPerformanceOf(run: Run): object {
  const { performance } = real;
  const { now, timeOrigin } = performanceOf(run) as Performance;
  performance.clearMarks();
  performance.clearMeasures();
  return layer(performance, {
    now,
    timeOrigin,
    mark: (name: string, options?: object) =>
      performance.mark(name, { startTime: now(), ...options }),
    measure: (name: string, start: string | object = {}, end: string | number = now()) =>
      performance.measure(
        name,
        typeof start === "string"
          ? { start, end }
          : { ...!("duration" in start) && { end }, ...start },
      ),
  });
}

export const seeded = (run: Run, crypto: object): object =>
  layer(crypto, pick(quick.cryptoOf(run), "getRandomValues randomUUID"));

function cryptoOf(run: Run): object {
  const crypto = builtinModule<{ webcrypto: object }>("node:crypto");
  const webcrypto = seeded(run, crypto.webcrypto);
  return layer(crypto, { ...quick.cryptoOf(run), webcrypto });
}

const STANDARD = new Set<unknown>([
  0,
  1,
  2,
  "/dev/stdin",
  "/dev/stdout",
  "/dev/stderr",
  "/dev/tty",
]);

/** The process's own standard streams are the grader's channel, so the quick host serves those. */
function plainFsOf(run: Run): object {
  type Functions = Record<string, (...args: unknown[]) => unknown>;
  const [fs, ours] = [
    builtinModule<Functions>("node:fs"),
    fsOf(run, stdinOf) as object as Functions,
  ];
  const routed = Object.keys(fs).filter((name) =>
    /^[a-z]/.test(name) && typeof fs[name] === "function"
  )
    .map((name) => [name, (...args: unknown[]) => {
      const file = (args[1] as { fd?: number } | undefined)?.fd ?? args[0];
      return (STANDARD.has(file) ? ours : fs)[name](...args);
    }]);
  return layer(fs, Object.fromEntries(routed));
}

/** The real one would tell of the teacher's account and machine, had it the permission. */
function osOf(): object {
  const { USER: username, HOME: homedir, SHELL: shell } = environmentIn(ROOT);
  return layer(builtinModule("node:os"), {
    homedir: () => homedir,
    hostname: () => "localhost",
    userInfo: () => ({ username, homedir, shell, uid: 1000, gid: 1000 }),
  });
}

const REPLACED = new Map<string, (run: Run) => object>([
  ["readline", readlineOf],
  ["readline/promises", promisedReadlineOf],
  ["process", plainProcessOf],
  ["console", plainConsoleOf],
  ["crypto", cryptoOf],
  ["fs", plainFsOf],
  ["os", osOf],
  ["perf_hooks", (run) => ({ performance: run.once(plainPerformanceOf) })],
  ["tty", () => ({ __proto__: denying("tty"), isatty: (fd: number) => fd <= 2 })],
  ["module", (run) => ({ createRequire: () => (name: string) => builtin(run, name) })],
]);

export function builtin(run: Run, specifier: string): object {
  const name = specifier.replace(/^node:/, "");
  const make = REPLACED.get(name);
  if (make) return run.once(make);
  return REAL.test(name) && builtinModule(`node:${name}`) || quick.builtin(run, name);
}
