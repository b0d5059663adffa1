/** Keeps a hand-in's code within what can be parsed at once, starting with what is asked for. */

import { UsageError } from "../core/errors.ts";
import { isNotebook, isSource } from "../intake/entry.ts";
import { usesOf } from "../intake/imports.ts";
import { nameKey } from "../intake/names.ts";
import type { Submission, SubmittedFile } from "../intake/submission.ts";
import { decodeText } from "../intake/text.ts";
import { notebookCode } from "./typescript/notebook.ts";

/** Parsed, code takes a hundred times its own size. */
const CODE_BYTES = 2 ** 20;

function sizeOf({ path, bytes }: SubmittedFile): number {
  return isNotebook(path) ? notebookCode(decodeText(bytes))?.length ?? 0 : bytes.length;
}

/** As many of the files as fit, in their order. */
function fitting<File extends SubmittedFile>(files: File[]): File[] {
  let used = 0;
  return files.filter((file) => (used += sizeOf(file)) <= CODE_BYTES);
}

/**
 * The same hand-in, unless it has too much code. Then the files with one of these `names` stay,
 * with those that they use and the smallest of the rest. Throws if the first two do not fit.
 */
export function withNeededCode(submission: Submission, names: string[]): Submission {
  const code = submission.files.filter(({ path }) => isSource(path) || isNotebook(path));
  const olderCopies = submission.olderCopies && fitting(submission.olderCopies);
  if (fitting(code).length === code.length) return { ...submission, olderCopies };
  const keys = names.map(nameKey);
  const needed = new Set(code.filter(({ path }) => keys.includes(nameKey(path))));
  for (const { path, bytes } of needed) {
    const uses = usesOf(path, decodeText(bytes));
    for (const other of code) if (uses(other.path)) needed.add(other);
  }
  const rest = code.filter((file) => !needed.has(file));
  const kept = fitting([...needed, ...rest.sort((a, b) => a.bytes.length - b.bytes.length)]);
  const limit = `more than ${CODE_BYTES / 2 ** 20} MB of code, which is the limit`;
  if (kept.length < needed.size) throw new UsageError(`Its exercises need ${limit}.`);
  const left = code.filter((file) => !kept.includes(file)).map(({ path }) => path);
  const list = left.slice(0, 5).join(", ") +
    (left.length > 5 ? ` and ${left.length - 5} more` : "");
  return {
    ...submission,
    files: submission.files.filter(({ path }) => !left.includes(path)),
    olderCopies: olderCopies?.filter(({ newer }) => !left.includes(newer)),
    notes: [...submission.notes, `It has ${limit}. Left out, as no exercise names them: ${list}.`],
  };
}
