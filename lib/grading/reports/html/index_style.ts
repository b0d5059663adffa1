/** The class page's own rules. */
export const INDEX_STYLE = `
body { max-width: 76rem; }
.facts { display: grid; grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr)); gap: 1rem; }
.card.facts > * { display: grid; align-content: space-between; margin: 0; }
.facts dt { color: var(--muted); font-size: .85rem; }
.facts dd { font-size: 1.75rem; font-weight: 650; line-height: 1.2; }
.columns { display: grid; grid-template-columns: 1fr 1fr; gap: 0 1rem; }
.histogram { display: grid; grid-template-columns: repeat(10, minmax(0, 1fr)); gap: .25rem; }
.histogram li { position: relative; text-align: center; font-size: .8rem; }
.histogram svg { display: block; width: 100%; height: 14rem; border-bottom: 1px solid var(--line); }
.histogram rect { fill: var(--accent); }
.histogram text { fill: var(--ink); font-weight: 600; text-anchor: middle; }
.histogram .figure { font-size: .7rem; }
.ranking li { padding: .3rem 0; font-size: .9rem; }
.ranking .bar { height: .35rem; margin-top: .2rem; }
.controls { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; }
.controls label { display: flex; gap: .5rem; align-items: center; max-width: 100%; }
.controls span { flex: none; }
input, select, #more {
  min-width: 0; max-width: 20rem; padding: .35rem .6rem; border: 1px solid var(--muted);
  border-radius: .4rem; background: var(--card); color: inherit; font: inherit;
}
.scroller { position: relative; max-height: 85vh; overflow: auto; }
table { width: 100%; border-spacing: 0; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td {
  padding: .4rem .6rem; border-bottom: 1px solid var(--line); background: var(--card);
  text-align: right; overflow-wrap: normal;
}
thead th { position: sticky; top: 0; z-index: 1; vertical-align: bottom; }
tr > :first-child { position: sticky; left: 0; min-width: min(14rem, 30vw); overflow-wrap: anywhere; }
thead tr > :first-child { z-index: 2; }
tr > :first-child, tr > :nth-child(4) { text-align: left; }
tbody th { font-weight: 500; }
tbody td:nth-child(2) { font-weight: 650; }
tbody td:nth-child(4) { white-space: nowrap; }
tbody tr:hover > * { background: var(--accent-wash); }
th small { display: block; color: var(--muted); font-weight: 400; white-space: nowrap; }
button { cursor: pointer; }
th button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: inherit; }
th button::after { content: "\\a0↕" / ""; color: var(--muted); }
[aria-sort=ascending] button::after { content: "\\a0↑" / ""; color: var(--accent); }
[aria-sort=descending] button::after { content: "\\a0↓" / ""; color: var(--accent); }
mark { padding: 0 .2rem; background: var(--accent-wash); color: var(--accent); text-decoration: underline dotted; }
.change { margin: .2rem 0 0; padding-left: .75rem; border-left: 3px solid var(--line); }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: .5rem; margin: .5rem 0; align-items: start; }
.pair p { padding: .2rem .75rem; }
@media screen { #scope, .loading tbody, .beyond { display: none; } }
@media screen and (max-width: 52rem) { .columns, .pair { grid-template-columns: 1fr; } }
@media (max-width: 36rem) {
  .facts { grid-template-columns: repeat(3, 1fr); }
  .facts dd { font-size: 1.3rem; }
  .histogram .upper { display: none; }
}
@media print {
  .controls label, #more, th button::after, .unlisted { display: none !important; }
  .changes:not(:has(li:not(.unlisted))) { display: none; }
  li:has(.pair) { break-inside: auto; }
  .columns .card { break-inside: avoid; }
  .scroller { max-height: none; overflow: visible; }
  table { font-size: .75rem; }
  th, td { position: static !important; padding: .15rem .25rem; }
  .wide th, .wide td { min-width: 0 !important; padding: .15rem .1rem; font-size: .65rem; }
  .wide thead th:nth-child(n + 5) { writing-mode: vertical-rl; }
}
`;
