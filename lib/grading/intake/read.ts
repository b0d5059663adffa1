/** A folder, a file or a zip -> Submission. */

import { createHash } from "node:crypto";
import { basename, dirname, resolve } from "node:path";
import { messageOf, UsageError } from "../core/errors.ts";
import { type DatedFile, keepNewest } from "./copies.ts";
import { commonFolder, compareText, type Entry, isForeignArchive, isSource } from "./entry.ts";
import { fileEntry, folderEntries, itemsOf } from "./folder.ts";
import { relativeImports, usesOf } from "./imports.ts";
import { javadocOutput } from "./javadoc.ts";
import { withJarsOpened } from "./jars.ts";
import { LIMITS } from "./limits.ts";
import { misnamedCode } from "./misnamed.ts";
import { extensionOf } from "./names.ts";
import { isDownload, twinFolders } from "./several.ts";
import type { Submission, SubmittedFile } from "./submission.ts";
import { decodeText } from "./text.ts";
import { unpack, type Unpacked } from "./unpack.ts";

/** Of the files' paths and contents. */
export function fingerprintOf(files: SubmittedFile[]): string {
  const hash = createHash("sha256");
  for (const { path, bytes } of files) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest("hex");
}

function withoutWrapper(files: DatedFile[]): DatedFile[] {
  const { length } = commonFolder(files.map(({ path }) => path));
  return files
    .map((file) => ({ ...file, path: file.path.slice(length) }))
    .sort((a, b) => compareText(a.path, b.path));
}

/** Tidies unpacked files into a submission. Code locked in another kind of archive is refused. */
export function assemble(id: string, unpacked: Pick<Unpacked, "files" | "notes">): Submission {
  const all = withoutWrapper(unpacked.files);
  const paths = all.map(({ path }) => path);
  const twins = twinFolders(paths);
  if (twins.length > 2 || isDownload(paths)) {
    throw new UsageError("It holds the work of several students. Grade it with labs grade.");
  }
  const newest = keepNewest(all);
  const handedIn = withoutWrapper(newest.files).map(({ path, bytes }) => ({ path, bytes }));
  const wrapper = commonFolder(newest.files.map(({ path }) => path));
  const inside = (path: string): string =>
    path.slice(path.startsWith(wrapper) ? wrapper.length : 0);
  const olderCopies = newest.olderCopies
    .map(({ path, bytes, newer }) => ({ path: inside(path), bytes, newer: inside(newer) }));
  const isJavadoc = javadocOutput(handedIn.map(({ path }) => path));
  const written = handedIn.filter(({ path }) => !isJavadoc(path));
  const misnamed = misnamedCode(written);
  const files = [...written, ...misnamed.files].sort((a, b) => compareText(a.path, b.path));
  const archives = files.map(({ path }) => path).filter(isForeignArchive);
  if (archives.length > 0 && !files.some(({ path }) => isSource(path))) {
    throw new UsageError(`${archives[0]} cannot be unpacked: only zips can. Unpack it first.`);
  }
  const notes = [
    ...unpacked.notes,
    ...written.length < handedIn.length ? ["Left out the pages and scripts of javadoc."] : [],
    ...newest.notes,
    ...twins.length > 0 ? [`If ${twins.join(" and ")} are two students, use labs grade.`] : [],
    ...misnamed.notes,
    ...archives.map((path) => `${path} was not unpacked: only zips are.`),
  ];
  if (notes.length > 30) notes.splice(30, Infinity, `There are ${notes.length - 30} more notes.`);
  const fingerprint = fingerprintOf(handedIn);
  return {
    id,
    files,
    ...olderCopies.length > 0 && { olderCopies },
    notes,
    late: false,
    fingerprint,
  };
}

/** A submission made of the given files, by path. */
export function submissionOf(id: string, files: Record<string, string | Uint8Array>): Submission {
  const dated = Object.entries(files).map(([path, content]) => ({
    path,
    bytes: typeof content === "string" ? new TextEncoder().encode(content) : content,
    modified: 0,
  }));
  return assemble(id, { files: dated, notes: [] });
}

/** A source file, with the files that it imports or the classes beside it that it names. */
function withNeighbours(start: string): Entry[] {
  const found = new Set([start]);
  const isFile = (path: string): boolean => {
    try {
      return Deno.lstatSync(path).isFile;
    } catch {
      return false;
    }
  };
  for (const file of found) {
    if (!isSource(file) || Deno.statSync(file).size > LIMITS.sourceBytes) continue;
    const text = decodeText(Deno.readFileSync(file));
    const uses = usesOf(basename(file), text);
    const needed = extensionOf(file) === "java"
      ? itemsOf(dirname(file)).map(({ name }) => name).filter(uses)
      : relativeImports(text).flatMap((name) => [name, name.replace(/(?:\.js)?$/, ".ts")]);
    for (const name of needed.filter((name) => isSource(name) || extensionOf(name) === "json")) {
      if (isFile(resolve(dirname(file), name))) found.add(resolve(dirname(file), name));
    }
  }
  const paths = [...found].map((path) => path.replaceAll("\\", "/"));
  const { length } = commonFolder(paths);
  return [...found].map((location, index) => fileEntry(location, paths[index].slice(length)));
}

/** What went wrong with a file, without the system's codes. */
export function causeOf(error: unknown): string {
  if (error instanceof Deno.errors.NotFound) return "There is no such file or folder.";
  return messageOf(error).replace(/ \(os error \d+\)/, "");
}

/** Does some reading of `path`, and makes any failure a `UsageError` that names it. */
export async function reading<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) throw error;
    throw new UsageError(`Cannot read ${path}. ${causeOf(error)}`);
  }
}

/** Reads a folder, a zip or one file. Its id is its name. */
export function readSubmission(path: string): Promise<Submission> {
  return reading(path, async () => {
    const location = resolve(path);
    const name = basename(location).normalize("NFC");
    const { isDirectory } = Deno.statSync(location);
    const unpacked = await unpack(isDirectory ? folderEntries(location) : withNeighbours(location));
    const id = isDirectory ? name : name.replace(/(?<=.)\.[^.]+$/, "");
    return assemble(id, await withJarsOpened(unpacked));
  });
}

/** The course's own source files and jars: a folder of them, a zip, or just one. */
export function readSupport(path: string): Promise<SubmittedFile[]> {
  return reading(path, async () => {
    const { isDirectory } = Deno.statSync(path);
    const entries = isDirectory ? folderEntries(path) : [fileEntry(path, basename(path))];
    const { files } = await unpack(entries);
    if (files.length === 0) throw new UsageError("It holds no source file or jar.");
    return (isDirectory ? files : withoutWrapper(files))
      .map(({ path, bytes }) => ({ path, bytes }));
  });
}
