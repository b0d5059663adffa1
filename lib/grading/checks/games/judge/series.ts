/** Several games in a row: how to ask for another, and how to stop. */

import type { Player } from "../../../reading/players.ts";
import { linesOf, questionOf, skeleton } from "../../../reading/text.ts";
import { numbersIn } from "../../../reading/views.ts";
import { describeStop, type Dialogue } from "../../dialogue.ts";
import { Unplayable } from "../learn/unplayable.ts";
import { asideAnswer } from "../play/asides.ts";
import { playPlans, type Start } from "../play/format.ts";
import { type Match, matchOf } from "../play/match.ts";
import { endingOf } from "../play/naming.ts";
import { fixedRandom } from "../play/starts.ts";
import { type Survey, untried } from "../play/survey.ts";
import { begin, say } from "../play/typing.ts";
import { playOut, playoutOf, type Style, upTo } from "../rules/book.ts";

/** What an answer to "play again?" brought. The next game's opening is all that has been typed. */
export interface Sequel {
  answer: string;
  dialogue: Dialogue;
  output: string;
  next?: Start & { output?: string };
}

const quick: Style = (moves) => moves.filter(([first], at) => moves[at + 2]?.[0] !== first);

/** Plays a game that `winner` wins, by moves that the program is known to take, up to its question. */
export async function winFor(
  survey: Survey,
  start: NonNullable<Sequel["next"]>,
  winner: Player,
): Promise<Match | undefined> {
  const [{ format: { context, game: { rules } }, matches }, random] = [
    survey,
    fixedRandom("series"),
  ];
  const styles = matches.some(({ flaw }) => flaw) ? [upTo(1), upTo(2)] : [quick];
  const games = Array.from(
    { length: 12 },
    (_, n) => playOut(rules!, start.numbers, styles[n % styles.length], random),
  );
  for (const [{ moves }] of Map.groupBy(games, ({ result }) => result).values()) {
    const plan = { ...start, ...playoutOf(rules!, start.numbers, moves) };
    const [[first, ...replies]] = await playPlans(context, [plan]);
    const match = await matchOf(survey, plan, [
      { ...first, output: start.output ?? first.output },
      ...replies,
    ]);
    if (match.ending?.stop.kind === "waiting" && endingOf(survey, match).winner === winner) {
      return match;
    }
  }
}

/** The rest of the opening, if the program has gone back to one of its questions. */
function resumed({ steps, output }: Dialogue, opening: string[]): string[] {
  const asked = skeleton(questionOf(output));
  const at = opening.findIndex((_, i) => skeleton(questionOf(steps[i].output)) === asked);
  return at < 0
    ? []
    : opening.slice(at).filter((_, i) => asideAnswer(steps[at + i].output) === null);
}

/** Answers the question after a game, for both players if both are asked, and names them again. */
export async function answerAfter(
  { format, prompts }: Survey,
  match: Match,
  answer: string,
): Promise<Sequel> {
  const dialogue = await begin(format.context, match.seed, match.ending!.dialogue().typed);
  const asked = questionOf(dialogue.output);
  let { output } = await say(dialogue, answer);
  const dealt = (): number[] =>
    dialogue.waiting && prompts.asks(dialogue.output) ? numbersIn(format.reader?.read(output)) : [];
  const again = /again|another/i.test(questionOf(output)) && questionOf(output) !== asked;
  for (const line of again ? [answer] : resumed(dialogue, format.starts[0].opening)) {
    if (dialogue.waiting && dealt().length === 0) {
      output += "\n" + (await say(dialogue, line)).output;
    }
  }
  const [numbers, { seed, notation }] = [dealt(), match];
  const isFresh = numbers.filter((n) => n > 0).length >= Math.min(2, match.numbers.length);
  return {
    answer,
    dialogue,
    output,
    next: isFresh ? { seed, notation, numbers, opening: [...dialogue.typed], output } : undefined,
  };
}

/** Answers that the question itself offers, the likeliest to mean yes, or no, first. */
function answersTo(ending: string, yes: boolean): string[] {
  const question = linesOf(ending).slice(-4).join("\n");
  const line = questionOf(question);
  const offered = [...line.matchAll(/(?<=["'(\[/]|\b(?:type|enter|or) )\w{1,8}\b/gi)].map((
    [word],
  ) => word);
  const numbered = !/\by(?:es)?\b/i.test(line) && /\d/.test(line.replace(/player \d/gi, "")) ||
    /^\W*1\W.*(?:again|new|yes|another)/im.test(question);
  const words = yes ? ["y", "yes", "Y", "true", ""] : ["n", "no", "N", "q", "quit", "false"];
  const digits = yes ? ["1", "0", "2"] : ["0", "2", "1"];
  return [
    ...new Set(numbered ? [...digits, ...words, ...offered] : [...words, ...offered, ...digits]),
  ];
}

export interface Answers {
  /** The first that began a new game, or else the likeliest. Likewise for ending the program. */
  yes: Sequel;
  no: Sequel;
  /** The starts of a few first games, and of the games after them. */
  deals: number[][][];
  question: string;
}

/** Gives each answer at a game's end, until one goes on and one stops. */
export async function findAnswers(survey: Survey): Promise<Answers> {
  const ended = [
    ...Map.groupBy(survey.matches.filter(({ ending }) => ending), ({ seed }) => seed).values(),
  ]
    .map(([match]) => match);
  if (ended.length === 0) untried(survey);
  const [sample] = ended;
  const ending = sample.ending!.dialogue();
  if (!ending.waiting) {
    const story =
      "The program ended after one game. It should ask whether the players want another.";
    throw new Unplayable(ending, story, ["plays-again"]);
  }
  const search = async (yes: boolean): Promise<Sequel> => {
    const tried: Sequel[] = [];
    for (const answer of answersTo(sample.ending!.output, yes)) {
      tried.push(await answerAfter(survey, sample, answer));
      if (yes ? tried.at(-1)!.next : tried.at(-1)!.dialogue.ended) return tried.at(-1)!;
      if (survey.format.context.budget.runaways >= 2) break;
    }
    return tried[0];
  };
  const [yes, no, deals] = [await search(true), await search(false), [] as number[][][]];
  for (const match of yes.next ? ended.slice(0, 4) : []) {
    const { next } = match.ending!.stop.kind === "waiting"
      ? await answerAfter(survey, match, yes.answer)
      : {};
    if (next) deals.push([match.numbers, next.numbers]);
  }
  return { yes, no, deals, question: questionOf(sample.ending!.output) };
}

/** Whether the question leaves no doubt about what to type. */
const isPlain = (question: string): boolean =>
  /\by(?:es)?\b|\d/i.test(question) &&
  /again|another|new|rematch|more|continue|play/i.test(question);

function conclude({ dialogue }: Sequel, question: string, message: string): never {
  if (isPlain(question)) dialogue.fail(message);
  return dialogue.review(`${message} Did the referee give the wrong answer?`);
}

/** Whether the answers that were found mean the opposite of what they did. */
function isBackwards({ yes, no, question }: Answers): boolean {
  return /^n/i.test(yes.answer) && /^y/i.test(no.answer) &&
    !/quit|stop|done|finish|exit|enough/i.test(question);
}

export function judgeReplay(answers: Answers): void {
  const { yes, deals, question } = answers;
  if (!yes.next) {
    const what = yes.dialogue.waiting ? "dealt no new game" : describeStop(yes.dialogue.stop);
    conclude(
      yes,
      question,
      `After "${yes.answer}" the program ${what}. It should start a new game.`,
    );
  }
  if (isBackwards(answers)) {
    conclude(
      yes,
      question,
      `After "${yes.answer}" a new game began, and after "${answers.no.answer}" none did.`,
    );
  }
  const varies = new Set(deals.map(([first]) => String(first))).size > 1;
  if (
    varies && deals.length >= 3 &&
    deals.every(([first, second]) => String(first) === String(second))
  ) {
    yes.dialogue.fail(
      "Every new game began as the one before had. It should be dealt afresh.",
    );
  }
}

export function judgeStopping({ no, question }: Answers): void {
  if (no.dialogue.ended) return;
  const what = no.next ? "began another game" : describeStop(no.dialogue.stop);
  conclude(
    no,
    question,
    `After "${no.answer}" the program ${what}. It should end.`,
  );
}
