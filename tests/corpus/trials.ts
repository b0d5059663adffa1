/** Grading samples of the corpus, several at a time. */

import type { CheckResult } from "../../lib/grading/core/report.ts";
import type { Sample } from "./corpus.ts";

/** One sample, to be graded with one seed. */
export interface Trial {
  sample: Sample;
  seed: number;
}

export interface Result extends Trial {
  checks: CheckResult[];
}

/** What a worker says: a trial's checks, or why it could not grade. No checks once it has closed. */
export type Reply = { checks: CheckResult[] } | { problem: string };

/** Gives a worker one trial, or null to make it close its runners. */
function ask(worker: Worker, trial: Trial | null): Promise<CheckResult[]> {
  return new Promise((resolve, reject) => {
    const fail = (problem: string): void =>
      reject(new Error(trial ? `${trial.sample.name}, seed ${trial.seed}: ${problem}` : problem));
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      "checks" in data ? resolve(data.checks) : fail(data.problem);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message);
    };
    worker.postMessage(trial);
  });
}

/** The results of the trials, in their order, from `jobs` workers. */
export async function runTrials(
  trials: Trial[],
  jobs: number = navigator.hardwareConcurrency,
  onProgress: (done: number) => void = () => {},
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    try {
      while (next < trials.length) {
        const index = next++;
        results[index] = { ...trials[index], checks: await ask(worker, trials[index]) };
        onProgress(++done);
      }
      await ask(worker, null);
    } finally {
      next = trials.length; // After a problem, the other workers stop too.
      worker.terminate();
    }
  };
  const ends = await Promise.allSettled(
    Array.from({ length: Math.min(jobs, trials.length) }, work),
  );
  for (const end of ends) if (end.status === "rejected") throw end.reason;
  return results;
}
