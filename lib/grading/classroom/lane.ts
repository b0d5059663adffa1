/**
 * A process that grades, started only when there is something for it to grade. A thread would not
 * do: one that runs out of memory ends them all.
 */

import { type ChildProcess, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { GradeOptions } from "../grade.ts";
import type { Submission } from "../intake/submission.ts";
import type { Outcome, Request, Setting } from "./worker.ts";

/** The runners limit the student's code. This is the backstop for a fault in the grader itself. */
const GRADING_MS = 15 * 60_000;
const CLOSING_MS = 10_000;
/** A heap grows for as long as it is used, so a large class gets fresh workers as it goes. */
const SUBMISSIONS_PER_WORKER = 150;

function startWorker(): ChildProcess {
  const [config, main] = ["../../../deno.json", "./worker.ts"]
    .map((path) => fileURLToPath(new URL(path, import.meta.url)));
  return spawn(Deno.execPath(), ["run", "-A", "--quiet", "--config", config, main], {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
    serialization: "advanced",
  });
}

export class Lane implements AsyncDisposable {
  #worker: ChildProcess | null = null;
  #served = 0;

  /** `setting` is asked for only when a process is started. */
  constructor(private readonly setting: () => Setting | Promise<Setting>) {}

  /** `changes` are to the options, for this submission alone. */
  async grade(submission: Submission, changes?: GradeOptions): Promise<Outcome> {
    if (this.#served++ % SUBMISSIONS_PER_WORKER === 0) await this[Symbol.asyncDispose]();
    if (!this.#worker?.connected) {
      const { folder, options } = await this.setting();
      this.#worker = startWorker();
      this.#worker.send({ kind: "open", folder, options } satisfies Request);
    }
    return await this.#ask(this.#worker, { kind: "grade", submission, changes }, GRADING_MS);
  }

  /** A worker that dies costs only the submission that it had: the next gets a new one. */
  #ask(worker: ChildProcess, request: Request, limitMs: number): Promise<Outcome> {
    return new Promise((resolve) => {
      let why: string | undefined;
      const timer = setTimeout(() => {
        why = `it took over ${limitMs / 60_000} minutes.`;
        worker.kill("SIGKILL");
      }, limitMs);
      const settle = (outcome: Outcome): void => {
        clearTimeout(timer);
        worker.off("message", settle).off("exit", lose);
        resolve(outcome);
      };
      const lose = (code: number | null, signal?: string | null): void => {
        this.#worker = null;
        why ??= `its process ended (${signal ?? `exit code ${code}`}).`;
        settle({ problem: `The grader failed: ${why}` });
      };
      worker.on("message", settle).on("exit", lose).removeAllListeners("error");
      // A write to a worker that has died is an error too, and its exit follows.
      worker.on("error", () => worker.pid ?? lose(1)).send(request);
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#worker?.connected) await this.#ask(this.#worker, { kind: "close" }, CLOSING_MS);
    this.#worker = null;
  }
}
