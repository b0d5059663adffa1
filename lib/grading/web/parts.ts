/** What the screens share. A student's text is only ever a child or an attribute, and so is text. */

import type { ComponentChildren, VNode } from "preact";
import type { Decision } from "../classroom/overrides.ts";
import type { ShownCheck } from "../classroom/review_evidence.ts";
import { unwrapped } from "../classroom/review_screen.ts";
import { type Finding, type Report, roundPoints, type Utterance } from "../core/report.ts";
import { plainText } from "../core/screen.ts";
import { shorten } from "../core/trim.ts";
import { extensionOf } from "../intake/names.ts";
import { el, h } from "../reports/html/page.ts";
import { piecesOf } from "../runners/code_text.ts";
import type { Source } from "../runners/runner.ts";

/** The documents that a browser is allowed to show. Any other can only be saved. */
export const SHOWN_TYPES: Record<string, string> = {
  pdf: "application/pdf",
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
};

const MOST_CODE_CHARS = 400_000;
const MOST_TURNS = 200;

const kbd = (key?: string): VNode | false =>
  key !== undefined && h("kbd", { "aria-hidden": "true" }, key);

/** The page's script presses whatever has the key that was typed. */
export function keyed(
  tag: string,
  key: string | undefined,
  attributes: Record<string, unknown>,
  ...label: ComponentChildren[]
): VNode {
  return h(tag, { ...attributes, "data-key": key, "aria-keyshortcuts": key }, kbd(key), ...label);
}

export function link(key: string | undefined, place: string, ...label: ComponentChildren[]): VNode {
  return keyed("a", key, { class: "button", href: `#${place}` }, ...label);
}

/** A form that posts to `/<action>`. Its id lets what was typed in it outlast a redrawing. */
export function form(
  action: string,
  id: string,
  fields: Record<string, unknown>,
  ...children: ComponentChildren[]
): VNode {
  const hidden = Object.entries(fields).filter(([, value]) => value !== undefined)
    .map(([name, value]) => h("input", { type: "hidden", name, value: `${value}` }));
  return h(
    "form",
    { id, class: action, "data-action": action, autocomplete: "off" },
    hidden,
    ...children,
  );
}

export function scoreField(label: string, decision: Decision | null, more = {}): VNode {
  const value = `${decision?.score ?? ""}`;
  return h("input", { name: "score", inputmode: "decimal", "aria-label": label, value, ...more });
}

export function commentField(label: string, decision: Decision | null, more = {}): VNode {
  const attributes = { name: "comment", rows: 1, "aria-label": label, placeholder: "Comment" };
  return h("textarea", { ...attributes, ...more }, decision?.comment ?? "");
}

/** Text as it was written, but with Markdown's headings in bold, and code and tables in columns. */
export function prose(text: string): VNode {
  const words = (some: string): ComponentChildren[] =>
    unwrapped(some).split(/^#{1,6} (.*)$/m).map((part, at) => at % 2 ? el("strong", part) : part);
  const parts = plainText(text).split(/(^```[^]*?^```$|(?:^(?: {4}|\t| *\|).*\n?)+)/m);
  return el("p.text", parts.map((part, at) => at % 2 ? el("code", part) : words(part)));
}

/** Pending points are not lost, so a score is out of those that have been decided. */
export function standingView(
  { score, pending, maxScore }: Pick<Report, "score" | "pending" | "maxScore">,
): ComponentChildren[] {
  const decided = roundPoints(maxScore - pending);
  return pending > 0 && decided <= 0
    ? [el("span.muted", "No score yet")]
    : [el("strong.total", score), el("span.muted", ` / ${decided}`)];
}

export function dialogue(transcript: Utterance[]): VNode {
  const turns = transcript.slice(-MOST_TURNS).map(({ from, text }) => {
    const said = shorten(plainText(text), 8000);
    return from === "player" ? [el("span.typed", said || "⏎"), "\n"] : said;
  });
  return h("pre", { class: "screen", tabindex: 0, "aria-label": "Dialogue" }, turns);
}

export function playButtons(
  whose: { student: number; card?: string },
  check?: ShownCheck,
  hasKeys = true,
): VNode {
  const id = `play-${check?.id ?? ""}`;
  return form(
    "play",
    id,
    { ...whose, check: check?.id },
    keyed("button", hasKeys ? "p" : undefined, {}, "Play from the start"),
    (check?.replay?.answers.length ?? 0) > 0 &&
      keyed(
        "button",
        hasKeys ? "r" : undefined,
        { name: "resume", value: "yes" },
        "Go on from here",
      ),
  );
}

export function documentView(path: string, at: number): VNode {
  const type = SHOWN_TYPES[extensionOf(path)];
  const [source, title] = [{ "data-document": path }, `Document ${at + 1}`];
  const download = type ? undefined : path.split("/").at(-1);
  return el(
    "section.card",
    el(
      "div.spread",
      el("h2", title),
      keyed("a", at === 0 ? "O" : undefined, {
        class: "button",
        target: "_blank",
        download,
        ...source,
      }, type ? "Open in a tab" : `Save the .${extensionOf(path)} file`),
    ),
    type?.startsWith("image")
      ? h("img", { alt: title, ...source })
      : type && h("iframe", { title, ...source }),
  );
}

/** Each line, with its comments and quoted texts told apart. One that wraps keeps its indent. */
function colouredLines(text: string): VNode[] {
  const plain = text.trimEnd().split(/\r\n?|\n/).map((line) => shorten(plainText(line), 2000));
  const lines: ComponentChildren[][] = [[]];
  piecesOf(plain.join("\n")).forEach((piece, at) => {
    const tag = /^\/[/*]/.test(piece) ? "span.muted" : "span.quoted";
    piece.split("\n").forEach((part, row) => {
      if (row > 0) lines.push([]);
      const line = lines.at(-1)!;
      const shown = line.length > 0 ? part : part.trimStart();
      if (shown) line.push(at % 2 ? el(tag, shown) : shown);
    });
  });
  return plain.map((line, at) =>
    el("div", el("span", /^\s*/.exec(line)![0]), el("span", lines[at]))
  );
}

function listing({ text }: Source, findings: Finding[]): VNode {
  const byLine = Map.groupBy(findings, ({ line }) => line);
  const lines = colouredLines(text).map((line, at) => {
    const remarks = byLine.get(at + 1)?.map(({ message }) =>
      el("span.finding", plainText(message))
    );
    return el(remarks ? "li.marked" : "li", line, remarks);
  });
  return h("ol", { class: "code", tabindex: 0 }, lines);
}

/** The student's files. Those that the checks are about come first, and are open. */
export function codeView(sources: Source[], checks: ShownCheck[], isWanted = true): VNode | false {
  const findings = [
    ...new Map(checks.flatMap(({ findings }) => findings).map((one) => [JSON.stringify(one), one]))
      .values(),
  ];
  const isAbout = ({ path }: Source): boolean =>
    findings.some(({ file }) => file === path) ||
    checks.some(({ replay }) => replay && Object.values(replay.target).includes(path));
  const ordered = [...sources.filter(isAbout), ...sources.filter((source) => !isAbout(source))];
  let room = MOST_CODE_CHARS;
  const files = ordered.map((source, at) => {
    const fits = source.text.length <= room;
    if (fits) room -= source.text.length;
    return h(
      "details",
      { id: `file-${sources.indexOf(source)}`, open: isAbout(source) || (isWanted && at === 0) },
      keyed("summary", at === 0 ? "v" : undefined, {}, el("code", plainText(source.path))),
      fits
        ? listing(source, findings.filter(({ file }) => file === source.path))
        : el("p.muted", "It is too long to show."),
    );
  });
  return files.length > 0 && el("section.card.files", el("h2", "The student's code"), files);
}
