/** The ways in which the people of a class may be written: names, logins, addresses and ids. */

import type { Gradebook } from "../reports/gradebook_layout.ts";
import { squash, tidy } from "../reports/sheet.ts";
import type { Member } from "./roster.ts";
import type { Plan } from "./store.ts";

/** A word, one hump of `AdaLovelace`, a number, or one character of a script without spaces. */
export const WORD =
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]|\p{Lu}?[\p{Ll}\p{M}]+|(?:\p{Lu}\p{M}*)+(?!\p{Ll})|[\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;

/** Found in ids, and nobody's name. */
const NOT_A_NAME = /^(?:student|participant|anon|group|team|test|lab|late|the|.?)\d*$/;

const SPELT_OUT = { ä: "ae", ö: "oe", ü: "ue", å: "aa", ø: "oe", æ: "ae", œ: "oe", ß: "ss" };
const UNADORNED = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", þ: "th", æ: "ae", œ: "oe", ß: "ss" };

/** Everything is in lower case, without accents, spaces or punctuation. */
export interface ClassList {
  /** Full names, logins and ids, which may be written as several words. */
  wholes: Set<string>;
  /** Given names and family names. */
  parts: Set<string>;
  /** What may be one: Canvas runs a name together, so either end of it. */
  ends: Set<string>;
  /** The words of the assignment's ids and titles, such as Pascal. */
  titles: Set<string>;
  /** Every other word that the assignment uses. */
  vocabulary: Set<string>;
}

export const wordsOf = (text: string): string[] => (text.match(WORD) ?? []).map(squash);

/** A name as it is, and as it is typed on a keyboard that lacks its letters. */
function spellingsOf(name: string): string[] {
  const respelt = (letters: Record<string, string>): string =>
    name.normalize("NFC").toLowerCase().replace(/\P{ASCII}/gu, (one) => letters[one] ?? one);
  return [name, respelt(SPELT_OUT), respelt(UNADORNED)];
}

/**
 * The members, and everyone on the teacher's sheet, whether or not they handed anything in.
 * `texts` are the assignment's own files.
 */
export function classList(
  members: Member[],
  book: Gradebook | undefined,
  { assignment, exercises }: Pick<Plan, "assignment" | "exercises">,
  texts: string[] = [],
): ClassList {
  const [wholes, parts, ends] = [new Set<string>(), new Set<string>(), new Set<string>()];
  // Without the key, a member is only a pseudonym.
  const known = members.filter(({ identity, pseudonym }) => identity.id !== pseudonym)
    .map(({ identity }) => identity);
  const cells = book?.students.flatMap((
    row,
  ) => [book.nameOf(row), ...book.nameColumns.map((at) => row.cells[at])]);
  const names = [...known.flatMap(({ name, account }) => [name, account]), ...cells ?? []];
  for (const name of new Set(names.flatMap((name) => spellingsOf(tidy(name).split("@")[0])))) {
    wholes.add(squash(name));
    const words = wordsOf(name).filter((word) => !/\d/.test(word) && !NOT_A_NAME.test(word));
    // The letters of a login such as `ab123` are no name.
    for (const word of words) if (word.length > 3 || !/\p{L}\d/u.test(name)) parts.add(word);
    for (const number of name.match(/\d{5,}/g) ?? []) wholes.add(number);
    for (const one of words) {
      for (const other of words.filter((other) => other !== one)) {
        wholes.add(one + other);
        if (other.length > 3) wholes.add(one[0] + other);
      }
    }
  }
  for (const { name } of known.filter(({ lms, name }) => lms === "canvas" && !/\s/.test(name))) {
    const key = squash(name);
    for (let at = 2; at < key.length - 1; at++) ends.add(key.slice(0, at)).add(key.slice(at));
  }
  for (const whole of wholes) {
    if (NOT_A_NAME.test(whole) && !/\d{5}/.test(whole)) wholes.delete(whole);
  }
  const headings = [assignment, ...exercises].flatMap(({ id, title }) => [id, title]);
  const [titles, vocabulary] = [headings, texts].map((all) => new Set(all.flatMap(wordsOf)));
  return { wholes, parts, ends, titles, vocabulary };
}
