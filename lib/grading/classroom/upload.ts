/** `upload/`: the files to give back to the teacher's system, and nothing else. */

import { zipSync } from "fflate";
import { isSource } from "../intake/entry.ts";
import { feedbackText } from "../reports/feedback_text.ts";
import type { Filled, Placed } from "../reports/gradebook.ts";
import { accountOf, type Gradebook } from "../reports/gradebook_layout.ts";
import { uploadSheet } from "../reports/upload_sheet.ts";
import type { Store } from "./store.ts";

const [GRADES, FEEDBACK] = ["upload/grades.csv", "upload/feedback.zip"];

type File = [name: string, bytes: Uint8Array];

/** With a fixed date, so that the same feedback makes the same zip. */
const zipOf = (files: File[]): Uint8Array =>
  zipSync(Object.fromEntries(files), { level: 1, mtime: "2000-01-01T00:00" });

const pageOf = (store: Store, id: string): Uint8Array => store.read(`feedback/${id}.html`)!;

/** Both systems split a file's name at `_`, and take the first number for an id. */
const plainName = (name: string): string =>
  name.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim().replace(/^\d*$/, "student");

/** Canvas gives the file the name of the student's own upload, so it must be of that kind. */
function canvasFile(store: Store, { student: { identity, row }, stranger }: Placed): File | null {
  if (identity.lms !== "canvas" || stranger) return null;
  const attachments = store.readResult(row.id)?.attachments ?? [];
  const zip = attachments.find(({ extension }) => extension === "zip");
  const text = attachments.find(({ extension }) => isSource(`.${extension}`)) ??
    attachments.find(({ extension }) => /^(?:txt|md)$/.test(extension));
  const name = plainName(identity.name).replaceAll(" ", "").toLowerCase();
  const start = `${name}_${identity.account}_${(zip ?? text)?.id}_feedback`;
  if (zip) return [`${start}.zip`, zipOf([["feedback.html", pageOf(store, row.id)]])];
  if (!text) return null;
  const report = JSON.parse(store.readText(`reports/${row.id}.json`));
  return [`${start}.txt`, new TextEncoder().encode(feedbackText(report))];
}

/** Where there are groups, only the download knows which id Moodle expects. */
function moodleFile(store: Store, book: Gradebook, { student, rows }: Placed): File | null {
  const { identity: { lms, name, account }, row } = student;
  if (rows.length === 0) return null;
  const id = lms === "moodle" ? account : book.moodle!.group < 0 && accountOf(book, rows[0]);
  if (!id) return null;
  return [`${plainName(name)}_${id}_assignsubmission_file_feedback.html`, pageOf(store, row.id)];
}

/** Writes the files, or with no sheet removes those that would be stale. Gives its warnings. */
export function writeUpload(store: Store, book?: Gradebook, filled?: Filled): string[] {
  if (book && filled) store.write(GRADES, uploadSheet(book, filled.placed));
  else store.remove(GRADES);
  const takesFiles = book?.lms === "canvas" || book?.lms === "moodle";
  const graded = takesFiles
    ? filled!.placed.filter(({ student }) => student.row.score !== null)
    : [];
  const files = graded.map((one) =>
    book!.moodle ? moodleFile(store, book!, one) : canvasFile(store, one)
  );
  if (files.every((file) => file === null)) {
    store.remove(FEEDBACK);
    // Release 0.1.0 did not store the ids of Canvas's attachments.
    const isOld = graded.some(({ student: { identity, row } }) =>
      identity.lms === "canvas" && !store.readResult(row.id)?.attachments
    );
    return isOld ? [`To get ${FEEDBACK}, run labs grade again.`] : [];
  }
  store.write(FEEDBACK, zipOf(files.filter((file) => file !== null)));
  const left = graded.filter((_, at) => !files[at]).map(({ student }) => student.row.id);
  return left.length > 0
    ? [`${FEEDBACK} cannot reach these, so send their pages from feedback/: ${left.join(", ")}.`]
    : [];
}

export const hasFeedbackZip = (store: Store): boolean => store.has(FEEDBACK);
