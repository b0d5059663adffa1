/** A report without what the grader wrote for the teacher: its questions, and what to do next. */

import { forStudent } from "../core/hidden.ts";
import type { CheckResult, Report } from "../core/report.ts";

/** Only the teacher has the commands and their options. */
const TEACHERS_SENTENCE = /(?:^|\s)--[a-z]{3}|\blabs [a-z]+\b|grade again/i;
/** The page says these in its own words, or they are about the marking and not the work. */
const TEACHERS_NOTE = /^(?:Not graded\. |Since \S+ was decided by a person)/;

const withoutAdvice = (text: string): string =>
  text.split(/(?<=[.?] )/).filter((sentence) => !TEACHERS_SENTENCE.test(sentence)).join("").trim();

/** Whether the check stands for a whole hand-in that could not be graded. */
export const isRefusal = ({ id }: CheckResult): boolean => id === "handin/refused";

function messageOf(check: CheckResult): string {
  const { status, kind, message, findings } = check;
  if (status === "error") return "";
  if (status !== "review") return message;
  if (isRefusal(check)) return withoutAdvice(message);
  if (kind !== "written" || check.hidden) return "";
  return findings.length > 0 ? message : "No answer was found in your files.";
}

export function studentView(full: Report): Report {
  const { notes, checks, ...rest } = forStudent(full);
  return {
    ...rest,
    notes: notes.filter((note) => !TEACHERS_NOTE.test(note)).map(withoutAdvice).filter(Boolean),
    checks: checks.map((check) => ({ ...check, message: messageOf(check) })),
  };
}
