/** Runs `labs`, and watches all of its processes from outside, through Linux's `/proc`. */

import { setTimeout as pause } from "node:timers/promises";
import { startLabs } from "../support/labs.ts";

export interface Watched {
  code: number;
  out: string;
  err: string;
  /** The processor time of all the processes. */
  cpuMs: number;
  /** The time for which no thread of any process wanted a processor. */
  idleMs: number;
  wallMs: number;
  /** The highest resident size of any process that `labs` started. */
  peakBytes: number;
  /** The names of those that outlived it. */
  survivors: string[];
}

const TICK_MS = 10;
/** The kernel takes a moment to clear away a process that has been killed. */
const CLEARING_POLLS = 100;

function attempt<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    // The process has ended.
    return otherwise;
  }
}

const readProc = (path: string): string =>
  attempt(() => Deno.readTextFileSync(`/proc/${path}`), "");
const threadsOf = (pid: number): string[] =>
  attempt(() => [...Deno.readDirSync(`/proc/${pid}/task`)], [])
    .map(({ name }) => `${pid}/task/${name}`);

/** The fields that follow the name: the state is the first, and the times are at 11 and 12. */
const statOf = (path: string | number): string[] =>
  readProc(`${path}/stat`).replace(/^.*\) /s, "").split(" ");
const isAlive = (pid: number): boolean => /[^ZX]/.test(statOf(pid)[0]);
const isBusy = (thread: string): boolean => /[RD]/.test(statOf(thread)[0]);
const childrenOf = (thread: string): number[] =>
  readProc(`${thread}/children`).match(/\d+/g)?.map(Number) ?? [];

/** Runs `labs` to its end, looking at its processes every `periodMs`. */
export async function watchLabs(
  args: string[],
  { env = {}, periodMs = 5 }: { env?: Record<string, string>; periodMs?: number } = {},
): Promise<Watched> {
  const began = performance.now();
  const child = startLabs(args, env);
  const family = new Set([child.pid]);
  const ticks = new Map<number, number>();
  let [idleMs, peakBytes, lookedAt] = [0, 0, began];
  const look = (): void => {
    let busy = false;
    for (const pid of family) {
      if (!isAlive(pid)) {
        family.delete(pid);
        continue;
      }
      const [user, system] = statOf(pid).slice(11, 13).map(Number);
      if (user >= 0) ticks.set(pid, user + system);
      const peakKb = Number(/VmHWM:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0);
      if (pid !== child.pid) peakBytes = Math.max(peakBytes, peakKb * 1024);
      const threads = threadsOf(pid);
      busy ||= threads.some(isBusy);
      for (const started of threads.flatMap(childrenOf)) family.add(started);
    }
    if (!busy) idleMs += performance.now() - lookedAt;
    lookedAt = performance.now();
  };
  const timer = setInterval(look, periodMs);
  await child.stdin.close();
  const { code, stdout, stderr } = await child.output().finally(() => clearInterval(timer));
  const wallMs = performance.now() - began;
  for (let polls = 0; polls < CLEARING_POLLS && [...family].some(isAlive); polls++) await pause(20);
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  const cpuMs = TICK_MS * [...ticks.values()].reduce((sum, count) => sum + count, 0);
  const survivors = [...family].filter(isAlive).map((pid) => readProc(`${pid}/comm`).trim());
  return { code, out, err, cpuMs, idleMs, wallMs, peakBytes, survivors };
}
