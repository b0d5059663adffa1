/** Submissions that the grader has never seen, and the baselines' jobs, in one temporary folder. */

import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../../../lib/grading/runners/runner.ts";
import { generateClass, sample, writeClass, writeFiles } from "../../support/class.ts";
import { IN_JAVA, IN_TYPESCRIPT, under, WEEK } from "../../support/week.ts";
import { deno, type Job } from "./timing.ts";

export class Workshop implements Disposable {
  readonly #root = Deno.makeTempDirSync({ prefix: "labs-bench-" });

  folder(): string {
    return Deno.makeTempDirSync({ dir: this.#root });
  }

  /** A copy of a correct sample. */
  submission(assignment: string, language: Language): string {
    return this.marked(sample(assignment, language));
  }

  /** A folder of the files, with a comment in each source file that no other copy has. */
  marked(files: Record<string, string>): string {
    const folder = this.folder();
    for (const [name, text] of Object.entries(files)) {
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

  /** A folder with a Java solution, and a maker of TypeScript hand-ins for it that are all new. */
  ownAssignment(): [folder: string, student: () => string] {
    const assignment = this.folder();
    writeFiles(assignment, { "assignment.yaml": WEEK, ...under("solution", IN_JAVA) });
    return [assignment, (): string => this.marked(IN_TYPESCRIPT)];
  }

  /** A copy of an assignment's folder, of which no answers are kept yet. */
  editedCopy(assignment: string): string {
    const folder = this.folder();
    cpSync(assignment, folder, { recursive: true });
    appendFileSync(join(folder, "assignment.yaml"), `\n# Version ${crypto.randomUUID()}.\n`);
    return folder;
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
