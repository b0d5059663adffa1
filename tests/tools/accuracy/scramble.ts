/** Makes a correct program speak a language that nobody knows, by changing its strings. */

import { Edits } from "../../../lib/grading/runners/typescript/edits.ts";
import { literalsOf } from "./literals.ts";
import type { Sample } from "./samples.ts";
import { draw, sourcesOf, variantOf } from "./variants.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const GROUPS = ["aeiou", "bcdfghjklmnpqrstvwxyz"];

/** A colour code, an escape, a placeholder of `printf`, or a word. */
const PIECE =
  /(?:\\x1[bB]|\\u001[bB]|\\033)\[[\d;?]*[a-zA-Z]?|\\(?:u\{\w+\}|u\w{4}|x\w\w|.)|%[-\d.,$]*[a-zA-Z]|(\p{L}+)/gu;

/** Each letter's replacement: a vowel for a vowel, and never itself. */
function cipherOf(seed: number, name: string): Map<string, string> {
  return new Map(GROUPS.flatMap((group) => {
    const shift = 1 + draw(group.length - 1, seed, name, group);
    return [...group].flatMap((letter, index) => {
      const other = group[(index + shift) % group.length];
      return [[letter, other], [letter.toUpperCase(), other.toUpperCase()]] as const;
    });
  }));
}

/** A board's mark, a row of one, or the letters that name piles. */
const isMark = (word: string): boolean => new Set(word).size === 1 || ALPHABET.startsWith(word);

/**
 * The sample with the letters of every printed word replaced. Marks stay, and so do the words that
 * a player may have to type: yes, no, and any other that the code compares or looks up.
 */
export function scrambled(sample: Sample, seed: number): Sample {
  const cipher = cipherOf(seed, sample.name);
  const files = sourcesOf(sample)
    .map((source) => ({ ...source, ...literalsOf(sample.language, source) }));
  const strings = new Set(
    files.flatMap(({ text, spans }) => spans.map((span) => text.slice(...span))),
  );
  // A name in the code matters only if some string spells it, and nothing more.
  const keys = files.flatMap((file) => file.keys).filter((key) => strings.has(key));
  const kept = new Set(["yes", "no", ...keys.map((key) => key.toLowerCase())]);
  const scramble = (word: string): string =>
    kept.has(word.toLowerCase()) || isMark(word.toLowerCase())
      ? word
      : [...word].map((letter) => cipher.get(letter) ?? letter).join("");
  const sources = files.map(({ path, text, spans }) => {
    const edits = new Edits(text);
    for (const [start, end] of spans) {
      for (const { 1: word, index } of text.slice(start, end).matchAll(PIECE)) {
        if (word) edits.replace(start + index, start + index + word.length, scramble(word));
      }
    }
    return { path, text: edits.toString() };
  });
  return variantOf(sample, "scrambled", sources);
}
