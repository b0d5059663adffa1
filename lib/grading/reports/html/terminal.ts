/** A dialogue, drawn as the terminal that the student would have seen. */

import type { VNode } from "preact";
import type { Utterance } from "../../core/report.ts";
import { shorten } from "../../core/trim.ts";
import { safeLine, safeText } from "../terminal_text.ts";
import { el, h } from "./page.ts";

/** A long dialogue keeps its opening and its end, where the fault shows, and folds the rest. */
const OPENING_LINES = 8;
const CLOSING_LINES = 20;
const LEAST_FOLDED_LINES = 8;
/** Paper unfolds no more than this, and no line is shown longer than that. */
const MOST_PRINTED_LINES = 40;
const LINE_CHARS = 200;
/** A line that comes more often than this in a row is counted and not shown. */
const MOST_REPEATS = 12;

interface Line {
  printed: string;
  typed?: string;
}

function linesOf(transcript: Utterance[]): Line[] {
  const lines: Line[] = [{ printed: "" }];
  for (const { from, text } of transcript) {
    const last = lines.at(-1)!;
    const [first, ...rest] = from === "program" ? safeText(text).split("\n") : ["", ""];
    last.printed += first;
    if (from === "player") last.typed = safeLine(text);
    for (const printed of rest) lines.push({ printed });
  }
  const end = lines.findLastIndex(({ printed, typed }) => printed.trim() || typed !== undefined);
  return withoutRepeats(lines.slice(0, end + 1))
    .map(({ printed, typed }) => ({ printed: shorten(printed, LINE_CHARS), typed }));
}

function withoutRepeats(lines: Line[]): Line[] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const [first] = runs.at(-1) ?? [];
    const isSame = first?.printed === line.printed && (first.typed ?? line.typed) === undefined;
    if (isSame) runs.at(-1)!.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) =>
    run.length > MOST_REPEATS
      ? [...run.slice(0, 2), { printed: `[... the same line ${run.length - 2} more times ...]` }]
      : run
  );
}

function draw(lines: Line[]): VNode {
  const parts = lines.map(({ printed, typed }) =>
    typed === undefined ? `${printed}\n` : [el("span.asked", printed, el("kbd", typed)), "\n"]
  );
  return el("pre", el("samp", parts));
}

/** Null when nothing was printed or typed. */
export function terminal(transcript: Utterance[]): VNode | null {
  const lines = linesOf(transcript);
  if (lines.length === 0) return null;
  const middle = lines.slice(OPENING_LINES, -CLOSING_LINES);
  const screen = middle.length < LEAST_FOLDED_LINES ? draw(lines) : [
    draw(lines.slice(0, OPENING_LINES)),
    el(
      middle.length > MOST_PRINTED_LINES ? "details.long" : "details",
      el("summary", `${middle.length} more lines`),
      draw(middle),
    ),
    draw(lines.slice(-CLOSING_LINES)),
  ];
  const hasTyping = lines.some(({ typed }) => typed !== undefined);
  const caption = hasTyping ? "Your program. What the grader typed is underlined." : "Your output";
  // It may scroll sideways, which a keyboard can do only once it has the focus.
  const attributes = { class: "screen", tabindex: 0, role: "group", "aria-label": "Terminal" };
  return el("figure", el("figcaption", caption), h("div", attributes, screen));
}
