/** Whose each item of a download is, which only all the names together can settle. */

import { UsageError } from "../core/errors.ts";
import { type LmsName, parseLmsName, SYSTEMS } from "./lms_names.ts";
import { extensionOf } from "./names.ts";

interface Named {
  name: string;
  isFolder: boolean;
}

const distinct = <T>(items: T[], part: (item: T) => unknown): number =>
  new Set(items.map(part)).size;

/**
 * Other names only look like Canvas's. In `ada_2024_01_lab.zip` the id repeats, and
 * `lab_7_20241049_Nim.ts` would make one student of a whole class.
 */
function areFromCanvas(owners: LmsName[]): boolean {
  const accounts = distinct(owners, ({ account }) => account);
  if (accounts * 2 <= distinct(owners, ({ name }) => name)) return false;
  const uploads = distinct(owners, ({ account, file }) => `${account}/${file}`);
  // A lab's number or a year, before a zip for each student.
  const zips = owners.filter(({ account, file }) =>
    /^(?:20)?\d\d?$/.test(account) && extensionOf(file) === "zip"
  );
  return accounts > 1 ? uploads * 2 > owners.length : uploads === owners.length && zips.length < 2;
}

/**
 * Blackboard joins the title and the user name with a `_`, which either may hold. A receipt has the
 * user name by itself. Without one, the title is what all the names begin with.
 */
function splitTitles(owners: LmsName[], receiptOf: (owner: LmsName) => string): void {
  const names = new Map<string, string>();
  let title: string | undefined;
  for (const owner of owners.filter(({ isReceipt }) => isReceipt)) {
    const [, name, user] = /^[^:\n]{1,20}: ?(.*) \(([^()\n]+)\)\s*$/m.exec(receiptOf(owner)) ?? [];
    if (!user || !owner.account.endsWith(`_${user}`)) continue;
    names.set(owner.account, name.trim());
    title ??= owner.account.slice(0, -user.length);
  }
  const stems = owners.map(({ account }) => account);
  title ??= stems[0];
  while (!/^$|_$/.test(title) || stems.some((stem) => !stem.startsWith(title!))) {
    title = title.slice(0, -1);
  }
  for (const owner of owners) {
    const account = owner.account.slice(title.length);
    Object.assign(owner, { account, name: names.get(owner.account) || account });
  }
}

/** Each item's owner, or null. Throws if the items are from several systems. */
export function ownersOf<Item extends Named>(
  items: Item[],
  textOf: (item: Item) => string,
): (LmsName | null)[] {
  const parsed = items.map(({ name }) => name.includes("/") ? null : parseLmsName(name));
  const from = (lms: string): LmsName[] =>
    parsed.filter((owner, at): owner is LmsName => owner?.lms === lms && !items[at].isFolder);
  const isCanvas = areFromCanvas(from("canvas"));
  const owners = parsed.map((owner) => owner?.lms === "canvas" && !isCanvas ? null : owner);
  const systems = [...new Set(owners.flatMap((owner) => owner ? SYSTEMS[owner.lms] : []))];
  if (systems.length > 1) {
    throw new UsageError(
      `Its layout is not understood: it has names from ${systems.sort().join(" and from ")}. ` +
        "Grade each download by itself.",
    );
  }
  const blackboard = owners.filter((owner): owner is LmsName => owner?.lms === "blackboard");
  if (blackboard.length > 0) splitTitles(blackboard, (one) => textOf(items[owners.indexOf(one)]));
  return owners;
}
