/** Several games in a row: how to ask for another, and how to stop. */

import { gistOf, linesOf, questionOf } from "../../../reading/text.ts";
import { numbersIn } from "../../../reading/views.ts";
import { describeStop, type Dialogue } from "../../dialogue.ts";
import { unplayable } from "../learn/unplayable.ts";
import { asideAnswer } from "../play/asides.ts";
import type { Start } from "../play/format.ts";
import type { Match } from "../play/match.ts";
import { reportShortest } from "../play/stories.ts";
import { type Survey, untried } from "../play/survey.ts";
import { begin, say } from "../play/typing.ts";

/** What an answer to "play again?" brought. The next game's opening is all that has been typed. */
export interface Sequel {
  answer: string;
  dialogue: Dialogue;
  output: string;
  next?: Start & { output?: string };
}

/** The rest of the opening, if the program has gone back to one of its questions. */
function resumed(run: Dialogue, opening: string[]): string[] {
  const from = opening.findIndex((_, at) => gistOf(run.steps[at]) === gistOf(run));
  const isAsked = (at: number): boolean => at >= from && asideAnswer(run.steps[at].output) === null;
  return from < 0 ? [] : opening.filter((_, at) => isAsked(at));
}

/** Answers the question after a game, for both players if both are asked, and names them again. */
export async function answerAfter(survey: Survey, match: Match, answer: string): Promise<Sequel> {
  const [{ format, prompts }, { seed, notation }] = [survey, match];
  const dialogue = await begin(format.context, seed, match.ending!.dialogue().typed);
  const asked = questionOf(dialogue.output);
  let { output } = await say(dialogue, answer);
  const dealt = (): number[] =>
    dialogue.waiting && prompts.asks(dialogue.output) ? numbersIn(format.reader?.read(output)) : [];
  const again = /again|another/i.test(questionOf(output)) && questionOf(output) !== asked;
  for (const line of again ? [answer] : resumed(dialogue, format.starts[0].opening)) {
    if (dialogue.waiting && !dealt().length) output += "\n" + (await say(dialogue, line)).output;
  }
  const next = { seed, notation, numbers: dealt(), opening: [...dialogue.typed], output };
  const isFresh = next.numbers.filter((n) => n > 0).length >= Math.min(2, match.numbers.length);
  return { answer, dialogue, output, next: isFresh ? next : undefined };
}

/** Answers that the question itself offers, the likeliest to mean yes, or no, first. */
function answersTo(ending: string, yes: boolean): Set<string> {
  const [menu, line] = [linesOf(ending).slice(-4).join("\n"), questionOf(ending)];
  const offered = line.match(/(?<=["'(\[/]|\b(?:type|enter|or) )\w{1,8}\b/gi) ?? [];
  const numbered = !/\by(?:es)?\b/i.test(line) && /\d/.test(line.replace(/player \d/gi, "")) ||
    /^\W*1\W.*(?:again|new|yes|another)/im.test(menu);
  const words = yes ? ["y", "yes", "Y", "true", ""] : ["n", "no", "N", "q", "quit", "false"];
  const digits = yes ? "102" : "021";
  return new Set([...numbered ? digits : "", ...words, ...offered, ...digits]);
}

export interface Answers {
  /** The first that began a new game, or else the likeliest. Likewise for ending the program. */
  yes: Sequel;
  no: Sequel;
  question: string;
  /** A game that ended, for each start. */
  ended: Match[];
  survey: Survey;
}

/** Gives each answer at a game's end, until one goes on and one stops. */
export async function findAnswers(survey: Survey): Promise<Answers> {
  const all = Map.groupBy(survey.matches.filter(({ ending }) => ending), ({ seed }) => seed);
  const ended = [...all.values()].map(([match]) => match);
  const { stop, output, dialogue } = ended[0]?.ending ?? untried(survey);
  const story = "The program ended after one game. It should ask whether the players want another.";
  if (stop.kind !== "waiting") unplayable(dialogue(), story, ["plays-again"]);
  const search = async (yes: boolean): Promise<Sequel> => {
    let first: Sequel | undefined;
    for (const answer of answersTo(output, yes)) {
      const sequel = await answerAfter(survey, ended[0], answer);
      if (yes ? sequel.next : sequel.dialogue.ended) return sequel;
      first ??= sequel;
      if (survey.format.context.budget.runaways >= 2) break;
    }
    return first!;
  };
  const [yes, no] = [await search(true), await search(false)];
  return { yes, no, question: questionOf(output), ended, survey };
}

/** It fails only if the question leaves no doubt about what to type. */
function blame({ dialogue, answer }: Sequel, question: string, what: string): void {
  const unsure = [/\by(?:es)?\b|\d/i, /again|another|new|rematch|more|continue|play/i]
    .some((words) => !words.test(question));
  reportShortest([{ dialogue, story: `After "${answer}" the program ${what}.`, unsure }]);
}

export async function judgeReplay({ yes, no, question, ended, survey }: Answers): Promise<void> {
  const what = yes.dialogue.waiting ? "dealt no new game" : describeStop(yes.dialogue.stop);
  if (!yes.next) blame(yes, question, `${what}. It should start a new game`);
  const asksToStop = /quit|stop|done|finish|exit|enough/i.test(question);
  if (/^n/i.test(yes.answer) && /^y/i.test(no.answer) && !asksToStop) {
    blame(yes, question, `began a new game, and after "${no.answer}" it did not`);
  }
  const games = ended.slice(0, 4).filter(({ ending }) => ending!.stop.kind === "waiting");
  if (games.length < 3 || new Set(games.map(({ numbers }) => `${numbers}`)).size === 1) return;
  for (const match of games) {
    const { next } = await answerAfter(survey, match, yes.answer);
    if (`${next?.numbers}` !== `${match.numbers}`) return;
  }
  yes.dialogue.fail("Every new game began as the one before had. It should be dealt afresh.");
}

export function judgeStopping({ no, question }: Answers): void {
  const what = no.next ? "began another game" : describeStop(no.dialogue.stop);
  if (!no.dialogue.ended) blame(no, question, `${what}. It should end`);
}
