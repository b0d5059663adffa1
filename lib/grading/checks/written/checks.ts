/** Answers in words. The grader finds them, and a person marks them. */

import { type Check, review, writtenCheck } from "../check.ts";
import { findAnswers, presentAnswers } from "./answers.ts";

interface WrittenQuestion extends Pick<Check, "id" | "title" | "weight"> {
  /** Matches an answer on this topic. By default, the words of the exercise's id. */
  topic?: RegExp;
}

/** An absent answer is not a wrong one. */
export const NOT_FOUND = "No answer was found. Was it handed in on paper or through a form?";

/** Always left for review, with the student's answer as its message. */
export function writtenAnswer({ id, title, weight, topic }: WrittenQuestion): Check {
  return writtenCheck(id, title, weight, async (context) => {
    const exercise = context.exercise!;
    const answers = await findAnswers(context, {
      number: context.exercises.indexOf(exercise) + 1,
      topic: topic ?? new RegExp(`\\b${exercise.id.replaceAll("-", ".?")}`, "i"),
    });
    if (answers.length === 0) review(NOT_FOUND);
    presentAnswers(answers);
  });
}
