/** Compiles and outlines a Java submission, in a compiler that is kept warm. */

import type { FileOutline } from "../outline.ts";
import type { Source } from "../runner.ts";
import { besideModule } from "./cache.ts";
import type { Role } from "./jvm.ts";
import { WarmTool } from "./warm_tool.ts";

/** A file for a host, in base 64. */
export interface Packed {
  path: string;
  bytes: string;
}

export interface CompilerInput {
  sources: Source[];
  /** The course's sources. Only those that the submission uses are compiled. */
  support: Source[];
  /** Jars and class files. */
  libraries: Packed[];
}

export interface Compiled {
  outlines: FileOutline[];
  /** The classes, in a form that only the runner's host reads. */
  compiled: string;
}

/** A program that does what students' programs commonly do, for the hosts to be trained on. */
export function trainingInput(): CompilerInput {
  const text = Deno.readTextFileSync(besideModule("./Training.java"));
  return { sources: [{ path: "Training.java", text }], support: [], libraries: [] };
}

const COMPILER: Role = {
  mainClass: "cs1labs.compiler.CompilerHost",
  jars: [],
  training(): unknown[] {
    const sound = { ...trainingInput(), cpuMs: 60_000 };
    const faulty = ["class A { int a = Nowhere.b() + true; }", "class B { int b }"]
      .map((text) => ({ ...sound, sources: [{ path: "A.java", text }] }));
    return [sound, ...faulty];
  },
};

function refused({ path }: Source, limit: string): FileOutline {
  return {
    path,
    errors: [{ file: path, line: 1, message: `compiling the submission took too much ${limit}` }],
    missing: [],
    isProgram: false,
    uses: [],
    functions: [],
    topLevelCalls: [],
    types: [],
    names: [],
    comments: [],
    statements: [],
  };
}

/** The student's errors are in the outlines. It throws only for a missing tool or a fault of ours. */
export async function compile(input: CompilerInput, unsandboxed: boolean): Promise<Compiled> {
  const reply = await WarmTool.for(COMPILER, unsandboxed).ask<Compiled>(input);
  if ("failure" in reply) throw new Error(`The Java compiler failed: ${reply.failure}`);
  if (!("limit" in reply)) return reply;
  return {
    outlines: input.sources.map((source) => refused(source, reply.limit)),
    compiled: JSON.stringify({ builds: [], files: {} }),
  };
}
