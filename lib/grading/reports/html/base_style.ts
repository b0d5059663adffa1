/** Colours, type and cards, for both pages. Paper is always light, whatever the screen is. */
export const BASE_STYLE = `
:root {
  color-scheme: light;
  --page: #f5f6f8; --card: #fff; --ink: #1b2230; --muted: #566072; --line: #dde1e8;
  --track: #e4e7ed; --accent: #2456c4; --accent-wash: #edf2fe;
  --good: #17703c; --bad: #b3261e; --bad-wash: #fdf0ee; --wait: #7d5200; --wait-wash: #fff6df;
  --good-fill: #2c9a58; --bad-fill: #d9574c; --wait-fill: #e5a91e;
  --screen: #171c26; --screen-ink: #e3e8f0; --typed: #7fe0f0;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #10141b; --card: #1a202a; --ink: #e6eaf1; --muted: #a3adbd; --line: #313a49;
    --track: #313a49; --accent: #8fb3ff; --accent-wash: #1f2b45;
    --good: #6fd598; --bad: #ff9d94; --bad-wash: #372122; --wait: #f2c661; --wait-wash: #332b17;
    --screen: #0a0d12;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0 auto; padding: 2rem 1.25rem; background: var(--page); color: var(--ink);
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
  overflow-wrap: anywhere; text-size-adjust: 100%; -webkit-text-size-adjust: 100%;
}
h1, h2, h3, p, ul, ol, dl, dd, figure, pre, blockquote { margin: 0; }
h1 { font-size: 1.75rem; line-height: 1.2; }
h2 { font-size: 1.15rem; }
h3 { font-size: 1rem; }
a { color: var(--accent); text-underline-offset: .15em; }
samp { font: inherit; }
code, pre { font: .85rem/1.5 var(--mono); tab-size: 4; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
header { margin-bottom: 1.25rem; }
footer { margin-top: 1.5rem; font-size: .8rem; color: var(--muted); }
.card {
  min-width: 0; margin-bottom: 1rem; padding: 1.25rem; background: var(--card);
  border: 1px solid var(--line); border-radius: .75rem;
}
.card > * + * { margin-top: .75rem; }
.notice { background: var(--wait-wash); }
.notice ul { padding-left: 1.25rem; }
.plain { padding: 0; list-style: none; }
.muted { color: var(--muted); }
.small { font-size: .85rem; }
.text { white-space: pre-wrap; }
.figure { white-space: nowrap; font-variant-numeric: tabular-nums; }
.spread { display: flex; gap: 1rem; align-items: baseline; justify-content: space-between; }
.tag {
  padding: .05rem .5rem; border-radius: 1rem; background: var(--wait-wash); color: var(--wait);
  font-size: .8rem; font-weight: 600; white-space: nowrap;
}
.bar { display: block; width: 100%; height: .5rem; border-radius: 1rem; background: var(--track); }
.bar .good { fill: var(--good-fill); }
.bar .bad { fill: var(--bad-fill); }
.bar .wait { fill: var(--wait-fill); }
.unseen {
  position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
  white-space: nowrap;
}
summary { cursor: pointer; }
figure { overflow: hidden; border: 1px solid var(--line); border-radius: .5rem; }
figcaption { padding: .3rem .75rem; background: var(--page); color: var(--muted); font-size: .8rem; }
.line { display: flex; gap: .75rem; padding: 0 .75rem; }
.line > :first-child { flex: none; width: 4ch; color: var(--muted); text-align: right; }
.line > :first-child, .gap { user-select: none; }
.line > :last-child { min-width: 0; white-space: pre-wrap; }
.line.error { background: var(--bad-wash); }
.line.warning { background: var(--wait-wash); }
.gap { margin: .25rem 0; border-top: 1px dashed var(--line); }
@media (max-width: 36rem) {
  body { padding: 1.25rem .6rem; }
  h1 { font-size: 1.4rem; }
  .card { padding: .9rem; }
  code, pre { font-size: .75rem; }
}
@page { margin: 15mm; }
@media print {
  :root { --page: #fff; --screen: #fff; --screen-ink: #000; --typed: #000; font-size: 10pt; }
  body { max-width: none !important; padding: 0; }
  a { color: inherit; text-decoration: none; }
  h2, h3, :not(li) > .spread { break-after: avoid; }
  tr, li { break-inside: avoid; }
  svg { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  :is(.screen, .notice, .changes) details:not(.long)::details-content { content-visibility: visible; }
  :is(.screen, .notice, .changes) details:not(.long) > summary { display: none !important; }
}
`;
