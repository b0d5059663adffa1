/** The files of a submission that hold words, with their text where it can be had. */

import { extensionOf } from "../../intake/names.ts";
import type { Submission, SubmittedFile } from "../../intake/submission.ts";
import { decodeText } from "../../intake/text.ts";
import { plainText } from "../../core/screen.ts";
import { docxText, htmlText, rtfText } from "./markup.ts";

export interface Document {
  path: string;
  /** Null for a file that a person must open, such as a PDF or a photograph. */
  text: string | null;
}

/** Text beyond these is not searched; the reader of the report is told which file to open. */
const MAX_MARKUP_BYTES = 2_000_000;
const MAX_TEXT_LENGTH = 100_000;

const READABLE = ["txt", "text", "md", "markdown", "rtf", "docx", "html", "htm"];
const UNREADABLE = ["pdf", "doc", "odt", "pages", "png", "jpg", "jpeg", "heic"];
const NOT_AN_ANSWER = /(?:^|\/)(?:licen[cs]e|changelog|index)\.\w+$|(?:^|_)link\.html$/i;

async function wordXml({ path, bytes }: SubmittedFile): Promise<string | null> {
  const { bytesInMemory, zipEntries } = await import("../../intake/zip.ts");
  try {
    const entries = await zipEntries(bytesInMemory(bytes), path);
    const body = entries.find(({ path }) => /^word\/document\d*\.xml$/.test(path));
    return body && body.size <= MAX_MARKUP_BYTES ? decodeText(body.read()) : null;
  } catch {
    // Word may still open what we cannot.
    return null;
  }
}

async function textOf(file: SubmittedFile): Promise<string | null> {
  const extension = extensionOf(file.path);
  if (file.bytes.length === 0) return "";
  if (extension === "docx") {
    const xml = await wordXml(file);
    // A document with no words may hold a picture of them.
    return xml && docxText(xml).trim() || null;
  }
  if (UNREADABLE.includes(extension) || file.bytes.length > MAX_MARKUP_BYTES) return null;
  const text = decodeText(file.bytes);
  if (text.startsWith("{\\rtf")) return rtfText(text);
  return extension.startsWith("htm") ? htmlText(text) : text;
}

async function readDocuments({ files }: Submission): Promise<Document[]> {
  const documents: Document[] = [];
  for (const file of files) {
    const { path } = file;
    if (![...READABLE, ...UNREADABLE].includes(extensionOf(path))) continue;
    if (NOT_AN_ANSWER.test(path)) continue;
    const text = await textOf(file);
    if (text === null || text.length > MAX_TEXT_LENGTH) documents.push({ path, text: null });
    else if (text.trim() !== "") documents.push({ path, text: plainText(text).trimEnd() });
  }
  return documents;
}

const read = new WeakMap<Submission, Promise<Document[]>>();

/** The documents that are not empty. They are read once, however many questions there are. */
export function documentsOf(submission: Submission): Promise<Document[]> {
  if (!read.has(submission)) read.set(submission, readDocuments(submission));
  return read.get(submission)!;
}
