/** Several games in a row: how to ask for another, and how to stop. */

import { review } from "../../check.ts";
import { describeStop, type Dialogue } from "../../dialogue.ts";
import { endedGames, nextMover } from "../fair_play.ts";
import { Match, movable, type Move, type Position } from "../match.ts";
import type { Player } from "../../../reading/players.ts";
import { playOut, type Strategy, type Survey } from "../survey.ts";
import { asideAnswer } from "../opening.ts";
import { drawing } from "../starts.ts";
import { Unplayable } from "../unplayable.ts";
import { say } from "../typing.ts";
import { linesOf, questionOf, skeleton } from "../../../reading/text.ts";
import type { PileGame } from "./learn.ts";
import { PILE_RULES, sticksLeft } from "./rules.ts";

/** The quickest way to a game that `winner` wins, by moves that the program is known to take. */
export function winFor(winner: Player, { players, stride }: Survey): Strategy {
  return (match): Move => {
    const { position } = match.board;
    const [index, ...others] = movable(PILE_RULES, position);
    const mine = nextMover(players, match) === winner;
    if (stride === Infinity) {
      return {
        index,
        amount: position[index] - Number(others.length === 0 && mine && position[index] > 1),
      };
    }
    // One stick at a time, the mover wins from an even number. A pick of two turns that round.
    const big = position.findIndex((sticks) => sticks >= 2);
    return mine === (sticksLeft(position) % 2 === 0) || big < 0
      ? { index, amount: 1 }
      : { index: big, amount: 2 };
  };
}

/** What an answer to "play again?" brought. */
export interface Sequel {
  answer: string;
  dialogue: Dialogue;
  output: string;
  next: Match | null;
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
export async function answerAfter({ game, conversation }: Match, answer: string): Promise<Sequel> {
  const asked = conversation.output;
  let { output } = await say(conversation, answer);
  const dealt = (): boolean =>
    game.format.read(output) !== null && game.format.prompts.asks(conversation.output);
  const again = /again|another/i.test(questionOf(output)) &&
    questionOf(output) !== questionOf(asked);
  const more = again ? [answer] : resumed(conversation, game.format.opening);
  for (const line of more) {
    if (conversation.waiting && !dealt()) output += "\n" + (await say(conversation, line)).output;
  }
  const board = conversation.waiting && dealt() ? game.format.read(output) : null;
  const fresh = board !== null && movable(PILE_RULES, board.position).length > 1;
  return {
    answer,
    dialogue: conversation,
    output,
    next: fresh ? new Match(game, conversation, board, output) : null,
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
  /** The piles of a few first games, and of the games after them. */
  deals: [Position, Position][];
  question: string;
}

/** No second game can be had. That is for the check on playing again to fail. */
export class OneGameOnly extends Unplayable {}

/** Plays a game to its end for each answer tried, until one goes on and one stops. */
export async function findAnswers(game: PileGame, survey: Survey): Promise<Answers> {
  const [sample] = endedGames(survey);
  if (!sample.conversation.waiting) {
    throw new OneGameOnly(
      sample.conversation,
      "The program ended after one game. It should ask whether the players want another.",
    );
  }
  const nextSeed = drawing(game.seeds, "again");
  const deals: [Position, Position][] = [];
  const tryAnswer = async (answer: string): Promise<Sequel | null> => {
    const match = await Match.begin(game, nextSeed());
    const first = match?.board.position;
    if (
      !match || (await playOut(match, winFor(0, survey))).outcome !== "ended" ||
      !match.conversation.waiting
    ) return null;
    const sequel = await answerAfter(match, answer);
    if (sequel.next) deals.push([first!, sequel.next.board.position]);
    return sequel;
  };
  const search = async (yes: boolean): Promise<Sequel> => {
    const tried: Sequel[] = [];
    for (const answer of answersTo(sample.reply.output, yes)) {
      const sequel = await tryAnswer(answer) ?? await tryAnswer(answer);
      if (sequel && (yes ? sequel.next : sequel.dialogue.ended)) return sequel;
      if (sequel) tried.push(sequel);
      if (game.context.budget.runaways >= 2) break;
    }
    return tried[0] ??
      review("No game could be played to its end. Does the program offer another?");
  };
  const [yes, no] = [await search(true), await search(false)];
  for (let more = 0; more < 3 && yes.next; more++) await tryAnswer(yes.answer);
  return { yes, no, deals, question: questionOf(sample.reply.output) };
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
    const what = yes.dialogue.waiting ? "dealt no new piles" : describeStop(yes.dialogue.stop);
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
      "Every new game had the same piles as the one before. It should get new random piles.",
    );
  }
}

export function judgeStopping({ no, question }: Answers): void {
  if (no.dialogue.ended) return;
  const what = no.next ? "began another game" : describeStop(no.dialogue.stop);
  conclude(
    no,
    question,
    `After "${no.answer}" the program ${what}. It should print the games won, and end.`,
  );
}
