/** Submissions that the grader has never seen, and the baselines' jobs, in one temporary folder. */

import { join } from "node:path";
import type { Language } from "../../../lib/grading/runners/runner.ts";
import { generateClass, sample, writeClass, writeFiles } from "../../support/class.ts";
import { deno, type Job } from "./timing.ts";

export class Workshop implements Disposable {
  readonly #root = Deno.makeTempDirSync({ prefix: "labs-bench-" });

  folder(): string {
    return Deno.makeTempDirSync({ dir: this.#root });
  }

  /** A copy of a correct sample, with a comment in each source file that no other copy has. */
  submission(assignment: string, language: Language): string {
    const folder = this.folder();
    for (const [name, text] of Object.entries(sample(assignment, language))) {
      const mark = /\.(?:ts|java)$/.test(name) ? `// Version ${crypto.randomUUID()}.\n` : "";
      writeFiles(folder, { [name]: mark + text });
    }
    return folder;
  }

  /** A folder of Lab 7 submissions. */
  classOf(size: number, language: Language): string {
    const students = generateClass({ size, languages: [language], salt: crypto.randomUUID() });
    return writeClass(this.folder(), students, "folder").path;
  }

  emptyScript(): Job {
    const cwd = this.folder();
    writeFiles(cwd, { "empty.ts": "" });
    return { ...deno("run", "empty.ts"), cwd };
  }

  /** Compiles a submission, and leaves the classes beside its files. */
  javac(submission: string): Job {
    const files = [...Deno.readDirSync(submission)].filter(({ name }) => name.endsWith(".java"));
    return { command: "javac", args: files.map(({ name }) => join(submission, name)) };
  }

  baseline(assignment: string, language: Language): Job {
    return language === "java"
      ? this.javac(this.submission(assignment, "java"))
      : this.emptyScript();
  }

  [Symbol.dispose](): void {
    Deno.removeSync(this.#root, { recursive: true });
  }
}
