/** Signs that a program does another job, or asks for other things. Then no answer is wrong. */

import { choicesAsked, optionsIn } from "../../../reading/answers/choices.ts";
import { sharedWords, termsOf, wordsOfName } from "../../../reading/answers/terms.ts";
import { hasLetter, questionOf, skeleton, wordsOf } from "../../../reading/text.ts";
import { wordingOf } from "../../../reading/tokens.ts";
import { sideAnswer } from "../side_questions.ts";
import { questionsOf, wordsOfField } from "./find_format.ts";
import { type Sitting, tookAll } from "./sitting.ts";
import { replyOf } from "./typing.ts";
import { otherUnit } from "./units.ts";

/** A unit that the program asks for and the solution does not. */
function unitAsked(sitting: Sitting): string | undefined {
  const { standard: { fields, words }, format, trials: [{ lines, dialogue }] } = sitting;
  const own = fields.flatMap(({ name, prompt }) => [...wordsOfName(name), ...wordsOf(prompt)]);
  const asked = questionsOf(sitting).slice(format.before.length, lines.length).flatMap(wordsOf);
  const said = dialogue.steps.flatMap(({ output }) => wordsOf(output));
  return otherUnit({ asked, said }, { asked: own, said: words });
}

const REFUSAL = /invalid|not (?:a )?valid|error|wrong|unknown|incorrect|must|only|try again/i;
const MISREAD = /InputMismatch|NumberFormat|NoSuchElement|Parse/;

/** Why its questions may not be the solution's, though it took them in the solution's number. */
function otherQuestions(sitting: Sitting): string | undefined {
  const { standard: { fields }, format, trials, responds } = sitting;
  const [{ dialogue, lines }] = trials;
  const known = fields.flatMap(wordsOfField);
  const isFamiliar = (question: string): boolean => {
    const { words } = termsOf(question);
    return words.length === 0 || sharedWords(words, known).length > 0;
  };
  if (sitting.share(({ dialogue }) => dialogue.stop.kind === "crashed") > 0.9) {
    const question = questionOf(dialogue.steps.at(-2)?.output ?? "");
    const isMisread = "message" in dialogue.stop && MISREAD.test(dialogue.stop.message);
    const isDecimal = /^-?\d+\.\d+$/.test(dialogue.typed.at(-1) ?? "");
    const isPlain = isMisread ? isDecimal : tookAll(trials[0]);
    if (dialogue.typed.length > 0 && !(isPlain && (isFamiliar(question) || !isMisread))) {
      return `It could not take "${
        dialogue.typed.at(-1)
      }", and may want its input in another form.`;
    }
  }
  const last = questionOf(dialogue.output);
  const earlier = dialogue.steps.slice(0, -1).map(({ output }) => skeleton(questionOf(output)));
  const isNew = !earlier.includes(skeleton(last)) && sideAnswer(dialogue.output) === undefined;
  if (sitting.share(({ dialogue }) => dialogue.waiting) > 0.6) {
    const end = lines.findLast(({ role }) => role === "value")!;
    const opening = dialogue.steps[format.before.length].output.split(/[\s()'",:]+/);
    // It says what ends its list, and then does not stop there.
    if (
      fields[end.field ?? 0].list?.isEnded && opening.includes(end.text) &&
      (!isNew || !responds && REFUSAL.test(dialogue.output))
    ) {
      return undefined;
    }
    const isMute = dialogue.steps.every(({ output }) => !hasLetter(output)) &&
      fields.length === 1 &&
      dialogue.steps.slice(1).every(({ output }, at) =>
        output.trim() === dialogue.typed[at].trim()
      );
    const [item, ending] = dialogue.steps.slice(-2).map(({ output }) => wordingOf(output));
    const isUnended = fields[end.field ?? 0].list?.isEnded && item === ending;
    const isUnanswered = dialogue.waiting && dialogue.output.trim() === "";
    if (!isMute && (isNew || !responds || isUnended || isUnanswered)) {
      return `It went on to ask for more${last ? `: "${last.trim()}"` : "."}`;
    }
  }
  const early = trials.filter((trial) => trial.dialogue.ended && !tookAll(trial));
  const counts = new Set(early.map(({ dialogue }) => dialogue.typed.length));
  const hasList = fields.some(({ list }) => list);
  if (
    dialogue.typed.length > 0 && early.length > 0 && counts.size === 1 &&
    (hasList ? early[0].dialogue.typed.length > 2 : responds && early.length * 2 > trials.length)
  ) return "It asks for fewer values than the solution does.";
  const reply = replyOf(fields, trials[0]).text;
  const isRefused = REFUSAL.test(reply) ||
    fields.some(({ isChoice }) => isChoice) && hasLetter(reply);
  if (!responds && isRefused) return "It may want its input in another form.";
}

/** The choices that it offers for a field, if not one is among the assignment's. */
function otherChoices({ standard: { fields, cases }, trials }: Sitting): string[] | undefined {
  const [{ lines, dialogue }] = trials;
  return lines.map(({ field }, at) => {
    if (field === undefined || !fields[field].isChoice) return [];
    const offered = choicesAsked(dialogue.steps[at]?.output ?? "").map((one) =>
      one.replace(/['"]/g, "")
    );
    return cases.some(({ typed }) => offered.includes(typed[field][0])) ? [] : offered;
  }).find(({ length }) => length > 1);
}

/** Whether it has a good many words, and not one is the solution's. */
function isAboutSomethingElse({ standard, trials }: Sitting): boolean {
  const printed = trials.flatMap(({ dialogue }) => dialogue.steps.map(({ output }) => output));
  const words = [...new Set([...new Set(printed)].flatMap((output) => termsOf(output).words))]
    .filter((word) => word.length > 2);
  const own = [
    ...standard.words,
    ...wordsOfName(standard.name),
    ...standard.fields.flatMap(wordsOfField),
  ];
  return words.length >= 3 && sharedWords(words, own).length === 0;
}

/** Why the program's wrong answers may be our misreading, as a sentence. */
export function doubtAbout(sitting: Sitting): string | undefined {
  const { format, trials: [{ dialogue, lines }], agreements } = sitting;
  if (format.lists) return "It takes its list in another way than the assignment says.";
  if (format.scale) {
    return `It seems to want the ${
      sitting.standard.fields[format.scale.field].name
    } in another unit.`;
  }
  const choices = Math.min(...agreements) < 0.8 && otherChoices(sitting);
  if (choices) return `It offers other choices than the solution does: ${choices.join(", ")}.`;
  if (Math.min(...agreements) > 0.6) return undefined;
  const unit = unitAsked(sitting);
  if (unit) return `It asks for its input in ${unit}, and the solution does not.`;
  // A line that is no name, no pause and no choice from a menu may go into the answer.
  const guess = lines.findIndex(({ text, role }, at) => {
    const output = dialogue.steps[at]?.output ?? "";
    const isName = hasLetter(text) &&
      (/name|who/i.test(output) || dialogue.steps.some((step) => step.output.includes(text)));
    return role === "side" && !isName && sideAnswer(output) !== text &&
      !optionsIn(output).includes(text);
  });
  if (guess >= 0) {
    const question = questionOf(dialogue.steps[guess]?.output ?? "").trim();
    return `It asks something that the solution does not: "${question}"`;
  }
  if (Math.min(...agreements) > 0.3) return undefined;
  const other = otherQuestions(sitting);
  if (other) return other;
  if (sitting.agreement < 0.1 && sitting.responds && isAboutSomethingElse(sitting)) {
    return "It has none of the solution's words or answers, and may do another job.";
  }
}
