/** What a run's exceptions and results mean to the grader. */

import { LIMIT_MESSAGES, MESSAGE_CHARS } from "../../limits.ts";
import type { Place } from "../../outline.ts";
import type { Stop } from "../../runner.ts";
import type { Problem } from "../bundle.ts";

/** An error of ours that the code may catch. If it does not, the run stops as the error says. */
export class Refusal extends Error {
  override name = "NotCapable";

  constructor(readonly stop: Stop & { message: string }) {
    super(stop.message);
  }
}

/** For code that needs what it is not given. */
export const unsupported = (message: string): Refusal =>
  new Refusal({ kind: "unsupported", message });

export const denied = (what: string): Refusal =>
  unsupported(`it uses ${what}, which the grader does not permit`);

export const syntaxError = (file: string, { line, message }: Problem): Refusal =>
  new Refusal({ kind: "crashed", message: `SyntaxError: ${message}`, place: { file, line } });

/** A value that can be passed around and taken apart, but throws when any part is called. */
export function unusable(refusal: () => Refusal): unknown {
  const refuse = (): never => {
    throw refusal();
  };
  const proxy: unknown = new Proxy(function () {}, {
    apply: refuse,
    construct: refuse,
    set: refuse,
    has: () => true,
    get: (_, key) => key === "then" ? undefined : proxy,
  });
  return proxy;
}

/** A prototype for a partial stand-in: what the real thing has, and it lacks, is denied by name. */
export function denying(owner: string, isReal: (key: string) => boolean = () => true): object {
  return new Proxy({}, {
    get(plain, key): unknown {
      if (typeof key === "symbol" || key in plain || key === "then") return Reflect.get(plain, key);
      return isReal(key) ? unusable(() => denied(`${owner}.${key}`)) : undefined;
    },
  });
}

const { inspect } = Deno;
export const show = (value: unknown): string =>
  inspect(value, { breakLength: Infinity, compact: true }).slice(0, MESSAGE_CHARS);

/** Why an uncaught exception stops a run. `locate` finds the student's line in a stack trace. */
export function stopFor(thrown: unknown, locate: (stack: string) => Place | undefined): Stop {
  try {
    if (thrown instanceof Refusal) return thrown.stop;
    const { name, message: text, stack } = Object(thrown);
    if (typeof stack !== "string") return { kind: "crashed", message: `a thrown ${show(thrown)}` };
    const place = locate(stack);
    const message = (text ? `${name}: ${text}` : `${name}`).slice(0, MESSAGE_CHARS);
    if (/^RangeError: (?:Array buffer allocation failed|Invalid string length)/.test(message)) {
      return { kind: "out-of-memory", message: LIMIT_MESSAGES.memory, place };
    }
    if (/^NotCapable|^EvalError: Code generation/.test(message)) {
      const need = message.replace(/^\w+: |, run again.*/g, "");
      return unsupported(`it needs what the grader does not permit (${need})`).stop;
    }
    const hint = message.endsWith("call stack size exceeded") ? ", probably endless recursion" : "";
    return { kind: "crashed", message: message + hint, place };
  } catch {
    return { kind: "crashed", message: "an exception that cannot be shown" };
  }
}
