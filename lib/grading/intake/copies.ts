/** Tells copies of one file from different files with like names, and keeps the newest copy. */

import { compareText, type Entry, folderOf, isSource } from "./entry.ts";
import { declaredTypes, usesOf } from "./imports.ts";
import { extensionOf, isGenericName, nameKey } from "./names.ts";
import type { OlderCopy, SubmittedFile } from "./submission.ts";
import { decodeText } from "./text.ts";

export type DatedFile = SubmittedFile & Pick<Entry, "modified" | "attachment">;

/** A name that a number after it makes an exercise, as in `Q-1` or `ex5-10`, and not a copy. */
const NUMBERED =
  /^(?:|[a-z]|ex|exo|exercise|exercice|ejercicio|aufgabe|question|problem|prob|part|task|step|no|answer|ch|chapter)(?:\d+[a-z]{0,8})?\d*$/;
/** A folder for an earlier state of the work. */
const BACKUP = /^(?:.*backups?|old(?:er|version|code|files)?|bak|previous|drafts?|archive|copy)$/;
/** A folder that says nothing of which exercise it holds. */
const NEUTRAL = /^(?:src|new|final|latest|(?:v|version|attempt|try|submission)\d*)$/;

/** How many of a file's older copies are kept in reserve. */
const MAX_OLDER = 2;

/** Zips keep times to two seconds, and files copied together get times that close. */
const SAME_TIME_MS = 2000;

const foldersOf = (path: string): string[] => path.split("/").slice(0, -1);
const folderKey = (folder: string): string => nameKey(`${folder}.folder`);
const dashNumber = (name: string): string => /-(\d+)(?:\.[^./]+)?$/.exec(name)?.[1] ?? "";

/** Whether a folder's name says that it holds a state or a part of one student's work. */
export function isCopyOrPart(folder: string): boolean {
  const key = folderKey(folder);
  // Longer numbers are students' ids.
  return BACKUP.test(key) || NEUTRAL.test(key) ||
    copyNumber(`${folder.replace(/-\d+$/, "")}/`) > 0 ||
    (NUMBERED.test(key) && !/\d{4}/.test(folder));
}

/** What the folders of two copies share: `lab/src/`, `lab (1)/` and `lab/old/` all give `lab`. */
function placeOf(path: string): string {
  return foldersOf(path)
    .map((folder) =>
      folderKey(folder) + (NUMBERED.test(folderKey(folder)) ? dashNumber(folder) : "")
    )
    .filter((key) => !BACKUP.test(key) && !NEUTRAL.test(key))
    .join("/");
}

/** 0 for `Nim.java`, 1 for `Nim copy.java`, 2 for `Nim-2.java`. A folder's number counts too. */
function copyNumber(path: string): number {
  const marks = path.matchAll(/(?:\((\d+)\)|-(\d+)|\bcopy(?: (\d+))?)(?=[-. (/])/gi);
  return [...marks].reduce((sum, [, a, b, c]) => sum + Number(a ?? b ?? c ?? 1), 0);
}

interface Candidate {
  file: DatedFile;
  place: string;
  /** The lines that say something. */
  lines: Set<string>;
  types: string[];
}

function describe(file: DatedFile): Candidate {
  const text = decodeText(file.bytes.subarray(0, 100_000));
  const lines = text.split("\n").map((line) => line.replace(/\s/g, ""));
  return {
    file,
    place: placeOf(file.path),
    lines: new Set(lines.filter((line) => line.length > 8)),
    types: extensionOf(file.path) === "java" ? declaredTypes(text) : [],
  };
}

/** The share of the shorter file's lines that the other has too. */
function overlap(a: Candidate, b: Candidate): number {
  return a.lines.intersection(b.lines).size / Math.max(1, Math.min(a.lines.size, b.lines.size));
}

/** For two files whose names have one key. */
function areCopies(a: Candidate, b: Candidate): boolean {
  const [one, other] = [a.file.path, b.file.path];
  const key = nameKey(one);
  if (dashNumber(one) !== dashNumber(other)) {
    if (NUMBERED.test(key)) {
      // Only the upload `Q1-1` can repeat `Q1`: `ex5-10` and `ex5-12` are two exercises.
      if ((dashNumber(one) && dashNumber(other)) || !/\d/.test(key)) return false;
      if (overlap(a, b) < 0.5) return false;
    }
    const declared = a.types.length > 0 && b.types.length > 0;
    if (declared && !a.types.some((type) => b.types.includes(type))) return false;
  }
  if (a.place === b.place) return true;
  const numbered = ({ place }: Candidate): boolean =>
    place.split("/").some((folder) => /\d/.test(folder) && NUMBERED.test(folder));
  if (isGenericName(one) || (numbered(a) && numbered(b))) return false;
  return overlap(a, b) >= 0.5;
}

/** The newest by upload, then by modified time, then by what the path suggests. */
function newest(copies: DatedFile[]): DatedFile {
  const measures: [(file: DatedFile) => number, number][] = [
    [({ attachment }) => attachment ?? 0, 0],
    [({ modified }) => modified, SAME_TIME_MS],
    [({ path }) => -foldersOf(path).filter((folder) => BACKUP.test(folderKey(folder))).length, 0],
    [({ path }) => copyNumber(path), 0],
    [({ path }) => -foldersOf(path).length, 0],
  ];
  for (const [measure, tolerance] of measures) {
    const most = Math.max(...copies.map(measure));
    copies = copies.filter((file) => measure(file) >= most - tolerance);
  }
  return copies.toSorted((a, b) => compareText(a.path, b.path)).at(-1)!;
}

function groupCopies(files: DatedFile[]): DatedFile[][] {
  const byName = Map.groupBy(files, ({ path }) => `${nameKey(path)}.${extensionOf(path)}`);
  return [...byName.values()].filter((alike) => alike.length > 1).flatMap((alike) => {
    const groups: Candidate[][] = [];
    for (const candidate of alike.map(describe)) {
      const group = groups.find((members) =>
        members.some((member) =>
          member.file.path === candidate.file.path
        )
      ) ?? groups.find((members) => areCopies(members[0], candidate));
      if (group) group.push(candidate);
      else groups.push([candidate]);
    }
    return groups.filter((group) => group.length > 1).map((group) => group.map(({ file }) => file));
  });
}

function newestFirst(copies: DatedFile[]): DatedFile[] {
  const sorted: DatedFile[] = [];
  while (sorted.length < Math.min(copies.length, MAX_OLDER)) {
    sorted.push(newest(copies.filter((file) => !sorted.includes(file))));
  }
  return sorted;
}

/** The files without their older copies, those of the sources apart, and a note on each choice. */
export function keepNewest(
  files: DatedFile[],
): { files: DatedFile[]; olderCopies: OlderCopy[]; notes: string[] } {
  const groups = groupCopies(files).map((copies) => ({ copies, winner: newest(copies) }));
  if (groups.length === 0) return { files, olderCopies: [], notes: [] };
  const older = new Map(
    groups.flatMap(({ copies, winner }) =>
      copies.filter((file) => file !== winner).map((file) => [file, winner])
    ),
  );
  // A helper that two programs each keep beside them is needed in both places.
  const kept = new Set(files.filter((file) => !older.has(file)));
  for (const user of kept) {
    if (!isSource(user.path)) continue;
    const uses = usesOf(user.path, decodeText(user.bytes));
    for (const [file, winner] of older) {
      if (folderOf(file.path) === folderOf(winner.path) || !uses(file.path)) continue;
      const beside = [...older.keys()].filter((other) =>
        older.get(other) === winner && folderOf(other.path) === folderOf(file.path)
      );
      kept.add(newest(beside));
    }
  }
  const notes = groups.flatMap(({ copies, winner }) => {
    const passed = copies.filter((file) => !kept.has(file)).map(({ path }) => path);
    if (passed.length === 0) return [];
    const count = ["two", "three", "four"][passed.length - 1] ?? passed.length + 1;
    const list = passed.slice(0, 5).join(", ") + (passed.length > 5 ? " and more" : "");
    return [`Graded ${winner.path}, the newest of ${count} copies. Passed over: ${list}.`];
  });
  const olderCopies = groups.flatMap(({ copies, winner }) =>
    newestFirst(copies.filter((file) => !kept.has(file) && isSource(file.path)))
      .map(({ path, bytes }) => ({ path, bytes, newer: winner.path }))
  );
  return { files: files.filter((file) => kept.has(file)), olderCopies, notes };
}
