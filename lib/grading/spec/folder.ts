/** An assignment's folder on disk -> plain data. */

import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../core/errors.ts";
import { compareText, isMetadata } from "../intake/entry.ts";
import { folderEntries, itemsOf } from "../intake/folder.ts";
import { fingerprintOf, reading } from "../intake/read.ts";
import type { SubmittedFile } from "../intake/submission.ts";
import { decodeText } from "../intake/text.ts";
import { unpack } from "../intake/unpack.ts";
import { statOf } from "../runners/java/jdk.ts";
import { kept } from "./cache.ts";
import type { AssignmentSpec } from "./exercises.ts";
import { digest, sourceDigest } from "./grader_identity.ts";

export const SPEC_FILE = "assignment.yaml";
const SPEC_BYTES = 100_000;

/** Whatever else is in the folder, such as a class or its results, is no part of the assignment. */
const SUBFOLDERS = ["solution", "translation", "support", "starter", "checks"];
const LOOSE_FILE = /^handout\.md$|\.ts$/;

export interface AssignmentFolder {
  id: string;
  /** Its absolute path. */
  folder: string;
  /** Of `files`. It is part of the key of all that is kept. */
  hash: string;
  spec: AssignmentSpec;
  /** All that belongs to the assignment, by its path in the folder. */
  files: SubmittedFile[];
}

/** The files of a subfolder, such as `solution`, by their paths inside it. */
export function filesIn({ files }: Pick<AssignmentFolder, "files">, name: string): SubmittedFile[] {
  return files
    .filter(({ path }) => path.startsWith(`${name}/`))
    .map(({ path, bytes }) => ({ path: path.slice(name.length + 1), bytes }));
}

/** The folder's `support/`, with what `--support` adds or replaces. */
export function supportOf(folder: AssignmentFolder, given: SubmittedFile[] = []): SubmittedFile[] {
  const isReplaced = ({ path }: SubmittedFile): boolean => given.some((file) => file.path === path);
  return [...given, ...filesIn(folder, "support").filter((file) => !isReplaced(file))];
}

function readSpecFile(folder: string): Uint8Array {
  const path = join(folder, SPEC_FILE);
  if (!statOf(path)) {
    const near = itemsOf(folder).find(({ name }) => /^assignment.*\.ya?ml/i.test(name));
    const advice = near ? `Rename ${near.name} to that.` : "labs new writes one.";
    throw new UsageError(`It has no ${SPEC_FILE}. ${advice}`);
  }
  if (Deno.statSync(path).size <= SPEC_BYTES) return Deno.readFileSync(path);
  throw new UsageError(
    `Its ${SPEC_FILE} is larger than ${SPEC_BYTES / 1000} kB, which is the limit.`,
  );
}

async function readFiles(folder: string): Promise<SubmittedFile[]> {
  const files = [{ path: SPEC_FILE, bytes: readSpecFile(folder) } as SubmittedFile];
  for (const { name, isDirectory } of itemsOf(folder)) {
    if (SUBFOLDERS.includes(name)) {
      const inner = (await unpack(folderEntries(join(folder, name)))).files;
      files.push(...inner.map(({ path, bytes }) => ({ path: `${name}/${path}`, bytes })));
    } else if (LOOSE_FILE.test(name) && !isDirectory && !isMetadata(name)) {
      files.push({ path: name, bytes: Deno.readFileSync(join(folder, name)) });
    }
  }
  return files.sort((a, b) => compareText(a.path, b.path));
}

/** The parser and its libraries are slow to load, so what they make of a text is kept. */
function specOf(text: string, name: string): Promise<AssignmentSpec> {
  const key = digest([text, sourceDigest(new URL("./", import.meta.url))]);
  return kept(`spec-${key}`, async () => (await import("./spec_text.ts")).parseSpec(text, name));
}

/** Reads a folder, given its path or that of its `assignment.yaml`. Its id is its name. */
export async function readFolder(given: string, id?: string): Promise<AssignmentFolder> {
  const path = basename(given) === SPEC_FILE ? dirname(given) : given;
  const folder = resolve(path);
  const files = await reading(`the assignment ${path}`, () => {
    if (Deno.statSync(folder).isDirectory) return readFiles(folder);
    throw new UsageError(`An assignment is a folder, with a file called ${SPEC_FILE} in it.`);
  });
  const text = decodeText(files.find((file) => file.path === SPEC_FILE)!.bytes);
  return {
    id: id ?? basename(folder).normalize("NFC"),
    folder,
    hash: fingerprintOf(files),
    spec: await specOf(text, join(path, SPEC_FILE)),
    files,
  };
}
