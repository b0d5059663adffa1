/** Measures a process, and those that it started, from outside. */

export interface Usage {
  cpuMs: number;
  bytes: number;
}

export interface Meter {
  /** How often it is cheap enough to read. */
  periodMs: number;
  /** Null when the process is gone, or the system will not say. */
  read(): Usage | null | Promise<Usage | null>;
}

/** Linux counts processor time in hundredths of a second, whatever its own clock. */
const TICK_MS = 10;
/** The fields of `statOf` that hold its own processor time, and that of its ended children. */
const TIMES = [11, 15] as const;
const RESIDENT_PAGES = 21;
/** Finding a process's children costs more than measuring it, so is not done at every reading. */
const READINGS_PER_SEARCH = 10;

function readProc(path: string): string {
  try {
    return Deno.readTextFileSync(`/proc/${path}`);
  } catch {
    return "";
  }
}

/** The fields of a process's `stat` that follow its name, which may itself hold anything. */
function statOf(pid: number | string): string[] {
  const stat = readProc(`${pid}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function familyOf(pid: number): number[] {
  const family = [pid];
  for (const member of family) {
    try {
      for (const thread of Deno.readDirSync(`/proc/${member}/task`)) {
        const children = readProc(`${member}/task/${thread.name}/children`).match(/\d+/g) ?? [];
        family.push(...children.map(Number));
      }
    } catch {
      // It has just ended.
    }
  }
  return family;
}

function procMeter(pid: number, withChildren: boolean): Meter {
  const ownPages = Number(statOf(Deno.pid)[RESIDENT_PAGES]);
  const pageBytes = 2 ** Math.round(Math.log2(Deno.memoryUsage().rss / ownPages));
  let family = [pid];
  let readings = 0;
  const read = (): Usage => {
    if (withChildren && readings++ % READINGS_PER_SEARCH === 0) family = familyOf(pid);
    const usage = { cpuMs: 0, bytes: 0 };
    for (const member of family) {
      const fields = statOf(member);
      // One that starts none runs the code on its first thread. The others compile and collect.
      const times = withChildren ? fields : statOf(`${pid}/task/${pid}`);
      for (const ticks of times.slice(...TIMES)) usage.cpuMs += Number(ticks) * TICK_MS;
      usage.bytes += Number(fields[RESIDENT_PAGES] ?? 0) * pageBytes;
    }
    return usage;
  };
  return { periodMs: 10, read };
}

async function outputOf(command: string, args: string[]): Promise<string> {
  try {
    const { stdout } = await new Deno.Command(command, { args, stderr: "null" }).output();
    return new TextDecoder().decode(stdout).trim();
  } catch {
    return "";
  }
}

/** For macOS and the BSDs. `ps` gives kilobytes, and a time such as `1:02.50` or `00:01:02`. */
export function psMeter(pid: number): Meter {
  const read = async (): Promise<Usage | null> => {
    const [size, time] = (await outputOf("ps", ["-o", "rss=,time=", "-p", `${pid}`])).split(/\s+/);
    if (!time) return null;
    const seconds = time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
    return { cpuMs: seconds * 1000, bytes: Number(size) * 1024 };
  };
  return { periodMs: 200, read };
}

function windowsMeter(pid: number): Meter {
  const script = `$p = Get-Process -Id ${pid}; $p.WorkingSet64; $p.TotalProcessorTime.Ticks`;
  const read = async (): Promise<Usage | null> => {
    const text = await outputOf("powershell", ["-NoProfile", "-Command", script]);
    const [bytes, ticks] = text.split(/\s+/).map(Number);
    return ticks >= 0 ? { cpuMs: ticks / 10_000, bytes } : null;
  };
  return { periodMs: 1000, read };
}

/** The best meter that this system has. Only Linux's can count a process's children. */
export function meterFor(pid: number, withChildren: boolean): Meter {
  if (Deno.build.os === "windows") return windowsMeter(pid);
  return readProc(`${pid}/stat`) ? procMeter(pid, withChildren) : psMeter(pid);
}
