/** The words that we know for the classes of triangle, and for sides that form none. */

import type { TriangleKind } from "cs1-labs";
import { distance, fold, isNegation, wordsIn } from "cs1-labs/unstable-authoring";

/** The two ways to classify a triangle. */
export type Aspect = keyof TriangleKind;
export type Class = TriangleKind[Aspect];

export const CLASSES: Record<Aspect, Class[]> = {
  sides: ["equilateral", "isosceles", "scalene"],
  angles: ["acute", "right", "obtuse"],
};

/** How each class's name begins, in English and five other languages, misspelt or not. */
const NAMES: Record<Class, RegExp> = {
  equilateral: /^(?:equ[aie]?l+at|gleichseit)/,
  isosceles: /^(?:i[sc]+[oa][sc]+[aeio]l|gleichschenk)/,
  scalene: /^(?:e?s[ck]al[aei]+n|ungleichseit|unregelm|quelconque)/,
  acute: /^(?:ac+ut|agud|aigu|spitz|equiang)/,
  right: /^(?:right(?:angled?)?$|rect[oa]|ret+[oa]$|ret+ang|rechtw|droit$)/,
  obtuse: /^(?:o[bp]tu|ottus|stumpf)/,
};

function classOf(word: string): Class | undefined {
  const names = Object.keys(NAMES) as Class[];
  return names.find((name) => NAMES[name].test(word)) ??
    names.find((name) =>
      name.length > 5 && word.length > 4 && word[0] === name[0] && distance(word, name) <= 2 &&
      !/^(?:scale[sd]?|obtain|obscure)$/.test(word)
    );
}

/** "Right: no", "obtuse? false", "[ ] acute". */
const DENIED =
  /(?<!\p{L})\p{L}+(?:[ -](?:angled?|triangle))*[ \t.]*[:=?>-][ \t.>]*(?:no|n|false|✗|✘|❌)(?=[ \t]*(?:$|[^\p{L} ]|\p{L}+ ?[:=?]))|\[ \] ?\p{L}+/gmu;
const IDIOM = /\ball right\b|\bright (?:away|now|then)\b|\bthat's right\b/g;
const CLAUSE_END =
  /[^\p{L}\d' -]| - |\b(?:but|so|and|because|therefore|hence|it|pero|mais|sondern|ma|mas)\b/u;
const HEDGE = /^(?:than|almost|nearly|unlike|if|without)$/;

/** The classes that a text asserts: not "not a right triangle", nor "less than a right angle". */
export function claimsIn(text: string): Class[] {
  return fold(text).replace(DENIED, ",").replace(IDIOM, ",").split(CLAUSE_END).flatMap((clause) => {
    const words = wordsIn(clause);
    return words.flatMap((word, index) => {
      const name = classOf(word);
      const before = words.slice(Math.max(0, index - 4), index);
      const scope = before.slice(
        before.findLastIndex((other) => /^(?:sides?|equal)$/.test(other)) + 1,
      );
      return name && !scope.some((other) => isNegation(other) || HEDGE.test(other)) ? [name] : [];
    });
  });
}

export const REFUSAL = /^(?:impos+ib|inval|illegal|degenera|unable|error|fail|violat|unmog|ungult)/;

/** A line that says, and does not ask, that there is no triangle. */
export const DENIAL =
  /^(?!.*(?:\?|\bif\b|\bor\b)).*(?:\b(?:not an?|no|invalid) (?:valid )?triangle|cannot (?:be )?form|impossible)/;
