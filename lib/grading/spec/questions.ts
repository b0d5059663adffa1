/** The checks that a `question` asks for. The grader finds each answer, and a person marks it. */

import { type Check, fail, handinCheck, review, writtenCheck } from "../checks/check.ts";
import type { Context } from "../checks/context.ts";
import { findAnswers, presentAnswers } from "../checks/written/answers.ts";
import { findDocuments } from "../checks/written/own_document.ts";
import { phrasePattern } from "../checks/written/sections.ts";
import type { QuestionSpec } from "./exercises.ts";

/** An absent answer is not a wrong one. */
const NOT_FOUND = "No answer was found. Was it handed in on paper or through a form?";

function answerCheck({ id, keywords, number }: QuestionSpec, title: string, weight: number): Check {
  return writtenCheck(id, title, weight, async (context) => {
    const exercise = context.exercise!;
    const answers = await findAnswers(context, {
      number: number ?? context.exercises.findIndex(({ id }) => id === exercise.id) + 1,
      topic: phrasePattern(keywords?.length ? keywords : [exercise.id]),
    });
    if (answers.length === 0) review(NOT_FOUND);
    presentAnswers(answers);
  });
}

/** `templates` are the texts of the starter's documents, which are nobody's answer. */
export function questionChecks(spec: QuestionSpec, weight: number, templates: string[]): Check[] {
  const { id, question, answer, document } = spec;
  const title = spec.title ?? question.replace(/\s+/g, " ").replace(/(?<=^.{76}).{4,}/u, "...");
  const model = { question, answer };
  if (!document) return [{ ...answerCheck(spec, title, weight), model }];
  const find = (context: Context): ReturnType<typeof findDocuments> =>
    findDocuments(context.submission, { ...document, templates });
  const subject = `The ${document.name} document`;
  const handedIn = handinCheck("handed-in", `${subject} is handed in`, 0, async (context) => {
    if ((await context.once(find)).length > 0) return;
    fail(
      `${subject} is missing, empty, or still the template. Hand it in beside the code, as ` +
        `${document.name}_document.txt, .md, .rtf, .docx or .pdf.`,
    );
  });
  const read = writtenCheck(id, title, weight, async (context) => {
    const documents = await context.once(find);
    if (documents.length === 0) review(NOT_FOUND);
    presentAnswers(documents.map((found) => ({ ...found, line: 1 })));
  });
  return [handedIn, { ...read, model }];
}
