/** Looks at processes from outside, through Linux's `/proc`. */

function attempt<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    // The process has ended.
    return otherwise;
  }
}

export const readProc = (path: string): string =>
  attempt(() => Deno.readTextFileSync(`/proc/${path}`), "");
export const threadsOf = (pid: number): string[] =>
  attempt(() => [...Deno.readDirSync(`/proc/${pid}/task`)], [])
    .map(({ name }) => `${pid}/task/${name}`);

/** The fields that follow the name: the state is the first, and the flags are at 6. */
const statOf = (path: string | number): string[] =>
  readProc(`${path}/stat`).replace(/^.*\) /s, "").split(" ");
export const isAlive = (pid: number): boolean => /[^ZX]/.test(statOf(pid)[0]);
export const childrenOf = (thread: string): number[] =>
  readProc(`${thread}/children`).match(/\d+/g)?.map(Number) ?? [];

/** The flag of a process that has been forked, and has not yet started its own program. */
const JUST_FORKED = 0x40;

/** The resident size of a process and all below it. One just forked only shares its parent's. */
export function residentBytes(pid: number): number {
  const isOwn = (Number(statOf(pid)[6]) & JUST_FORKED) === 0;
  const kb = isOwn ? Number(/VmRSS:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0) : 0;
  return threadsOf(pid).flatMap(childrenOf).map(residentBytes).reduce((a, b) => a + b, kb * 1024);
}
