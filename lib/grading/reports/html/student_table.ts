/** The class page's table: a row for each student. */

import type { VNode } from "preact";
import { roundPoints } from "../../core/report.ts";
import {
  type CheckSummary,
  type ClassSummary,
  comparable,
  pendingIn,
  type StudentRow,
} from "../summary.ts";
import { LANGUAGES } from "../../runners/languages.ts";
import { safeLine } from "../terminal_text.ts";
import { el, h } from "./page.ts";

/** Beyond this many exercises, the table needs smaller type to fit on paper. */
const NARROW_EXERCISES = 6;

/** The students who failed a check, or wait on it. */
export interface Group {
  check: CheckSummary;
  /** The value that picks them out in the table's filter. */
  tag: string;
  size: number;
}

/** A group for each check that anybody is listed under, the largest first. */
export function groupsOf({ checks, students }: ClassSummary, list: "failed" | "waiting"): Group[] {
  const byCheck = Map.groupBy(students.flatMap((student) => student[list]), (id) => id);
  return checks
    .map((check, index) => ({
      check,
      tag: `${list[0]}${index}`,
      size: byCheck.get(check.id)?.length ?? 0,
    }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size);
}

export function labelOf({ exercise, title }: CheckSummary): string {
  return safeLine(`${exercise ?? "hand-in"}: ${title}`);
}

/** A student's name, which leads to their page. */
export function studentLink({ id, name }: StudentRow): VNode {
  const text = el("bdi", safeLine(name).trim() || safeLine(id));
  return h("a", { href: `feedback/${encodeURIComponent(id.toWellFormed())}.html` }, text);
}

/** Pending points are not lost: the score is then out of those decided, and sorts by its share. */
function scoreCell(points: Parameters<typeof comparable>[0], isSet: boolean): VNode {
  const { score, pending, maxScore } = points;
  const figure = isSet ? h("mark", { title: "Decided or adjusted by a person" }, score) : score;
  if (score === null || pending === 0) return el("td", figure);
  const key = comparable(points);
  const outOf = el("span.muted", ` of ${roundPoints(maxScore - pending)}`);
  const shown = key === null ? el("span.tag", "pending") : [figure, outOf];
  return h("td", { class: "figure", "data-key": key ?? "" }, shown);
}

function studentRow(
  student: StudentRow,
  { exercises, checks }: Pick<ClassSummary, "exercises" | "checks">,
  groups: Group[][],
): VNode {
  const { id, score, pending, scores, late, language, refusal, changes = [] } = student;
  const set = changes.filter(({ effect }) => effect);
  const tags = [student.failed, student.waiting].flatMap((ids, which) =>
    groups[which].filter(({ check }) => ids.includes(check.id)).map(({ tag }) => tag)
  );
  if (student.waiting.length > 0) tags.push("waiting");
  if (late) tags.push("late");
  if (score === null) tags.push("refused");
  if (changes.length > 0) tags.push("changed");
  const kind = language
    ? LANGUAGES[language].name
    : refusal === null
    ? "No code"
    : "Scored by hand";
  return h(
    "tr",
    { "data-id": safeLine(id), "data-tags": tags.join(" ") },
    h("th", { scope: "row" }, studentLink(student)),
    scoreCell(student, set.length > 0),
    el("td", pending > 0 && pending),
    el("td", score !== null ? kind : el("span.tag", "Not graded"), [
      late && [" ", el("span.tag", "Late")],
    ]),
    exercises.map(({ id, maxScore }) => {
      const isSet = set.some(({ exercise }) => exercise === id);
      const pending = pendingIn(student, id, checks);
      return scoreCell({ score: scores[id] ?? null, pending, maxScore }, isSet);
    }),
  );
}

function controls([failed, waiting]: Group[][]): VNode {
  const option = (value: string, label: string): VNode => h("option", { value }, label);
  const options = (label: string, groups: Group[]): VNode | false =>
    groups.length > 0 &&
    h("optgroup", { label }, groups.map(({ tag, check }) => option(tag, labelOf(check))));
  const filter = h("select", { id: "filter", autocomplete: "off" }, [
    option("", "Everyone"),
    option("waiting", "Waiting for review"),
    option("late", "Late"),
    option("refused", "Not graded"),
    option("changed", "Decided, adjusted or commented on"),
    options("Failed", failed),
    options("Waiting on", waiting),
  ]);
  return h(
    "div",
    { class: "controls", hidden: true },
    el(
      "label",
      el("span", "Find"),
      h("input", { id: "search", type: "search", autocomplete: "off" }),
    ),
    el("label", el("span", "Show"), filter),
    h("strong", { id: "scope" }),
    h("output", { id: "tally", class: "muted" }),
  );
}

/** A column holds numbers if it has a unit. */
function columnHeader(label: string, unit?: string): VNode {
  return h(
    "th",
    { scope: "col", "data-text": unit === undefined ? "" : undefined },
    h("button", { type: "button" }, label),
    el("small", unit ?? "\u00a0"),
  );
}

export function studentTable(summary: ClassSummary, failed: Group[], waiting: Group[]): VNode {
  const { students, maxScore, checks } = summary;
  const exercises = summary.exercises.filter(({ maxScore }) => maxScore > 0);
  const headers = [
    columnHeader("Student"),
    columnHeader("Score", `of ${maxScore}`),
    columnHeader("Pending", "points"),
    columnHeader("Hand-in"),
    exercises.map(({ id, maxScore }) => columnHeader(safeLine(id), `of ${maxScore}`)),
  ];
  const table = el(
    exercises.length > NARROW_EXERCISES ? "table.wide" : "table",
    el("thead", el("tr", headers)),
    el(
      "tbody",
      students.map((student) => studentRow(student, { exercises, checks }, [failed, waiting])),
    ),
  );
  const region = { class: "scroller", tabindex: 0, role: "region", "aria-labelledby": "students" };
  return el(
    "section.card",
    h("h2", { id: "students" }, "Students"),
    controls([failed, waiting]),
    h("div", region, table),
    students.some(({ changes }) => changes?.some(({ effect }) => effect)) &&
      el("p.small.muted", el("mark", "Marked"), " scores were decided or adjusted by a person."),
    h("button", { id: "more", type: "button", hidden: true }),
  );
}
