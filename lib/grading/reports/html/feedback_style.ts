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
nav strong { font-weight: inherit; }
.check { padding-top: .9rem; border-top: 1px solid var(--line); }
.check > * + * { margin-top: .5rem; }
.mark { display: inline-block; width: 1.4em; font-weight: 700; }
.spread > h3, .spread > .title { padding-left: 1.4em; text-indent: -1.4em; }
.mark { text-indent: 0; }
.mark.passed { color: var(--good); }
.mark.settled { color: var(--muted); }
.mark.failed { color: var(--bad); }
.mark.waiting, .mark.partial { color: var(--wait); }
.passes { padding-top: .75rem; border-top: 1px solid var(--line); font-size: .9rem; }
.comment, blockquote {
  padding: .6rem .9rem; border-left: 3px solid var(--line); border-radius: 0 .4rem .4rem 0;
  background: var(--page);
}
.comment { border-color: var(--accent); background: var(--accent-wash); }
.screen { overflow-x: auto; padding: .75rem; background: var(--screen); color: var(--screen-ink); }
.screen:focus-visible { outline-offset: -2px; }
.screen pre { overflow-wrap: normal; }
.screen .asked { white-space: pre-wrap; overflow-wrap: anywhere; }
.screen kbd {
  color: var(--typed); font: inherit; font-weight: 700; text-decoration: underline;
  text-underline-offset: .2em;
}
.screen kbd:empty::after { content: "(Enter)"; font-weight: 400; }
.screen summary { margin: .25rem 0; font-size: .8rem; font-style: italic; }
.finding { margin: .2rem .75rem .3rem 3.5rem; font-size: .9rem; white-space: pre-wrap; }
.finding.error { color: var(--bad); }
.finding.warning { color: var(--wait); }
@media (max-width: 36rem) {
  nav ul { grid-template-columns: 1fr 3rem auto; gap: 0 .5rem; }
  nav .tag { display: table; margin-left: auto; }
  .finding { margin-left: .75rem; }
}
@media print {
  figure { break-inside: avoid; }
  .screen pre { font-size: .75rem; line-height: 1.25; }
  .screen pre { white-space: pre-wrap; overflow-wrap: anywhere; }
}
`;
