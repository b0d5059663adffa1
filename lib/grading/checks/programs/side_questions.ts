/**
 * Guesses at the questions that a program adds to the handout's: a pause, "again?", the user's name,
 * a menu. Their words put the guesses in order, and only what the program then does decides.
 */

import type { Source } from "../../runners/runner.ts";
import { fold, lastLine } from "../../reading/tokens.ts";

const PRESS = "(?:press|hit|push|tap|puls[ae]|presion[ae]|appuyez|druck\\w*|prem\\w*|pressione)";
const KEY = "(?:enter|return|key|intro|entree|\\w*taste|invio|tecla|touche)";
const PAUSE = new RegExp(
  `\\b${PRESS}\\b.{0,20}\\b${KEY}\\b|[[<(]enter[\\]>)]\\W*$|\\benter to (?:cont|start|begin)`,
);
const BEGINS_WITH_PAUSE = new RegExp(`^\\W*${PRESS}\\b.{0,20}\\b${KEY}\\b(?! (?:after|between))`);

const VALUE =
  /number|integer|value|side|length|rows|size|height|numer|nombre|zahl|lado|cote|seite|\b0\b|zero|>=/;
const LEAVE = /\b(?:quit|stop|exit|done|finished|leave|enough|salir|quitter|beenden|sair|uscire)\b/;
const STAY = /again|another|continu|more|going|sure|really|confirm|otr[oa]|encore|autre|noch|altr/;

/** `(y/n)`, `yes or no`, `[S/N]`: the word for yes, then the word for no. */
const YES_OR_NO =
  /\b(y|yes|s|si|sim|o|oui|j|ja)\b\W{0,2}(?:\/|\||,|or)\W{0,2}(n|no|non|nao|nein)\b/;

/** `type 'y'`, `Y for yes`, `1 = yes`. A y on its own may be the name of a side. */
const YES_FOR =
  /['"](y|yes)['"]|\b(?:type|enter|press) (yes|y(?= (?:for|to|if)\b))\b|\b(y|\d)(?: for|\)| ?[=-]) ?yes\b/;

/** The likeliest way past the question that ends the output, if its words suggest one. */
export function sideAnswer(output: string): string | undefined {
  const lines = fold(output.slice(-400)).split("\n").filter((line) => /\p{L}/u.test(line));
  const question = lines.at(-1) ?? "";
  const choice = YES_OR_NO.exec(question);
  if (choice) return LEAVE.test(question) && !STAY.test(question) ? choice[2] : choice[1];
  const yes = YES_FOR.exec(question);
  if (yes) return yes.slice(1).find(Boolean);
  if (BEGINS_WITH_PAUSE.test(question) && !/\benter to (?:quit|stop|exit)\W+or\b/.test(question)) {
    return "";
  }
  if (/\[enter\]\s*$/.test(question)) return "";
  if (
    /\b(?:do you want|would you like) (?:to )?.*(?:again|another|continue)\D*\?\W*$/.test(question)
  ) {
    return /\d|zero/.test(question) ? undefined : "yes";
  }
  if (VALUE.test(question)) return undefined;
  if (PAUSE.test(question)) return "";
  if (/\b(?:(?:play|go|run) again|^again|continue)\?\W*$/.test(question)) return "y";
  if (/\byour name\b|^name\W*$/.test(question)) return "Ada";
}

/** Past a pause, a name, and "again?". */
const WORDS = ["", "Ada", "y", "yes", "Y", "n"];

/** Past a question for an age or a count, without limiting what follows. */
export const ANY_NUMBER = "40";

/** That, and past a menu that does not show its choices. */
const NUMBERS = [ANY_NUMBER, "1", "2", "3"];

/** Of those that the question shows, and of those in the code. */
const MOST_CHOICES = 16;

/** A short text that code compares something with. */
const COMPARED =
  /(?:[=!]=|\bcase|(?:equals\w*|With|includes|contains)\()\s*(["'])([^\s"'\\]{1,12})\1|(["'])([^\s"'\\]{1,12})\3\s*(?:[=!]=|\.equals)/g;

const firstFew = (choices: string[]): string[] => [...new Set(choices)].slice(0, MOST_CHOICES);

/** Everything worth typing at the question that ends the output, the likeliest first. */
export function guessesAt(output: string, sources: Source[]): string[] {
  const shown = output.slice(-1000);
  const numbers = firstFew(shown.match(/(?<!\d)[1-9]\d?(?!\d)/g) ?? []);
  const letters = firstFew(shown.match(/(?<![\p{L}'])\p{L}(?=[)\]/|:.'"]| [-=])/gu) ?? []);
  const compared = firstFew(
    sources.flatMap(({ text }) =>
      [...text.matchAll(COMPARED)].map((found) => found[2] ?? found[4])
    ),
  );
  const words = firstFew(lastLine(shown).match(/\p{L}{2,12}/gu)?.reverse() ?? []);
  const hint = sideAnswer(output);
  const usual = VALUE.test(fold(lastLine(output)))
    ? [...NUMBERS, ...WORDS]
    : [...WORDS, ...NUMBERS];
  const all = [...hint === undefined ? [] : [hint], ...usual, ...numbers, ...letters, ...compared];
  return [...new Set([...all, ...words, "0"])];
}

/** The marks at which the code splits a line, and so may expect between values. */
export function separatorsIn(sources: Source[]): string[] {
  const splits = /(?:split|useDelimiter)\((["'])( ?[^\w\s"'\\] ?)\1/g;
  return firstFew(
    sources.flatMap(({ text }) => [...text.matchAll(splits)].map((found) => found[2])),
  );
}
