/** A process that runs a student's code: its pipes, and the limits that it cannot lift. */

import { CPU_GRACE_MS, MEMORY_BYTES, REPLY_CHARS, WALL_BACKSTOP_MS } from "./limits.ts";
import { type Meter, meterFor } from "./usage.ts";

export interface HostCommand {
  command: string;
  args: string[];
  /** Its whole environment. */
  env?: Record<string, string>;
  cwd?: string;
  /** In place of `MEMORY_BYTES`. */
  memoryBytes?: number;
  /** In place of `CPU_GRACE_MS`, for a host whose own threads take time too. */
  graceMs?: number;
  /** Whether it is unable to start processes, so that there are none to look for. */
  childless?: boolean;
}

/** Why a host is gone: it passed a limit, sent an overlong line, or ended of its own accord. */
export interface Death {
  cause: "cpu" | "wall" | "memory" | "garbled" | "exit";
  code: number;
  /** The start of what it wrote on standard error. */
  stderr: string;
}

/** On a busy machine, a host that is at work may need this many times its processor time. */
const MOST_SLOWDOWN = 20;

const NEWLINE = 10;
const STDERR_CHARS = 4000;
const encoder = new TextEncoder();

/**
 * Starts a shell that kills the host if its own input ends, as it does when the grader is killed.
 * Windows needs none: there Deno's children end with it.
 */
function startReaper(pid: number): Deno.ChildProcess | null {
  if (Deno.build.os === "windows") return null;
  const args = ["-c", `trap '' INT TERM HUP; read line || kill -9 ${pid}`];
  try {
    return new Deno.Command("/bin/sh", {
      args,
      clearEnv: true,
      stdin: "piped",
      stdout: "null",
      stderr: "null",
    }).spawn();
  } catch {
    return null;
  }
}

function kill(child: Deno.ChildProcess | null): void {
  try {
    child?.kill("SIGKILL");
  } catch {
    // It has already ended.
  }
}

/** One `receive` that is still waiting. The times are from the first reading taken during it. */
interface Wait {
  cpuMs: number;
  since?: { cpuMs: number; wallMs: number };
}

export class HostProcess {
  readonly #child: Deno.ChildProcess;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  readonly #reader: ReadableStreamBYOBReader;
  readonly #decoder = new TextDecoder();
  readonly #meter: Meter;
  readonly #ended: Promise<Death>;
  /** Used for every read: making one for each doubles the cost of an answer. */
  #buffer = new ArrayBuffer(2 ** 16);
  #lines: string[] = [];
  #partial = "";
  #wait: Wait | null = null;
  #cause: Death["cause"] | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #reading: Promise<void> | undefined;
  /** The most memory that it was seen to hold. */
  peakBytes = 0;
  /** The processor time that it was last seen to have used. */
  cpuMs = 0;

  /** Throws `Deno.errors.NotFound` if there is no such command. */
  constructor(private readonly host: HostCommand) {
    const { command, args, env, cwd, childless } = host;
    const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    this.#child = new Deno.Command(command, { args, env, cwd, clearEnv: true, ...pipes }).spawn();
    this.#writer = this.#child.stdin.getWriter();
    this.#reader = this.#child.stdout.getReader({ mode: "byob" });
    this.#meter = meterFor(this.#child.pid, !childless);
    this.#ended = this.#bury(startReaper(this.#child.pid));
    this.#watchSoon();
  }

  get pid(): number {
    return this.#child.pid;
  }

  /** Sends one line of JSON. If the host is dead, the next `receive` says so. */
  send(message: unknown): void {
    this.#writer.write(encoder.encode(`${JSON.stringify(message)}\n`)).catch(() => {});
  }

  /** The next line, for which the host may take `cpuMs` of processor time and a little more. */
  async receive(cpuMs: number): Promise<string | Death> {
    this.#wait = { cpuMs: cpuMs + (this.host.graceMs ?? CPU_GRACE_MS) };
    try {
      while (this.#lines.length === 0) {
        const text = await this.#read();
        if (text === null) return await this.#ended;
        const lines = text.split("\n");
        lines[0] = this.#partial + lines[0];
        if (lines[0].length > REPLY_CHARS) return await this.#end("garbled");
        this.#partial = lines.pop()!;
        this.#lines = lines.reverse();
      }
      return this.#lines.pop()!;
    } finally {
      this.#wait = null;
    }
  }

  /** Kills the host, and waits until it is gone. */
  async close(): Promise<void> {
    await this.#end("exit");
    await this.#reader.cancel().catch(() => {});
  }

  async #read(): Promise<string | null> {
    if (this.#buffer.detached) return null;
    const { done, value } = await this.#reader.read(new Uint8Array(this.#buffer));
    if (done) return null;
    this.#buffer = value.buffer;
    return this.#decoder.decode(value, { stream: value.at(-1) !== NEWLINE });
  }

  #end(cause: Death["cause"]): Promise<Death> {
    this.#cause ??= cause;
    kill(this.#child);
    return this.#ended;
  }

  async #bury(reaper: Deno.ChildProcess | null): Promise<Death> {
    let stderr = "";
    const errors = this.#child.stderr.getReader();
    const draining = (async (): Promise<void> => {
      for (let chunk; (chunk = (await errors.read()).value);) {
        if (stderr.length < STDERR_CHARS) stderr += new TextDecoder().decode(chunk);
      }
    })().catch(() => {});
    const { code } = await this.#child.status;
    const cause = this.#cause ??= "exit";
    clearTimeout(this.#timer);
    kill(reaper);
    // A process that the host started may hold the pipes open, so their end is not waited for.
    const giveUp = setTimeout(() => {
      errors.cancel().catch(() => {});
      this.#reader.cancel().catch(() => {});
    }, 1000);
    await Promise.allSettled([draining, reaper?.status, this.#writer.abort(), this.#reading]);
    await reaper?.stdin.abort().catch(() => {});
    clearTimeout(giveUp);
    return { cause, code, stderr: stderr.slice(0, STDERR_CHARS) };
  }

  #watchSoon(): void {
    this.#timer = setTimeout(() => this.#reading = this.#watch(), this.#meter.periodMs);
  }

  async #watch(): Promise<void> {
    const wait = this.#wait;
    const { cpuMs, bytes } = await this.#meter.read() ?? { cpuMs: 0, bytes: 0 };
    if (this.#cause) return;
    this.peakBytes = Math.max(this.peakBytes, bytes);
    this.cpuMs = Math.max(this.cpuMs, cpuMs);
    if (bytes > (this.host.memoryBytes ?? MEMORY_BYTES)) return void this.#end("memory");
    if (wait && wait === this.#wait) {
      const wallMs = performance.now();
      const since = wait.since ??= { cpuMs, wallMs };
      if (cpuMs - since.cpuMs > wait.cpuMs) return void this.#end("cpu");
      const workingMs = (cpuMs - since.cpuMs) * MOST_SLOWDOWN;
      if (wallMs - since.wallMs > workingMs + wait.cpuMs + WALL_BACKSTOP_MS) {
        return void this.#end("wall");
      }
    }
    this.#watchSoon();
  }
}
