/** Lists files on disk. */

import { UsageError } from "../core/errors.ts";
import { compareText, type Entry, isJunk } from "./entry.ts";
import { LIMITS } from "./limits.ts";

/** One file on disk, under the name that the submission knows it by. */
export function fileEntry(location: string, path: string, info = Deno.statSync(location)): Entry {
  return {
    path: path.normalize("NFC"),
    size: info.size,
    modified: info.mtime?.getTime() ?? 0,
    refusal: info.isFile ? undefined : `${path} is not an ordinary file.`,
    read: () => Deno.readFileSync(location),
  };
}

/** A link's target. One that names a place inside `root` absolutely is made relative. */
function linkEntry(root: string, path: string): Entry {
  const slashed = (text: string): string => text.replaceAll("\\", "/");
  const inside = `${slashed(Deno.realPathSync(root))}/`;
  const target = slashed(Deno.readLinkSync(`${root}/${path}`));
  const relative = target.startsWith(inside)
    ? "../".repeat(path.split("/").length - 1) + target.slice(inside.length)
    : target;
  const read = (): Uint8Array => new TextEncoder().encode(relative);
  return { path: path.normalize("NFC"), size: 0, modified: 0, isLink: true, read };
}

/** The items of a folder, in a fixed order. */
export function itemsOf(folder: string): Deno.DirEntry[] {
  return [...Deno.readDirSync(folder)].sort((a, b) => compareText(a.name, b.name));
}

/** Every file under a folder. Links are never followed, and junk is entered only for `history`. */
export function folderEntries(root: string, history = false): Entry[] {
  const entries: Entry[] = [];
  const isBare = (): boolean =>
    ["HEAD", "objects", "refs"].every((name) => itemsOf(root).some((item) => item.name === name));
  const limit = history || isBare() ? LIMITS.entries : LIMITS.files;
  let count = 0;
  const walk = (folder: string, depth: number): void => {
    for (const { name, isDirectory, isSymlink } of itemsOf(`${root}/${folder}`)) {
      const path = folder + name;
      if (isJunk(path) && !(history && /(?:^|\/)\.git(?:\/|$)/.test(path))) {
        entries.push({ path, size: 0, modified: 0, read: () => new Uint8Array() });
      } else if (isDirectory) {
        if (depth >= LIMITS.folderDepth) throw tooDeep();
        walk(`${path}/`, depth + 1);
      } else {
        if (++count > limit) throw tooManyFiles();
        entries.push(isSymlink ? linkEntry(root, path) : fileEntry(`${root}/${path}`, path));
      }
    }
  };
  walk("", 0);
  return entries;
}

export function tooManyFiles(): UsageError {
  return new UsageError(`It holds more than ${LIMITS.files} files, which is the limit.`);
}

export function tooDeep(): UsageError {
  return new UsageError(
    `Its folders are nested more than ${LIMITS.folderDepth} deep, which is the limit.`,
  );
}
