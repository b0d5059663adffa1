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
export const cpuUsage = process.cpuUsage.bind(process);
export const now = performance.now.bind(performance);

const STORAGE = ["localStorage", "sessionStorage", "Storage", "caches", "CacheStorage", "Cache"];

/**
 * The student's code is handed functions and objects of this realm. From those it must reach no
 * way to compile code here; and should it reach the global object, that holds nothing of use.
 * `folder` becomes the working folder that `node:path` resolves against.
 */
export function sealRealm(folder: string): void {
  const kinds = [function () {}, async function () {}, function* () {}, async function* () {}];
  for (const kind of kinds) {
    const { name } = kind.constructor;
    const refusal = (): never => {
      throw new EvalError("Code generation from strings is not allowed here");
    };
    Object.defineProperty(refusal, "name", { value: name });
    Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: refusal });
  }
  for (const name of [...STORAGE, "Worker", "eval"]) Reflect.deleteProperty(globalThis, name);
  for (const name of ["getBuiltinModule", "binding", "_linkedBinding", "dlopen"]) {
    Reflect.deleteProperty(process, name);
  }
  process.cwd = () => folder;
  const inert = Object.assign(Function.prototype.constructor, { prototype: Function.prototype });
  Object.defineProperty(globalThis, "Function", { value: inert });
  const { build, errors, inspect, noColor, pid, version } = Deno;
  const env = { get: (): undefined => undefined };
  // Deno's `node:` modules look these up as they run, `process.cpuUsage` among them.
  const cpuUsage = Reflect.get(Deno, "cpuUsage");
  const value = { build, cpuUsage, env, errors, inspect, noColor, pid, version };
  Object.defineProperty(globalThis, "Deno", { value });
}
