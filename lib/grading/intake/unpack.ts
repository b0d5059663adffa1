/** Reads listed entries into memory, within the limits: zips opened, junk left out. */

import { UsageError } from "../core/errors.ts";
import type { DatedFile } from "./copies.ts";
import { type Entry, folderOf, generatedKind, isMetadata, isSource, pathWithin } from "./entry.ts";
import { tooDeep, tooManyFiles } from "./folder.ts";
import { LIMITS, MB } from "./limits.ts";
import { extensionOf } from "./names.ts";

export interface Unpacked {
  files: DatedFile[];
  notes: string[];
  /** Whether the files came from a commit. */
  fromHistory: boolean;
  /** Says where a repository has newer code than these files. */
  elsewhere?: string;
}

function requireWithin(size: number, limit: number, what: string): void {
  if (size > limit) throw new UsageError(`${what} more than ${limit / MB} MB, which is the limit.`);
}

const isBareRepository = (entries: Entry[]): boolean =>
  entries.some(({ path }) => path === "HEAD") &&
  entries.some(({ path }) => path.startsWith("objects/"));

/**
 * With a `deadline`, a git repository gives its last commit before then in place of its files.
 * Throws a `UsageError` that names the cause when the submission must be refused.
 */
export async function unpack(listing: Entry[], deadline?: Date): Promise<Unpacked> {
  const result: Unpacked = { files: [], notes: [], fromHistory: false };
  const generated = new Set<string>();
  const used = { files: 0, bytes: 0, zipBytes: 0 };

  async function add(entries: Entry[], folder: string, depth: number, upload?: number) {
    const isBare = isBareRepository(entries);
    if (deadline || isBare || entries.some(({ path }) => /(?:^|\/)\.git\/HEAD$/.test(path))) {
      const { checkOut, otherBranch } = await import("./git.ts");
      const branch = await otherBranch(entries, deadline);
      const taken = branch?.hasAllCode ? branch.name : undefined;
      const commit = deadline || isBare || taken ? await checkOut(entries, deadline, taken) : null;
      if (commit) {
        entries = commit.entries;
        result.notes.push(...commit.notes);
        result.fromHistory = true;
      }
      if (taken) result.notes.push(`Only the git branch ${taken} has code, so that was graded.`);
      else if (branch) {
        result.elsewhere = `The git branch ${branch.name} has newer code, which was not graded.`;
        result.notes.push(result.elsewhere);
      }
    }
    for (const listed of entries) {
      if (listed.path.length > LIMITS.pathLength) {
        throw new UsageError(
          `It has a path of more than ${LIMITS.pathLength} characters, which is the limit.`,
        );
      }
      const inner = pathWithin(listed.path);
      if (inner === null) {
        throw new UsageError(listed.refusal ?? `${listed.path} points outside its folder.`);
      }
      const kind = generatedKind(inner);
      if (isMetadata(inner)) continue;
      if (kind) {
        generated.add(kind);
        continue;
      }
      if (listed.refusal) throw new UsageError(listed.refusal);
      if (++used.files > LIMITS.files) throw tooManyFiles();
      const path = folder + inner;
      if (path.split("/").length - 1 > LIMITS.folderDepth) throw tooDeep();
      const entry = listed.isLink ? follow(listed, entries) : listed;
      if (!entry) {
        result.notes.push(`Left out ${path}, a link to a folder or to no file that was handed in.`);
        continue;
      }
      const attachment = listed.attachment ?? upload;
      if (extensionOf(path) === "zip") {
        if (depth >= LIMITS.zipDepth) {
          const message = `Its zips are nested more than ${depth} deep, which is the limit.`;
          throw new UsageError(message);
        }
        requireWithin(used.zipBytes += entry.size, LIMITS.zipBytes, "Its zips come to");
        used.files--;
        const { bytesInMemory, zipEntries } = await import("./zip.ts");
        const inside = await zipEntries(bytesInMemory(entry.read()), inner);
        await add(
          inside,
          `${folder}${inner.slice(0, -4).replace(/(^|\/)\.*$/, "$1_")}/`,
          depth + 1,
          attachment,
        );
        continue;
      }
      if (isSource(path)) requireWithin(entry.size, LIMITS.sourceBytes, `${path} holds`);
      requireWithin(used.bytes += entry.size, LIMITS.bytes, `With ${path}, its files come to`);
      result.files.push({ path, bytes: entry.read(), modified: entry.modified, attachment });
    }
  }

  await add(listing, "", 0);
  if (generated.size > 0) {
    result.notes.push(`Left out ${[...generated].join(" and ")}: only source code is graded.`);
  }
  return result;
}

/** The file that a link points to. Nothing is ever read through a link. */
function follow(link: Entry, entries: Entry[]): Entry | undefined {
  const written = link.size > 4096 ? "/" : new TextDecoder().decode(link.read());
  const target = pathWithin(written.normalize("NFC"), folderOf(link.path));
  if (target === null) throw new UsageError(`The link ${link.path} points outside its folder.`);
  return entries.find(({ path, isLink, refusal }) => path === target && !isLink && !refusal);
}
