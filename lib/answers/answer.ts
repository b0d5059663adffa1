/** A written question and its model answer, in Markdown that also reads well as plain text. */
export interface ModelAnswer {
  question: string;
  answer: string;
}
