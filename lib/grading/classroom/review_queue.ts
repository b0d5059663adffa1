/** What waits for a person in an out folder, and what becomes of each decision. */

import { UsageError } from "../core/errors.ts";
import { resolveId } from "../core/ids.ts";
import { isPending } from "../core/report.ts";
import type { Gradebook } from "../reports/gradebook_layout.ts";
import type { CheckSummary } from "../reports/summary.ts";
import type { Source } from "../runners/runner.ts";
import {
  applyOverrides,
  changeSince,
  type Overrides,
  resolveOverrides,
  withFreshDecision,
} from "./overrides.ts";
import { readOverrideRows, writeOverrideRow } from "./overrides_file.ts";
import {
  type ClassOutcome,
  earlierGradebook,
  GRADEBOOK,
  overridesOf,
  publishClass,
  type Published,
  publishStudent,
} from "./publish.ts";
import type { ShownCheck } from "./review_screen.ts";
import { type Member, membersOf } from "./roster.ts";
import { type Manifest, type Result, Store } from "./store.ts";

/** One check of one student. */
export interface Question {
  about: CheckSummary;
  member: Member;
}

export interface Evidence {
  check: ShownCheck;
  sources: Source[];
  /** Where to open the documents that hold the answer. */
  documents: string[];
}

export interface Decision {
  score: number;
  comment: string;
}

export class ReviewQueue implements Disposable {
  readonly manifest: Manifest;
  #store: Store;
  #members: Member[];
  #hasKey: boolean;
  #overrides: Overrides;

  constructor(folder: string) {
    if (!Store.isAt(folder)) {
      throw new UsageError(`${folder} holds no results. Give the --out folder of labs grade.`);
    }
    this.#store = new Store(folder);
    try {
      const manifest = this.#store.readManifest();
      if (!manifest?.finished) throw this.#incomplete();
      this.manifest = manifest;
      [this.#members, this.#hasKey] = membersOf(this.#store, manifest);
      this.#overrides = this.#readOverrides();
    } catch (error) {
      this[Symbol.dispose]();
      throw error;
    }
  }

  [Symbol.dispose](): void {
    this.#store[Symbol.dispose]();
  }

  #incomplete(): UsageError {
    return new UsageError(
      `The grading in ${this.#store.folder} is not complete. Run labs grade again.`,
    );
  }

  #readOverrides(): Overrides {
    return resolveOverrides(readOverrideRows(this.#store), this.manifest, this.#members);
  }

  #result({ id }: Member): Result {
    const result = this.#store.readResult(id);
    if (!result) throw this.#incomplete();
    return result;
  }

  /** What is pending, or was decided before something changed: a check at a time. */
  questions(only: string[] = []): Question[] {
    const { checks, exercises } = this.manifest;
    const ids = exercises.map(({ id }) => id);
    const wanted = only.map((name) => resolveId("graded exercise called", name, ids));
    const waiting = new Map(checks.map(({ id }): [string, Member[]] => [id, []]));
    for (const member of this.#members) {
      const result = this.#result(member);
      const own = overridesOf(this.#overrides, member);
      for (const check of applyOverrides(this.manifest, result, own).report.checks) {
        const stale = own.some((override) =>
          override.check === check.id && changeSince(override, result)
        );
        if ((isPending(check) && check.maxScore > 0) || stale) waiting.get(check.id)?.push(member);
      }
    }
    return checks
      .filter(({ exercise }) => wanted.length === 0 || wanted.includes(exercise ?? ""))
      .flatMap((about) => waiting.get(about.id)!.map((member) => ({ about, member })));
  }

  /** What the student did, with any decision so far. It is read only when it is asked for. */
  evidence({ about, member }: Question): Evidence {
    const result = this.#result(member);
    const { report } = applyOverrides(this.manifest, result, overridesOf(this.#overrides, member));
    return {
      check: {
        ...report.checks.find(({ id }) => id === about.id)!,
        model: this.manifest.models?.[about.id],
      },
      sources: result.sources,
      documents: result.documents.filter(({ checks }) => checks.includes(about.id)).map((
        { path },
      ) => this.#store.path(path)),
    };
  }

  /** The different comments made so far on a check, oldest first, each with its latest score. */
  earlier(checkId: string): Decision[] {
    const made = [...this.#overrides.byStudent.values()]
      .flatMap((own) => own.get(checkId) ?? [])
      .filter(({ comment }) => comment !== "")
      .sort((a, b) => a.number - b.number);
    const distinct = new Map(
      made.map(({ score, comment }) => [`${score} ${comment}`, { score, comment }]),
    );
    return [...distinct.values()];
  }

  /** Saves at once. The file is read afresh, in case a spreadsheet has saved it meanwhile. */
  decide({ about, member }: Question, { score, comment }: Decision): void {
    const result = this.#result(member);
    const { fingerprint } = result.report;
    const replacing = this.#readOverrides().byStudent.get(member.id)?.get(about.id)?.number;
    const cells = {
      submission: member.id,
      check: about.id,
      score: `${score}`,
      comment,
      fingerprint,
    };
    writeOverrideRow(this.#store, cells, replacing);
    this.#store.writeResult(member.id, withFreshDecision(result, { ...cells, score }));
    this.#overrides = this.#readOverrides();
  }

  /** Brings the reports, pages and sheets into line with `overrides.csv`. */
  async publish(): Promise<ClassOutcome> {
    const [store, overrides] = [this.#store, this.#readOverrides()];
    const published: Published[] = [];
    for (const member of this.#members) {
      const [result, own] = [this.#result(member), overridesOf(overrides, member)];
      published.push(await publishStudent(store, this.manifest, member, result, own, false));
    }
    let book: Gradebook | undefined;
    if (this.#hasKey) book = earlierGradebook(store, this.manifest);
    else if (store.has(GRADEBOOK)) {
      overrides.warnings.push(`Without key.csv, ${GRADEBOOK} could not be brought up to date.`);
    }
    return publishClass(store, this.manifest, published, overrides.warnings, book);
  }
}
