/** The checks of one exercise: short on what passed, and full on what did not. */

import type { ComponentChildren, VNode } from "preact";
import type { CheckResult } from "../../core/report.ts";
import type { Source } from "../../runners/runner.ts";
import { standingOf } from "../summary.ts";
import { safeLine, safeText } from "../terminal_text.ts";
import { excerpts } from "./excerpts.ts";
import { el, h } from "./page.ts";
import { terminal } from "./terminal.ts";

const MARKS = {
  failed: ["✗", "Failed"],
  partial: ["◐", "Partly right"],
  waiting: ["?", "Waiting"],
  settled: ["–", "Seen by your teacher"],
  passed: ["✓", "Passed"],
};

function headline(tag: string, check: CheckResult): VNode[] {
  const { title, score, maxScore } = check;
  const standing = standingOf(check);
  const [sign, word] = MARKS[standing];
  const mark = h("span", { class: `mark ${standing}`, role: "img", "aria-label": word }, sign);
  const points = standing === "waiting" ? `${maxScore} pending` : `${score} / ${maxScore}`;
  return [
    el(tag, mark, safeLine(title)),
    ...(maxScore > 0 || score > 0) && standing !== "settled"
      ? [el("span.figure.muted", points)]
      : [],
  ];
}

/** Null if there is nothing in it. */
export function teacherComment(comment = ""): VNode | null {
  const text = safeText(comment).trim();
  return text ? el("p.comment.text", el("strong", "From your teacher: "), text) : null;
}

function decision({ override, comment, maxScore }: CheckResult): VNode | null {
  return teacherComment(override?.comment ?? comment) ??
    (override && maxScore > 0 ? el("p.comment", "Your teacher gave this score.") : null);
}

/** What to say of a check whose verdict is not the grader's. */
function leadOf(check: CheckResult): string | null {
  const { status, kind, override, settled, message, maxScore } = check;
  if (override) return message && kind !== "written" ? "What the grader said:" : null;
  if (settled) return maxScore > 0 ? "This is part of a score that your teacher gave." : null;
  if (status === "error") return "This is not your fault. Your teacher will grade it.";
  if (status !== "review") return null;
  if (kind === "written") return "Your teacher will read and mark this.";
  return "The grader could not judge this, so your teacher will.";
}

function evidence(check: CheckResult, sources: Source[]): ComponentChildren[] {
  const lead = leadOf(check);
  // A written check's message is the student's own answer, and its findings say where that is.
  const isAnswer = check.kind === "written" && check.findings.length > 0;
  return [
    decision(check),
    lead && el("p.muted.small", lead),
    check.message && el(isAnswer ? "blockquote.text" : "p.text", safeText(check.message)),
    check.status !== "passed" && terminal(check.transcript),
    excerpts(check.findings, isAnswer ? [] : sources),
  ];
}

const isPlainPass = (check: CheckResult): boolean =>
  check.status === "passed" && !check.override && !check.comment && check.findings.length === 0;

function passedRow(check: CheckResult): VNode {
  const remark = check.message && el("span.muted", ` ${safeLine(check.message)}`);
  return el("li", el("div.spread", headline("span.title", check)), remark);
}

/** Checks that one cause brought down, such as a file that does not compile, share its telling. */
export function checkList(checks: CheckResult[], sources: Source[]): ComponentChildren[] {
  const order = Object.keys(MARKS);
  const told = checks
    .filter((check) => !isPlainPass(check))
    .sort((a, b) => order.indexOf(standingOf(a)) - order.indexOf(standingOf(b)));
  const causes = Map.groupBy(
    told,
    ({ status, message, transcript, findings, override, comment, settled }) =>
      JSON.stringify([status, message, transcript, findings, override?.comment, comment, settled]),
  );
  const passed = checks.filter(isPlainPass);
  return [
    [...causes.values()].map((sharing) =>
      el(
        "article.check",
        sharing.map((check) => el("div.spread", headline("h3", check))),
        evidence(sharing[0], sources),
      )
    ),
    passed.length > 0 && el("ul.plain.passes", passed.map(passedRow)),
  ];
}
