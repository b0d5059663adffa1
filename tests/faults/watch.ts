/** Runs `labs`, and watches all of its processes from outside. */

import { setTimeout as pause } from "node:timers/promises";
import { startLabs } from "../support/labs.ts";
import { childrenOf, isAlive, readProc, threadsOf } from "../support/proc.ts";

export interface Watched {
  code: number;
  out: string;
  err: string;
  wallMs: number;
  /** The highest resident size of any process that `labs` started. */
  peakBytes: number;
  /** The names of those that outlived it. */
  survivors: string[];
}

/** The kernel takes a moment to clear away a process that has been killed. */
const CLEARING_POLLS = 100;

/** Runs `labs` to its end, looking at its processes every `periodMs`. */
export async function watchLabs(
  args: string[],
  { env = {}, periodMs = 5 }: { env?: Record<string, string>; periodMs?: number } = {},
): Promise<Watched> {
  const began = performance.now();
  const child = startLabs(args, env);
  const family = new Set([child.pid]);
  let peakBytes = 0;
  const look = (): void => {
    for (const pid of family) {
      if (!isAlive(pid)) {
        family.delete(pid);
        continue;
      }
      const peakKb = Number(/VmHWM:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0);
      if (pid !== child.pid) peakBytes = Math.max(peakBytes, peakKb * 1024);
      for (const started of threadsOf(pid).flatMap(childrenOf)) family.add(started);
    }
  };
  const timer = setInterval(look, periodMs);
  await child.stdin.close();
  const { code, stdout, stderr } = await child.output().finally(() => clearInterval(timer));
  const wallMs = performance.now() - began;
  for (let polls = 0; polls < CLEARING_POLLS && [...family].some(isAlive); polls++) await pause(20);
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  const survivors = [...family].filter(isAlive).map((pid) => readProc(`${pid}/comm`).trim());
  return { code, out, err, wallMs, peakBytes, survivors };
}
