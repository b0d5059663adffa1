/** Finds an answer that is a document of its own, such as a design or a report. */

import type { Submission } from "../../intake/submission.ts";
import { type Document, documentsOf } from "./documents.ts";
import { phrasePattern } from "./sections.ts";

export interface Wanted {
  /** A word that its file's name, or its title, is likely to hold. */
  name: string;
  /** Its headings. */
  sections: string[];
  /** The texts of the blank documents that students were given. */
  templates: string[];
}

/** How surely a document is the one wanted, from 0. A course's blank templates come last. */
function likelihood({ path, text }: Document, { name, sections, templates }: Wanted): number {
  if (templates.some((blank) => blank.trim() === text)) return 0;
  if (path.toLowerCase().includes(name.toLowerCase())) return /template/i.test(path) ? 1 : 4;
  const heading = new RegExp(`^[#*\\d. \\t]*${phrasePattern(sections).source}[*: \\t]*$`, "gimu");
  if (sections.length > 0 && (text?.match(heading)?.length ?? 0) >= 2) return 3;
  if (/readme/i.test(path)) return 0;
  if (!/\.(?:txt|md)$/i.test(path)) return /\.(?:png|jpe?g|heic)$/i.test(path) ? 0 : 2;
  const [title] = (text ?? "").split("\n", 1);
  return phrasePattern([name]).test(title.slice(0, 41 + name.length)) ? 2 : 0;
}

/** The documents that may be the one wanted, the likeliest first. */
export async function findDocuments(submission: Submission, wanted: Wanted): Promise<Document[]> {
  return (await documentsOf(submission))
    .filter((document) => likelihood(document, wanted) > 0)
    .sort((a, b) => likelihood(b, wanted) - likelihood(a, wanted));
}
