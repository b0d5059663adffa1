/** What a file's name and words suggest about the exercise that it holds. Behaviour decides. */

import { folderOf } from "../intake/entry.ts";
import { isGenericName, nameKey } from "../intake/names.ts";
import type { FileOutline } from "../runners/outline.ts";
import type { Exercise } from "./check.ts";

/** The fit at which a file's text speaks of an exercise, and that at which its name does. */
export const [HINTED, NAMED] = [0.5, 2];

/** Whether a file bears the name that the handout, or the starter, gives the exercise. */
export const isNamedFor = (exercise: Exercise | null, file: FileOutline): boolean =>
  exercise?.file != null && nameKey(file.path) === nameKey(exercise.file);

/** As `isNamedFor`, but a name such as `Main` is given to programs of every kind. */
export const isPlainlyNamedFor = (exercise: Exercise | null, file: FileOutline): boolean =>
  isNamedFor(exercise, file) && !isGenericName(file.path);

/** `LeapYears` and `leap_year` both give `leap` and `year`. */
function wordsOf(text: string): Set<string> {
  const words = text.match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}(?!\p{Ll})/gu) ?? [];
  return new Set(words.map((word) => word.toLowerCase().replace(/s$/, "")));
}

const namesOf = ({ id, file }: Exercise): string[] =>
  [id, file ?? id].filter((name) => !isGenericName(name));

/** Whether a file or its folder has the exercise's name in its own, as `MyNim` does but not `Nim2`. */
function hasNameOf(exercise: Exercise, others: Exercise[], path: string): boolean {
  const place = `${nameKey(`${folderOf(path).slice(0, -1)}.folder`)}/${nameKey(path)}`;
  const keysIn = (one: Exercise): string[] =>
    namesOf(one).map(nameKey).filter((key) => key.length > 2 && place.includes(key));
  const rivals = others.flatMap(keysIn);
  return keysIn(exercise).some((key) => !rivals.some((rival) => rival.includes(key)));
}

/** From 0 to 1, by the words of the exercise's name and title that no other exercise has. */
function wordFit(exercise: Exercise, others: Exercise[], text: string): number {
  const shared = wordsOf(others.map((other) => [...namesOf(other), other.title]).join(" "));
  const used = wordsOf(text);
  const share = (phrase: string): number => {
    const own = wordsOf(phrase).difference(shared);
    return own.intersection(used).size / Math.max(1, own.size);
  };
  const byName = share(namesOf(exercise).join(" "));
  return (byName > 0 ? HINTED : 0) + 0.2 * byName + 0.3 * share(exercise.title);
}

/** How well a program fits an exercise, by its path and by its text with all that it uses. */
export function fitOf(exercise: Exercise, all: Exercise[], path: string, text: string): number {
  if (!exercise.program) return 0;
  const others = all.filter((other) => other !== exercise && other.program);
  const { name, clues } = exercise.program;
  const isNamed = name ? name.test(nameKey(path)) : hasNameOf(exercise, others, path);
  const byText = clues?.length
    ? clues.filter((clue) => clue.test(text)).length / clues.length
    : wordFit(exercise, others, text);
  return (isNamed ? NAMED : 0) + byText;
}
