/** Grading samples, several at a time. */

import type { CheckResult } from "../../../lib/grading/core/report.ts";
import type { Label, Sample } from "./samples.ts";

/** One sample, to be graded with each of some seeds. */
export interface Trial {
  sample: Sample;
  seeds: number[];
}

export type Verdict = Pick<CheckResult, "id" | "kind" | "status" | "message" | "transcript">;

/** One sample's verdicts on one seed, and one line of a saved run. */
export interface Result {
  sample: Label;
  seed: number;
  checks: Verdict[];
}

/** Gives a worker one trial, or null to make it close its runners. It says null when it is done. */
function ask(
  worker: Worker,
  trial: Trial | null,
  onResult: (result: Result) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Result | null>) => data ? onResult(data) : resolve();
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(trial ? `${trial.sample.name}: ${event.message}` : event.message));
    };
    worker.postMessage(trial);
  });
}

/** The results of the trials, from `jobs` workers, in the order that they become known. */
export async function runTrials(
  trials: Trial[],
  jobs: number = navigator.hardwareConcurrency,
  onResult: (result: Result) => void = () => {},
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = [...trials];
  const keep = (result: Result): void => {
    results.push(result);
    onResult(result);
  };
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    try {
      while (waiting.length > 0) await ask(worker, waiting.shift()!, keep);
      await ask(worker, null, keep);
    } finally {
      waiting.length = 0; // After a problem, the other workers stop too.
      worker.terminate();
    }
  };
  const ends = await Promise.allSettled(
    Array.from({ length: Math.min(jobs, trials.length) }, work),
  );
  for (const end of ends) if (end.status === "rejected") throw end.reason;
  return results;
}
