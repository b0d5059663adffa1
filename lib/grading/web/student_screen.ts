/** One student: every check and every adjustment, each of which can be changed. */

import type { ComponentChildren, VNode } from "preact";
import { type Subject, subjectsOf } from "../classroom/adjustments.ts";
import { evidenceOf, type ShownCheck } from "../classroom/review_evidence.ts";
import type { Member } from "../classroom/roster.ts";
import { exerciseTotals, isPending, type Report } from "../core/report.ts";
import { plainText } from "../core/screen.ts";
import { bar, el, h } from "../reports/html/page.ts";
import { signed } from "../reports/summary.ts";
import type { Desk } from "./desk.ts";
import {
  codeView,
  commentField,
  dialogue,
  documentView,
  form,
  link,
  playButtons,
  prose,
  scoreField,
  standingView,
} from "./parts.ts";

/** The keys that lead to the fields for the whole hand-in. */
const KEYS: Partial<Record<Subject["kind"], string>> = {
  bonus: "b",
  penalty: "m",
  "late-days": "l",
  total: "t",
};

function standingOf(check: ShownCheck): [tone: string, word: string] {
  if (check.override) return ["calm", "Decided"];
  if (check.status === "passed") return ["done", "Passed"];
  if (check.status === "failed") return ["bad", "Failed"];
  if (check.maxScore === 0) return ["calm", "No points"];
  return isPending(check) ? ["wait", "Pending"] : ["calm", "Settled"];
}

function checkLabel(check: ShownCheck, student: number): VNode {
  const [tone, word] = standingOf(check);
  const { id, title, message, transcript, model, replay } = check;
  const label = [el(`span.tag.${tone}`, word), " ", title];
  if (!message && transcript.length === 0) return el("p.bare", label);
  return h(
    "details",
    { id: `about-${id}` },
    el("summary", label),
    prose(message),
    model?.answer && el("blockquote.model", el("h3", "Model answer"), prose(model.answer)),
    transcript.length > 0 && dialogue(transcript),
    replay && playButtons({ student }, check, false),
  );
}

function scoreView({ score, maxScore, pending, adjustments = [] }: Report): VNode {
  return el(
    "div.score",
    el(
      "p",
      standingView({ score, pending, maxScore }),
      " ",
      pending > 0 && el("span.tag", `${pending} pending`),
    ),
    bar(Math.max(maxScore, score), [["good", score], ["wait", pending]]),
    el(
      "ul.plain.small",
      adjustments.filter(({ points }) => points !== 0).map(({ title, points }) =>
        el("li.spread", title, el("span.figure", signed(points)))
      ),
    ),
  );
}

export function studentScreen(desk: Desk, member: Member): VNode[] {
  const { queue } = desk;
  const student = queue.members.indexOf(member);
  const { report, checks, sources, documents } = evidenceOf(queue, member);
  const subjects = subjectsOf(queue.manifest);

  /** `now` is shown faintly while no one has decided. */
  const row = (
    { id, kind, title, most }: Subject,
    label: ComponentChildren,
    now: unknown,
  ): VNode => {
    const decision = queue.decisions.on(member, id);
    const unit = kind === "late-days" ? " days" : KEYS[kind] ? " points" : ` / ${most}`;
    const fields = { student, check: id, seen: desk.seen([{ member, check: id }]) };
    const score = scoreField(`${title}: score`, decision, {
      placeholder: `${now}`,
      "data-key": KEYS[kind],
    });
    return el(
      decision ? "li.changed" : "li",
      label,
      form(
        "set",
        `set-${id}`,
        fields,
        el("label.figure", score, unit),
        commentField(`${title}: comment`, decision),
        h("button", { tabindex: -1 }, "Save"),
      ),
    );
  };

  const whole = subjects.filter(({ kind }) => KEYS[kind]).map((subject) => {
    const days = report.lateDays ?? Number(report.late);
    const now = subject.kind === "total" ? report.score : subject.kind === "late-days" ? days : 0;
    return row(subject, el("p", el("kbd", KEYS[subject.kind]), subject.title), now);
  });
  const parts = [...Map.groupBy(checks, ({ exercise }) => exercise)].map(([id, some]) => {
    const exercise = subjects.find((one) => one.kind === "exercise" && one.id === id);
    const { score, pending } = exerciseTotals(report, id);
    return el(
      "section.card",
      el("h2", exercise?.title ?? "The hand-in"),
      el(
        "ul.plain.rows",
        exercise &&
          row(exercise, el("p", el("strong", "The whole exercise")), pending > 0 ? "?" : score),
        some.map((check) =>
          row(
            subjects.find(({ id }) => id === check.id)!,
            checkLabel(check, student),
            isPending(check) ? "?" : check.score,
          )
        ),
      ),
    );
  });
  return [
    el(
      "div.heading",
      el(
        "div",
        el("p.muted.small", `Student ${student + 1} of ${queue.members.length}`),
        el("h1", el("bdi", plainText(member.name))),
      ),
      el(
        "div.actions",
        sources.length > 0 && playButtons({ student }),
        student > 0 && link("k", `student/${student - 1}`, "Previous"),
        student + 1 < queue.members.length && link("j", `student/${student + 1}`, "Next"),
      ),
    ),
    el(
      "div.columns.student",
      el(
        "div.asked",
        el(
          "section.card",
          scoreView(report),
          report.notes.map((note) => el("p.muted.small", plainText(note))),
          el("ul.plain.rows", whole),
          el(
            "p.muted.small",
            "Enter saves a row, and saving it blank withdraws it. ↑ and ↓ go from row to row.",
          ),
        ),
        parts,
      ),
      el("div.beside", documents.map(documentView), codeView(sources, checks)),
    ),
  ];
}
