/**
 * Text as editors and spreadsheets really save it. `TextDecoder` does the decoding. The encoding is
 * chosen by rule, since a statistical detector takes a short file with one accent for another one.
 */

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** Text, and how it was stored. */
export interface Decoded {
  /** Without the byte-order mark, and with its line ends as they were. */
  text: string;
  encoding: Encoding;
  bom: boolean;
}

/** Without a mark, UTF-16 shows in the zero byte that every ASCII character has. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const sample = bytes.subarray(0, 2000);
  const zeros = [0, 0];
  sample.forEach((byte, index) => zeros[index % 2] += Number(byte === 0));
  if (Math.max(...zeros) <= sample.length / 5 || Math.min(...zeros) > sample.length / 10) return;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

/** Decodes by the byte-order mark, else as UTF-16 or UTF-8 if it is that, else as Windows-1252. */
export function decode(bytes: Uint8Array): Decoded {
  const [a, b, c] = bytes;
  const as = (encoding: Encoding, bom: boolean, fatal = false): Decoded => ({
    text: new TextDecoder(encoding, { fatal }).decode(bytes),
    encoding,
    bom,
  });
  if (a === 0xef && b === 0xbb && c === 0xbf) return as("utf-8", true);
  if (a === 0xff && b === 0xfe) return as("utf-16le", true);
  if (a === 0xfe && b === 0xff) return as("utf-16be", true);
  try {
    return as(unmarkedUtf16(bytes) ?? "utf-8", false, true);
  } catch {
    return as("windows-1252", false);
  }
}

/** The text of a file in any usual encoding, with `\n` between lines. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).text.replace(/\r\r\n|\r\n?/g, "\n");
}
