/**
 * Finds the names of a class in one student's work. The rules are the same whoever wrote it, or
 * what was masked would tell who did.
 */

import { NAMES } from "../reading/players.ts";
import { squash } from "../reports/sheet.ts";
import { type ClassList, WORD } from "./class_list.ts";

export const MASK = "[name]";

const MAX_WORDS = 5;
const ADDRESS = /(?<![\p{L}\p{N}._+-])[\p{L}\p{N}._+-]+(?=@[\p{L}\p{N}-]+\.\p{L}{2})/gu;
/** What stands before a name in a signature. */
const SIGNED =
  /(?:(?:^\W*|(?:written|made|created|coded|done) )by|\bauthors?|\bpartners?|\b(?:names?|students?) ?[:=-])\W*(?:\S+,? (?:\S+ )?(?:and|&) )?$/i;
/** What stands before the name of someone who helped. */
const THANKED = /\b(?:with|from|thanks(?: to)?|thank you|asked)\W+(?:\S+,? (?:\S+ )?(?:and|&) )?$/i;
/** Names that are also words of English or of code. They need some sign of being meant as names. */
const EVERYDAY = new Set(
  ("an do he in is it le ma me my no on or so to de la el di da du van von der den al max min " +
    "sum sun mark will may can bill page long short small little young price best good case day " +
    "week march april june august summer winter green brown white black gray grey red rose " +
    "king hall wood stone hill field bell ball bean game player park lane grant hope chance " +
    "love read reader lin ling line list low more new num key left right rich said sin tan " +
    "man men win winner power cross call close first last get go set main rule strong you").split(
      " ",
    ),
);

/**
 * Whose words a text is. In the `grader`'s, and in a program's `output`, only what was found in the
 * work is a name.
 */
export type Voice = "prose" | "code" | "path" | "output" | "grader";

export class NameFinder {
  /** The words that have been taken for names so far. */
  #found = new Set<string>();

  constructor(readonly list: ClassList) {}

  #isPlain(key: string): boolean {
    const { titles, vocabulary } = this.list;
    return key.length < 3 || EVERYDAY.has(key) || titles.has(key) || vocabulary.has(key) ||
      NAMES.some((name) => squash(name) === key);
  }

  /** Whether a word that stands alone, between `before` and `after`, is someone's name. */
  #isName(word: string, key: string, before: string, after: string, voice: Voice): boolean {
    const { wholes, parts, ends, titles, vocabulary } = this.list;
    const isFound = this.#found.has(key);
    if (!isFound && (voice === "grader" || voice === "output")) return false;
    if (/^\d/.test(key)) return wholes.has(key) && (voice !== "code" || key.length > 6);
    const isProper = /^\p{Lu}\P{Lu}/u.test(word);
    const isSigned = (): boolean =>
      voice !== "code" && (SIGNED.test(before) || (isProper && /\bby $/i.test(before)));
    if (!isFound && !wholes.has(key) && !parts.has(key)) {
      return isProper && ends.has(key) && (key.length >= 5 && !this.#isPlain(key) || isSigned());
    }
    if (!this.#isPlain(key)) return true;
    if (voice === "grader" || voice === "code") return false;
    if (isSigned()) return true;
    if (titles.has(key)) return false;
    const isWord = key.length < 2 || EVERYDAY.has(key) || vocabulary.has(key);
    if (!isWord && voice === "prose" && THANKED.test(before)) return true;
    if (voice === "path") return key !== "main";
    if (/^\W*(?:\/\/|\*|#|-)\W*$/.test(before) && /^\W*$/.test(after)) return true;
    // "Will you play again?" has its capital for another reason than "Will helped me".
    const opensSentence = /(?:^|[^\p{L}\s,])\s*$/u.test(before) &&
      /^ (?!(?:\w+ed|wrote|did|and|was)\b)[\p{Ll}\d]/u.test(after);
    return isProper && !opensSentence && !/\p{L}$/u.test(before) && !/^[.(]?\p{L}/u.test(after);
  }

  /** How many words from `start` on spell a whole name, in any rotation. 0 if none do. */
  #runAt(line: string, words: RegExpExecArray[], keys: string[], start: number): number {
    let longest = 0;
    for (let end = start + 1; end < Math.min(start + MAX_WORDS, words.length); end++) {
      const gap = line.slice(words[end - 1].index + words[end - 1][0].length, words[end].index);
      if (!/^(?:[,.]? ?|[-_'’])$/.test(gap)) break;
      const run = keys.slice(start, end + 1);
      const joined = run.join("");
      // Short words run together by chance: "a long" is not A. Long, nor "to m" Tom.
      const isChance = /^\p{Ll}* \p{Ll}*$/u.test(words[start][0] + gap + words[end][0]) &&
        run.some((key) => key.length < 2);
      if (isChance || /^(?:[a-z]{0,3}|\d+)$/.test(joined)) continue;
      let at = 0;
      const fits = run.some((key) => {
        const turned = joined.slice(at) + joined.slice(0, at);
        at += key.length;
        return this.list.wholes.has(turned);
      });
      if (fits) longest = run.length;
    }
    return longest;
  }

  /**
   * The line with its names masked. `voiceAt` tells the voice at each column, and `typed` holds
   * words that the grader gave the program.
   */
  maskLine(line: string, voiceAt: (column: number) => Voice, typed?: Set<string>): string {
    const words = [...line.matchAll(WORD)];
    const keys = words.map(([word]) => /^\w+$/.test(word) ? word.toLowerCase() : squash(word));
    let [masked, done] = ["", 0];
    for (let start = 0; start < words.length; start++) {
      const { 0: word, index } = words[start];
      const [voice, stop] = [voiceAt(index), index + word.length];
      let count = this.#runAt(line, words, keys, start);
      const run = keys.slice(start, start + (count || 1));
      if (run.every((key) => typed?.has(key))) continue;
      const isUnseen = (key: string): boolean => !this.#found.has(key);
      if (count > 0 && voice === "grader" && run.every(isUnseen)) continue;
      const [before, after] = [
        line.slice(Math.max(index - 80, 0), index),
        line.slice(stop, stop + 40),
      ];
      count ||= Number(this.#isName(word, keys[start], before, after, voice));
      if (count === 0) continue;
      for (const key of run) if (!/^(?:.|\d{1,4})$/u.test(key)) this.#found.add(key);
      this.#found.add(run.join(""));
      start += count - 1;
      masked += line.slice(done, index) + MASK;
      done = words[start].index + words[start][0].length;
    }
    return masked + line.slice(done);
  }

  mask(text: string, voice: Voice, typed?: Set<string>): string {
    return (voice === "grader" ? text : withoutAddresses(text)).split("\n")
      .map((line) => this.maskLine(line, () => voice, typed)).join("\n");
  }
}

/** Any e-mail address is someone's, whether or not the class list has it. */
export function withoutAddresses(text: string): string {
  return text.includes("@") ? text.replace(ADDRESS, MASK) : text;
}
