/** A report as Gradescope's `results.json`. All of it is plain text, so none of it is markup. */

import { forStudent } from "../core/hidden.ts";
import { type CheckResult, isPending, type Report } from "../core/report.ts";
import { dialogueLines, findingLine, safeLine, safeText } from "./terminal_text.ts";

const MAX_DIALOGUE_LINES = 80;

interface Test {
  name: string;
  number: string;
  /** All three are left out while a person has yet to decide: 0 of 2 would show as a failure. */
  score?: number;
  max_score?: number;
  status?: "passed" | "failed";
  output: string;
  tags: string[];
  visibility: "visible";
  extra_data: { id: string; status: string; maxScore: number };
}

export interface GradescopeResults {
  score: number;
  execution_time?: number;
  output: string;
  output_format: "text";
  test_output_format: "text";
  test_name_format: "text";
  visibility: "visible";
  stdout_visibility: "hidden";
  extra_data: Record<string, unknown>;
  tests: Test[];
}

const SETTINGS = {
  output_format: "text",
  test_output_format: "text",
  test_name_format: "text",
  visibility: "visible",
  stdout_visibility: "hidden",
} as const;

function testOf(check: CheckResult, number: string): Test {
  const { id, exercise, kind, title, status, score, maxScore, message } = check;
  const waits = isPending(check);
  const paragraphs = [
    waits
      ? `This waits for a person. Its points (${maxScore}) are neither earned nor lost yet.`
      : "",
    message,
    check.findings.map(findingLine).join("\n"),
    status === "passed" ? "" : dialogueLines(check.transcript, MAX_DIALOGUE_LINES).join("\n"),
  ];
  return {
    name: safeLine(`${exercise ?? "hand-in"}: ${title}${waits ? " (waiting for a person)" : ""}`),
    number,
    ...waits
      ? {}
      : { score, max_score: maxScore, status: status === "passed" ? "passed" : "failed" },
    output: safeText(paragraphs.filter(Boolean).join("\n\n")),
    tags: waits ? [kind, "pending"] : [kind],
    visibility: "visible",
    extra_data: { id, status, maxScore },
  };
}

export function gradescopeResults(full: Report): GradescopeResults {
  const report = forStudent(full);
  const { score, maxScore, pending, checks, language, grader, seed, fingerprint } = report;
  const groups = [...Map.groupBy(checks, ({ exercise }) => exercise).values()];
  const lines = [
    `Score${pending > 0 ? " so far" : ""}: ${score} of ${maxScore}.`,
    pending > 0 && `Points waiting for a person: ${pending}. They are neither earned nor lost ` +
      "yet. Your teacher will decide them, and award them by hand.",
    checks.some(({ status }) => status === "error") &&
    "The grader itself failed on some checks. That is not your fault: please tell your teacher.",
    language === null && "No TypeScript or Java file was found in this submission.",
    ...report.notes.map((note) => `Note: ${safeLine(note)}`),
    checks.some(({ transcript }) => transcript.length > 0) &&
    "In a dialogue, what the grader typed is shown ‹like this›.",
  ];
  return {
    score,
    output: lines.filter(Boolean).join("\n"),
    ...SETTINGS,
    extra_data: { graded: true, maxScore, pending, language, grader, seed, fingerprint },
    tests: groups.flatMap((group, part) =>
      group.map((check, index) => testOf(check, `${part + 1}.${index + 1}`))
    ),
  };
}

const EXPLANATIONS = {
  submission: "This submission could not be read, so it has not been graded. Put that right and " +
    "submit again, or ask your teacher.",
  grader: "The grader could not finish. This is not your fault, and this 0 is not your grade. " +
    "Please tell your teacher, who can run it again.",
};

/** For a submission with no report. Gradescope demands a score, so it gets a 0 that says why. */
export function ungradedResults(fault: "submission" | "grader", cause: string): GradescopeResults {
  return {
    score: 0,
    output: `${EXPLANATIONS[fault]}\n\nThe cause: ${safeText(cause)}`,
    ...SETTINGS,
    extra_data: { graded: false, fault },
    tests: [],
  };
}
