/** The class page's pairs of similar work, each side by side. */

import type { VNode } from "preact";
import { counted } from "../../core/words.ts";
import type { Source } from "../../runners/runner.ts";
import type { SimilarPair, SimilarSide, StudentRow } from "../summary.ts";
import { safeLine } from "../terminal_text.ts";
import { codeLine } from "./excerpts.ts";
import { el, foldedList } from "./page.ts";
import { studentLink } from "./student_table.ts";

/** These keep the page quick to open, whatever the class has done. */
const MAX_PAIRS = 100;
const MAX_LINES = 300;
const CONTEXT_LINES = 2;

export interface SimilarWork {
  pairs: SimilarPair[];
  sourcesOf(student: string): Source[];
}

function side({ passages }: SimilarSide, student: StudentRow, sources: Source[]): VNode {
  const rows = sources.flatMap(({ path, text }) => {
    const own = passages.filter((passage) => passage.path === path);
    const isWithin = (line: number, margin: number): boolean =>
      own.some(({ from, to }) => line >= from - margin && line <= to + margin);
    const lines = text.split("\n").flatMap((code, at) =>
      isWithin(at + 1, CONTEXT_LINES)
        ? codeLine(at + 1, code, isWithin(at + 1, 0) ? "warning" : undefined)
        : isWithin(at, CONTEXT_LINES) && at > 0
        ? el("div.gap")
        : []
    );
    return own.length > 0 ? [el("p.small.muted", el("bdi", safeLine(path))), ...lines] : [];
  });
  const rest = rows.length > MAX_LINES && el("p.small.muted", "The rest is left out.");
  return el("figure", el("figcaption", studentLink(student)), rows.slice(0, MAX_LINES), rest);
}

export function similarSection({ pairs, sourcesOf }: SimilarWork, students: StudentRow[]): VNode {
  const byId = new Map(students.map((student) => [student.id, student]));
  const items = pairs.slice(0, MAX_PAIRS).map(({ sides, exercise, similarity }) => {
    const names = sides.map(({ id }) => el("bdi", safeLine(byId.get(id)!.name)));
    const figure = `${safeLine(exercise || "other code")}, ${Math.round(similarity * 100)}% alike`;
    const summary = el("summary", names[0], " and ", names[1], el("span.muted", ` · ${figure}`));
    const both = sides.map((one) => side(one, byId.get(one.id)!, sourcesOf(one.id)));
    return el("li", el("details", summary, el("div.pair", both)));
  });
  const advice = `${counted(pairs.length, "pair")} worth a look` +
    (pairs.length > MAX_PAIRS ? `: ${MAX_PAIRS} are here, and all are in similar.csv. ` : ". ") +
    "Similarity is not proof: read the code, and ask. It has changed no score, and no student " +
    "sees it. Shaded lines match once names, texts, layout and comments are set aside.";
  return el(
    "section.card",
    el("h2", "Similar work"),
    el("p.small.muted", advice),
    foldedList("ul.plain.ranking", items),
  );
}
