/** What to answer before a game. Wording only sets the order: what the program does decides. */

import { NAMES } from "../../../reading/players.ts";
import { hasMenu } from "../../../reading/prompts.ts";
import { linesOf, numbersOf, questionOf } from "../../../reading/text.ts";
import { isPause, PAUSE, SPARE_NAME, YES_OR_NO } from "../play/asides.ts";
import type { Game } from "../play/format.ts";

/** `doubt` is 0 when the question plainly asks for the answer, and more the less likely it is. */
export interface Guess {
  answer: string;
  doubt: number;
}

/** The sizes that are asked for: of one pile, and of each of several. */
export const [PILE, PILES] = [21, [7, 6, 8, 5, 9, 4]];

const NAME =
  /(?<![a-z])(?:names?|nicknames?|nombre|llamas?|nom|nome|namn|naam|who(?:'s| is| are)|call you)\b/i;
const MARK = /(?<![a-z])(?:symbol|sign|mark|marker|token|piece|letter|char\w*|x\W+(?:\w+\W+)?o)\b/i;
const MODE =
  /\b(?:modes?|comput\w+|cpu|ai|bots?|opponent|against|human\w*|friend|players|multi\w*|\d[- ]player)\b/i;
const OPPONENT =
  /\b(?:human|friend|person|two|pvp|multi\w*|computer|cpu|ai|bot|one|single|solo)\b/gi;
const SETTING =
  /\b(?:how many coins|how (?:long|big)|number of (?:coins|squares)|length|size|dimension)\b/i;
const COUNTERS = /\b(?:beans|sticks|stones|matches)\b/i;
const MOVE = /\b(?:move|slide|turn|piles?|heaps?|rows?|col\w*|cell|position|place|where|guess)\b/i;
/** What a question sets off as things to type: `(E)asy`, `"start"`, `red/blue`, `p) play`. */
const OFFERED =
  /(?<=[(["'/])[a-z]{1,10}(?=[)\]"'/,])|[a-z]{1,10}(?=\/)|(?<=\/)[a-z]{1,10}|(?<=^\s*)[a-z](?=[).:]| [-=])|(?<=\b(?:type|enter|press) )[b-z]\b|\b[a-z](?= for )|[a-z]+(?=,? or )|(?<= or )[a-z]+|\b(?:start|play|begin|true)\b/gim;

const menuOf = (output: string, lines = 6): string => linesOf(output).slice(-lines).join("\n");

const isPreliminary = (output: string): boolean =>
  NAME.test(questionOf(output)) || YES_OR_NO.test(questionOf(output)) || isPause(output);

/** Whether a question may be the one about the number of players. */
export const asksMode = (output: string): boolean =>
  MODE.test(menuOf(output, 5)) && ![NAME, COUNTERS].some((word) => word.test(questionOf(output)));

/** Whether a question sounds like anything but the one for a move. */
export const comesFirst = (output: string): boolean =>
  !MOVE.test(questionOf(output)) &&
  (isPreliminary(output) || [SETTING, MARK].some((words) => words.test(questionOf(output))) ||
    asksMode(hasMenu(output) ? output : questionOf(output)));

/** The numbers with which the game would be as its rules say. */
function ownNumbers({ deal, parts }: Game, question: string, typed: string[]): number[] {
  if (deal.kind === "asked") {
    const untyped = PILES.slice(0, deal.count).filter((size) => !typed.includes(`${size}`));
    return deal.count === 1 ? [PILE, 12] : [...untyped.slice(0, 1), deal.count];
  }
  if (deal.kind === "secret") {
    if (/attempt|tr(?:y|ies)\b|guesses|chances/i.test(question)) return [50, 10, deal.max];
    if (/\b(?:min|low|small)/i.test(question)) return [deal.min];
    return typed.at(-1) === `${deal.max}` ? [deal.min, deal.max] : [deal.max, deal.min];
  }
  if (deal.kind !== "free") return Object.values(parts).filter((size) => size !== "amount");
  // A strip must have room for its coins.
  return /^(?!.*(?:squares|spaces|long|length)).*coins/i.test(question) ? [4, 3] : [14, 10, 4];
}

const ranked = (answers: unknown[], doubt: number, step = 0): Guess[] =>
  [...new Set(answers.map(String))].map((answer, rank) => ({ answer, doubt: doubt + rank * step }));

/** The answers to try at an output, the likeliest first. */
export function guessesAt(game: Game, output: string, typed: string[]): Guess[] {
  const [question, menu, later] = [questionOf(output), menuOf(output), +isPreliminary(output)];
  const [yesOrNo, asksName] = [YES_OR_NO.test(question), NAME.test(question)];
  const names = [...NAMES, SPARE_NAME].filter((name) => !typed.join(" ").includes(name));
  const isUnwanted = /rules|instructions|help|computer|\b(?:ai|bots?)\b|load|undo/i.test(question);
  const yesNo = !isUnwanted ? "yn" : yesOrNo ? "ny" : "nN";
  const isSize = (/how many|number of|pile/i.test(question) || SETTING.test(question) ||
    COUNTERS.test(question)) && !asksMode(output);
  const [own, bounds] = [ownNumbers(game, question, typed), numbersOf(question).slice(-2)];
  const inRange = own.filter((n) => !(bounds[0] < bounds[1]) || n >= bounds[0] && n <= bounds[1]);
  const numbers = [
    ...inRange,
    ...bounds.toReversed(),
    ...own,
    ...numbersOf(menu).slice(0, 3),
    1,
    2,
  ];
  const mode = asksMode(output) ? later : game.against === "either" && typed.length === 0 ? 0.8 : 3;
  const choices = game.against === "person"
    ? menu.replace(/(?:\d[^\d\n]{0,20})?\b(?:comput\w+|cpu|ai|bot|single\w*|solo)\b/gi, "")
    : menu;
  const offered = [...new Set(choices.match(OFFERED))].slice(0, 6);
  const letters = offered.filter((word) => /^[b-z]$/i.test(word));
  const opponents = (choices.match(OPPONENT) ?? []).flatMap((word) => [word, word.toLowerCase()]);
  const marks = game.shows !== "board" ? [] : typed.includes("X") ? ["O", "X"] : ["X", "x", "O"];
  return [
    ...ranked(names.slice(0, 1), asksName && !yesOrNo ? 0 : 1),
    ...ranked(names.length === 3 ? [NAMES.join(" "), NAMES.join()] : [], asksName ? 1.2 : 3),
    ...ranked(typed.includes(NAMES[1]) ? [NAMES[0]] : [], 2.5),
    ...ranked([""], PAUSE.test(question) ? 0 : 3),
    ...ranked([...yesNo, "yes", "no", "Y", "N"], yesOrNo ? 0 : isUnwanted ? 0.5 : 3.5, 0.4),
    ...ranked(marks, MARK.test(menuOf(output, 3)) ? 0.2 : 3, 0.5),
    ...ranked(numbers, later + (isSize ? 0 : 1.1), 0.4),
    ...ranked(game.deal.kind === "asked" ? [PILES.slice(0, game.deal.count).join(" ")] : [], 2),
    ...ranked(numbersOf(choices).filter((n) => n <= 2), mode, 0.1),
    ...ranked([...letters, ...opponents.slice(0, 8), ...offered, 2, 1, 0], mode + 0.2, 0.1),
    ...ranked(offered, 1.3),
  ].sort((a, b) => a.doubt - b.doubt);
}
