/** A Nim's first question: one player or two. */

import { linesOf, questionOf } from "../../../reading/text.ts";
import type { Suspicion } from "../play/suspicion.ts";
import { until, type Way } from "./count_roles.ts";
import { asksMode, type Ways } from "./count_ways.ts";
import { Unplayable } from "./unplayable.ts";

/** An answer that is neither a name nor the pile's size, and the question that it answered. */
interface Choice {
  at: number;
  answer: string;
  question: string;
}

function choicesOf({ answers, sizeAt, proof, sample }: Way): Choice[] {
  const { steps } = until(sample, 0);
  return answers.map((answer, at) => ({ at, answer, question: steps[at].output }))
    .filter(({ at }) => at !== sizeAt && !proof.names.some(({ answer }) => answer === at))
    .filter(({ answer }) => !/^(?:\p{Lu}\p{Ll}+)?$/u.test(answer));
}

/** The answers that began a game, of those given where a choice was and after the same ones. */
function rivalsOf({ at }: Choice, { answers }: Way, all: Way[]): string[] {
  const before = String(answers.slice(0, at));
  return all.filter((other) => String(other.answers.slice(0, at)) === before)
    .map((other) => other.answers[at]);
}

/** Ends the check because a mode was not found, though `others` were: a failure if every choice was tried. */
export function failIfNotOffered(others: Way[]): void {
  const [other] = others;
  const isSolo = other.kind === "person";
  const game = isSolo ? "a game against the computer" : "a game between two people";
  const choices = choicesOf(other);
  const dialogue = until(other.sample, 2);
  const fail = (story: string): never => {
    throw new Unplayable(dialogue, story, ["modes"]);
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

/** The mode is chosen where the two ways part. Its question may say the opposite of what it does. */
export function modesFault(
  { person: [person], computer: [computer] }: Ways,
): Suspicion | undefined {
  const choice = person && computer &&
    choicesOf(computer).find(({ at, answer }) => person.answers[at] !== answer);
  if (!choice || !meansTwoPeople(choice)) return;
  return {
    dialogue: until(computer.sample, 1),
    story:
      `"${choice.answer}" asks for two people, but the computer played. The modes are the wrong way round.`,
    roles: [{ meaning: "the mode", answer: choice.at, instead: person.answers[choice.at] }],
  };
}
