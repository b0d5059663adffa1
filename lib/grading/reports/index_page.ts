/** The class at a glance, for the teacher. */

import type { ComponentChildren, VNode } from "preact";
import { shorten } from "../core/trim.ts";
import { counted } from "../core/words.ts";
import { roundPoints } from "../core/report.ts";
import type { Source } from "../runners/runner.ts";
import { similarSection } from "./html/similar_pairs.ts";
import { INDEX_STYLE } from "./html/index_style.ts";
import { bar, el, foldedList, h, renderPage } from "./html/page.ts";
import { type Group, groupsOf, labelOf, studentLink, studentTable } from "./html/student_table.ts";
import { TABLE_SCRIPT } from "./html/table_script.ts";
import { type ClassSummary, isEstimated, medianOf, pendingIn, scoresOf } from "./summary.ts";
import { safeLine, safeText } from "./terminal_text.ts";

const BANDS = 10;
const COMMENT_CHARS = 1000;

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** `scores` are in rising order. */
function facts({ students }: ClassSummary, scores: number[]): VNode {
  const ungraded = students.filter(({ score }) => score === null).length;
  const soFar = isEstimated(students) ? ", estimated" : "";
  const pairs = Object.entries({
    "Graded": students.length - ungraded,
    [`Median${soFar}`]: scores.length > 0 ? medianOf(scores) : "none",
    [`Mean${soFar}`]: scores.length > 0 ? roundPoints(sum(scores) / scores.length) : "none",
    "To review": students.filter(({ waiting }) => waiting.length > 0).length,
    "Late": students.filter(({ late }) => late).length,
    "Not graded": ungraded,
  });
  return el("dl.card.facts", pairs.map(([term, n]) => el("div", el("dt", term), el("dd", n))));
}

/** A band holds its lower bound, and the last one holds full marks and extra credit too. */
function histogram(scores: number[], maxScore: number): VNode {
  const sizes = new Array<number>(BANDS).fill(0);
  const bounds = sizes.map((_, band) => roundPoints(maxScore * band / BANDS));
  for (const score of scores) sizes[Math.max(bounds.findLastIndex((low) => low <= score), 0)]++;
  const tallest = Math.max(...sizes, 1);
  const columns = sizes.map((size, band) => {
    const [low, high] = [bounds[band], bounds[band + 1] ?? maxScore];
    const height = size === 0 ? 0 : Math.max(Math.round(88 * size / tallest), 1);
    const upper = band < BANDS - 1
      ? `to under ${high}`
      : scores.at(-1)! > high
      ? "or more"
      : `to ${high}`;
    const range = `${low} ${upper}`;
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
    const graded = students.filter(({ scores }) => id in scores);
    const meanOf = (points: number[]): number => roundPoints(sum(points) / (points.length || 1));
    const mean = meanOf(graded.map(({ scores }) => scores[id]));
    const pending = meanOf(graded.map((student) => pendingIn(student, id, checks)));
    const figure = [
      pending < maxScore && `${mean} / ${roundPoints(maxScore - pending)}`,
      pending > 0 && `${pending} pending`,
    ].filter(Boolean).join(", ");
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
    .filter(({ score, refusal }) => score === null && refusal !== null)
    .map((row) => el("li", el("strong", studentLink(row)), `: ${safeLine(row.refusal!)}`));
  const notice = (title: string, items: VNode[]): VNode | false =>
    items.length > 0 && el("section.card.notice", el("h2", title), foldedList("ul", items));
  return [
    notice("Not graded", refused),
    notice("Worth a look", warnings.map((warning) => el("li", safeLine(warning)))),
  ];
}

/** Every score that a person gave or changed, and every comment. */
function changes({ students }: ClassSummary): VNode | false {
  const items = students.filter(({ changes }) => changes?.length).map((student) => {
    const lines = student.changes!.map(({ title, effect, comment }) =>
      el(
        "div.change",
        el("div.spread", el("span", safeLine(title)), el("span.figure", effect)),
        comment && el("p.muted.text", safeText(shorten(comment, COMMENT_CHARS))),
      )
    );
    return h("li", { "data-id": safeLine(student.id) }, el("strong", studentLink(student)), lines);
  });
  return items.length > 0 && el(
    "section.card.changes",
    el("h2", "Decisions, adjustments and comments"),
    foldedList("ul.plain.ranking", items),
  );
}

/** `sourcesOf` gives a student's code, to show beside another's that is similar. */
export function indexPage(
  summary: ClassSummary,
  sourcesOf: (student: string) => Source[] = () => [],
): string {
  const { assignment, students, maxScore, similar: pairs = [] } = summary;
  const title = safeLine(assignment.title);
  const scores = scoresOf(students);
  const graded = students.filter(({ score }) => score !== null);
  const [failed, waiting] = [groupsOf(summary, "failed"), groupsOf(summary, "waiting")];
  const oftenFailed = failed.length > 0
    ? ranking(failed, graded.length, "bad")
    : el("p.muted", "No check was failed.");
  const basis = isEstimated(students) && el(
    "p.small.muted",
    "Pending points are not lost. Here, in the median, the mean and the sorting, a student who has " +
      "some counts by their share of the points decided.",
  );
  const panels = graded.length > 0 && el(
    "div.columns",
    maxScore > 0 && el("section.card", el("h2", "Scores"), histogram(scores, maxScore), basis),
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
        pairs.length > 0 && similarSection({ pairs, sourcesOf }, students),
        studentTable(summary, failed, waiting),
        changes(summary),
      ]),
      el(
        "footer",
        "Made by CS1 Labs. This page lists the whole class: do not send it to students.",
      ),
    ],
  });
}
