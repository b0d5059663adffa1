/**
 * What the host takes from Deno for itself, before it seals its realm. Permissions are the
 * sandbox. This closes what they leave open, the storage that any Deno process may write.
 */

interface Internals {
  Console: new (print: (text: string) => void) => Console;
}

const deno = Deno as typeof Deno & { internal: symbol } & Record<symbol, Internals>;

/** Deno's own console, so that every value and table is formatted as the student saw it. */
export const { Console } = deno[deno.internal];
export const builtinModule = process.getBuiltinModule.bind(process) as <T>(name: string) => T;
export const { memoryUsage } = Deno;
/** Of this thread only: those that compile and collect are not the student's doing. */
export const cpuUsage = process.threadCpuUsage.bind(process);
export const now = performance.now.bind(performance);

const STORAGE = ["localStorage", "sessionStorage", "Storage", "caches", "CacheStorage", "Cache"];

/**
 * The student's code is handed functions and objects of this realm. From those it must reach no
 * way to compile code here, or to start another realm.
 */
export function sealRealm(): void {
  const kinds = [function () {}, async function () {}, function* () {}, async function* () {}];
  for (const kind of kinds) {
    const { name } = kind.constructor;
    const refusal = function (): never {
      throw new EvalError("Code generation from strings is not allowed here");
    };
    Object.defineProperty(refusal, "name", { value: name });
    Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: refusal });
  }
  for (const name of [...STORAGE, "Worker", "eval"]) Reflect.deleteProperty(globalThis, name);
  for (const name of ["getBuiltinModule", "binding", "_linkedBinding", "dlopen", "abort"]) {
    Reflect.deleteProperty(process, name);
  }
  const inert = Object.assign(Function.prototype.constructor, { prototype: Function.prototype });
  Object.defineProperty(globalThis, "Function", { value: inert });
}

/**
 * Should code in another realm reach this global object, it holds nothing of use. `folder` becomes
 * the working folder that `node:path` resolves against.
 */
export function hideDeno(folder: string): void {
  process.cwd = () => folder;
  const { build, errors, inspect, noColor, pid, version } = Deno;
  const env = { get: (): undefined => undefined };
  // Deno's `node:` modules look these up as they run.
  const value = { build, env, errors, inspect, noColor, pid, version };
  Object.defineProperty(globalThis, "Deno", { value });
}
