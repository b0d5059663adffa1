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
