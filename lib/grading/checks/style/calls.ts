/** Who calls whom, through any helpers and files. */

import { fail, type Pass } from "../check.ts";
import type { Context } from "../context.ts";
import { idKey } from "../../core/ids.ts";
import { runnerOf, withUsedFiles } from "../locate.ts";
import type { FileOutline, FunctionOutline } from "../../runners/outline.ts";
import type { Runner } from "../../runners/runner.ts";
import { programFile, requireParsed } from "./files.ts";

/** A function's body, or a file's top level. */
interface Body {
  file: FileOutline;
  line: number;
  calls: string[];
}

const isNamed = (found: FunctionOutline, name: string): boolean =>
  idKey(found.name) === idKey(name);

/** Whether a call of `name` runs this function. Naming a class runs its constructor. */
const answersTo = (found: FunctionOutline, name: string): boolean =>
  found.name === name || (found.owner === name && ["constructor", "<init>"].includes(found.name));

/** The functions that can run once these bodies do. A file's own function hides a namesake. */
function reachable(runner: Runner, bodies: Body[]): FunctionOutline[] {
  const reached = new Set<FunctionOutline>();
  for (const { file, calls } of bodies) {
    const visible = withUsedFiles(runner, file);
    for (const name of new Set(calls)) {
      const matches = visible.flatMap((file) =>
        file.functions.filter((found) => answersTo(found, name)).map((found) => ({ file, found }))
      );
      const fresh = matches.filter(({ found }) => !reached.has(found));
      const own = fresh.filter((match) => match.file === file);
      for (const { file, found } of own.length > 0 ? own : fresh) {
        reached.add(found);
        bodies.push({ file, line: found.line, calls: found.calls });
      }
    }
  }
  return [...reached];
}

function bodiesNamed(files: FileOutline[], name: string): Body[] {
  return files.flatMap((file) =>
    file.functions.filter((found) => isNamed(found, name)).map((found) => ({ ...found, file }))
  );
}

/** Fails unless `caller`, or the program when that is null, leads to every one of `callees`. */
export function judgeCalls(context: Context, caller: string | null, callees: string[]): Pass {
  const runner = runnerOf(context);
  const program = programFile(context);
  const files = withUsedFiles(runner, program);
  const starts = caller === null
    ? [
      ...bodiesNamed([program], "main"),
      ...files.map((file) => ({ file, line: 1, calls: file.topLevelCalls })),
    ]
    : bodiesNamed(files, caller);
  const reached = reachable(runner, [...starts]);
  const unused = callees.filter((callee) => !reached.some((found) => isNamed(found, callee)));
  if (unused.length === 0) return;
  files.forEach(requireParsed);
  if (starts.length === 0) fail(`No function called ${caller} was found in ${program.path}.`);
  const [{ file, line }] = starts;
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(unused);
  const message = `${caller ?? "The program"} never calls ${list}.`;
  const absent = unused.some((callee) => bodiesNamed(files, callee).length === 0);
  const advice = `${absent ? "write and " : ""}use ${unused.length === 1 ? "it" : "them"}`;
  fail(`${message} The handout asks you to ${advice} for that part of the work.`, {
    findings: [{
      file: file.path,
      line,
      severity: "error",
      message: `Call ${unused.join(", ")} from here.`,
    }],
  });
}
