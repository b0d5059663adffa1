/** A Java process that reads students' code without running it, and so is kept for the next. */

import { currentSetting, type JvmCommand, jvmCommand, type Role } from "./jvm.ts";
import { TOOL_CPU_MS, TOOL_WALL_MS } from "./limits.ts";
import { failureToStart } from "./sandbox.ts";

/** What a tool says in place of a result. After a `limit` it is gone. */
export type ToolFailure = { limit: "time" | "memory" } | { failure: string };

const STDERR_CHARS = 2000;

/** While nobody waits for it, it does not keep the grader alive; and it ends when its input does. */
class ToolProcess {
  readonly #child: Deno.ChildProcess;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;
  readonly #stderr: Promise<string>;
  hasAnswered = false;

  constructor({ command, ...options }: JvmCommand) {
    const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    this.#child = new Deno.Command(command, { ...options, ...pipes, clearEnv: true }).spawn();
    this.#writer = this.#child.stdin.getWriter();
    this.#reader = this.#child.stdout.getReader();
    this.#stderr = this.#drain();
    this.#child.unref();
  }

  async #drain(): Promise<string> {
    let text = "";
    for await (const chunk of this.#child.stderr) {
      if (text.length < STDERR_CHARS) text += new TextDecoder().decode(chunk);
    }
    return text;
  }

  /** Its reply, or null if it ended or had to be killed. */
  async ask(request: object): Promise<string | null> {
    this.#child.ref();
    const timer = setTimeout(() => this.#kill(), TOOL_WALL_MS);
    try {
      this.#writer.write(new TextEncoder().encode(`${JSON.stringify(request)}\n`)).catch(() => {});
      const decoder = new TextDecoder();
      for (let line = "", chunk; (chunk = (await this.#reader.read()).value);) {
        const text = decoder.decode(chunk, { stream: true });
        line += text;
        if (!text.endsWith("\n")) continue;
        this.hasAnswered = true;
        return line;
      }
      return null;
    } finally {
      clearTimeout(timer);
      this.#child.unref();
    }
  }

  #kill(): void {
    try {
      this.#child.kill("SIGKILL");
    } catch {
      // It has already ended.
    }
  }

  /** Gives what it wrote on standard error. */
  async close(): Promise<string> {
    this.#child.ref();
    this.#kill();
    await Promise.allSettled([this.#writer.abort(), this.#reader.cancel()]);
    this.#child.ref();
    await this.#child.status;
    return await this.#stderr;
  }
}

const tools = new Map<string, WarmTool>();

/** Serves one request at a time, and starts a new process when the last is gone. */
export class WarmTool {
  #process: ToolProcess | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly role: Role, private readonly unsandboxed: boolean) {}

  static for(role: Role, unsandboxed: boolean): WarmTool {
    const key = [role.mainClass, unsandboxed, currentSetting()].join();
    if (!tools.has(key)) tools.set(key, new WarmTool(role, unsandboxed));
    return tools.get(key)!;
  }

  /** Ends every tool, once it has answered what it was asked. */
  static async closeAll(): Promise<void> {
    await Promise.all([...tools.values()].map((tool) => tool.#inTurn(() => tool.#dismiss())));
  }

  /** Has the process start on a request whose answer is not wanted, unless it is running. */
  warmUp(request: object): void {
    this.#inTurn(async () => void (this.#process ?? await this.#ask(request))).catch(() => {});
  }

  /** Throws a `UsageError` if the tool cannot be started. */
  ask<Result>(request: object): Promise<Result | ToolFailure> {
    return this.#inTurn(() => this.#ask(request));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #ask<Result>(request: object): Promise<Result | ToolFailure> {
    const process = this.#process ??= new ToolProcess(
      await jvmCommand(this.role, this.unsandboxed),
    );
    const line = await process.ask({ ...request, cpuMs: TOOL_CPU_MS });
    if (line === null) {
      const stderr = await this.#dismiss();
      // It may have been killed while it was idle, which says nothing about this request.
      if (process.hasAnswered) return this.#ask(request);
      throw failureToStart(stderr, this.unsandboxed);
    }
    const reply = JSON.parse(line);
    if ("limit" in reply) await this.#dismiss();
    return reply;
  }

  async #dismiss(): Promise<string> {
    const process = this.#process;
    this.#process = null;
    return await process?.close() ?? "";
  }
}
