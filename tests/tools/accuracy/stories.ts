/**
 * Finds what a failure's message states and its transcript lacks. It reads both as a student
 * would, and shares no code with the verifier, which it measures.
 */

import { NAMES } from "../../../lib/grading/reading/players.ts";
import type { Verdict } from "./trials.ts";

const ITEM = String.raw`(?:"[^"]*"|-?\d+(?!\d))`;
const ITEMS = String.raw`${ITEM}(?:(?:,? and then |, then |,? and |, | )${ITEM})*`;
/** "Printed 3 rows" counts what was printed, and does not quote it. */
const NOT_A_COUNT = String.raw`(?!\d| (?:row|line|pile|coin|number|space|time|board)s?\b)`;

const SAYS_TYPED = [
  String.raw`(${ITEMS}) (?:was|were) (?:typed|entered)`,
  String.raw`\b(?:[Tt]yped|Typing|Given|entered) (${ITEMS})`,
  String.raw`\b(?:${NAMES.join("|")}) picked (${ITEMS})`,
];
const SAYS_SHOWN = [
  String.raw`(${ITEMS}) (?:was|were) (?:shown|printed)`,
  String.raw`\b(?:shows|showed|shown as|printed|says|said|program gives) (${ITEMS})${NOT_A_COUNT}`,
];

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");

/** Names and numbers, in lower case. A sign is passed over. */
function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

function claimed(patterns: string[], message: string): string[] {
  return patterns
    .flatMap((pattern) => [...message.matchAll(new RegExp(pattern, "g"))])
    .flatMap(([, items]) => items.match(new RegExp(ITEM, "g"))!)
    .flatMap(wordsOf);
}

/** What a text shows. A number may be in digits, in a word, or drawn as a row of one mark. */
function shownIn(text: string): Set<string> {
  const words = wordsOf(`${text} ${text.replace(/(?<=\d),(?=\d{3})/g, "")}`);
  const spelt = words.map((word) => NUMBER_WORDS.indexOf(word));
  const drawn = [...text.matchAll(/(?<![\p{L}\d])([^\s\d])(?: ?\1)+(?![\p{L}\d])/gu)]
    .map(([row, mark]) => row.split(mark).length - 1);
  return new Set([...words, ...[...spelt, ...drawn].map(String)]);
}

/** The players, and the names and numbers said to be typed or shown, that the transcript lacks. */
export function absentFrom(
  { message, transcript }: Pick<Verdict, "message" | "transcript">,
): string[] {
  const side = (who: string): string =>
    transcript.filter(({ from }) => from === who).map(({ text }) => text).join("\n");
  const typed = new Set(wordsOf(side("player")));
  const shown = shownIn(side("program"));
  // A function is told its player by an argument: turn("Ada", 7).
  const passed = wordsOf(message.match(/\w\("[^)]*\)/g)?.join(" ") ?? "");
  const players = NAMES.filter((name) => new RegExp(`\\b${name}\\b`).test(message))
    .map((name) => name.toLowerCase())
    .filter((name) => !typed.has(name) && !shown.has(name) && !passed.includes(name));
  // What a shortened transcript leaves out is unknown.
  if (/\[\.\.\. \d+ \w+ left out \.\.\.\]/.test(side("program"))) return players;
  return [
    ...new Set([
      ...players,
      ...claimed(SAYS_TYPED, message).filter((word) => !typed.has(word)),
      ...claimed(SAYS_SHOWN, message).filter((word) => !shown.has(word)),
    ]),
  ];
}
