/** Plants faults in a solution, one at a time, and sees which of them the checks catch. */

import type { Exercise } from "../checks/check.ts";
import { createContext } from "../checks/context.ts";
import { judge } from "../checks/run_checks.ts";
import { nameKey } from "../intake/names.ts";
import { openReading, type Reading, readingsOf } from "../runners/mod.ts";
import type { Runner, Source } from "../runners/runner.ts";
import type { Assignment } from "./assignment.ts";
import { spread } from "./edges.ts";
import type { ExerciseSpec } from "./exercises.ts";
import { supportOf } from "./folder.ts";
import { faultsIn, planted, type PlantedFault } from "./planted_faults.ts";
import { hasOracle, solutionOf, type SolutionOptions } from "./solution.ts";
import { functionFor, reachedFrom } from "./solution_functions.ts";

/** What the checks of one exercise made of a fault. */
export interface FaultTrial extends PlantedFault {
  exercise: string;
  result: "caught" | "review" | "missed";
}

/** How much is tried of one assignment. Trying a program costs more than trying a function. */
const [EFFORT, PROGRAM_EFFORT, LEAST_FAULTS] = [96, 3, 4];

/** The copies of the solution that are compiled together. */
const BATCH = 32;

/** The processor time for a step. Many faults are endless loops, and each is waited for. */
const STEP_MS = 60;

/** The faults in the code that an exercise runs. */
function faultsFor(spec: ExerciseSpec, solution: Runner): PlantedFault[] {
  const { outlines, sources } = solution;
  if (spec.function) {
    const reached = reachedFrom(solution, [functionFor(spec.function, solution).outline]);
    const all = reached.flatMap(({ file, outline }) =>
      faultsIn(sources[file], outline.line, outline.endLine)
    );
    return [...new Map(all.map((fault) => [JSON.stringify(fault), fault])).values()];
  }
  const own = outlines.findIndex(({ path }) => nameKey(path) === nameKey(`${spec.file}.x`));
  const started = outlines[own].functions
    .filter(({ name }) => name === "main" || outlines[own].topLevelCalls.includes(name));
  const reached = reachedFrom(solution, started);
  const holds = ({ line, endLine }: { line: number; endLine: number }, at: number): boolean =>
    line <= at && at <= endLine;
  return sources.flatMap((source, file) =>
    faultsIn(source).filter(({ line }) =>
      reached.some((one) => one.file === file && holds(one.outline, line)) ||
      file === own && !outlines[own].functions.some((outline) => holds(outline, line))
    )
  );
}

/** One copy of the solution among many that a runner holds, as a runner of its own. */
function copyIn(runner: Runner, folder: string): Runner {
  const isInside = ({ path }: { path: string }): boolean => path.startsWith(folder);
  const hurried = (cpuMs: number): number => Math.min(cpuMs, STEP_MS);
  const own: Partial<Runner> = {
    outlines: runner.outlines.filter(isInside),
    sources: runner.sources.filter(isInside),
    start: (target, options) => runner.start(target, { ...options, cpuMs: hurried(options.cpuMs) }),
    answer: (line, cpuMs) => runner.answer(line, hurried(cpuMs)),
    replay: (target, scripts, cpuMs) => runner.replay(target, scripts, hurried(cpuMs)),
    call: (ref, calls, options) =>
      runner.call(ref, calls, { ...options, cpuMs: hurried(options.cpuMs) }),
  };
  return new Proxy(runner, { get: (_, key) => Reflect.get(key in own ? own : runner, key) });
}

async function resultOf(
  assignment: Assignment,
  exercise: Exercise,
  runner: Runner,
  { support, unsandboxed }: Reading,
): Promise<FaultTrial["result"]> {
  const { exercises } = assignment;
  const submission = solutionOf(assignment);
  const setting = {
    submission,
    runner,
    graded: [exercise],
    exercises,
    support,
    unsandboxed,
    seed: 1,
  };
  const context = createContext(setting, exercise);
  let result: FaultTrial["result"] = "missed";
  for (const check of exercise.checks.filter(({ kind }) => kind === "behaviour")) {
    const { status } = await judge(check, context);
    if (status === "failed") return "caught";
    if (status !== "passed") result = "review";
  }
  return result;
}

type Planned = { exercise: Exercise; fault: PlantedFault; needed: Source[] };

async function plan(assignment: Assignment, reading: Reading): Promise<Planned[]> {
  const { runner } = await openReading(reading);
  try {
    const specs = assignment.spec.exercises.filter(hasOracle);
    return specs.flatMap((spec) => {
      const share = EFFORT / specs.length / (spec.function ? 1 : PROGRAM_EFFORT);
      const exercise = assignment.exercises.find(({ id }) => id === spec.id)!;
      const home = spec.function && functionFor(spec.function, runner).ref.file;
      const paths = new Set(
        runner.outlines.map(({ path }) => path)
          .filter((path) => home ? path === home : nameKey(path) === nameKey(`${spec.file}.x`)),
      );
      for (const path of paths) {
        for (const used of runner.outlines.find((file) => file.path === path)!.uses) {
          paths.add(used);
        }
      }
      const needed = reading.sources.filter(({ path }) => paths.has(path));
      return spread(faultsFor(spec, runner), Math.max(LEAST_FAULTS, Math.floor(share)))
        .map((fault) => ({ exercise, fault, needed }));
    });
  } finally {
    await runner.close();
  }
}

/** A sample of the faults, spread over each exercise. One that does not compile is left out. */
export async function tryFaults(
  assignment: Assignment,
  { support, unsandboxed = false }: SolutionOptions,
): Promise<FaultTrial[]> {
  if (!assignment.spec.exercises.some(hasOracle)) return [];
  const options = { support: supportOf(assignment, support), unsandboxed };
  const [reading] = (await readingsOf(solutionOf(assignment), options)).readings;
  const planned = await plan(assignment, reading);
  const trials: FaultTrial[] = [];
  for (let start = 0; start < planned.length; start += BATCH) {
    const batch = planned.slice(start, start + BATCH);
    const sources = batch.flatMap(({ fault, needed }, index) => {
      const copy = needed.map((source) => planted(source, fault));
      return (reading.language.setApart?.(copy, `fault${index}`) ?? copy)
        .map((source) => ({ ...source, path: `fault${index}/${source.path}` }));
    });
    const { runner } = await openReading({ ...reading, sources });
    try {
      for (const [index, { exercise, fault }] of batch.entries()) {
        const copy = copyIn(runner, `fault${index}/`);
        if (copy.outlines.some(({ errors, missing }) => errors[0] || missing[0])) continue;
        const result = await resultOf(assignment, exercise, copy, reading);
        trials.push({ ...fault, exercise: exercise.id, result });
      }
    } finally {
      await runner.close();
    }
  }
  return trials;
}
