/** The decisions of an out folder: `overrides.csv`, watched by a log so that none goes unnoticed. */

import { Buffer } from "node:buffer";
import type { Told } from "../core/facts.ts";
import { shorten } from "../core/trim.ts";
import { counted } from "../core/words.ts";
import { type Sheet, sheetBytes } from "../reports/sheet.ts";
import { subjectsOf } from "./adjustments.ts";
import { DecisionLog, type Entry } from "./decision_log.ts";
import type { OutFiles } from "./out_files.ts";
import {
  type Decision,
  isSame,
  type Override,
  type Overrides,
  resolveOverrides,
} from "./overrides.ts";
import { openSheet, OVERRIDES, readOverrideRows, writeOverrideRows } from "./overrides_file.ts";
import { EVERYONE, type Member } from "./roster.ts";
import type { Manifest } from "./store.ts";

export interface Change {
  member: Member;
  check: string;
  /** Null withdraws the decision. */
  to: Decision | null;
}

/** The decision alone, without its place in the file. */
export const plain = (given: Decision | null): Decision | null =>
  given && { score: given.score, comment: given.comment, fingerprint: given.fingerprint };

const entryOf = ({ member, check, to }: Change): Entry => (
  { student: member.pseudonym, check, to: plain(to) }
);

export function describe(decision: Decision | null): string {
  if (!decision) return "no decision";
  const { score, comment } = decision;
  return [score ?? [], comment ? `"${shorten(comment, 80)}"` : []].flat().join(" ");
}

export class Decisions {
  readonly log: DecisionLog;
  #overrides!: Overrides;
  #sheet!: Sheet;
  /** The file as it was last read or written. */
  #bytes: Uint8Array | undefined;

  constructor(
    private readonly files: OutFiles,
    private readonly manifest: Manifest,
    private readonly members: Member[],
  ) {
    this.log = DecisionLog.of(files);
    this.refresh();
  }

  /** Reads the file again if something has saved it, and says whether it had. */
  refresh(): boolean {
    const { files, manifest, members } = this;
    const bytes = files.read(OVERRIDES) ?? new Uint8Array();
    if (this.#bytes && Buffer.compare(bytes, this.#bytes) === 0) return false;
    this.#sheet = openSheet(files);
    this.#overrides = resolveOverrides(readOverrideRows(files, this.#sheet), manifest, members);
    this.#bytes = bytes;
    return true;
  }

  of({ id }: Member): Override[] {
    return [...this.#overrides.byStudent.get(id)?.values() ?? []];
  }

  on({ id }: Member, check: string): Override | null {
    return this.#overrides.byStudent.get(id)?.get(check) ?? null;
  }

  told(): Told {
    return Object.fromEntries(this.of(EVERYONE).map(({ check, comment }) => [check, comment]));
  }

  /** Logs the rows that were typed into the file. An old decision that is back is not one. */
  logNewRows(): void {
    const rows = [...this.members, EVERYONE].flatMap((member) =>
      this.of(member).map((to) => entryOf({ member, check: to.check, to }))
    );
    this.log.record(rows.filter((entry) => !this.log.knows(entry)));
  }

  /** What would bring back the decisions that the file has lost, or holds in an older form. */
  lost(): Change[] {
    this.logNewRows();
    const members = new Map([...this.members, EVERYONE].map((one) => [one.pseudonym, one]));
    const subjects = new Set(subjectsOf(this.manifest).map(({ id }) => id));
    return this.log.latest().flatMap(({ student, check, to }) => {
      const member = members.get(student);
      const isKnown = member === EVERYONE || subjects.has(check);
      if (!member || !isKnown || isSame(to, this.on(member, check))) return [];
      const isUnusable = this.#overrides.unusable.has(`${member.id} ${check}`);
      return isUnusable ? [] : [{ member, check, to }];
    });
  }

  /** Accepts the file as it stands, and gives the number of decisions that are then forgotten. */
  forgetLost(): number {
    const lost = this.lost();
    this.log.record(lost.map((one) => entryOf({ ...one, to: this.on(one.member, one.check) })));
    return lost.length;
  }

  /** Saves all of the changes or none. Call `refresh` first, so that rows are where they were. */
  save(changes: Change[]): void {
    if (changes.length === 0) return;
    const edits = changes.map(({ member, check, to }) => ({
      replacing: this.on(member, check)?.numbers ?? [],
      cells: to && {
        submission: member.id,
        check,
        score: `${to.score ?? ""}`,
        comment: to.comment,
        fingerprint: to.fingerprint ?? "",
      },
    }));
    this.#bytes = undefined;
    const rows = writeOverrideRows(this.files, edits, this.#sheet);
    // A large file is slow to read again, and need not be while every row keeps its number.
    const hasMoved = edits.some(({ cells, replacing }) => !cells || replacing.length > 1);
    const added = resolveOverrides(rows, this.manifest, changes.map(({ member }) => member));
    if (hasMoved || added.warnings.length > 0) this.refresh();
    else {
      const { byStudent } = this.#overrides;
      for (const [id, own] of added.byStudent) {
        byStudent.set(id, new Map([...byStudent.get(id) ?? [], ...own]));
      }
      this.#bytes = sheetBytes(this.#sheet);
    }
    // As it is read back, since a cell loses the spaces round it.
    this.log.record(changes.map((one) => entryOf({ ...one, to: this.on(one.member, one.check) })));
  }

  unusedRows(): string[] {
    return this.#overrides.warnings;
  }

  /** The rows that cannot be used, and the decisions that have gone. */
  warnings(): string[] {
    const lost = this.lost().map(({ member, check, to }) => {
      const now = this.on(member, check);
      return `${member.id} ${check} (${describe(to)}${now ? `, now ${describe(now)}` : ""})`;
    });
    const gone = `Gone from ${OVERRIDES}, perhaps because an older copy was saved over it: ` +
      `${counted(lost.length, "decision")}. ${shorten(lost.join("; "), 3000)}. To bring them ` +
      "back, run labs review on this folder with --restore. If you meant it, use --forget.";
    return [...this.unusedRows(), ...lost.length > 0 ? [gone] : []];
  }
}
