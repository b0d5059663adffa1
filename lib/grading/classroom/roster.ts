/** Who is in the class, under the id that their files bear: their own, or a pseudonym. */

import { UsageError } from "../core/errors.ts";
import type { Identity } from "../intake/class.ts";
import { compareText } from "../intake/entry.ts";
import type { Lms } from "../intake/lms_names.ts";
import {
  bodyOf,
  csvBytes,
  csvLine,
  inert,
  parseSheet,
  readSheetBytes,
  tidy,
  withoutGuards,
} from "../reports/sheet.ts";
import { digest } from "../spec/grader_identity.ts";
import type { Manifest, Store } from "./store.ts";

const KEY = "key.csv";
const COLUMNS = ["pseudonym", "submission", "name", "system", "account"];

export interface Member {
  /** What pages and reports call the student. */
  id: string;
  name: string;
  /** Who they really are. */
  identity: Identity;
  pseudonym: string;
}

/** The whole class, for whom a fact is given. No student's id has this character. */
export const EVERYONE: Member = {
  id: "*",
  name: "*",
  identity: { id: "*", name: "*" },
  pseudonym: "*",
};

function readKey(store: Store): Map<string, Identity> {
  if (!store.has(KEY)) return new Map();
  const sheet = parseSheet(readSheetBytes(store.path(KEY)), store.path(KEY), {
    isHeader: ({ cells }) => COLUMNS.every((name, index) => tidy(cells[index]) === name),
    header: `heading row: ${COLUMNS.join(",")}`,
  });
  return new Map(
    bodyOf(sheet).map(({ cells }) => {
      const [pseudonym, id, name, lms, account] = cells.map(withoutGuards);
      return [pseudonym, { id, name, ...lms ? { lms: lms as Lms, account } : {} }];
    }),
  );
}

/** A pseudonym follows from the assignment and the id alone, unless another student has it. */
export function enrol(assignment: string, identities: Identity[], anonymous: boolean): Member[] {
  const draw = ({ id }: Identity): string => `student-${digest([assignment, id])}`;
  const short = Map.groupBy(identities, (identity) => draw(identity).slice(0, 18));
  return [...short].flatMap(([prefix, sharing]) =>
    sharing.map((identity) => {
      const pseudonym = sharing.length === 1 ? prefix : draw(identity);
      const { id, name } = anonymous ? { id: pseudonym, name: pseudonym } : identity;
      return { id, name, identity, pseudonym };
    })
  ).sort((a, b) => compareText(a.id, b.id));
}

export function writeKey(store: Store, members: Member[]): void {
  const rows = members.map(({ pseudonym, identity: { id, name, lms = "", account = "" } }) =>
    [pseudonym, id, name, lms, account].map(inert)
  );
  store.write(KEY, csvBytes([COLUMNS, ...rows].map((cells) => `${csvLine(cells)}\n`).join("")));
}

/**
 * The class of an earlier run. A marker may have been given the folder without its key: then each
 * student is only their pseudonym, and `complete` is false.
 */
export function membersOf(store: Store, manifest: Manifest): [Member[], complete: boolean] {
  if (!manifest.anonymous) return [enrol(manifest.assignment.id, manifest.students, false), true];
  const key = readKey(store);
  const missing = manifest.students.find(({ id }) => !key.has(id));
  if (missing && key.size > 0) {
    throw new UsageError(
      `${store.path(KEY)} lacks ${missing.id}. Run labs grade to write it again.`,
    );
  }
  const members = manifest.students.map(({ id, name }) => (
    { id, name, pseudonym: id, identity: key.get(id) ?? { id, name } }
  ));
  return [members, !missing];
}
