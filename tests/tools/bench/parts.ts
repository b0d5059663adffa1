/** The benchmark's parts. Each yields its rows as it measures them. */

import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { join } from "node:path";
import { findSimilar } from "../../../lib/grading/classroom/similar_work.ts";
import { Store } from "../../../lib/grading/classroom/store.ts";
import { loadBuiltIn } from "../../../lib/grading/spec/find.ts";
import type { Report } from "../../../lib/grading/core/report.ts";
import type { Language } from "../../../lib/grading/runners/runner.ts";
import { PROGRAMS } from "../../../cli/programs/catalogue.ts";
import { LABS, ownCache } from "../../support/labs.ts";
import { games } from "./games.ts";
import { marking } from "./marking.ts";
import { ordinaryWay } from "./ordinary_way.ts";
import { deno, type Job, measure, medianMs, sideBySide } from "./timing.ts";
import type { Workshop } from "./workshop.ts";

export interface Row {
  work: string;
  figure: number;
  baseline: string;
  baselineFigure: number;
  unit?: "MB";
  /** The highest ratio of the two that meets the target. */
  target?: number;
}

const NAMES = { typescript: "TypeScript", java: "Java" };
const BASELINES = { typescript: "empty script", java: "`javac`" };
const RUNS = { typescript: 15, java: 5 };

const CHECKS: [assignment: string, language: Language, target: number][] = [
  ["lab07", "typescript", 12],
  ["lab07", "java", 3],
  ["coinstrip", "typescript", 30],
  ["coinstrip", "java", 4],
];

async function* checks(workshop: Workshop): AsyncGenerator<Row> {
  for (const [assignment, language, target] of CHECKS) {
    const check = (): Job =>
      deno(...LABS, "check", assignment, workshop.submission(assignment, language));
    const baseline = workshop.baseline(assignment, language);
    const { ms, baselineMs } = await sideBySide(check, baseline, RUNS[language]);
    const row = { work: `\`check ${assignment}\`, ${NAMES[language]}`, figure: ms };
    yield { ...row, baseline: BASELINES[language], baselineFigure: baselineMs, target };
    const ordinary = await ordinaryWay(workshop, assignment, language);
    yield { ...row, baseline: `${ordinary.runs} fresh processes`, baselineFigure: ordinary.ms };
  }
}

/** Grades a class, and makes sure that the time was spent on giving everyone full marks. */
async function grade(folder: string, out: string, size: number): ReturnType<typeof measure> {
  const cost = await measure(deno(...LABS, "grade", "lab07", folder, "--out", out));
  const perfect = [...Deno.readDirSync(join(out, "reports"))]
    .map(({ name }): Report => JSON.parse(Deno.readTextFileSync(join(out, "reports", name))))
    .filter(({ score, maxScore }) => score === maxScore).length;
  if (perfect !== size) throw new Error(`Only ${perfect} of ${size} earned full marks.`);
  return cost;
}

async function* classOf(
  workshop: Workshop,
  size: number,
  language: Language,
  target: number,
): AsyncGenerator<Row> {
  const [folder, out] = [workshop.classOf(size, language), workshop.folder()];
  const baseline = (): Promise<number> =>
    medianMs(workshop.baseline("lab07", language), RUNS[language]);
  const before = await baseline();
  const { ms } = await grade(folder, out, size);
  const baselineFigure = (before + await baseline()) / 2;
  const work = `\`grade lab07\`, ${size} in ${NAMES[language]}, for each`;
  yield { work, figure: ms / size, baseline: BASELINES[language], baselineFigure, target };
  const figure = (await grade(folder, out, size)).ms;
  const again = `The same ${size} again, unchanged`;
  yield { work: again, figure, baseline: "the first run", baselineFigure: ms, target: 0.05 };
}

async function* classes(workshop: Workshop): AsyncGenerator<Row> {
  yield* classOf(workshop, 300, "typescript", 3.5);
  yield* classOf(workshop, 100, "java", 0.5);
}

async function* scale(workshop: Workshop): AsyncGenerator<Row> {
  const costOf = (size: number): ReturnType<typeof measure> =>
    grade(workshop.classOf(size, "typescript"), workshop.folder(), size);
  const [small, large] = [await costOf(300), await costOf(3000)];
  const baseline = "300 submissions";
  const work = "3,000 submissions";
  yield { work, figure: large.ms, baseline, baselineFigure: small.ms, target: 11 };
  const [figure, baselineFigure] = [large, small].map(({ peakBytes }) => peakBytes / 2 ** 20);
  yield { work: `${work}, peak memory`, figure, baseline, baselineFigure, unit: "MB", target: 1.5 };
}

async function* programs(workshop: Workshop): AsyncGenerator<Row> {
  const rows: Row[] = [];
  for (const { name } of PROGRAMS) {
    const script = fileURLToPath(new URL(`../../../cli/${name}.ts`, import.meta.url));
    // With no input, a program ends at its first question.
    const start = (): Job => ({ ...deno("run", script), mayFail: true });
    const { ms, baselineMs } = await sideBySide(start, workshop.emptyScript(), 41);
    const work = `Starting the slowest program, \`${name}\``;
    const baseline = BASELINES.typescript;
    rows.push({ work, figure: ms, baseline, baselineFigure: baselineMs, target: 1.5 });
  }
  yield rows.sort((a, b) => b.figure / b.baselineFigure - a.figure / a.baselineFigure)[0];
}

const EXAMPLES = fileURLToPath(new URL("../../../examples/assignments/", import.meta.url));

/** A teacher's own assignment: a student against its kept answers, and validating each example. */
async function* folders(workshop: Workshop): AsyncGenerator<Row> {
  const [assignment, student] = workshop.ownAssignment();
  const env = ownCache(workshop.folder());
  await measure({ ...deno(...LABS, "check", assignment, student()), env });
  // Without the Java host, to start a JVM would be to build that again.
  const cache = join(env.XDG_CACHE_HOME, "cs1-labs");
  const hosts = (): string[] => readdirSync(cache).filter((name) => name.startsWith("java-"));
  for (const name of hosts()) Deno.removeSync(join(cache, name), { recursive: true });
  const check = (): Job => ({ ...deno(...LABS, "check", assignment, student()), env });
  const { ms, baselineMs } = await sideBySide(check, workshop.emptyScript(), RUNS.typescript);
  if (hosts().length > 0) throw new Error("A JVM was started, though the answers were kept.");
  const work = "`check`, TypeScript against a Java solution";
  yield {
    work,
    figure: ms,
    baseline: BASELINES.typescript,
    baselineFigure: baselineMs,
    target: 20,
  };

  for (const name of readdirSync(EXAMPLES).sort()) {
    const validate = (): Job =>
      deno(...LABS, "validate", workshop.editedCopy(join(EXAMPLES, name)));
    const { ms, baselineMs } = await sideBySide(validate, workshop.baseline("lab07", "java"), 3);
    const work = `\`validate ${name}\``;
    yield { work, figure: ms, baseline: BASELINES.java, baselineFigure: baselineMs, target: 40 };
  }
}

/** `BENCH_CLASS` sets the size of the class. */
async function* similar(workshop: Workshop): AsyncGenerator<Row> {
  const size = Number(Deno.env.get("BENCH_CLASS") ?? 1000);
  const out = workshop.folder();
  const { ms } = await grade(workshop.classOf(size, "typescript"), out, size);
  const assignment = await loadBuiltIn("lab07");
  using store = new Store(out);
  const manifest = store.readManifest()!;
  const began = performance.now();
  await findSimilar(store, manifest, manifest.students.map(({ id }) => id), assignment);
  const figure = performance.now() - began;
  const [work, baseline] = [`Similar work among ${size}`, "the rest of `grade lab07`"];
  yield { work, figure, baseline, baselineFigure: ms - figure, target: 0.1 };
}

export const PARTS = { programs, checks, games, folders, classes, scale, similar, marking };
