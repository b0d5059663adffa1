/**
 * Reads "too low" and "higher". Words must decide, since the opposite program behaves alike. In
 * words that are not here there is no hint, and a person reads it.
 */

import { meaningOf } from "../core/facts.ts";
import { fold } from "./tokens.ts";
import type { Side } from "./views.ts";

export interface Hint {
  side: Side;
  /** False where it could be said of the guess or of the secret: "The number is greater". */
  sure: boolean;
}

const LOW =
  /\b(?:low|small|little(?! (?:bit|too|high|big|large))|short|bajo|pequeno|petit|bas|niedrig|klein|baixo)\b/;
const HIGH = /\b(?:hight?|big|large|much|great(?=\W*$)|alto|grande?|haut|hoch|gross)\b/;
const MORE =
  /\b(?:h[ie]+g+h?t?er|greath?er|grater|bigg?er|larger|more|above|over|up|increase|raise|mayor|maior|acima|maggiore|groe?sser|hoe?her)\b/;
const LESS =
  /\b(?:lower|less|lesser|smal+er|below|under|down|decrease|reduce|menor|abaixo|minore|kleiner|niedriger)\b/;
/** What tells the player which way to go. */
const ADVICE =
  /\b(?:try|go|aim|think|pick|choose|enter|should|must|needs?|make|please)\b|^\W*(?:guess )?(?:an? |bit |little |much |way |slightly )*$/;
const GUESS =
  /\b(?:your?|guess(?:ed)?|that|entered|inserted|input|tu|seu|esse|deine|ihre)\b|^\W*\d+ is\b/;
const SECRET =
  /\b(?:my|mine|secret|hidden|target|answer|actual|correct|random|magic|mystery|thinking|se[cg]reto|it)\b/;

const DENIED = new RegExp(
  `(?:\\bnot|n't)(?: \\w+){0,2} (?:${
    [LOW, HIGH, MORE, LESS].map((words) => words.source).join("|")
  })`,
);

const opposite = (side: Side): Side => side === "higher" ? "lower" : "higher";

/** "x < 50" and "50 > x" say where the secret is, since the numeral is the guess. */
const inWords = (text: string): string =>
  text.replace(/\btoo?\W+(less|more)\b/g, (_, word) => word === "less" ? "too low" : "too high")
    .replace(/\b[a-z]+ ?([<>]) ?\d+/g, (_, sign) => sign === "<" ? "go lower" : "go higher")
    .replace(/\b\d+ ?([<>]) ?[a-z]+/g, (_, sign) => sign === ">" ? "go lower" : "go higher");

function hintIn(clause: string): Hint | null {
  const [more, less, low, high] = [MORE, LESS, LOW, HIGH].map((words) => clause.search(words));
  if (DENIED.test(clause) || more >= 0 && less >= 0 || low >= 0 && high >= 0) return null;
  const isToo = /\b(?:too|to|demasiado|muy|trop|zu|muito) (?:low|small|little|high|big|large)\b/;
  if (more < 0 && less < 0 || isToo.test(clause)) {
    if (low < 0 && high < 0) return null;
    const side = low >= 0 ? "higher" : "lower";
    if (/\b(?:mas|plus|mais)\b/.test(clause)) return { side: opposite(side), sure: false };
    return { side, sure: isToo.test(clause) || /^\W*\w+\W*$|\bguess\w* (?:is|was)\b/.test(clause) };
  }
  const side = more >= 0 ? "higher" : "lower";
  const subject = clause.slice(0, Math.max(more, less));
  const object = /\bthan\b(.*)/.exec(clause)?.[1];
  if (/^(?:more|less) (?:guess|tr|attempt|chance|time)/.test(clause.slice(subject.length))) {
    return null;
  }
  // "You enter a smaller number" may tell what was done, or what to do.
  if (/\b(?:you|u) (?:enter|pick|choose|go|think|make)\b/.test(subject) && !SECRET.test(subject)) {
    return { side: opposite(side), sure: false };
  }
  // "A bit below" may be said of either, where "a bit lower" is advice.
  const isPlace = /^(?:above|below|over|under)/.test(clause.slice(subject.length));
  if (isPlace && /^\W*(?:(?:an?|bit|little|much|way|slightly) )*$/.test(subject)) {
    return { side, sure: false };
  }
  // "Lower" alone is advice, but "lower than the number" is said of whatever that is not.
  const isAdvice = ADVICE.test(subject) && (object === undefined || /\w{2}/.test(subject));
  if (isAdvice || SECRET.test(subject)) return { side, sure: true };
  if (object !== undefined && SECRET.test(object)) return { side: opposite(side), sure: true };
  // With "you" on both sides of "than", either may be the guess.
  if (object !== undefined && /\d|\b(?:your?|that)\b/.test(object)) {
    return { side, sure: /\d/.test(object) || !/\byour?\b/.test(subject) };
  }
  return GUESS.test(subject)
    ? { side: opposite(side), sure: object !== undefined }
    : { side, sure: false };
}

/** One that points both ways is a guess. */
function knownHint(reply: string): Hint | null {
  const clauses = inWords(fold(reply).replaceAll("ß", "ss")).split(/[.!?,;:\n]|\s-+\s|\bbut\b/);
  const all = clauses.flatMap((clause) => hintIn(clause) ?? []);
  const sure = all.filter(({ sure }) => sure);
  const [first] = [...sure, ...all];
  return first ? { side: first.side, sure: new Set(sure.map((one) => one.side)).size === 1 } : null;
}

const SIDES: Side[] = ["higher", "lower"];
const MEANINGS = SIDES.map((side) => `The secret number is ${side} than the guess`);

/** The hint of a reply. Where its words leave a doubt, a person may have said what they mean. */
export function hintOf(reply: string): Hint | null {
  const hint = knownHint(reply);
  const told = hint?.sure ? undefined : meaningOf(reply.replace(/\d+/g, "…"), MEANINGS, reply);
  return told === undefined ? hint : { side: SIDES[told], sure: true };
}

/** Whether a reply says that a guess was the secret. */
export function soundsRight(reply: string): boolean {
  return fold(reply).split(/[.!?\n]/).some((sentence) =>
    /\b(?:correct\w*|right|got it|guessed|found|exactly|bingo|well done|good job|nailed|that's it|yes|congrat\w*|wins?|won|parabens|acert\w+|richtig)\b/
      .test(sentence) && !/\b(?:not|no|wrong|too|than|again)\b|n't/.test(sentence)
  );
}
