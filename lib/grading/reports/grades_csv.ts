/** `grades.csv`: a row for each student, and a column for each exercise. */

import { csvBytes, csvLine, inert } from "./sheet.ts";
import type { ClassSummary } from "./summary.ts";

export function gradesCsv({ exercises, students }: ClassSummary): Uint8Array {
  const ids = exercises.map(({ id }) => id);
  const rows = [
    ["submission", "name", ...ids, "score", "max", "pending", "late", "language", "refusal"],
    ...students.map((student) => [
      inert(student.id),
      inert(student.name),
      ...ids.map((id) => `${student.scores[id] ?? ""}`),
      `${student.score ?? ""}`,
      `${student.maxScore}`,
      `${student.pending}`,
      student.late ? "yes" : "no",
      student.language ?? "",
      inert(student.refusal?.replace(/\s+/g, " ") ?? ""),
    ]),
  ];
  return csvBytes(rows.map((cells) => `${csvLine(cells)}\n`).join(""));
}
