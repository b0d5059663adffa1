/** What both pages share: one file that loads nothing, and in which only our own code can run. */

import { createHash } from "node:crypto";
import { type ComponentChildren, createElement, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { BASE_STYLE } from "./base_style.ts";

type Attributes = Record<string, unknown> | null;

/** An element with attributes. Their values, and its children, are text and never markup. */
export function h(tag: string, attributes: Attributes, ...children: ComponentChildren[]): VNode {
  return createElement(tag, attributes, ...children) as VNode;
}

/** An element with only classes, written as `"p.muted.small"`. */
export function el(selector: string, ...children: ComponentChildren[]): VNode {
  const [tag, ...classes] = selector.split(".");
  return h(tag, classes.length > 0 ? { class: classes.join(" ") } : null, ...children);
}

/** A bar of coloured parts. It is decoration: the same figures always stand beside it. */
export function bar(total: number, parts: [tone: string, amount: number][]): VNode {
  const percent = (amount: number): string =>
    `${total > 0 ? Math.round(amount / total * 1000) / 10 : 0}%`;
  let start = 0;
  // The policy forbids style attributes, so widths are drawn in SVG.
  const rectangles = parts.filter(([, amount]) => amount > 0).map(([tone, amount]) => {
    const x = percent(start);
    start += amount;
    return h("rect", { class: tone, x, width: percent(amount), height: "100%" });
  });
  return h("svg", { class: "bar", "aria-hidden": "true" }, rectangles);
}

/** A list shows this many items, and folds the rest away. */
const LIST_ITEMS = 6;

export function foldedList(selector: string, items: VNode[]): ComponentChildren[] {
  const rest = items.slice(LIST_ITEMS);
  return [
    el(selector, items.slice(0, LIST_ITEMS)),
    rest.length > 0 &&
    el("details", el("summary.small.muted", `${rest.length} more`), el(selector, rest)),
  ];
}

interface Page {
  title: string;
  /** Ours, and so trusted, as is the script. */
  style: string;
  script?: string;
  body: ComponentChildren[];
}

const hashOf = (code: string): string =>
  `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

export function renderPage({ title, style, script, body }: Page): string {
  const css = BASE_STYLE + style;
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(css)}`,
    ...script ? [`script-src ${hashOf(script)}`] : [],
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const head = el(
    "head",
    h("meta", { charset: "utf-8" }),
    h("meta", { "http-equiv": "Content-Security-Policy", content: policy }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("meta", { name: "robots", content: "noindex" }),
    el("title", title),
    h("style", { dangerouslySetInnerHTML: { __html: css } }),
    script && h("script", { dangerouslySetInnerHTML: { __html: script } }),
  );
  const html = renderToString(h("html", { lang: "en" }, head, el("body", ...body)));
  return `<!DOCTYPE html>\n${html.toWellFormed()}\n`;
}
