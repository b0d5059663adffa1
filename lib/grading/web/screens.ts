/** The page's frame, its two lists, and the window in which a program is played. */

import type { VNode } from "preact";
import { plainText } from "../core/screen.ts";
import { shorten } from "../core/trim.ts";
import { counted } from "../core/words.ts";
import { bar, el, h } from "../reports/html/page.ts";
import { type Desk, isScored, placeOf } from "./desk.ts";
import { dialogue, form, keyed, link, standingView } from "./parts.ts";
import type { Scene } from "./play.ts";

const KEYS = [
  ["0 – 9", "Type a score, or choose a meaning. Space leads on to the comment."],
  ["Enter", "Save, and go to the next open card"],
  ["y n", "Full points, or none"],
  ["c", "Write a comment. Shift+Enter starts a new line."],
  ["a b d …", "Give an earlier comment and its score"],
  ["A B D …", "Change it, for everyone who got it"],
  ["x u", "Withdraw this decision, or undo your last"],
  ["j k", "The next card or student, or the one before"],
  ["p r", "Play from the start, or go on from the dialogue"],
  ["v o O", "View the code, open the student, open the document"],
  ["q s /", "All questions, all students, find a student"],
  ["b m l t", "A student's bonus, penalty, days late, final score"],
  ["↑ ↓", "From row to row"],
  ["Esc", "Leave a field, or close a window"],
];

/** All that stays as the screens change. */
export function frame(title: string): VNode[] {
  const close = h("form", { method: "dialog" }, keyed("button", "Esc", {}, "Close"));
  return [
    el(
      "header",
      el("strong.name", title),
      el("nav.actions", link("q", "cards", "Questions"), link("s", "students", "Students")),
      h("div", { id: "progress" }),
      el(
        "div.actions",
        keyed("button", "u", { id: "undo", disabled: true }, "Undo"),
        keyed("button", "?", { id: "ask" }, "Keys"),
      ),
    ),
    h("p", { id: "problem", role: "alert", hidden: true }),
    h("main", { tabindex: -1 }),
    h("p", { id: "said", role: "status" }),
    h(
      "dialog",
      { id: "game", "aria-label": "The student's program" },
      close,
      h("div", { id: "scene" }),
    ),
    h(
      "dialog",
      { id: "help", "aria-label": "Keys" },
      close,
      el("h2", "Keys"),
      el(
        "dl",
        KEYS.map(([keys, what]) => [
          el(
            "dt",
            keys.split(" ").map((key) => /[–…]/.test(key) ? `${key} ` : el("kbd", key)),
          ),
          el("dd", what),
        ]),
      ),
    ),
  ];
}

export function progress({ scored, open }: Desk): VNode[] {
  const done = Math.max(scored - open.size, 0);
  return [
    el("span.small.figure", `${done} of ${scored} decided`),
    bar(scored || 1, [["good", scored ? done : 1]]),
  ];
}

/** How the files stand, and once nothing is left to decide, where they go. */
function filesLines({ isBehind, open, uploads, queue: { store } }: Desk): string[] {
  const files = `reports and sheets in ${store.folder}`;
  if (open.size > 0) return [`Each decision is saved at once, and the ${files} follow.`];
  if (isBehind) return [`The ${files} are being brought up to date…`];
  return [`The ${files} are up to date.`, ...uploads];
}

export function cardsScreen(desk: Desk): VNode[] {
  const { cards, open, isBehind, queue: { manifest } } = desk;
  const warnings = isBehind ? [] : desk.warnings;
  const next = desk.nextOpen();
  const rows = [
    ...Map.groupBy(cards, ({ fact, checks }) => fact ? checks[0].exercise : checks[0]).values(),
  ].map(
    (some) => {
      const [{ checks: [check], fact }] = some;
      const left = some.filter((card) => open.has(card));
      const students = new Set(some.flatMap(({ members }) => members)).size;
      const part = manifest.exercises.find(({ id }) => id === check.exercise)?.title ??
        "The hand-in";
      const most = Math.max(...some.map(({ checks }) => checks.length));
      return el(
        "li",
        h(
          "a",
          { href: `#${placeOf(left[0] ?? some[0])}` },
          el(
            "span",
            el("strong", part),
            fact ? el("span.muted.small", "What some words mean") : check.title !== part &&
              el("span.muted.small", check.title, most > 1 && ", and others"),
          ),
          el(
            "span.muted.small.figure",
            `${counted(some.length, "card")}, ${counted(students, "student")}`,
          ),
          left.length > 0
            ? el("span.tag", `${left.length} to decide`)
            : isScored(some[0])
            ? el("span.tag.done", "Decided")
            : el("span.tag.calm", "No points"),
        ),
      );
    },
  );
  return [
    el(
      "div.heading",
      el(
        "div",
        el(
          "h1",
          next === undefined ? "Everything is decided" : `${counted(open.size, "card")} to decide`,
        ),
        filesLines(desk).map((line) => el("p.muted", line)),
      ),
      next !== undefined &&
        keyed("a", "j", { class: "button primary", href: `#${placeOf(next)}` }, "Go on marking"),
    ),
    ...rows.length > 0 ? [el("ul.card.plain.list", rows)] : [],
    ...warnings.length > 0
      ? [
        el(
          "section.card.notice",
          el("h2", "To know, or to put right"),
          el("ul.small", warnings.map((text) => el("li", shorten(plainText(text), 3500)))),
        ),
      ]
      : [],
  ];
}

export function studentsScreen({ queue }: Desk): VNode[] {
  const rows = queue.members.map((member, at) => {
    const { score, pending, late } = queue.standings.get(member)!;
    return h(
      "li",
      { "data-names": `${member.name} ${member.id}` },
      h(
        "a",
        { href: `#student/${at}` },
        el(
          "span",
          el("strong", el("bdi", plainText(member.name))),
          member.id !== member.name && el("span.muted.small", plainText(member.id)),
        ),
        el(
          "span.tags",
          late && el("span.tag.calm", "Late"),
          pending > 0 && el("span.tag", `${pending} pending`),
        ),
        el("span.figure", standingView({ score, pending, maxScore: queue.manifest.maxScore })),
      ),
    );
  });
  const find = {
    name: "find",
    type: "search",
    placeholder: "Find a student (/)",
    "aria-label": "Find a student",
    "data-key": "/",
  };
  return [
    el(
      "div.heading",
      el("h1", counted(rows.length, "student")),
      form("find", "find", {}, h("input", find)),
    ),
    el("ul.card.plain.list.people", rows),
    el("p.muted.nobody", "No student goes by that name."),
  ];
}

export function sceneView(
  { title, programs, transcript, ending }: Scene,
  student: number,
): VNode[] {
  const line = {
    name: "line",
    "aria-label": "Type to the program",
    placeholder: "Type a line, then Enter",
  };
  return [
    el("h2", "Playing ", el("code", plainText(title))),
    dialogue(transcript),
    ending
      ? el("p.standing", plainText(ending))
      : form("type", "type", { student }, h("input", line)),
    form(
      "play",
      "again",
      { student },
      programs.map((file) =>
        h("button", { name: "file", value: file }, `Start ${plainText(file)}`)
      ),
    ),
  ];
}
