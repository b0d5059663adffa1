/**
 * `deno task faults [word ...]`: what each fault costs for one exercise, at its worst. The words
 * keep to the cases whose names have them all, such as `java nim2 heap`.
 */

import type { Report } from "../../lib/grading/core/report.ts";
import { scratch } from "../support/scratch.ts";
import { FAULTS, faultsIn } from "./faults.ts";
import {
  type Case,
  type ExerciseId,
  faultySubmission,
  MOMENTS,
  nameOf,
  SITES,
} from "./submissions.ts";
import { watchLabs } from "./watch.ts";

const TARGETS = { ms: 10_000, reportBytes: 300_000 };

const CASES = (["typescript", "java"] as const).flatMap((language) =>
  faultsIn(language).flatMap((fault) =>
    (Object.keys(SITES) as ExerciseId[]).flatMap((exercise) =>
      MOMENTS.map((moment): Case => ({ language, exercise, moment, fault }))
    )
  )
)
  // A timer shows only when a program should end: not in a function, nor in a game cut short.
  .filter((one) =>
    one.fault !== "timer" || (one.moment !== "bad-input" && one.exercise !== "day-number")
  )
  .filter((one) => Deno.args.every((word) => nameOf(one).split(" ").includes(word)));

async function measure(one: Case) {
  using dir = scratch(faultySubmission(one));
  const args = ["check", SITES[one.exercise].assignment, dir.path(), "--only", one.exercise];
  const { out, wallMs, peakBytes, survivors } = await watchLabs([...args, "--format", "json"]);
  const { checks }: Report = JSON.parse(out);
  const reportBytes = new TextEncoder().encode(out).length;
  const problems = [
    wallMs > TARGETS.ms && `took ${(wallMs / 1000).toFixed(1)} s`,
    reportBytes > TARGETS.reportBytes && "its report is too large",
    survivors.length > 0 && `left ${survivors.join(", ")} running`,
    checks.some(({ status }) => status === "error") && "the grader failed",
    !checks.some(({ message }) => FAULTS[one.fault].cause.test(message)) && "no cause is named",
  ].filter(Boolean);
  if (problems.length > 0) console.error(`${nameOf(one)}: ${problems.join("; ")}`);
  return { wallMs, peakBytes, reportBytes, isSound: problems.length === 0 };
}

console.log("| Language | Fault | Cases | Longest | Most memory | Largest report |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const [name, cases] of Map.groupBy(CASES, (one) => `${one.language} | ${one.fault}`)) {
  const costs: Awaited<ReturnType<typeof measure>>[] = [];
  for (const one of cases) costs.push(await measure(one));
  const most = (key: "wallMs" | "peakBytes" | "reportBytes", unit: number, digits = 0): string =>
    (Math.max(...costs.map((cost) => cost[key])) / unit).toFixed(digits);
  console.log(
    `| ${name} | ${cases.length} | ${most("wallMs", 1000, 1)} s | ` +
      `${most("peakBytes", 2 ** 20)} MB | ${most("reportBytes", 1000)} kB |`,
  );
  if (costs.some(({ isSound }) => !isSound)) Deno.exitCode = 1;
}
