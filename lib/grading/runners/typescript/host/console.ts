/** `console`, and the dialogs `prompt`, `confirm` and `alert`. */

import type { Run } from "./run.ts";
import { Console } from "./seal.ts";

const PLAIN = ["log", "info", "warn", "error", "debug"] as const;
const OTHERS = (
  "table clear dir dirxml group groupCollapsed groupEnd assert count countReset " +
  "time timeLog timeEnd trace"
).split(" ");

type Methods = Record<string, (...values: unknown[]) => void>;

/** Whether values print as they are, with a space between. */
function arePlain(values: unknown[]): boolean {
  if (values.length > 1 && typeof values[0] === "string" && values[0].includes("%")) return false;
  return values.every((value) =>
    typeof value === "string" || typeof value === "boolean" ||
    (typeof value === "number" && !Object.is(value, -0))
  );
}

export function consoleOf(run: Run): Methods {
  let real: Methods | undefined;
  let mayIndent = false;
  const format = (method: string, values: unknown[]): void => {
    real ??= new Console((text) => run.print(text)) as unknown as Methods;
    mayIndent ||= method.startsWith("group");
    real[method](...values);
  };
  const log = (...values: unknown[]): void =>
    !mayIndent && arePlain(values) ? run.print(`${values.join(" ")}\n`) : format("log", values);
  const methods: Methods = {};
  for (const method of PLAIN) methods[method] = log;
  for (const method of OTHERS) methods[method] = (...values) => format(method, values);
  return methods;
}

export const promptOf = (run: Run) => (message: unknown = "Prompt", fallback?: unknown): string => {
  if (message !== "") run.print(`${message} `);
  // At a terminal the default stands ready on the line, so Enter alone accepts it.
  return run.keyboard.line() || String(fallback ?? "");
};

export const confirmOf = (run: Run) => (message: unknown = "Confirm"): boolean => {
  run.print(`${message} [y/N] `);
  return run.keyboard.line().toLowerCase() === "y";
};

/** It does not wait for Enter: a pause asks nothing that a check could answer. */
export const alertOf = (run: Run) => (message: unknown = "Alert"): void =>
  run.print(`${message}\n`);
