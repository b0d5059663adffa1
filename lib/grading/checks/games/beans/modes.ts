/** Nim2's first question: one player or two. */

import { linesOf, questionOf } from "../../../reading/text.ts";
import { asksMode, BEANS, noGame, type Way, type Ways } from "./learn.ts";
import { NAMES } from "../../../reading/players.ts";

/** The answer of an opening that chose its mode, and the question that it answered. */
function choiceOf({ opening, run }: Way): { answer: string; question: string } | null {
  const own = [...NAMES, String(BEANS), ""] as string[];
  const choices = [...opening.keys()].filter((index) => !own.includes(opening[index]));
  const index = choices.find((index) => asksMode(run.steps[index].output)) ?? choices[0];
  return index === undefined ? null : { answer: opening[index], question: run.steps[index].output };
}

/** The way into one mode. If there is none the check ends: a failure when every choice was tried. */
export function wayInto({ duels, solos, story }: Ways, mode: "duel" | "solo"): Way {
  const [wanted, others] = mode === "duel" ? [duels, solos] : [solos, duels];
  if (wanted.length > 0) return wanted[0];
  if (others.length === 0) noGame(story);
  const game = mode === "duel" ? "a game between two people" : "a game against the computer";
  const choices = others.map(choiceOf);
  const dialogue = others[0].sample.until(2);
  if (choices[0] === null) {
    dialogue.fail(`The program never offers ${game}. It should first ask for one player or two.`);
  }
  const answers = choices.map((choice) => choice?.answer);
  const pair = [["1", "2"], ["y", "n"]].find((both) =>
    both.every((answer) => answers.includes(answer))
  );
  const offered = pair &&
    pair.every((answer) =>
      new RegExp(`\\b${answer}(?:\\b|p|es\\b|o\\b)`, "i").test(choices[0]!.question)
    );
  if (offered) dialogue.fail(`Neither "${pair[0]}" nor "${pair[1]}" begins ${game}.`);
  const words = choices[0]!.question.replace(/[()[\]]/g, "").match(
    mode === "solo" ? /computer|cpu/gi : /human|friend/gi,
  );
  const meant = others.find((_, i) =>
    /^\p{L}/u.test(answers[i] ?? "") &&
    words?.some((word) => word.toLowerCase().startsWith(answers[i]!.toLowerCase()))
  );
  if (meant && answers.length > 1) {
    meant.sample.until(2).fail(
      `"${choiceOf(meant)!.answer}" should begin ${game}, but no answer does.`,
    );
  }
  if (!story.waiting) noGame(story);
  return dialogue.review(`The referee found no answer that begins ${game}. Is there one?`);
}

/** Whether a question says in so many words that this answer means two people. */
function meansTwoPeople({ answer, question }: { answer: string; question: string }): boolean {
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

export function judgeModes(ways: Ways): void {
  wayInto(ways, "duel");
  const solo = wayInto(ways, "solo");
  const choice = choiceOf(solo);
  if (choice && meansTwoPeople(choice)) {
    solo.sample.until(1).fail(
      `"${choice.answer}" asks for two people, but the computer played. The modes are the wrong way round.`,
    );
  }
}
