/** A Nim's first question: one player or two. */

import { linesOf, questionOf } from "../../../reading/text.ts";
import { Unplayable } from "../unplayable.ts";
import { asksMode, noGame, type Openings } from "./learn.ts";
import type { Opening } from "./roles.ts";

/** An answer that is neither a name nor the number of beans, and the question that it answered. */
interface Choice {
  at: number;
  answer: string;
  question: string;
}

function choicesOf({ answers, beansAt, proof, sample }: Opening): Choice[] {
  const { steps } = sample.until(0);
  return answers.map((answer, at) => ({ at, answer, question: steps[at].output }))
    .filter(({ at }) => at !== beansAt && !proof.names.some(({ answer }) => answer === at))
    .filter(({ answer }) => !/^(?:\p{Lu}\p{Ll}+)?$/u.test(answer));
}

/** The answers that began a game, of those given where a choice was and after the same ones. */
function rivalsOf({ at }: Choice, { answers }: Opening, all: Opening[]): string[] {
  const before = String(answers.slice(0, at));
  return all.filter((other) => String(other.answers.slice(0, at)) === before)
    .map((other) => other.answers[at]);
}

/** The way into one mode. If there is none the check ends: a failure when every choice was tried. */
export function openingOf(openings: Openings, kind: Opening["kind"]): Opening {
  const { twoPlayer, vsComputer } = openings;
  const isSolo = kind === "vs-computer";
  const [[wanted], others] = isSolo ? [vsComputer, twoPlayer] : [twoPlayer, vsComputer];
  if (wanted) return wanted;
  const [other] = others;
  if (!other) noGame(openings);
  const game = isSolo ? "a game against the computer" : "a game between two people";
  const choices = choicesOf(other);
  const dialogue = other.sample.until(2);
  const fail = (story: string): never => {
    throw new Unplayable(dialogue, story);
  };
  if (choices.length === 0) {
    fail(`The program never offers ${game}. It should first ask for one player or two.`);
  }
  const choice = choices.find(({ question }) => asksMode(question));
  if (choice) {
    const tried = rivalsOf(choice, other, others);
    const pair = [["1", "2"], ["y", "n"]].find((both) =>
      both.every((answer) =>
        tried.includes(answer) &&
        new RegExp(`\\b${answer}(?:\\b|p|es\\b|o\\b)`, "i").test(choice.question)
      )
    );
    if (pair) fail(`Neither "${pair[0]}" nor "${pair[1]}" begins ${game}.`);
    const words = choice.question.replace(/[()[\]]/g, "").toLowerCase()
      .match(isSolo ? /computer|cpu/g : /human|friend/g);
    const meant = tried.find((answer) =>
      /^\p{L}/u.test(answer) && words?.some((word) => word.startsWith(answer.toLowerCase()))
    );
    if (meant && new Set(tried).size > 1) {
      fail(`"${meant}" should begin ${game}, but no answer does.`);
    }
  }
  const { attempt } = openings;
  if (attempt && !attempt.waiting) noGame(openings);
  return dialogue.review(`The referee found no answer that begins ${game}. Is there one?`);
}

/** Whether a question says in so many words that this answer means two people. */
function meansTwoPeople({ answer, question }: Choice): boolean {
  const item = linesOf(question).find((line) =>
    new RegExp(`^\\W*${answer.replace(/\W/g, "")}\\s*[).:=\\]-]`).test(line)
  );
  if (item && item !== questionOf(question)) {
    return /\b(?:two|2)[- ]player|friend|another/i.test(item) && !/computer|cpu/i.test(item);
  }
  const asked = questionOf(question);
  if (/^n/.test(answer)) {
    return /computer|cpu/i.test(asked) && !/friend|human|person|two|\d/i.test(asked);
  }
  return answer === "2" &&
    /how many (?:human )?players|number of players|\b2[- ]players?\b/i.test(asked) &&
    !/computer|cpu|\b1\W+(?:for\W+)?(?:two|2)[- ]player\W+(?:or\W+)?2/i.test(asked);
}

export function judgeModes(openings: Openings): void {
  const { answers } = openingOf(openings, "two-player");
  const vsComputer = openingOf(openings, "vs-computer");
  // The mode is chosen where the two openings part.
  const choice = choicesOf(vsComputer).find(({ at, answer }) => answers[at] !== answer);
  if (choice && meansTwoPeople(choice)) {
    vsComputer.sample.until(1).fail(
      `"${choice.answer}" asks for two people, but the computer played. The modes are the wrong way round.`,
      { roles: [{ meaning: "the mode", answer: choice.at, instead: answers[choice.at] }] },
    );
  }
}
