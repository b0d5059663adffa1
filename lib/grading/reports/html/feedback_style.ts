/** The feedback page's own rules. */
export const FEEDBACK_STYLE = `
body { max-width: 54rem; }
.total strong { font-size: 2.5rem; line-height: 1; }
.total { font-size: 1.15rem; }
.total + .bar { height: .75rem; }
nav ul { display: grid; grid-template-columns: 1fr 20% auto; gap: 0 1rem; }
nav li {
  display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: center;
  padding: .3rem 0; border-top: 1px solid var(--line);
}
nav .figure { text-align: right; }
.check { padding-top: .9rem; border-top: 1px solid var(--line); }
.check > * + * { margin-top: .5rem; }
.mark { display: inline-block; width: 1.4em; font-weight: 700; }
.spread > h3, .spread > .title { padding-left: 1.4em; text-indent: -1.4em; }
.mark { text-indent: 0; }
.mark.passed { color: var(--good); }
.mark.failed { color: var(--bad); }
.mark.waiting, .mark.partial { color: var(--wait); }
.passes { padding-top: .75rem; border-top: 1px solid var(--line); font-size: .9rem; }
.comment, blockquote {
  padding: .6rem .9rem; border-left: 3px solid var(--line); border-radius: 0 .4rem .4rem 0;
  background: var(--page);
}
.comment { border-color: var(--accent); background: var(--accent-wash); }
figure { overflow: hidden; border: 1px solid var(--line); border-radius: .5rem; }
figcaption { padding: .3rem .75rem; background: var(--page); color: var(--muted); font-size: .8rem; }
.screen { overflow-x: auto; padding: .75rem; background: var(--screen); color: var(--screen-ink); }
.screen:focus-visible { outline-offset: -2px; }
.screen pre { overflow-wrap: normal; }
.screen kbd {
  color: var(--typed); font: inherit; font-weight: 700; text-decoration: underline;
  text-underline-offset: .2em;
}
.screen kbd:empty::after { content: "(Enter)"; font-weight: 400; }
.screen summary { margin: .25rem 0; font-size: .8rem; font-style: italic; }
.line { display: flex; gap: .75rem; padding: 0 .75rem; }
.line > :first-child { flex: none; width: 4ch; color: var(--muted); text-align: right; }
.line > :first-child, .gap { user-select: none; }
.line > :last-child { min-width: 0; white-space: pre-wrap; }
.line.error { background: var(--bad-wash); }
.line.warning { background: var(--wait-wash); }
.gap { margin: .25rem 0; border-top: 1px dashed var(--line); }
.finding { margin: .2rem .75rem .3rem 3.5rem; font-size: .9rem; white-space: pre-wrap; }
.finding.error { color: var(--bad); }
.finding.warning { color: var(--wait); }
@media (max-width: 36rem) {
  nav ul { grid-template-columns: 1fr 3rem auto; gap: 0 .5rem; }
  .finding { margin-left: .75rem; }
}
@media print {
  figure, .check { break-inside: avoid; }
  .screen pre { white-space: pre-wrap; overflow-wrap: anywhere; }
}
`;
