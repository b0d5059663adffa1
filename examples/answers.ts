/** The built-in assignments' written questions, from a copy that needs no permission to read. */

import answers from "./answers.json" with { type: "json" };

/** The written question of the exercise with this id, and our answer, if it has one. */
export function modelAnswer(id: string): { question: string; answer: string } | undefined {
  return new Map(Object.entries(answers)).get(id);
}

/** The method of the question on scope. Each `...` stands for some statements. */
export const OUTLINE = answers.scope.question.split("\n\n")[1].replace(/^ {4}/gm, "");
