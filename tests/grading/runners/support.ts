/** Runners for submissions that a test spells out. */

import { openRunner } from "../../../lib/grading/runners/mod.ts";
import type { FunctionRef, Runner, Step, Target } from "../../../lib/grading/runners/runner.ts";

export type Files = Record<string, string>;

export const OPTIONS = { seed: 1, cpuMs: 5000 };

const encode = (files: Files): { path: string; bytes: Uint8Array }[] =>
  Object.entries(files).map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }));

export function open(files: Files, support: Files = {}): ReturnType<typeof openRunner> {
  const submission = { id: "test", files: encode(files), notes: [], late: false, fingerprint: "" };
  return openRunner(submission, { support: encode(support), unsandboxed: false });
}

/** Gives a runner to `use`, and closes it. */
export async function withRunner(
  files: Files,
  use: (runner: Runner) => Promise<void> | void,
  support: Files = {},
): Promise<void> {
  const runner = (await open(files, support)).runner!;
  try {
    await use(runner);
  } finally {
    await runner.close();
  }
}

/** Sources by their descriptions, as files. */
export const asFiles = (sources: Files): Files =>
  Object.fromEntries(Object.entries(sources).map(([name, text]) => [`${name}.ts`, text]));

export const program = (file: string): Target => ({ kind: "program", file });

/** The steps of one run of a program. */
export async function play(runner: Runner, file: string, answers: string[] = []): Promise<Step[]> {
  return (await runner.replay(program(file), [{ seed: 1, answers }], OPTIONS.cpuMs))[0];
}

/** The function of a name, in the given file or the first that has one. */
export function refTo(runner: Runner, name: string, file?: string): FunctionRef {
  for (const { path, functions } of runner.outlines) {
    const found = functions.find((one) => one.name === name && (file ?? path) === path);
    if (found) return { file: path, line: found.line, name, owner: found.owner };
  }
  throw new Error(`The outline has no ${name} in ${file ?? "any file"}.`);
}

export const waiting = (output: string): Step => ({ output, stop: { kind: "waiting" } });
export const exited = (output: string, code = 0): Step => ({
  output,
  stop: { kind: "exited", code },
});
export const returned = (value: number | string | boolean | null, output = ""): Step => ({
  output,
  stop: { kind: "returned", value },
});
