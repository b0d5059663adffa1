/** A folder of submissions, or a system's download -> who handed in what. */

import { basename, resolve } from "node:path";
import { UsageError } from "../core/errors.ts";
import {
  compareText,
  type Entry,
  isForeignArchive,
  isJunk,
  isMetadata,
  isSource,
} from "./entry.ts";
import { fileEntry, folderEntries, itemsOf } from "./folder.ts";
import { withJarsOpened } from "./jars.ts";
import { type Lms, type LmsName, parseLmsName } from "./lms_names.ts";
import { extensionOf, nameKey } from "./names.ts";
import { ownersOf } from "./owners.ts";
import { assemble, reading } from "./read.ts";
import type { Submission } from "./submission.ts";
import { decodeText } from "./text.ts";
import { unpack } from "./unpack.ts";
import { bytesOnDisk, zipEntries } from "./zip.ts";

export interface Identity {
  /** Safe as a file name on every system, and unique in the class whatever its case. */
  id: string;
  name: string;
  lms?: Lms;
  account?: string;
}

/** One student's work, listed but not yet read. */
export interface HandIn extends Identity {
  late: boolean;
  /** The days begun, where the sheet says. */
  lateDays?: number;
  /** What the download or the sheet says of it, for its report. */
  notes: string[];
  /** Its uploads to Canvas, by which feedback finds its way back. */
  attachments: { id: number; extension: string }[];
  /** Throws when the submission must be refused. `elsewhere` tells of newer code that is not in it. */
  read(
    deadline?: Date,
  ): Promise<{ submission: Submission; fromHistory: boolean; elsewhere?: string }>;
}

export interface ClassListing {
  handIns: HandIn[];
  /** What belongs to no student, each with the reason. */
  strays: string[];
}

/** A file or folder at the top of the class. */
interface Item {
  name: string;
  isFolder: boolean;
  /** A folder's files, relative to it, or the one file under its own name. */
  entries(): Entry[];
  inside(): Item[];
}

function itemsOnDisk(folder: string, out?: string): Item[] {
  return itemsOf(folder).filter(({ name }) => resolve(folder, name) !== out).map((item) => {
    const location = resolve(folder, item.name);
    const name = item.name.normalize("NFC");
    return {
      name,
      isFolder: item.isDirectory || (item.isSymlink && extensionOf(name) === ""),
      entries(): Entry[] {
        if (item.isSymlink) {
          throw new UsageError(`${name} is a link that points outside its folder.`);
        }
        return item.isDirectory ? folderEntries(location, true) : [fileEntry(location, name)];
      },
      inside: () => item.isDirectory ? itemsOnDisk(location, out) : [],
    };
  });
}

function itemsInZip(entries: Entry[]): Item[] {
  const top = ({ path }: Entry): string =>
    /^(?:\.\.|[a-z]:|)\//i.test(path) ? path : path.slice(0, path.indexOf("/") + 1) || path;
  return [...Map.groupBy(entries, top)].map(([key, members]) => {
    const isFolder = key.endsWith("/");
    const inner = (): Entry[] =>
      isFolder
        ? members.map((entry) => ({ ...entry, path: entry.path.slice(key.length) }))
        : members;
    const name = isFolder ? key.slice(0, -1) : key;
    return { name, isFolder, entries: inner, inside: () => isFolder ? itemsInZip(inner()) : [] };
  }).sort((a, b) => compareText(a.name, b.name));
}

const isArchive = (name: string): boolean => extensionOf(name) === "zip" || isForeignArchive(name);

/** Looks inside the folder that zipping or unzipping put round the class. */
function unwrap(listed: Item[], zipped: boolean): Item[] {
  // A `.class` file may be all that a student handed in.
  const items = listed.filter(({ name, isFolder }) => !(isFolder ? isJunk : isMetadata)(name));
  const folders = items.filter(({ name, isFolder }) => isFolder || isArchive(name));
  if (folders.length !== 1 || items.some(({ name }) => parseLmsName(name))) return items;
  const inner = unwrap(folders[0].inside(), false);
  const isClass = inner.some(({ name }) => parseLmsName(name)) ||
    (zipped && inner.filter(({ name, isFolder }) => isFolder || isArchive(name)).length > 1 &&
      !inner.some(({ name }) => isSource(name) || name === "src"));
  return isClass ? [...inner, ...items.filter((item) => item !== folders[0])] : items;
}

/** What was typed into the site, as a text file. */
function typedEntry(entry: Entry, kind: string): Entry {
  const entities: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', nbsp: " " };
  const read = (): Uint8Array => {
    const html = new TextDecoder().decode(entry.read());
    const text = html
      // Canvas heads the answer with the student's name.
      .replace(/<(head|h1)>[^]{0,2000}?<\/\1>/gi, "")
      .replace(/<a [^<>]{0,200}?href="([^"<>]*)"[^<>]*>/gi, "$1 ")
      .replace(/<(?:br|\/p|\/div|\/li|\/h\d)\b[^<>]*>/gi, "\n")
      .replace(/<[^<>]*>/g, "")
      .replace(
        /&(?:#(\d{1,5})|(\w+));/g,
        (whole, code, name) => code ? String.fromCodePoint(Number(code)) : entities[name] ?? whole,
      );
    return new TextEncoder().encode(`${text.trim()}\n`);
  };
  return { ...entry, path: kind === "link" ? "link.txt" : "typed_answer.txt", read };
}

type Part = { item: Item; owner: LmsName | null };

function entriesOf({ item, owner }: Part): Entry[] {
  return item.entries().map((entry) => {
    if (!owner) return entry;
    if (owner.typed && extensionOf(entry.path) === "html") return typedEntry(entry, owner.typed);
    const path = item.isFolder
      ? (owner.file && `${owner.file}/`) + entry.path
      : owner.file || entry.path;
    return { ...entry, path, attachment: owner.attachment };
  });
}

/** The parts of the last attempt that has a file, and those of the attempts before it. */
function byAttempt(all: Part[]): [latest: Part[], earlier: Part[]] {
  const parts = all.filter(({ owner }) => !owner?.isReceipt);
  const last = Math.max(...parts.map(({ owner }) => owner?.attempt?.time ?? 0));
  const isEarlier = ({ owner }: Part): boolean => (owner?.attempt?.time ?? 0) < last;
  return [parts.filter((part) => !isEarlier(part)), parts.filter(isEarlier)];
}

function handInOf(identity: Identity, all: Part[]): HandIn {
  const [parts, earlier] = byAttempt(all);
  const late = parts.some(({ owner }) => owner?.late);
  const attempts = [...new Set(parts.map(({ owner }) => owner?.attempt?.label))];
  return {
    ...identity,
    late,
    notes: [
      ...late ? ["Canvas marks this submission as late."] : [],
      ...earlier.length > 0 ? [`Graded the latest attempt, that of ${attempts[0]}.`] : [],
    ],
    attachments: parts.flatMap(({ owner }) =>
      owner?.attachment ? [{ id: owner.attachment, extension: extensionOf(owner.file) }] : []
    ),
    async read(deadline?: Date) {
      if (attempts.length > 1) {
        throw new UsageError(
          `It is not clear which attempt is the latest: ${attempts.join("; ")}. Remove the others.`,
        );
      }
      const unpacked = await withJarsOpened(await unpack(parts.flatMap(entriesOf), deadline));
      if (parts.length > 0 && parts.every(({ owner }) => owner?.typed)) {
        const what = parts[0].owner!.typed === "link" ? "a link" : "typed text";
        const start = new TextDecoder().decode(unpacked.files[0]?.bytes).trim().slice(0, 1000);
        throw new UsageError(`It is ${what}, with no file: ${start}`);
      }
      // Nothing handed in is a blank in the gradebook, and not a 0.
      if (unpacked.files.length === 0) {
        throw new UsageError(["It holds no file to grade.", ...unpacked.notes].join(" "));
      }
      const submission = { ...assemble(identity.id, unpacked), late };
      const names = submission.files.map(({ path }) => nameKey(path));
      const lost = earlier.flatMap(entriesOf).map(({ path }) => path)
        .find((path) => isSource(path) && !isJunk(path) && !names.includes(nameKey(path)));
      const missed = lost && `${lost} is only in an earlier attempt, which was not graded.`;
      if (missed) submission.notes.push(missed);
      const { fromHistory, elsewhere = missed } = unpacked;
      return { submission, fromHistory, elsewhere };
    },
  };
}

/** A name that every file system takes, within their limit of 255 bytes. */
function fileSafe(name: string): string {
  const letters = [...name.toWellFormed().replace(/[<>:"/\\|?*\p{Cc}\p{Bidi_C}]/gu, "_")];
  while (new TextEncoder().encode(letters.join("")).length > 200) letters.splice(30, 1);
  return letters.join("").replace(/^(?=(?:con|prn|aux|nul|com\d|lpt\d|)$|\.)/i, "_");
}

function groupByStudent(items: Item[]): ClassListing {
  const owners = ownersOf(items, (item) => {
    const [file] = item.entries();
    return file && !file.refusal && file.size < 100_000 ? decodeText(file.read()) : "";
  });
  const hasIndex = owners.some((owner) => owner?.lms === "brightspace");
  const strays: string[] = [];
  const students = new Map<string, Part[]>();
  items.forEach((item, index) => {
    const owner = owners[index];
    if (hasIndex && item.name === "index.html") return;
    if (item.name.includes("/")) strays.push(`${item.name} (it points outside the class's zip)`);
    else if (owner || ((item.isFolder || isArchive(item.name)) && !item.name.startsWith("."))) {
      const key = owner ? `${owner.account}/${owner.attempt ? "" : owner.name}` : `${index}`;
      students.set(key, [...students.get(key) ?? [], { item, owner }]);
    } else strays.push(`${item.name} (it is in no student's folder or zip)`);
  });
  const taken = new Set<string>();
  const handIns = [...students.values()].map((parts) => {
    const [{ item, owner }] = parts;
    const name = owner?.name ??
      (item.isFolder ? item.name : item.name.replace(/(?:\.tar)?\.\w+$/, ""));
    const wanted = fileSafe(
      owner?.lms === "blackboard"
        ? owner.account
        : owner?.account
        ? `${name}_${owner.account}`
        : name,
    );
    let id = wanted;
    for (let n = 2; taken.has(id.toLowerCase()); n++) id = `${wanted}~${n}`;
    taken.add(id.toLowerCase());
    return handInOf({ id, name: name || id, lms: owner?.lms, account: owner?.account }, parts);
  });
  return { handIns: handIns.sort((a, b) => compareText(a.id, b.id)), strays };
}

async function itemsAt(path: string, out?: string): Promise<Item[]> {
  if (!Deno.statSync(path).isDirectory) {
    return unwrap(itemsInZip(await zipEntries(bytesOnDisk(path), basename(path), true)), true);
  }
  const items = unwrap(itemsOnDisk(path, out), false);
  if (items.length !== 1 || extensionOf(items[0].name) !== "zip" || parseLmsName(items[0].name)) {
    return items;
  }
  // A folder that holds only the download.
  const inner = await itemsAt(resolve(path, items[0].name)).catch(() => []);
  return inner.some(({ name }) => parseLmsName(name)) ? inner : items;
}

/** Lists a class without reading anyone's files. The folder `out` is no student's. */
export function listClass(path: string, out?: string): Promise<ClassListing> {
  return reading(path, async () => {
    const items = await itemsAt(path, out && resolve(out));
    const listing = groupByStudent(items);
    const { length } = listing.handIns;
    const loose = listing.strays.filter((stray) =>
      isSource(stray.replace(/ \(it is in no .*/, ""))
    );
    if (length > 0 && loose.length <= length) return listing;
    const layouts = "a class has a folder or a zip for each student, or is a download from " +
      "Canvas, Moodle, Brightspace or Blackboard.";
    throw new UsageError(
      loose.length > 0
        ? `Its layout is not understood: ${layouts} If it is one submission, use labs check.`
        : `It holds no submission: ${layouts}`,
    );
  });
}
