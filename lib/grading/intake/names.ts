/** File names as students and their systems really write them. */

/** The extension in lower case, without its dot; empty if there is none. */
export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

/**
 * What two spellings of a file's name share: `src/Nim (1).java`, `nim.TS` and `Nim-1.java` all
 * give `nim`, and `coin_strip.ts` gives `coinstrip`.
 */
export function nameKey(path: string): string {
  return path
    .slice(path.lastIndexOf("/") + 1)
    .replace(/\.[^.]+$/, "")
    .replace(/(?: ?\(\d+\)|-\d+| -? ?copy(?: \d+)?)+$/i, "")
    .toLowerCase()
    .normalize("NFC")
    .replace(/[-_. ]/g, "");
}

const GENERIC =
  /^(?:main|app|index|mod|program|solution|game|test|tester|driver|run|play|readme|answers?)$/;

/** Whether a file's name says nothing of which program it holds. */
export function isGenericName(path: string): boolean {
  return GENERIC.test(nameKey(path));
}

/** Whether a path has a word for an earlier state of the work, as `old/Nim.ts` and `NimDraft.ts` do. */
export function isBackup(path: string): boolean {
  const words: string[] = path.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})/gu) ?? [];
  return words.some((word) => /^(?:old(?:er)?|backups?|bak|previous|drafts?|archive)$/i.test(word));
}
