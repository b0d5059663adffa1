/** Text as editors and spreadsheets really save it: UTF-8, UTF-16 or Windows-1252. */

import { ensureString } from "ensure-string";

/** The text of a file with its line ends as they are. Neither a byte-order mark nor NUL is text. */
export function storedText(bytes: Uint8Array): string {
  return ensureString(bytes).replaceAll("\0", "");
}

/** The text of a file, with `\n` between lines. */
export function decodeText(bytes: Uint8Array): string {
  return storedText(bytes).replace(/\r\r\n|\r\n?/g, "\n");
}

/** The encoding in which the text that was read gives these bytes again, if there is one. */
export function encodingOf(bytes: Uint8Array): string | undefined {
  const text = storedText(bytes);
  return ["utf-8", "utf-16le", "utf-16be", "windows-1252"]
    .find((encoding) => new TextDecoder(encoding).decode(bytes) === text);
}
