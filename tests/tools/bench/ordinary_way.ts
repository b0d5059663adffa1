/** What a submission's checks would cost if each of their runs were a fresh process. */

import { join } from "node:path";
import { builtIn } from "../../support/assignments.ts";
import { createContext } from "../../../lib/grading/checks/context.ts";
import { DEFAULT_SEED } from "../../../lib/grading/grade.ts";
import { readSubmission } from "../../../lib/grading/intake/read.ts";
import { closeRunners, openRunner } from "../../../lib/grading/runners/mod.ts";
import type { Language, Runner, Target } from "../../../lib/grading/runners/runner.ts";
import { deno, type Job, measure } from "./timing.ts";
import type { Workshop } from "./workshop.ts";

/** One run of a file, and what was typed at it. A whole batch of calls counts as one run. */
interface Run {
  file: string;
  answers: string[];
}

/** How many of the runs are really made. The others are taken to cost the same on average. */
const SAMPLE = 40;

/** Deno's own `prompt` does not read from a pipe. */
const PIPED_PROMPT = `const lines = (await new Response(Deno.stdin.readable).text()).split("\\n");
globalThis.prompt = () => lines.length > 1 ? lines.shift() : Deno.exit();`;

const fileOf = (target: Target): string =>
  target.kind === "program" ? target.file : target.function.file;

function recording(runner: Runner, runs: Run[]): Runner {
  return {
    language: runner.language,
    outlines: runner.outlines,
    sources: runner.sources,
    costs: runner.costs,
    get launches() {
      return runner.launches;
    },
    close: () => runner.close(),
    start(target, options) {
      runs.push({ file: fileOf(target), answers: [] });
      return runner.start(target, options);
    },
    answer(line, cpuMs) {
      runs.at(-1)!.answers.push(line);
      return runner.answer(line, cpuMs);
    },
    replay(target, scripts, cpuMs) {
      for (const { answers } of scripts) runs.push({ file: fileOf(target), answers });
      return runner.replay(target, scripts, cpuMs);
    },
    call(ref, calls, options) {
      runs.push({ file: ref.file, answers: [] });
      return runner.call(ref, calls, options);
    },
  };
}

/** Every run that the checks on behaviour make of a correct submission. */
async function runsOf(assignment: string, folder: string): Promise<Run[]> {
  const { exercises } = builtIn(assignment);
  const submission = await readSubmission(folder);
  const options = { support: [], unsandboxed: false };
  const runs: Run[] = [];
  const runner = recording((await openRunner(submission, options)).runner!, runs);
  const setting = { ...options, submission, runner, exercises, graded: exercises };
  try {
    for (const exercise of exercises) {
      const context = createContext({ ...setting, seed: DEFAULT_SEED }, exercise);
      for (const check of exercise.checks) if (check.kind === "behaviour") await check.run(context);
    }
  } finally {
    await runner.close();
    await closeRunners();
  }
  return runs;
}

export async function ordinaryWay(
  workshop: Workshop,
  assignment: string,
  language: Language,
): Promise<{ runs: number; ms: number }> {
  const cwd = workshop.submission(assignment, language);
  const runs = await runsOf(assignment, cwd);
  const preload = join(workshop.folder(), "prompt.js");
  Deno.writeTextFileSync(preload, PIPED_PROMPT);
  const jobOf = (file: string): Job =>
    language === "java"
      ? { command: "java", args: [file.replace(/\.java$/, "")] }
      : deno("run", "--preload", preload, file);
  const compileMs = language === "java" ? (await measure(workshop.javac(cwd))).ms : 0;
  let sampleMs = 0;
  for (let index = 0; index < SAMPLE; index++) {
    const { file, answers } = runs[Math.floor(index * runs.length / SAMPLE)];
    const input = answers.map((answer) => `${answer}\n`).join("");
    // Most runs end while the program still waits, which a Java program takes for an error.
    sampleMs += (await measure({ ...jobOf(file), cwd, input, mayFail: true })).ms;
  }
  return { runs: runs.length, ms: compileMs + sampleMs / SAMPLE * runs.length };
}
