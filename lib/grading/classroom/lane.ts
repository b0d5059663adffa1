/** A worker thread that grades, started only when there is something for it to grade. */

import type { GradeOptions } from "../grade.ts";
import type { Submission } from "../intake/submission.ts";
import type { AssignmentFolder } from "../spec/folder.ts";
import type { Outcome, Request } from "./worker.ts";

/** The runners limit the student's code. This is the backstop for a fault in the grader itself. */
const GRADING_MS = 15 * 60_000;
const CLOSING_MS = 10_000;
/** A heap grows for as long as it is used, so a large class gets fresh workers as it goes. */
const SUBMISSIONS_PER_WORKER = 150;

export class Lane implements AsyncDisposable {
  #worker: Worker | null = null;
  #served = 0;

  constructor(private readonly folder: AssignmentFolder, private readonly options: GradeOptions) {}

  async grade(submission: Submission): Promise<Outcome> {
    if (this.#served++ % SUBMISSIONS_PER_WORKER === 0) await this[Symbol.asyncDispose]();
    if (!this.#worker) {
      this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const { folder, options } = this;
      this.#worker.postMessage({ kind: "open", folder, options } satisfies Request);
    }
    return await this.#ask(this.#worker, { kind: "grade", submission }, GRADING_MS);
  }

  /** A worker that dies costs only the submission that it had: the next gets a new one. */
  #ask(worker: Worker, request: Request, limitMs: number): Promise<Outcome> {
    return new Promise((resolve) => {
      const lose = (why: string): void => {
        clearTimeout(timer);
        worker.terminate();
        if (this.#worker === worker) this.#worker = null;
        resolve({ problem: `The grader failed: ${why}` });
      };
      const timer = setTimeout(() => lose(`it took over ${limitMs / 60_000} minutes.`), limitMs);
      worker.onerror = (event: ErrorEvent): void => {
        event.preventDefault();
        lose(event.message);
      };
      worker.onmessage = ({ data }: MessageEvent<Outcome>): void => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage(request);
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const worker = this.#worker;
    if (!worker) return;
    await this.#ask(worker, { kind: "close" }, CLOSING_MS);
    worker.terminate();
    this.#worker = null;
  }
}
