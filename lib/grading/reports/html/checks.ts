/** The checks of one exercise: short on what passed, and full on what did not. */

import type { ComponentChildren, VNode } from "preact";
import { type CheckResult, isPending } from "../../core/report.ts";
import type { Source } from "../../runners/runner.ts";
import { safeLine, safeText } from "../terminal_text.ts";
import { excerpts } from "./excerpts.ts";
import { el, h } from "./page.ts";
import { terminal } from "./terminal.ts";

const MARKS = {
  failed: ["✗", "Failed"],
  partial: ["◐", "Partly right"],
  waiting: ["?", "Waiting"],
  passed: ["✓", "Passed"],
};

type Standing = keyof typeof MARKS;

/** How a check stands, once a person's decision is counted. */
export function standingOf(check: CheckResult): Standing {
  if (isPending(check)) return "waiting";
  if (!check.override) return check.status === "passed" ? "passed" : "failed";
  return check.score >= check.maxScore ? "passed" : check.score > 0 ? "partial" : "failed";
}

function headline(tag: string, check: CheckResult): VNode[] {
  const { title, score, maxScore } = check;
  const standing = standingOf(check);
  const [sign, word] = MARKS[standing];
  const mark = h("span", { class: `mark ${standing}`, role: "img", "aria-label": word }, sign);
  const points = standing === "waiting" ? `${maxScore} pending` : `${score} / ${maxScore}`;
  return [
    el(tag, mark, safeLine(title)),
    ...maxScore > 0 || score > 0 ? [el("span.figure.muted", points)] : [],
  ];
}

function decision({ override }: CheckResult): VNode | null {
  if (!override) return null;
  const comment = safeText(override.comment).trim();
  if (comment === "") return el("p.comment", "Your teacher gave this score.");
  return el("p.comment.text", el("strong", "From your teacher: "), comment);
}

/** What to say before a message that was not written as a verdict for the student. */
function leadOf(check: CheckResult): string | null {
  if (check.override) return check.kind === "written" ? null : "What the grader said:";
  if (check.status === "error") return "This is not your fault. Your teacher will grade it.";
  if (check.status !== "review") return null;
  if (check.kind === "written") return "Your teacher will read and mark this.";
  return "The grader could not tell, so it asked your teacher:";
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
  check.status === "passed" && !check.override && check.findings.length === 0;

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
    ({ status, message, transcript, findings, override }) =>
      JSON.stringify([status, message, transcript, findings, override?.comment]),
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
