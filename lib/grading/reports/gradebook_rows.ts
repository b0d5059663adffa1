/** Which rows of the teacher's sheet are a submission's. In doubt, none are. */

import type { HandIn, Identity } from "../intake/class.ts";
import { accountOf, type Gradebook } from "./gradebook_layout.ts";
import { statusOf } from "./gradebook_moodle.ts";
import { type Row, squash, tidy } from "./sheet.ts";

export interface Match {
  /** Several for a group. */
  rows: Row[];
  /** The row that has the submission's id, but another name. */
  stranger?: Row;
}

const MAX_WORDS = 8;

/** Whether a text is some of these words run together, in any order, and at least `fewest`. */
function isMadeOf(text: string, words: string[], fewest: number): boolean {
  if (text === "") return fewest <= 0;
  return words.some((word, at) =>
    text.startsWith(word) && isMadeOf(text.slice(word.length), words.toSpliced(at, 1), fewest - 1)
  );
}

/** Systems turn a name round, run it together, and drop its middle or its accented letters. */
function isSameName(one: string, other: string): boolean {
  const within = (part: string, whole: string): boolean => {
    const words = whole.split(/[\s,_-]+/).map(squash).filter(Boolean).slice(0, MAX_WORDS);
    return isMadeOf(squash(part), words, Math.min(2, words.length) || 1);
  };
  return squash(one) === squash(other) || within(one, other) || within(other, one) ||
    within(one, other.replace(/\P{ASCII}/gu, ""));
}

/** A group's name as Moodle writes it in a file's. */
const groupKey = (name: string): string =>
  name.replace(/amp;|[&<>"`|':\\/*?]/g, "").replace(/[\s_]+/g, " ").trim();

/** The ways that a folder or a download may spell a cell: "Lovelace, Ada", an address, an id. */
function spellings(cell: string): string[] {
  const parts = cell.includes(",") ? cell.split(",") : cell.split(/\s+(?=\S+$)/);
  return [cell, parts.toReversed().join(""), cell.split("@")[0]].map(squash).filter(Boolean);
}

/** Whether a download's name for a student fits the row that has its id. */
function agrees(book: Gradebook, { name, account }: Identity, row: Row): boolean {
  const [own, group] = [book.nameOf(row), groupKey(tidy(row.cells[book.moodle?.group ?? -1]))];
  if ((own === "" && group === "") || (book.lms === "blackboard" && name === account)) return true;
  // Moodle once put the group before the name, and calls everyone "Participant" to hide them.
  const bare = group && name.startsWith(`${group}-`) ? name.slice(group.length + 1) : name;
  const hidden = book.moodle ? tidy(row.cells[book.idColumn]).replace(/\d+$/, "") : "";
  return [own, hidden].some((known) => known !== "" && isSameName(bare, known));
}

/** What most folders begin with, as `lab7-` in `lab7-ada`. One folder must show a number. */
function prefixesOf(names: string[]): string[] {
  const all = names.flatMap((name) =>
    [...name.matchAll(/[-_]/g)].map(({ index }) => name.slice(0, index + 1))
  );
  return [...Map.groupBy(all, (prefix) => prefix)]
    .filter(([prefix, { length }]) =>
      length * 2 > names.length && (length > 1 || /\d/.test(prefix))
    )
    .map(([prefix]) => prefix);
}

/** Each submission's rows: by its group, else by the system's own id, else by any name. */
export function matchRows(book: Gradebook, identities: Identity[]): Match[] {
  const groupOf = (row: Row): string => tidy(row.cells[book.moodle?.group ?? -1]);
  const byGroup = Map.groupBy(book.students.filter(groupOf), (row) => groupKey(groupOf(row)));
  const byAccount = Map.groupBy(book.students, (row) => accountOf(book, row).toLowerCase());
  const byName = new Map<string, Set<Row>>();
  for (const row of book.students) {
    const cells = [book.nameOf(row), ...book.nameColumns.map((column) => tidy(row.cells[column]))];
    for (const key of cells.flatMap(spellings)) {
      byName.set(key, (byName.get(key) ?? new Set()).add(row));
    }
  }
  const named = (name: string): Row[] => {
    const rows = [...byName.get(squash(name)) ?? []];
    return rows.length === 1 ? rows : [];
  };
  // The 2 of `team-2` is nobody's id.
  const after = (prefix: string, name: string): Row[] =>
    name.startsWith(prefix) && /\p{L}|\d{5}/u.test(name.slice(prefix.length))
      ? named(name.slice(prefix.length))
      : [];
  const folders = identities.filter(({ lms }) => !lms).map(({ name }) => name);
  const fits = (prefix: string): number => folders.flatMap((name) => after(prefix, name)).length;
  const [prefix] = ["", ...prefixesOf(folders)].sort((a, b) => fits(b) - fits(a));

  return identities.map((identity) => {
    const { name, lms, account = "" } = identity;
    const members = byGroup.get(groupKey(name));
    if (members) return { rows: new Set(members.map(groupOf)).size === 1 ? members : [] };
    // Brightspace's download has an id that its sheet has not.
    if (lms === book.lms && lms !== "brightspace") {
      const rows = account === "" ? undefined : byAccount.get(account.toLowerCase());
      const stranger = rows?.find((row) => !agrees(book, identity, row));
      // A namesake under another id is another person.
      if (!rows) return { rows: named(name).filter((row) => !accountOf(book, row)) };
      return stranger ? { rows: [], stranger } : { rows };
    }
    const found = [
      byAccount.get(name.toLowerCase()) ?? [],
      named(name),
      lms ? [] : after(prefix, name),
    ];
    return { rows: found.find((rows) => rows.length > 0) ?? [] };
  });
}

/** The hand-ins with what only the sheet knows: Canvas's full names, and Moodle's Status. */
export function withSheet(book: Gradebook, handIns: HandIn[]): HandIn[] {
  return matchRows(book, handIns).map(({ rows }, index) => {
    const handIn = handIns[index];
    if (rows.length === 0) return handIn;
    if (book.lms === "canvas" && handIn.lms === "canvas") {
      return { ...handIn, name: book.nameOf(rows[0]) || handIn.name };
    }
    if (!book.moodle) return handIn;
    // One member's extension serves the group.
    const [{ lateDays, lateness, isDraft }] = rows.map((row) => statusOf(book.moodle!, row))
      .sort((a, b) => a.lateDays - b.lateDays);
    const notes = [
      ...handIn.notes,
      ...lateDays > 0 ? [`Moodle marks this submission as late: ${lateness}.`] : [],
      ...isDraft ? ["Moodle has this as a draft, which was never submitted."] : [],
    ];
    return { ...handIn, notes, ...lateDays > 0 && { late: true, lateDays } };
  });
}
