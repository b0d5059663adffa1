/** Times whole commands, from their start to their exit. */

import { residentBytes } from "../../support/proc.ts";

export interface Job {
  command: string;
  args: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** Standard input. Without it, the input is empty. */
  input?: string;
  /** Whether the command may exit with a code other than 0. */
  mayFail?: boolean;
}

export interface Timing {
  ms: number;
  baselineMs: number;
}

const MEMORY_PERIOD_MS = 250;

export const deno = (...args: string[]): Job => ({ command: Deno.execPath(), args });

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The wall time of a job, and the most memory that all of its processes were seen to hold. */
export async function measure(job: Job): Promise<{ ms: number; peakBytes: number }> {
  const { command, args, cwd, env, input, mayFail } = job;
  const stdin = input === undefined ? "null" : "piped";
  const began = performance.now();
  const child = new Deno.Command(command, {
    args,
    cwd,
    env,
    stdin,
    stdout: "piped",
    stderr: "piped",
  })
    .spawn();
  let peakBytes = 0;
  const timer = setInterval(() => {
    peakBytes = Math.max(peakBytes, residentBytes(child.pid));
  }, MEMORY_PERIOD_MS);
  // A program may finish without reading it all.
  const typing = input !== undefined &&
    new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  const ms = performance.now() - began;
  clearInterval(timer);
  await typing;
  if (code !== 0 && !mayFail) {
    const said = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
    throw new Error(`${command} ${args.join(" ")} exited with ${code}:\n${said}`);
  }
  return { ms, peakBytes };
}

/** The median time of a job, after one run that fills the caches. */
export async function medianMs(job: Job, runs: number): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run <= runs; run++) times.push((await measure(job)).ms);
  return median(times.slice(1));
}

/** The median times of some work and its baseline, taking turns so that both meet the same load. */
export async function sideBySide(work: () => Job, baseline: Job, runs: number): Promise<Timing> {
  const [times, baselines]: number[][] = [[], []];
  for (let run = 0; run <= runs; run++) {
    times.push((await measure(work())).ms);
    baselines.push((await measure(baseline)).ms);
  }
  return { ms: median(times.slice(1)), baselineMs: median(baselines.slice(1)) };
}
