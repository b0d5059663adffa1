/** CSV as spreadsheets save it, read so that it can be written back with only some cells changed. */

// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { UsageError } from "../core/errors.ts";
import { MB } from "../intake/limits.ts";
import { causeOf } from "../intake/read.ts";
import { encodingOf, storedText } from "../intake/text.ts";

const MAX_BYTES = 20 * MB;
const SEPARATORS = [",", ";", "\t", "|"];

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
  /** The row exactly as it is stored, with its line end. */
  raw: string;
}

export interface Sheet {
  /** What errors call it. */
  label: string;
  /** Every row, titles and blank ones included. */
  rows: Row[];
  header: Row;
  separator: string;
  lineEnd: string;
  encoding: string;
  bom: boolean;
}

/** A cell without the spaces, invisible marks and `="..."` that spreadsheets put round it. */
export function tidy(cell = ""): string {
  return cell.replace(/[\u200b\u2060\ufeff\p{Bidi_C}]/gu, "").trim().replace(/^="(.*)"$/, "$1")
    .normalize("NFC");
}

/** What two spellings of a heading or a name share: only its letters and digits, unaccented. */
export function squash(text: string): string {
  return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function split(text: string, delimiter: string, preview = 0): { rows: Row[]; broken?: number } {
  const rows: Row[] = [];
  let start = 0;
  let broken: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    preview,
    // Splitting at \n serves a file that mixes \r\n and \n.
    newline: /^[^\r\n]*\r(?!\r?\n)/.test(text) ? "\r" : "\n",
    step({ data, errors, meta }): void {
      const raw = text.slice(start, start = meta.cursor);
      const cells = data.with(-1, data.at(-1)!.replace(/\r{1,2}$/, ""));
      if (raw !== "") rows.push({ number: rows.length + 1, cells, raw });
      if (errors.length > 0) broken ??= rows.length;
    },
  });
  return { rows, broken };
}

/** How to know a kind of sheet, whatever its separator and however many titles are above it. */
export interface Layout {
  isHeader(row: Row, below: Row[]): boolean;
  /** Completes "It has no ...". */
  header: string;
}

export function parseSheet(bytes: Uint8Array, label: string, layout: Layout): Sheet {
  const refuse = (cause: string): never => {
    throw new UsageError(`Cannot use ${label}. ${cause}`);
  };
  if (["80,75,3,4", "208,207,17,224"].includes(bytes.subarray(0, 4).join())) {
    refuse("It is a workbook, not CSV. Save or export it as CSV.");
  }
  const text = storedText(bytes);
  const encoding = encodingOf(bytes) ?? refuse("Its encoding is unclear. Save it as CSV UTF-8.");
  const bom = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes).startsWith("\ufeff");
  if (text.trim() === "") refuse("It is empty.");
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
  for (const separator of SEPARATORS) {
    const top = split(text.replace(/^\ufeff+/, ""), separator, 60).rows;
    const index = top.findIndex((row, at) => layout.isHeader(row, top.slice(at + 1)));
    if (index < 0) continue;
    const { rows, broken } = split(text.replace(/^\ufeff+/, ""), separator);
    if (broken) refuse(`In row ${broken}, a quotation mark is not closed, or is not doubled.`);
    return { label, rows, header: rows[index], separator, lineEnd, encoding, bom };
  }
  return refuse(`It has no ${layout.header}.`);
}

export function readSheetBytes(path: string): Uint8Array {
  try {
    const { isDirectory, size } = Deno.statSync(path);
    if (isDirectory) throw new Error("It is a folder.");
    if (size > MAX_BYTES) throw new Error(`It is over ${MAX_BYTES / MB} MB, which is the limit.`);
    return Deno.readFileSync(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}. ${causeOf(error)}`);
  }
}

/** The rows under the header that hold anything. */
export function bodyOf({ rows, header }: Sheet): Row[] {
  return rows.slice(header.number).filter(({ cells }) => cells.some((cell) => tidy(cell) !== ""));
}

/** A number with either decimal mark, or NaN. Where both marks appear, the last is the decimal. */
export function parseNumber(cell: string): number {
  const text = tidy(cell).normalize("NFKC").replace(/^'/, "").replace("\u2212", "-");
  const plain = /^\d{1,3}([,. ])\d{3}(?!\1)[.,]\d+$/.test(text) ? text.replace(/[,. ]/, "") : text;
  return /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]\d\d)?$/i.test(plain)
    ? Number(plain.replace(",", "."))
    : NaN;
}

/** Text that a spreadsheet will not take for a formula, even if it splits at another separator. */
export function inert(text: string): string {
  return text.replace(/(^|[;\t])(?=[ \r\n"]{0,50}[=+\-@＝＋－＠])/g, "$1'");
}

/** The text that `inert` was given. */
export function withoutGuards(text: string): string {
  return text.replace(/(^|[;\t])'(?=[ \r\n"]{0,50}[=+\-@＝＋－＠])/g, "$1");
}

/** One row, without its line end. */
export function csvLine(cells: string[], delimiter = ","): string {
  return Papa.unparse([cells], { delimiter });
}

/** Changes one cell, and leaves the others as they are stored, quotation marks and all. */
export function setCell({ separator }: Sheet, row: Row, column: number, value: string): void {
  const [end] = /[\r\n]{0,3}$/.exec(row.raw)!;
  const wasQuoted: boolean[] = [];
  let position = 0;
  for (const cell of row.cells) {
    wasQuoted.push(row.raw[position] === '"');
    position += cell.length + 1 + (wasQuoted.at(-1) ? cell.split('"').length + 1 : 0);
  }
  while (row.cells.length <= column) row.cells.push("");
  row.cells[column] = value;
  const stored = row.cells.map((cell, index) =>
    wasQuoted[index] || cell.includes(separator) || /[\r\n]/.test(cell) ||
      (index === column && cell.includes('"')) || cell.startsWith('"')
      ? `"${cell.replaceAll('"', '""')}"`
      : cell
  );
  row.raw = stored.join(separator) + end;
}

/** UTF-8, with the byte-order mark that Excel needs only when there is more than ASCII. */
export function csvBytes(text: string, bom = /\P{ASCII}/u.test(text)): Uint8Array {
  return new TextEncoder().encode(bom ? `\ufeff${text}` : text);
}

/** The sheet in the encoding that it came in, or in UTF-8 if that cannot hold its text. */
export function sheetBytes({ rows, encoding, bom }: Sheet): Uint8Array {
  const text = rows.map(({ raw }) => raw).join("");
  if (encoding === "utf-8") return csvBytes(text, bom);
  if (encoding === "windows-1252") {
    const page = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, n) => n));
    const codes = Array.from(text, (letter) => page.indexOf(letter));
    return codes.includes(-1) ? csvBytes(text) : Uint8Array.from(codes);
  }
  const units = bom ? `\ufeff${text}` : text;
  const view = new DataView(new ArrayBuffer(units.length * 2));
  for (let index = 0; index < units.length; index++) {
    view.setUint16(index * 2, units.charCodeAt(index), encoding === "utf-16le");
  }
  return new Uint8Array(view.buffer);
}
