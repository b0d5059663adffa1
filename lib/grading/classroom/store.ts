/** The `--out` folder, and what `labs` stores in it for its own use. */

import { Buffer } from "node:buffer";
import { join } from "node:path";
import type { ModelAnswer } from "../checks/check.ts";
import { UsageError } from "../core/errors.ts";
import type { Told } from "../core/facts.ts";
import type { GradeOptions } from "../grade.ts";
import type { HandIn, Identity } from "../intake/class.ts";
import type { SubmittedFile } from "../intake/submission.ts";
import type { CheckResult, Report } from "../core/report.ts";
import type { Changes } from "../reports/gradebook.ts";
import type { ClassSummary } from "../reports/summary.ts";
import type { Source } from "../runners/runner.ts";
import { exists, OutFiles, STATE } from "./out_files.ts";

export { exists };

/** What a class was graded on. */
export type Plan = Omit<ClassSummary, "students" | "warnings">;

/** `.labs/class.json`: all that `labs review` needs to know of the run. */
export interface Manifest extends Plan {
  version: 1;
  /** False from the start of a run until all its files are written. */
  finished: boolean;
  /** When set, `students` holds pseudonyms, and `key.csv` says who they are. */
  anonymous: boolean;
  students: Identity[];
  /** The heading of the column of `gradebook.csv` that is ours to fill. */
  column: string | null;
  warnings: string[];
  /** By check. A folder from before these were stored has none. */
  models?: Record<string, ModelAnswer>;
  /** What judging a check again takes. `folder` is the assignment's, unless it is built in. */
  grading?: Pick<GradeOptions, "seed" | "rubric"> & { folder?: string; hash: string };
}

/** One judging again: the facts that were new to it, and the checks that it replaced. */
export interface Round {
  told: Told;
  before: CheckResult[];
}

/** `.labs/graded/<id>.json`: one student's result before any override. */
export interface Result {
  version: 1;
  /** Of all that the result depends on. Null if it must be graded again whatever happens. */
  key: string | null;
  report: Report;
  sources: Source[];
  /**
   * Copies, by their path in the out folder: of the documents that hold the answers to `checks`,
   * and of each `file` that the programs may read.
   */
  documents: { path: string; checks: string[]; file?: string }[];
  /** What facts have changed in the report, oldest first. */
  rounds?: Round[];
  /** A folder from before these were stored has none. */
  attachments?: HandIn["attachments"];
  /** Whether `--anonymous` found a name in the work, or the handout forbids one that is there. */
  named: boolean;
  /** For each override that gives no fingerprint, that of the work when it was first seen. */
  decidedOn: Record<string, string>;
  /** For each override, what its check was worth when it was decided or first seen. */
  decidedOutOf: Record<string, number>;
}

/** `.labs/last_run.json`: what the next run is compared with. */
export interface LastRun {
  version: 1;
  /** The value of each option that was given. A folder from before these were stored has none. */
  options?: Record<string, string>;
  /** By pseudonym, which a student has with or without `--anonymous`. */
  grades: Record<string, string>;
}

export const DOCUMENTS = `${STATE}/documents`;

export class Store extends OutFiles implements Disposable {
  #lock: Deno.FsFile;

  /** Opens the folder for one command alone, and creates it if need be. */
  constructor(folder: string) {
    super(folder);
    this.#lock = this.writing(folder, () => {
      Deno.mkdirSync(this.path(STATE), { recursive: true });
      return Deno.openSync(this.path(`${STATE}/lock`), { create: true, write: true });
    });
    if (!this.#lock.tryLockSync(true)) {
      this.#lock.close();
      throw new UsageError(`Another labs command is using ${folder}. Wait for it to end.`);
    }
    try {
      this.writing(folder, () => {
        for (const name of ["reports", "feedback", DOCUMENTS, `${STATE}/graded`]) {
          Deno.mkdirSync(this.path(name), { recursive: true });
        }
      });
      this.remove(`${STATE}/partial`);
    } catch (error) {
      this.#lock.close();
      throw error;
    }
  }

  /** Whether `labs grade` has written to a folder. */
  static isAt(folder: string): boolean {
    return exists(join(folder, STATE));
  }

  [Symbol.dispose](): void {
    this.#lock.close();
  }

  /** Null if the file is missing, damaged or of another version: it can be made again. */
  #readState<T extends { version: 1 }>(name: string): T | null {
    try {
      const state = JSON.parse(Deno.readTextFileSync(this.path(`${STATE}/${name}.json`)));
      return state.version === 1 ? state : null;
    } catch {
      return null;
    }
  }

  readManifest(): Manifest | null {
    return this.#readState("class");
  }

  writeManifest(manifest: Manifest): void {
    this.write(`${STATE}/class.json`, JSON.stringify(manifest));
  }

  readChanges(): Changes {
    return this.#readState<{ version: 1; changes: Changes }>("gradebook")?.changes ?? {};
  }

  writeChanges(changes: Changes): void {
    this.write(`${STATE}/gradebook.json`, JSON.stringify({ version: 1, changes }));
  }

  readLastRun(): LastRun | null {
    return this.#readState("last_run");
  }

  writeLastRun(run: LastRun): void {
    this.write(`${STATE}/last_run.json`, JSON.stringify(run));
  }

  /** The course's own files, without which a student's program could not be played. */
  readSupport(): SubmittedFile[] {
    const stored = this.#readState<{ version: 1; files: [string, string][] }>("support");
    return stored?.files.map(([path, data]) => ({ path, bytes: Buffer.from(data, "base64") })) ??
      [];
  }

  writeSupport(support: SubmittedFile[]): void {
    const files = support.map(({ path, bytes }) => [path, Buffer.from(bytes).toString("base64")]);
    this.write(`${STATE}/support.json`, JSON.stringify({ version: 1, files }));
  }

  readResult(id: string): Result | null {
    return this.#readState(`graded/${id}`);
  }

  writeResult(id: string, result: Result): void {
    for (const { path } of this.readResult(id)?.documents ?? []) {
      if (!result.documents.some((kept) => kept.path === path)) this.remove(path);
    }
    this.write(`${STATE}/graded/${id}.json`, JSON.stringify(result));
  }

  /** Removes the files of students who are no longer in the class, and gives their number. */
  keepOnly(ids: Set<string>): number {
    const gone = [...Deno.readDirSync(this.path(`${STATE}/graded`))]
      .filter(({ name }) => name.endsWith(".json"))
      .map(({ name }) => name.slice(0, -".json".length).normalize("NFC"))
      .filter((id) => !ids.has(id));
    for (const id of gone) {
      for (const { path } of this.readResult(id)?.documents ?? []) this.remove(path);
      this.remove(`reports/${id}.json`);
      this.remove(`feedback/${id}.html`);
      this.remove(`${STATE}/graded/${id}.json`);
    }
    return gone.length;
  }
}
