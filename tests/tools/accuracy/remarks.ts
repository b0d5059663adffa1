/** Holds results to their samples' labels, and says each difference in a line. */

import { isCase, type Label } from "./samples.ts";
import { absentFrom } from "./stories.ts";
import type { Result, Verdict } from "./trials.ts";

/** The ways to be wrong. A review is needless only in a case that does not allow it. */
const WRONG = ["WRONG FAILURE", "MISSED", "FALSE STORY", "NEEDLESS REVIEW", "ERROR"] as const;

export type Heading = typeof WRONG[number] | "REVIEW" | "CAUGHT";

/** Something to say of one verdict. */
export interface Remark {
  heading: Heading;
  result: Result;
  check: Verdict;
}

export const isWrong = ({ heading }: Remark): boolean => WRONG.some((wrong) => wrong === heading);

function headingsOf({ fail, mayFail, allowReview }: Label, check: Verdict): Heading[] {
  const mustFail = fail.includes(check.id);
  switch (check.status) {
    case "error":
      return ["ERROR"];
    case "passed":
      return mustFail ? ["MISSED"] : [];
    case "review":
      if (allowReview?.includes(check.id)) return ["REVIEW"];
      return [mustFail ? "MISSED" : allowReview ? "NEEDLESS REVIEW" : "REVIEW"];
    case "failed": {
      const heading = mustFail || mayFail.includes(check.id) ? "CAUGHT" : "WRONG FAILURE";
      const isFalse = check.kind === "behaviour" && absentFrom(check).length > 0;
      return isFalse ? [heading, "FALSE STORY"] : [heading];
    }
  }
}

function standIn(id: string, status: Verdict["status"], message: string): Verdict {
  return { id, kind: "behaviour", status, message, transcript: [] };
}

/** A remark on every verdict but a deserved pass. */
export function remarksOn(result: Result): Remark[] {
  const { sample, checks } = result;
  if (!checks.some(({ kind }) => kind === "behaviour")) {
    const asked = checks.length > 0 && checks.every(({ status }) => status === "review");
    const review = isCase(sample) && !sample.allowReview!.length ? "NEEDLESS REVIEW" : "REVIEW";
    const check = standIn("all", asked ? "review" : "failed", "Nothing was graded.");
    return [{ heading: asked ? review : "WRONG FAILURE", result, check }];
  }
  const unreported = sample.fail.filter((id) => !checks.some((check) => check.id === id))
    .map((id) => standIn(id, "passed", "The report has no such check."));
  return [...checks, ...unreported].flatMap((check) =>
    headingsOf(sample, check).map((heading) => ({ heading, result, check }))
  );
}

/** The same for remarks that differ only in seed. */
export function keyOf({ heading, result, check }: Remark): string {
  return `${heading} ${result.sample.name} ${check.id}`;
}

function storyOf({ heading, result, check }: Remark): string {
  const message = check.message.replace(/\s*\n\s*/g, " ");
  if (heading === "FALSE STORY") return `[absent: ${absentFrom(check).join(", ")}] ${message}`;
  if (heading !== "MISSED") return message;
  return `[${check.status}] ${result.sample.why} ${message}`.trim();
}

function dialogueOf({ transcript }: Verdict): string[] {
  return transcript.flatMap(({ from, text }) =>
    text.replace(/\n$/, "").split("\n").map((line) =>
      `    ${from === "player" ? ">" : "|"} ${line}`
    )
  );
}

/** One line for the remarks that differ only in seed, with the first seed's message. */
export function linesOf(remarks: Remark[], withDialogue: boolean = false): string[] {
  return [...Map.groupBy(remarks, keyOf)].flatMap(([key, group]) => {
    const [first] = group;
    const seeds = group.map(({ result }) => result.seed).join(",");
    const dialogue = withDialogue && first.heading !== "CAUGHT" ? dialogueOf(first.check) : [];
    return [`- ${key} (seed ${seeds}): ${storyOf(first)}`, ...dialogue];
  });
}
