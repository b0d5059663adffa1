/** A file that has been listed but not yet read: the same for a folder, a zip and a commit. */

import { extensionOf } from "./names.ts";

export interface Entry {
  /** Relative, with `/` between folders. A junk folder may stand for all that it holds. */
  path: string;
  size: number;
  /** In milliseconds since 1970, or 0 when unknown. */
  modified: number;
  /** Canvas's number for the upload, which grows with time. */
  attachment?: number;
  /** A link reads as the path that it points to. */
  isLink?: boolean;
  /** Why a submission that holds this entry is refused. */
  refusal?: string;
  read(): Uint8Array;
}

const SYSTEM_FOLDER =
  /(?:^|\/)(?:\.git|\.svn|\.hg|__MACOSX|\.idea|\.vscode|\.settings|\.metadata|\.history|\.gradle|\.ipynb_checkpoints)(?:\/|$)/i;
const SYSTEM_FILE = /(?:^|\/)(?:\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini|~\$[^/]*|\.#[^/]*)$/i;

/** What a system or an editor left behind, which the student never saw. */
export function isMetadata(path: string): boolean {
  return SYSTEM_FOLDER.test(path) || SYSTEM_FILE.test(path);
}

/** The kind of generated file that this is, if it is one: left out, but with a note. */
export function generatedKind(path: string): string | undefined {
  if (/(?:^|\/)node_modules(?:\/|$)/.test(path)) return "node_modules";
  if (extensionOf(path) === "class") return "compiled .class files";
}

export function isJunk(path: string): boolean {
  return isMetadata(path) || generatedKind(path) !== undefined;
}

/** Whether a file holds code in a language that can be graded. */
export function isSource(path: string): boolean {
  return /\.(?:java|[cm]?[jt]s)$/i.test(path);
}

export function isNotebook(path: string): boolean {
  return extensionOf(path) === "ipynb";
}

/** Whether a file is an archive of a kind that is not unpacked. */
export function isForeignArchive(path: string): boolean {
  return /\.(?:rar|7z|tar|tgz|gz|bz2|xz)$/i.test(path);
}

/** The folder of a path, with its final `/`; empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** A path without `.` and `..`, or null if it is absolute or climbs out of its root. */
export function pathWithin(path: string, folder = ""): string | null {
  if (/^(?:[/\\]|[a-z]:[/\\])/i.test(path)) return null;
  const parts: string[] = [];
  for (const part of (folder + path).split(/[/\\]/)) {
    if (part === "..") {
      if (parts.pop() === undefined) return null;
    } else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** The folders that every path begins with, as a prefix. */
export function commonFolder(paths: string[]): string {
  let common = folderOf(paths[0] ?? "");
  for (const path of paths) {
    while (!path.startsWith(common)) common = folderOf(common.slice(0, -1));
  }
  return common;
}

/** An order that is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
