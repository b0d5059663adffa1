/** `deno task accuracy`: how often the grader is wrong about a corpus. */

import { parseArgs } from "@std/cli/parse-args";
import { messageOf, UsageError } from "../../../lib/grading/core/errors.ts";
import { resolveId } from "../../../lib/grading/core/ids.ts";
import { padded } from "./pad.ts";
import { isWrong, keyOf, linesOf, type Remark, remarksOn } from "./remarks.ts";
import { isCase, isFaulty, type Label, LANGUAGES, loadCorpus, type Sample } from "./samples.ts";
import { readResults, saveResult } from "./saved.ts";
import { scrambled } from "./scramble.ts";
import { changesOf, meetsTargets, summaryOf, tableOf } from "./tally.ts";
import { type Result, runTrials } from "./trials.ts";

const USAGE = `Usage: deno task accuracy [options]

  --seeds N         grade with N seeds (default 20)
  --fault-seeds N   the same for faulty programs (default: as --seeds)
  --first-seed N    the first of them (default 1)
  --language L      typescript or java
  --only EXERCISE   only this exercise; repeatable
  --match TEXT      only samples with TEXT in their name, which is
                    language/exercise/style#fault or cases/name; repeatable
  --correct-only    leave out the faulty programs
  --scrambled       grade the correct programs with every printed word scrambled
  --padded          the same, with a question, pause, banner, menu or trace added;
                    the first seed decides how each program is changed
  --folder DIR      grade another corpus of the same layout
  --jobs N          samples graded at a time (default: one for each core)
  --save FILE       add each result to FILE, as a line of JSON
  --from FILE...    grade nothing, and report on saved results
  --verbose         add the dialogues, the reviews and the deserved failures

Exits with 1 if a verdict is wrong, a story is false, or over 1% of verdicts change with the
seed; with 2 if it could not measure.`;

function flagsOf(args: string[]) {
  return parseArgs(args, {
    string: [
      "_",
      "seeds",
      "fault-seeds",
      "first-seed",
      "language",
      "only",
      "match",
      "folder",
      "jobs",
      "save",
      "from",
    ],
    boolean: ["correct-only", "scrambled", "padded", "verbose", "help"],
    collect: ["only", "match", "from"],
    unknown: (arg: string, key?: string) => {
      if (key === undefined && args.includes("--from")) return true;
      throw new UsageError(`Unknown argument "${arg}".\n\n${USAGE}`);
    },
  });
}

type Flags = ReturnType<typeof flagsOf>;

function countOf(option: string, text: string | undefined, fallback: number): number {
  if (text === undefined) return fallback;
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new UsageError(`--${option} needs a whole number from 1 to 9999, not "${text}".`);
}

/** The test for whether the options choose a sample. */
function chooser(flags: Flags, all: Label[]): (sample: Label) => boolean {
  const language = flags.language && resolveId("language", flags.language, LANGUAGES);
  const exercises = [...new Set(all.flatMap(({ only }) => only))];
  const only = flags.only.map((id) => resolveId("exercise", id, exercises));
  return (sample) =>
    (!language || sample.language === language) &&
    (only.length === 0 || only.some((id) => sample.only.includes(id))) &&
    (flags.match.length === 0 || flags.match.some((text) => sample.name.includes(text))) &&
    !(flags["correct-only"] && isFaulty(sample));
}

/** The samples themselves, unless the options ask for new programs made from the correct ones. */
function variantsOf(samples: Sample[], flags: Flags, seed: number): Sample[] {
  const makers = [...flags.scrambled ? [scrambled] : [], ...flags.padded ? [padded] : []];
  if (makers.length === 0) return samples;
  const correct = samples.filter((sample) => !isFaulty(sample) && !isCase(sample));
  return makers.flatMap((make) => correct.map((sample) => make(sample, seed)));
}

function showProgress(text: string): void {
  if (Deno.stderr.isTerminal()) Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${text}`));
}

function printRemarks(remarks: Remark[], { verbose }: Flags): void {
  const lines = linesOf(remarks.filter((remark) => verbose || isWrong(remark)), verbose);
  for (const line of lines) console.log(line);
}

/** Grades the chosen samples, and prints each remark on the first seed that earns it. */
async function measure(flags: Flags): Promise<Result[]> {
  const seeds = countOf("seeds", flags.seeds, 20);
  const faultSeeds = countOf("fault-seeds", flags["fault-seeds"], seeds);
  const firstSeed = countOf("first-seed", flags["first-seed"], 1);
  const jobs = countOf("jobs", flags.jobs, navigator.hardwareConcurrency);
  const corpus = loadCorpus(flags.folder);
  const samples = variantsOf(corpus.filter(chooser(flags, corpus)), flags, firstSeed);
  const trials = samples.map((sample) => {
    const length = isFaulty(sample) ? faultSeeds : seeds;
    return { sample, seeds: Array.from({ length }, (_, index) => firstSeed + index) };
  });
  // A file that cannot be written is found out before any grading.
  if (flags.save !== undefined) Deno.writeTextFileSync(flags.save, "", { append: true });
  let left = trials.flatMap((trial) => trial.seeds).length;
  const said = new Set<string>();
  return await runTrials(trials, jobs, (result) => {
    if (flags.save) saveResult(flags.save, result);
    const fresh = remarksOn(result).filter((remark) => !said.has(keyOf(remark)));
    for (const remark of fresh) said.add(keyOf(remark));
    showProgress("");
    printRemarks(fresh, flags);
    if (--left > 0) showProgress(`${left} left to grade`);
  });
}

function recall(flags: Flags): Result[] {
  const saved = readResults([...flags.from, ...flags._.map(String)]);
  const isChosen = chooser(flags, saved.map(({ sample }) => sample));
  const results = saved.filter(({ sample }) => isChosen(sample));
  printRemarks(results.flatMap(remarksOn), flags);
  return results;
}

async function main(args: string[]): Promise<number> {
  const flags = flagsOf(args);
  if (flags.help) {
    console.log(USAGE);
    return 0;
  }
  const results = flags.from.length > 0 ? recall(flags) : await measure(flags);
  if (results.length === 0) throw new UsageError("No sample matches those options.");
  console.log([...changesOf(results), "", tableOf(results), "", summaryOf(results)].join("\n"));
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
