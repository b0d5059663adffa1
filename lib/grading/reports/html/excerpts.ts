/** Findings, each under the line of the student's source that it is about. */

import type { VNode } from "preact";
import type { Finding } from "../../core/report.ts";
import type { Source } from "../../runners/runner.ts";
import { shorten } from "../../core/trim.ts";
import { safeLine, safeText } from "../terminal_text.ts";
import { el } from "./page.ts";

const CONTEXT_LINES = 2;
const LINE_CHARS = 240;

const labelOf = ({ severity }: Finding): string => severity === "error" ? "Fix: " : "Note: ";

/** A numbered line of code, shaded if it has a `tone`. */
export function codeLine(number: number, text: string, tone?: Finding["severity"]): VNode {
  const code = safeText(shorten(text, LINE_CHARS)).replaceAll("\n", " ");
  return el(tone ? `div.line.${tone}` : "div.line", el("code", number), el("code", code));
}

function sourceLine(number: number, text: string, findings: Finding[]): VNode[] {
  const worst = findings.find(({ severity }) => severity === "error") ?? findings[0];
  return [
    codeLine(number, text, worst?.severity),
    ...findings.map((finding) =>
      el(`p.finding.${finding.severity}`, el("strong", labelOf(finding)), safeText(finding.message))
    ),
  ];
}

function excerpt(path: string, lines: string[], findings: Finding[]): VNode {
  const byLine = Map.groupBy(findings, ({ line }) => line);
  const rows: VNode[] = [];
  let shown = 0;
  for (const line of [...byLine.keys()].sort((a, b) => a - b)) {
    const first = Math.max(line - CONTEXT_LINES, shown + 1);
    if (shown > 0 && first > shown + 1) rows.push(el("div.gap"));
    shown = Math.min(line + CONTEXT_LINES, lines.length);
    for (let number = first; number <= shown; number++) {
      rows.push(...sourceLine(number, lines[number - 1], byLine.get(number) ?? []));
    }
  }
  return el("figure", el("figcaption", el("bdi", safeLine(path))), rows);
}

/** An excerpt for each file. A finding on a line that we do not have is given by its place. */
export function excerpts(findings: Finding[], sources: Source[]): VNode[] {
  return [...Map.groupBy(findings, ({ file }) => file)].flatMap(([path, all]) => {
    const lines = sources.find((source) => source.path === path)?.text.split("\n") ?? [];
    const isPlaced = ({ line }: Finding): boolean => lines[line - 1] !== undefined;
    return [
      ...all.some(isPlaced) ? [excerpt(path, lines, all.filter(isPlaced))] : [],
      ...all.filter((finding) => !isPlaced(finding)).map(({ line, message }) =>
        el("p.small.text", el("bdi", safeLine(path)), `, line ${line}: ${safeText(message)}`)
      ),
    ];
  });
}
