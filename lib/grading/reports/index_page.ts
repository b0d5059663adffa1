/** The class at a glance, for the teacher. */

import type { ComponentChildren, VNode } from "preact";
import { counted } from "../core/words.ts";
import { roundPoints } from "../core/report.ts";
import { INDEX_STYLE } from "./html/index_style.ts";
import { bar, el, h, renderPage } from "./html/page.ts";
import { type Group, groupsOf, labelOf, studentLink, studentTable } from "./html/student_table.ts";
import { TABLE_SCRIPT } from "./html/table_script.ts";
import type { ClassSummary } from "./summary.ts";
import { safeLine } from "./terminal_text.ts";

const BANDS = 10;
/** A list shows this many items, and folds the rest away. */
const LIST_ITEMS = 6;

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

function foldedList(selector: string, items: VNode[]): ComponentChildren[] {
  const rest = items.slice(LIST_ITEMS);
  return [
    el(selector, items.slice(0, LIST_ITEMS)),
    rest.length > 0 &&
    el("details", el("summary.small.muted", `${rest.length} more`), el(selector, rest)),
  ];
}

/** `scores` are in rising order. */
function facts({ students }: ClassSummary, scores: number[]): VNode {
  const middle = scores.slice((scores.length - 1) >> 1, (scores.length >> 1) + 1);
  const mean = (numbers: number[]): number | string =>
    numbers.length > 0 ? roundPoints(sum(numbers) / numbers.length) : "none";
  const pairs = Object.entries({
    "Graded": scores.length,
    "Median": mean(middle),
    "Mean": mean(scores),
    "To review": students.filter(({ waiting }) => waiting.length > 0).length,
    "Late": students.filter(({ late }) => late).length,
    "Not graded": students.length - scores.length,
  });
  return el("dl.card.facts", pairs.map(([term, n]) => el("div", el("dt", term), el("dd", n))));
}

/** A band holds its lower bound, and the last one holds full marks too. */
function histogram(scores: number[], maxScore: number): VNode {
  const sizes = new Array<number>(BANDS).fill(0);
  const bounds = sizes.map((_, band) => roundPoints(maxScore * band / BANDS));
  for (const score of scores) sizes[Math.max(bounds.findLastIndex((low) => low <= score), 0)]++;
  const tallest = Math.max(...sizes, 1);
  const columns = sizes.map((size, band) => {
    const [low, high] = [bounds[band], bounds[band + 1] ?? maxScore];
    const height = size === 0 ? 0 : Math.max(Math.round(88 * size / tallest), 1);
    const range = `${low} to ${band < BANDS - 1 ? "under " : ""}${high}`;
    const picture = h(
      "svg",
      { role: "img", "aria-label": `${range}: ${counted(size, "student")}` },
      h("rect", { y: `${100 - height}%`, width: "100%", height: `${height}%`, rx: 2 }),
      h("text", { x: "50%", y: `${97 - height}%` }, size),
    );
    const label = [low, el("span.upper", "+")];
    return el("li", picture, h("span", { class: "figure muted", "aria-hidden": "true" }, label));
  });
  return el("ol.plain.histogram", columns);
}

function exerciseMeans({ exercises, checks, students }: ClassSummary): VNode {
  const rows = exercises.filter(({ maxScore }) => maxScore > 0).map(({ id, title, maxScore }) => {
    const scores = students.flatMap(({ scores }) => scores[id] ?? []);
    const waiting = checks.filter(({ exercise }) => exercise === id).map((check) =>
      check.maxScore * students.filter(({ waiting }) => waiting.includes(check.id)).length
    );
    const [mean, pending] = [scores, waiting].map((points) =>
      roundPoints(sum(points) / Math.max(scores.length, 1))
    );
    const figure = `${mean} / ${maxScore}${pending > 0 ? `, ${pending} pending` : ""}`;
    const line = el("div.spread", el("span", safeLine(title)), el("span.figure", figure));
    return el("li", line, bar(maxScore, [["good", mean], ["wait", pending]]));
  });
  return el("section.card", el("h2", "Mean by exercise"), foldedList("ul.plain.ranking", rows));
}

/** Each check leads to its students in the table. */
function ranking(groups: Group[], total: number, tone: string): ComponentChildren[] {
  const rows = groups.map(({ check, tag, size }) => {
    const link = h("a", { href: "#students", "data-filter": tag }, labelOf(check));
    const line = el("div.spread", link, el("span.figure", `${size} of ${total}`));
    return el("li", line, bar(total, [[tone, size]]));
  });
  return foldedList("ul.plain.ranking", rows);
}

function toReview({ students }: ClassSummary, waiting: Group[]): VNode {
  const points = roundPoints(sum(students.map(({ pending }) => pending)));
  const advice = el(
    "p.small.muted",
    `${counted(points, "point")} in all, not yet in any score. To decide, run `,
    el("code", "labs review"),
    " on this folder.",
  );
  const body = waiting.length > 0
    ? [advice, ranking(waiting, students.length, "wait")]
    : el("p.muted", "Nothing waits for you.");
  return el("section.card", el("h2", "Waiting for review"), body);
}

function notices({ students, warnings }: ClassSummary): ComponentChildren[] {
  const refused = students
    .filter(({ refusal }) => refusal !== null)
    .map((row) => el("li", el("strong", studentLink(row)), `: ${safeLine(row.refusal!)}`));
  const notice = (title: string, items: VNode[]): VNode | false =>
    items.length > 0 && el("section.card.notice", el("h2", title), foldedList("ul", items));
  return [
    notice("Not graded", refused),
    notice("Worth a look", warnings.map((warning) => el("li", safeLine(warning)))),
  ];
}

export function indexPage(summary: ClassSummary): string {
  const { assignment, students, maxScore } = summary;
  const title = safeLine(assignment.title);
  const scores = students.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const [failed, waiting] = [groupsOf(summary, "failed"), groupsOf(summary, "waiting")];
  const oftenFailed = failed.length > 0
    ? ranking(failed, scores.length, "bad")
    : el("p.muted", "No check was failed.");
  const panels = scores.length > 0 && el(
    "div.columns",
    maxScore > 0 && el("section.card", el("h2", "Scores"), histogram(scores, maxScore)),
    el("section.card", el("h2", "Most often failed"), oftenFailed),
    maxScore > 0 && exerciseMeans(summary),
    toReview(summary, waiting),
  );
  const byline = `${counted(students.length, "hand-in")}, out of ${counted(maxScore, "point")}`;
  return renderPage({
    title: `${title}: the class`,
    style: INDEX_STYLE,
    script: TABLE_SCRIPT,
    body: [
      el("header", el("h1", title), el("p.muted", byline)),
      el("main", facts(summary, scores), notices(summary), panels, [
        studentTable(summary, failed, waiting),
      ]),
      el(
        "footer",
        "Made by CS1 Labs. This page lists the whole class: do not send it to students.",
      ),
    ],
  });
}
