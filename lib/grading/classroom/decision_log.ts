/** `.labs/decisions.jsonl`: every decision that `overrides.csv` has held, oldest first. */

import { type OutFiles, STATE } from "./out_files.ts";
import { type Decision, isSame } from "./overrides.ts";

const LOG = `${STATE}/decisions.jsonl`;

export interface Entry {
  /** Their pseudonym, which a student has with or without `--anonymous`. */
  student: string;
  check: string;
  /** Null when the decision was withdrawn. */
  to: Decision | null;
}

const keyOf = ({ student, check }: Omit<Entry, "to">): string => `${student} ${check}`;

export class DecisionLog {
  readonly entries: Entry[] = [];
  #histories = new Map<string, Entry[]>();

  constructor(entries: Entry[], private readonly files?: OutFiles) {
    this.#remember(entries);
  }

  static of(files: OutFiles): DecisionLog {
    const entries = files.readText(LOG).split("\n").flatMap((line): Entry[] => {
      try {
        return line ? [JSON.parse(line)] : [];
      } catch {
        // A command was killed while it wrote this line.
        return [];
      }
    });
    return new DecisionLog(entries, files);
  }

  #remember(entries: Entry[]): void {
    for (const entry of entries) {
      this.entries.push(entry);
      this.#histories.set(keyOf(entry), [...this.#histories.get(keyOf(entry)) ?? [], entry]);
    }
  }

  record(entries: Entry[]): void {
    if (entries.length === 0) return;
    this.files?.append(LOG, entries.map((entry) => `\n${JSON.stringify(entry)}`).join(""));
    this.#remember(entries);
  }

  /** The last entry for each student and check. */
  latest(): Entry[] {
    return [...this.#histories.values()].map((history) => history.at(-1)!);
  }

  decisionOn(student: string, check: string): Decision | null {
    return this.#histories.get(keyOf({ student, check }))?.at(-1)?.to ?? null;
  }

  /** Whether this was ever the decision. */
  knows(entry: Entry): boolean {
    return this.#histories.get(keyOf(entry))?.some(({ to }) => isSame(to, entry.to)) ?? false;
  }
}
