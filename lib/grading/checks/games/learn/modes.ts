/** A Nim's first question: one player or two. */

import { linesOf, questionOf } from "../../../reading/text.ts";
import type { Format } from "../play/format.ts";
import type { Opponent } from "../rules/rules.ts";
import { asksMode } from "./guesses.ts";
import { unplayable } from "./unplayable.ts";

/** An answer that is neither a name nor the pile's size, and the question that it answered. */
interface Choice {
  at: number;
  answer: string;
  question: string;
}

function choicesOf({ starts: [{ opening }], proof: { roles, names }, sample }: Format): Choice[] {
  return opening.map((answer, at) => ({ at, answer, question: sample.steps[at].output }))
    .filter(({ at }) => ![...roles ?? [], ...names ?? []].some(({ answer }) => answer === at))
    .filter(({ answer }) => !/^(?:\p{Lu}\p{Ll}+)?$/u.test(answer));
}

/** The best format against an opponent. With none, it is a failure if every choice was tried. */
export function formatAgainst(all: Format[], against: Opponent): Format {
  const wanted = all.find((format) => format.against === against);
  const [isEither, isPair] = [all[0].game.against === "either", wanted?.proof.names?.length === 2];
  if (wanted && (isEither || wanted.share >= all[0].share || isPair)) return wanted;
  const [[{ sample, starts: [{ opening }] }], choices] = [all, choicesOf(all[0])];
  if (!isEither) {
    const story = "Only one person is asked to pick, and more go than they take.";
    unplayable(sample, `${story} Two people should take turns.`, ["names", "alternates"]);
  }
  const game = against === "computer" ? "a game against the computer" : "a game between two people";
  const fail = (story: string): never => unplayable(sample, story, ["modes"]);
  if (!choices[0]) fail(`The program never offers ${game}. It should ask for one player or two.`);
  const { at = 0, question = "" } = choices.find(({ question }) => asksMode(question)) ?? {};
  const tried = all.map(({ starts }) => starts[0].opening)
    .filter((other) => `${other.slice(0, at)}` === `${opening.slice(0, at)}`).map((all) => all[at]);
  const isOffered = (answer: string): boolean =>
    tried.includes(answer) && new RegExp(`\\b${answer}(?:\\b|p|es\\b|o\\b)`, "i").test(question);
  const pair = [["1", "2"], ["y", "n"]].find((both) => both.every(isOffered));
  if (pair) fail(`Neither "${pair[0]}" nor "${pair[1]}" begins ${game}.`);
  const words = question.replace(/[()[\]]/g, "").toLowerCase()
    .match(against === "computer" ? /computer|cpu/g : /human|friend/g) ?? [];
  const meant = tried.find((one) => one && words.some((all) => all.startsWith(one.toLowerCase())));
  if (meant && new Set(tried).size > 1) fail(`"${meant}" should begin ${game}, but nothing does.`);
  return sample.review(`The referee found no answer that begins ${game}. Is there one?`);
}

/** Whether a question says in so many words that this answer means two people. */
function meansTwoPeople({ answer, question }: Choice): boolean {
  const [asked, listed] = [questionOf(question), `^\\W*${RegExp.escape(answer)}\\s*[).:=\\]-]`];
  const item = linesOf(question).find((line) => line !== asked && new RegExp(listed).test(line));
  const offersComputer = /computer|cpu/i.test(item ?? asked);
  if (item) return /\b(?:two|2)[- ]player|friend|another/i.test(item) && !offersComputer;
  if (/^n/.test(answer)) return offersComputer && !/friend|human|person|two|\d/i.test(asked);
  return answer === "2" && !offersComputer &&
    /how many (?:human )?players|number of players|\b2[- ]players?\b/i.test(asked) &&
    !/\b1\W+(?:for\W+)?(?:two|2)[- ]player\W+(?:or\W+)?2/i.test(asked);
}

/** The mode is chosen where the two openings part. Its question may say the opposite. */
export function judgeModes(all: Format[]): void {
  const [{ opening }] = formatAgainst(all, "person").starts;
  const computer = formatAgainst(all, "computer");
  const choice = choicesOf(computer).find(({ at, answer }) => opening[at] !== answer);
  if (!choice || !meansTwoPeople(choice)) return;
  computer.sample.fail(
    `"${choice.answer}" asks for two people, but the computer played. The modes are swapped.`,
    { roles: [{ meaning: "the mode", answer: choice.at, instead: opening[choice.at] }] },
  );
}
