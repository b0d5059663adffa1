/** Notices the work of several students where that of one is expected. */

import { isCopyOrPart } from "./copies.ts";
import { isSource } from "./entry.ts";
import { parseLmsName } from "./lms_names.ts";
import { extensionOf, isGenericName, nameKey } from "./names.ts";

const topOf = (path: string): string => path.split("/")[0];

/** Whether the paths bear the names that a download gives to more than one student. */
export function isDownload(paths: string[]): boolean {
  const owners = [...new Set(paths.map(topOf))].flatMap((top) => parseLmsName(top) ?? []);
  // A student's own `ex_5_9_a.ts` can pass for Canvas's, but not with so long a number.
  const real = owners.filter(({ attachment = Infinity }) => attachment >= 100);
  return new Set(real.map(({ account }) => account)).size > 1 &&
    new Set(real.map(({ name }) => name)).size > 1;
}

/** The top folders, if most of them hold only sources whose names another holds too. */
export function twinFolders(paths: string[]): string[] {
  const sources = paths.filter(isSource);
  if (sources.some((path) => !path.includes("/"))) return [];
  const keyOf = (path: string): string => `${nameKey(path)}.${extensionOf(path)}`;
  const byName = Map.groupBy(sources, keyOf);
  const folders = [...Map.groupBy(sources, topOf)];
  const twins = folders.filter(([folder, own]) =>
    !isCopyOrPart(folder) &&
    own.every((path) =>
      !isGenericName(path) && !folder.toLowerCase().includes(nameKey(path)) &&
      byName.get(keyOf(path))!.some((other) => topOf(other) !== folder)
    )
  );
  return twins.length > 1 && twins.length * 2 > folders.length ? twins.map(([name]) => name) : [];
}
