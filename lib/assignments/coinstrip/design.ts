import {
  type Exercise,
  fail,
  handinCheck,
  review,
  writtenCheck,
} from "../../grading/checks/check.ts";
import type { Context } from "../../grading/checks/context.ts";
import { coinstripStarter } from "../../grading/starters/coinstrip.ts";
import { type Document, documentsOf } from "../../grading/checks/written/documents.ts";
import { presentAnswers } from "../../grading/checks/written/answers.ts";
import { NOT_FOUND } from "../../grading/checks/written/checks.ts";

const SECTION = /^[#*\d. \t]*(?:overview|procedures?|state|functional requirements)[*: \t]*$/gim;

/** How surely a document is the design, from 0. A course's blank templates come last. */
function likelihood({ path, text }: Document): number {
  if (Object.values(coinstripStarter.documents).some((blank) => blank.trim() === text)) return 0;
  if (/design/i.test(path)) return /template/i.test(path) ? 1 : 4;
  if (text !== null && (text.match(SECTION)?.length ?? 0) >= 2) return 3;
  if (/readme/i.test(path)) return 0;
  const isPlain = /\.(?:txt|md)$/i.test(path);
  return (isPlain ? /^.{0,40}\bdesign\b/i.test(text ?? "") : !/\.(?:png|jpe?g|heic)$/i.test(path))
    ? 2
    : 0;
}

async function designDocuments(context: Context): Promise<Document[]> {
  return (await documentsOf(context.submission))
    .filter((document) => likelihood(document) > 0)
    .sort((a, b) => likelihood(b) - likelihood(a));
}

export const designExercise: Exercise = {
  id: "design",
  title: "The design document",
  points: 20,
  file: null,
  solution: "docs/answers.md",
  checks: [
    handinCheck("handed-in", "The design document is handed in", 0, async (context) => {
      if ((await context.once(designDocuments)).length > 0) return;
      fail(
        "The design document is missing, empty, or still the template. Hand it in beside the " +
          "code, as design_document.txt, .md, .rtf, .docx or .pdf.",
      );
    }),
    writtenCheck("document", "The design document", 1, async (context) => {
      const documents = await context.once(designDocuments);
      if (documents.length === 0) review(NOT_FOUND);
      presentAnswers(documents.map((document) => ({ ...document, line: 1 })));
    }),
  ],
};
