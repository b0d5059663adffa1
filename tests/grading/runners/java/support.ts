/** Shorthand for the tests of the Java runner. */

import { assert } from "@std/assert";
import { closeJavaTools, openJavaRunner } from "../../../../lib/grading/runners/java/runner.ts";
import type { FileOutline } from "../../../../lib/grading/runners/outline.ts";
import type {
  Argument,
  FunctionRef,
  Runner,
  RunnerInput,
  Step,
} from "../../../../lib/grading/runners/runner.ts";
import { testWithJava } from "../../../support/needs.ts";

export const OPTIONS = { seed: 1, cpuMs: 2000 };

/** A class `name` whose `main` holds the statements, on line 2. Further members start on line 3. */
export function program(name: string, statements: string, members: string = ""): string {
  return `import java.util.*; import java.io.*; public class ${name} {
    public static void main(String[] args) throws Exception { ${statements} }
    ${members} }`;
}

export function textFile(path: string, text: string): RunnerInput["files"][number] {
  return { path, bytes: new TextEncoder().encode(text) };
}

/** A runner whose files and functions are named by plain strings. */
export class Opened implements AsyncDisposable {
  private constructor(readonly runner: Runner) {}

  static async of(files: Record<string, string>, rest: Partial<RunnerInput> = {}): Promise<Opened> {
    const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
    const input = { sources, files: [], support: [], unsandboxed: false, ...rest };
    return new Opened(await openJavaRunner(input));
  }

  /** A file for each entry, holding `program(name, statements)`. */
  static ofPrograms(mains: Record<string, string>, rest?: Partial<RunnerInput>): Promise<Opened> {
    const files = Object.entries(mains).map((
      [name, main],
    ) => [`${name}.java`, program(name, main)]);
    return Opened.of(Object.fromEntries(files), rest);
  }

  outline(path: string): FileOutline {
    return this.runner.outlines.find((outline) => outline.path === path)!;
  }

  ref(name: string): FunctionRef {
    for (const { path, functions } of this.runner.outlines) {
      const found = functions.find((candidate) => candidate.name === name);
      if (found) return { file: path, line: found.line, name, owner: found.owner };
    }
    throw new Error(`No function ${name} in ${JSON.stringify(this.runner.outlines[0].errors)}`);
  }

  start(file: string, options = OPTIONS): Promise<Step> {
    const { errors, missing } = this.outline(file);
    assert(errors.length + missing.length === 0, JSON.stringify([errors, missing]));
    return this.runner.start({ kind: "program", file }, options);
  }

  /** All that a program prints, given these answers. */
  async output(file: string, ...answers: string[]): Promise<string> {
    let { output } = await this.start(file);
    for (const line of answers) output += (await this.runner.answer(line, OPTIONS.cpuMs)).output;
    return output;
  }

  /** The value of one call, or its stop if it did not return. */
  async value(name: string, ...args: Argument[]): Promise<unknown> {
    const [{ stop }] = await this.runner.call(this.ref(name), [args], OPTIONS);
    return stop.kind === "returned" ? stop.value : stop;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.runner.close();
  }
}

/** Registers a test whose steps share one warm compiler. */
export function testJava(name: string, fn: (t: Deno.TestContext) => Promise<void>): void {
  testWithJava(name, (t) => fn(t).finally(closeJavaTools));
}

/** Does `work` with environment variables changed, and puts them back. */
export async function withEnv<T>(
  values: Record<string, string>,
  work: () => Promise<T>,
): Promise<T> {
  const before = Object.keys(values).map((name) => [name, Deno.env.get(name)] as const);
  for (const [name, value] of Object.entries(values)) Deno.env.set(name, value);
  try {
    return await work();
  } finally {
    for (const [name, value] of before) {
      if (value === undefined) Deno.env.delete(name);
      else Deno.env.set(name, value);
    }
  }
}

/** Does `work` in a new folder, and removes it. */
export async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await Deno.makeTempDir({ prefix: "labs test é " });
  try {
    return await work(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
