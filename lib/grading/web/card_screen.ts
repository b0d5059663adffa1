/** One card: the question, what the student did, and the means to decide. */

import type { VNode } from "preact";
import { describe } from "../classroom/decisions.ts";
import { REFUSED } from "../classroom/overrides.ts";
import type { Card } from "../classroom/review_cards.ts";
import { evidenceOf, type ShownCheck } from "../classroom/review_evidence.ts";
import { NONE_OF_THESE, type Question, type Remark } from "../classroom/review_queue.ts";
import type { Fact } from "../core/report.ts";
import { plainText } from "../core/screen.ts";
import { counted } from "../core/words.ts";
import { el, h } from "../reports/html/page.ts";
import { type Desk, isScored, placeOf, slotsOf } from "./desk.ts";
import {
  codeView,
  commentField,
  dialogue,
  documentView,
  form,
  keyed,
  link,
  playButtons,
  prose,
  scoreField,
} from "./parts.ts";

/** The letters that are not commands. In capitals, they change the comment. */
const REUSE_KEYS = [..."abdefghilmtwz"];
const MOST_REMARKS = 30;
const MOST_NAMES = 8;

function remarkView(remark: Remark, at: number, card: string, seen: string, outOf: number): VNode {
  const [key, { score, comment, members }] = [REUSE_KEYS.at(at), remark];
  const everyone = counted(members.length, "student");
  const use = keyed(
    "button",
    key,
    {},
    outOf > 0 && el("strong.figure", score ?? "–"),
    el("span.text", comment),
  );
  const from = JSON.stringify({ score, comment });
  const change = h(
    "details",
    { id: `remark-${at}` },
    keyed("summary", key?.toUpperCase(), { "data-focus": true }, `Change for ${everyone}`),
    form(
      "revise",
      `revise-${at}`,
      { card, from },
      outOf > 0 && scoreField("New score", remark),
      commentField("New comment", remark),
      h("button", null, "Change"),
    ),
  );
  return el(
    "li",
    form("reuse", `reuse-${at}`, { card, seen, score: score ?? "", comment }, use),
    change,
  );
}

function decisionView(desk: Desk, question: Question, seen: string): VNode {
  const { id: card, maxScore, decision, isOpen, members } = question;
  const remarks = desk.queue.remarks(question).slice(0, MOST_REMARKS);
  const standing = decision
    ? isOpen && decision.score !== null
      ? `The work or its points have changed since it was given ${describe(decision)}.`
      : `Saved: ${describe(decision)}`
    : !isOpen && maxScore > 0 && "A score for the exercise or for the whole has settled this.";
  const give = (key: string, points: number, label: string): VNode =>
    keyed("button", key, { name: "given", value: points }, label);
  return el(
    "section.card.decision",
    el("h2", members.length > 1 ? `One decision for ${members.length} students` : "Your decision"),
    standing && el(isOpen ? "p.standing" : "p.standing.done", standing),
    form(
      "decide",
      "decision",
      { card, seen },
      el(
        "div.fields",
        maxScore > 0 &&
          el(
            "label.figure",
            scoreField(`Score out of ${maxScore}`, decision, { id: "score" }),
            ` / ${maxScore}`,
          ),
        commentField("Comment", decision, {
          "data-key": "c",
          placeholder: "Comment for the student (c)",
        }),
      ),
      el(
        "div.actions",
        keyed("button", "Enter", { class: "primary" }, "Save"),
        maxScore > 0 && [give("y", maxScore, "Full points"), give("n", 0, "No points")],
        decision && keyed("button", "x", { name: "withdraw", value: "yes" }, "Withdraw"),
      ),
    ),
    remarks.length > 0 && [
      el("h3.muted.small", "Given before"),
      el("ul.plain.remarks", remarks.map((one, at) => remarkView(one, at, card, seen, maxScore))),
    ],
  );
}

function factView({ queue }: Desk, card: Card, fact: Fact, seen: string): VNode {
  const given = queue.answerTo(fact);
  const choice = (key: number, value: string): VNode =>
    keyed(
      "button",
      `${key}`,
      { name: "answer", value, "aria-pressed": value === given },
      plainText(value),
    );
  const whom = counted(card.members.length, "student");
  return el(
    "section.card.decision",
    el("h2", "It means"),
    given === undefined
      ? el(
        "p.muted.small",
        `The grader will judge ${whom} again with your answer, and give the points.`,
      )
      : el("p.standing.done", `Saved: ${plainText(given)}. ${queue.outcomeOf(card)}`),
    form(
      "tell",
      "decision",
      { card: card.id, seen },
      fact.choices.map((one, at) => choice(at + 1, one)),
      choice(0, NONE_OF_THESE),
      given !== undefined && keyed("button", "x", { name: "answer", value: "" }, "Withdraw"),
    ),
  );
}

function reachView({ queue }: Desk, { members, checks, fact }: Card): VNode {
  const names = members.slice(0, MOST_NAMES).map((member, at) =>
    keyed("a", at === 0 ? "o" : undefined, {
      class: "chip",
      href: `#student/${queue.members.indexOf(member)}`,
    }, el("bdi", plainText(member.name)))
  );
  const more = members.length > MOST_NAMES &&
    el("span.muted.small", `and ${members.length - MOST_NAMES} more`);
  return el(
    "div.reach",
    el("p.actions", names, more),
    checks.length > 1 && h(
      "details",
      { id: "checks" },
      el(
        "summary.small",
        `${checks.length} checks wait on this${
          fact ? "" : ", and share the score by their points"
        }`,
      ),
      el("ul.small", checks.map(({ title, maxScore }) => el("li", `${title} (${maxScore})`))),
    ),
  );
}

function questionView(checks: ShownCheck[], card: Card, play: VNode | false): VNode {
  const [{ id, kind, message, findings }] = checks;
  if (id === REFUSED) {
    const advice = "Score the whole hand-in here. Or get another, and run labs grade again.";
    return el("section.card", el("h2", "Why"), prose(message), el("p.muted.small", advice));
  }
  if (kind === "written") {
    const places = findings.map(({ file, line }) =>
      plainText(file) + (line > 1 ? `, line ${line}` : "")
    ).join("; ");
    return el(
      "section.card",
      el("h2", "The answer"),
      el("blockquote", prose(message)),
      places &&
        el("p.muted.small", findings.length > 1 ? `Found in several places: ${places}` : places),
    );
  }
  const talks = new Map(
    checks.map((check) => [JSON.stringify(check.transcript), check.transcript]),
  );
  return el(
    "section.card",
    card.fact ? el("h2", "Where it was printed") : [el("h2", "The grader asks"), prose(message)],
    [...talks.values()].filter((turns) => turns.length > 0).slice(0, card.fact ? 1 : 3).map(
      dialogue,
    ),
    play,
  );
}

export function cardScreen(desk: Desk, card: Card): VNode[] {
  const { queue, cards } = desk;
  const [{ fact }, at, seen] = [card, cards.indexOf(card), desk.seen(slotsOf(card))];
  const question = fact ? undefined : queue.question(card);
  const reach = question ?? card;
  const [member] = reach.members;
  const { checks, sources, documents } = evidenceOf(queue, member, reach);
  const play = sources.length > 0 &&
    playButtons({ student: queue.members.indexOf(member), card: card.id }, checks[0]);
  const [{ title, exercise, model, kind }] = checks;
  const part = queue.manifest.exercises.find(({ id }) => id === exercise)?.title ?? "The hand-in";
  // A question that goes on, with code perhaps, would push the answer off the screen.
  const [lead, ...rest] = model?.question.split("\n\n") ?? [];
  const guide = [
    model?.answer &&
    el("section.card", el("h2", "Model answer"), el("blockquote.model", prose(model.answer))),
    rest.length > 0 && el("section.card", el("h2", "The question"), prose(model!.question)),
  ];
  const state = !isScored(reach)
    ? el("span.tag.calm", "No points")
    : desk.open.has(card)
    ? el("span.tag", "To decide")
    : el("span.tag.done", "Decided");
  return [
    el(
      "div.heading",
      el(
        "div",
        el("p.muted.small", `Card ${at + 1} of ${cards.length} `, state),
        el(
          "h1",
          fact
            ? ["What does «", el("bdi", plainText(fact.phrase)), "» mean?"]
            : checks.length > 1
            ? `${part}: ${checks.length} checks`
            : title,
        ),
        model ? el("div.muted", prose(lead)) : (fact || checks.length === 1) && el("p.muted", part),
      ),
      el(
        "div.actions",
        at > 0 && link("k", placeOf(cards[at - 1]), "Previous"),
        link("j", placeOf(cards[at + 1]), "Next"),
      ),
    ),
    reachView(desk, reach),
    el(
      "div.columns",
      el("div.asked", questionView(checks, card, play)),
      el(
        "div.beside",
        documents.length > 0 ? documents.map(documentView) : guide,
        codeView(sources, checks, kind !== "written"),
      ),
      question ? decisionView(desk, question, seen) : factView(desk, card, fact!, seen),
      documents.length > 0 && el("div", guide),
    ),
  ];
}
