/** The code is commented, in words that say something about it. */

import { fail, type Pass, review } from "../check.ts";
import type { StudentFile } from "./files.ts";

/** Fewer words than this, in a whole program, leave a person to say whether they are enough. */
const ENOUGH_WORDS = 5;

const CODE = [
  /(?:[{}]|\);|\+\+;?|--;)$/,
  /^(?:else )?(?:if|for|while|switch|catch) ?\(.*\)$/,
  /^(?:await )?[\w$.]+\(.*\)$/,
  /^(?:[\w$<>[\]]+ ){0,4}[\w$.[\]]+(?:: \S+)? ?[-+*/%]?=.*;$/,
  /^(?:(?:let|const|var) [\w$]+(?:: \S+)?|[\w$.[\]]+) ?[-+*/%]?= ?\S+(?: [-+*/%] \S+)*$/,
  /^(?:return|break|continue|import|throw|let|var|int|long|double|boolean|String)\b.*;$/,
];

/** Notes to a tool or to oneself, and labels on closing braces. */
const ASIDE = /^(?:todo|fixme|deno-|eslint-|@ts-|<reference|end(?: of)?(?: \S+){0,2}$)/i;

/** The lines of a header that say who, when and for which course. */
const LABEL =
  /^(?:@(?:author|version|since|date)|(?:\w+ )?(?:names?|authors?|date|due|course|class|section|student|id|e-?mail|file|lab|assignment|instructor|teacher|period|partner) ?[:=]|(?:(?:written|created|made|submitted) )?by\b|created on\b|copyright\b|©)/i;

/** A comment's lines, without its markers and borders. */
export function commentLines(text: string): string[] {
  return text.split("\n").map((line) =>
    line.trim().replace(/^(?:\/\/+|\/\*+|\*+(?!\/))/, "").replace(/\*\/$/, "").trim()
  );
}

/** How many words of explanation a line holds. Scripts without spaces count by their letters. */
function wordsIn(line: string, inHeader: boolean): number {
  if (ASIDE.test(line) || LABEL.test(line) || CODE.some((code) => code.test(line))) return 0;
  const unspaced = line.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu) ?? [];
  if (unspaced.length > 4) return Math.ceil(unspaced.length / 2);
  const words = line.replace(/\S+\.(?:java|ts)\b/gi, "").match(/\p{L}[\p{L}\p{M}']+/gu) ?? [];
  // A header such as "Ada Lovelace, CS 124, Lab 7" is all names.
  const plain = words.filter((word) => !/^(?:\p{Lu}|lab$|cs$|by$)/u.test(word));
  return inHeader && plain.length < 2 && (plain.length === 0 || words.length > 2)
    ? 0
    : words.length;
}

function explanationIn({ comments, functions, types, statements }: StudentFile): number {
  const firstCode = [...functions, ...types].reduce(
    (first, { line }) => Math.min(first, line),
    functions.length + types.length > 0 ? Infinity : statements[0]?.line ?? 0,
  );
  return comments
    .flatMap(({ line, text }) =>
      commentLines(text).map((words) => wordsIn(words.slice(0, 300), line < firstCode))
    )
    .reduce((sum, words) => sum + words, 0);
}

export function judgeComments(files: StudentFile[]): Pass {
  const words = files.reduce((sum, file) => sum + explanationIn(file), 0);
  if (words >= ENOUGH_WORDS) return;
  const findings = files.flatMap(({ path, functions }) =>
    functions.map(({ name, line }) => ({
      file: path,
      line,
      severity: words === 0 ? "error" as const : "warning" as const,
      message: `Say in a comment what ${name} does.`,
    }))
  );
  const [{ path }] = files;
  if (words > 0) review(`${path} has only a few words of comment. Are they enough?`, { findings });
  const hasOthers = files.some(({ comments }) => comments.length > 0);
  fail(
    `${path} has no comment that explains the code. ` +
      (hasOthers ? "A name, a date, a TODO or commented-out code does not count. " : "") +
      "Say what the program and each function do.",
    { findings },
  );
}
