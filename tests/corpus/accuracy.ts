/** `deno task accuracy`: how often the grader is wrong about the corpus. */

import { parseArgs } from "@std/cli/parse-args";
import { messageOf, UsageError } from "../../lib/grading/core/errors.ts";
import { resolveId } from "../../lib/grading/core/ids.ts";
import { ASSIGNMENT_OF, LANGUAGES, loadCorpus } from "./corpus.ts";
import { linesOf, meetsTargets, remarksOf, tableOf } from "./tally.ts";
import { runTrials } from "./trials.ts";

const USAGE = `Usage: deno task accuracy [options]

  --seeds N         grade with seeds 1 to N (default 20)
  --fault-seeds N   the same for faults (default: as --seeds)
  --language L      typescript or java
  --only EXERCISE   only this exercise; repeatable
  --match TEXT      only samples with TEXT in language/exercise/style#fault-id
  --correct-only    leave out the faults
  --jobs N          samples graded at a time (default: one for each core)
  --verbose         add the dialogues, and the checks that each fault failed

Exits with 1 if a correct program fails, a fault is missed, or over 5% of the checks on a
language's correct programs are left for review; with 2 if it could not measure.`;

function countOf(option: string, text: string | undefined, fallback: number): number {
  if (text === undefined) return fallback;
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new UsageError(`--${option} needs a whole number from 1 to 9999, not "${text}".`);
}

function showProgress(done: number, total: number): void {
  if (!Deno.stderr.isTerminal()) return;
  const text = done < total ? `Graded ${done} of ${total}` : "";
  Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${text}`));
}

async function main(args: string[]): Promise<number> {
  const flags = parseArgs(args, {
    string: ["seeds", "fault-seeds", "language", "only", "match", "jobs"],
    boolean: ["correct-only", "verbose", "help"],
    collect: ["only"],
    unknown: (arg: string) => {
      throw new UsageError(`Unknown argument "${arg}".\n\n${USAGE}`);
    },
  });
  if (flags.help) {
    console.log(USAGE);
    return 0;
  }
  const seeds = countOf("seeds", flags.seeds, 20);
  const faultSeeds = countOf("fault-seeds", flags["fault-seeds"], seeds);
  const jobs = countOf("jobs", flags.jobs, navigator.hardwareConcurrency);
  const language = flags.language && resolveId("language", flags.language, LANGUAGES);
  const only = (flags.only ?? []).map((id) =>
    resolveId("exercise", id, Object.keys(ASSIGNMENT_OF))
  );
  const trials = loadCorpus()
    .filter((sample) => !language || sample.language === language)
    .filter((sample) => only.length === 0 || only.includes(sample.exercise))
    .filter((sample) => sample.name.includes(flags.match ?? ""))
    .filter((sample) => sample.fault === null || !flags["correct-only"])
    .flatMap((sample) => {
      const length = sample.fault === null ? seeds : faultSeeds;
      return Array.from({ length }, (_, index) => ({ sample, seed: index + 1 }));
    });
  if (trials.length === 0) throw new UsageError("Nothing in the corpus matches those options.");

  const results = await runTrials(trials, jobs, (done) => showProgress(done, trials.length));
  const remarks = remarksOf(results).filter(({ label }) => flags.verbose || label !== "CAUGHT");
  console.log(tableOf(results));
  if (remarks.length > 0) console.log(`\n${linesOf(remarks, flags.verbose).join("\n")}`);
  return meetsTargets(results) ? 0 : 1;
}

if (import.meta.main) {
  try {
    Deno.exitCode = await main(Deno.args);
  } catch (error) {
    console.error(messageOf(error));
    Deno.exitCode = 2;
  }
}
