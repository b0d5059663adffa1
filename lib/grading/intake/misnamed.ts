/** Finds code that an editor or a site saved under another extension, such as `Nim.java.txt`. */

import { folderOf, isNotebook, isSource } from "./entry.ts";
import { LIMITS } from "./limits.ts";
import { extensionOf, nameKey } from "./names.ts";
import type { SubmittedFile } from "./submission.ts";
import { decodeText } from "./text.ts";

/** What holds code only as a quotation, or in another language. */
const OTHER_FORMAT =
  /^(?:md|html?|css|json|xml|rtf|docx?|pdf|jar|png|jpe?g|c|cc|cpp|cs|h|kt|py|swift|scala|go|rs|php|dart)$/;

const COMMENTS = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** How a file that is nothing but code begins, by the extension that it should have. */
const BEGINNINGS: [string, RegExp][] = [
  [
    "java",
    /^(?:package [\w.]+;|import (?:static )?[\w.*]+;|public (?:\w+ )?(?:class|interface) |class \w[^]*\bstatic void )/,
  ],
  [
    "ts",
    /^(?:import [^;]{0,500}?["']|export \w|(?:async )?function \w+ ?\(|(?:const|let|var) \w+ ?[:=;]|console\.log\()/,
  ],
];

/** The name that a file would have as a source, if it holds code and nothing else. */
function sourcePath({ path, bytes }: SubmittedFile): string | undefined {
  if (isSource(path) || isNotebook(path) || OTHER_FORMAT.test(extensionOf(path))) return;
  if (bytes.length > LIMITS.sourceBytes || /(?:^|\/)\.[^/]*$/.test(path)) return;
  const stem = path.replace(/\.[^./]*$/, "");
  const inner = stem.replace(/ ?\(\d+\)$|-\d+$/, "");
  if (isSource(inner) && extensionOf(path) === "txt") return inner;
  const code = decodeText(bytes).replace(COMMENTS, "").replace(/\s+/g, " ").trim();
  const extension = /[});]$/.test(code) && BEGINNINGS.find(([, start]) => start.test(code))?.[0];
  if (extension) return isSource(inner) ? inner : `${stem}.${extension}`;
}

/** Each misnamed file as a source, with a note. A real source of that name is never displaced. */
export function misnamedCode(files: SubmittedFile[]): { files: SubmittedFile[]; notes: string[] } {
  const place = (path: string): string => folderOf(path) + nameKey(path);
  const taken = new Set(files.map(({ path }) => path).filter(isSource).map(place));
  const found: ReturnType<typeof misnamedCode> = { files: [], notes: [] };
  for (const file of files) {
    const path = sourcePath(file);
    if (!path || taken.has(place(path))) continue;
    taken.add(place(path));
    found.files.push({ path, bytes: file.bytes });
    found.notes.push(`${file.path} holds code, and was read as ${path}.`);
  }
  return found;
}
