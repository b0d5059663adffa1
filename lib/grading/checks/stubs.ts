/** Knows a function whose body does no work, and so a starter that nobody has written in. */

import type { FileOutline, FunctionOutline } from "../runners/outline.ts";

const PROSE =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`/g;

/** What a starter prints in place of an answer. Any other text may be the answer itself. */
const NOTICE = /not (?:yet )?(?:written|implemented)|\bto-?do\b|code here/i;

/** Once strings are cut down: `""` is blank, `"!"` is a notice, and `"x"` is any other. */
const NOTHING =
  /^(?:-1|0(?:\.0)?[LFD]?|0n|NaN|false|null|undefined|""|\[ ?\]|new \w+(?:\[0?\])+(?: ?\{ ?\})?|new \w+<\w*>\(\)|List\.of\(\))?$/i;
const CONSTANT = /^(?:-?[\d.]+[LFD]?|true|"[x!]")$/i;
const PRINT = /^(?:console\.\w+|(?:System\.(?:out|err)|IO)\.print(?:ln)?)\(("[x!]?")\) ?;? ?/;

function cutDown(prose: string): string {
  if (prose.startsWith("/")) return " ";
  const text = prose.slice(1, -1);
  return /^(?: |\\0|\\u0000)?$/.test(text) ? '""' : NOTICE.test(text) ? '"!"' : '"x"';
}

/** The code between a function's braces, on one line. Undefined if it cannot be told apart. */
function bodyOf(text: string, { line, endLine }: FunctionOutline): string | undefined {
  const code = text.split("\n").slice(line - 1, endLine).join("\n").replace(PROSE, cutDown);
  const body = /^[^{}]*\{(.*)\}[ ;,]*$/.exec(code.replace(/\s+/g, " "));
  return body?.[1].trim();
}

/** Whether a body only throws, or returns a value that `isBlank` allows. */
function endsAtOnce(body: string, isBlank: (value: string) => boolean): boolean {
  if (/^(?:throw [^;{}]*;?)?$/.test(body)) return true;
  const value = /^return\b([^;]*);?$/.exec(body)?.[1].trim();
  return value !== undefined && isBlank(value);
}

/** Whether a function is as a starter has it: a TODO, and a default return, a throw or a notice. */
export function isUnwritten(file: FileOutline, text: string, found: FunctionOutline): boolean {
  const isMarked = file.comments.some(({ line, text }) =>
    line >= found.line - 1 && line <= found.endLine && /\bTODO\b/i.test(text)
  );
  const body = isMarked ? bodyOf(text, found) : undefined;
  if (body === undefined) return false;
  const rest = body.replace(PRINT, (whole, printed) => printed === '"!"' ? "" : whole);
  return endsAtOnce(rest, (value) => NOTHING.test(value));
}

/** Whether a file is a starter's, with none of its functions written and no other code that acts. */
export function isUntouched(file: FileOutline, text: string): boolean {
  const { functions, topLevelCalls, comments, statements, errors } = file;
  if (errors.length > 0 || !comments.some(({ text }) => /\bTODO\b/i.test(text))) return false;
  if (functions.length === 0) return statements.length === 0;
  // A starter may construct its Scanner, and call its own `main`.
  const acts = topLevelCalls.some((name) =>
    !/^\p{Lu}/u.test(name) && !functions.some((found) => found.name === name)
  );
  return !acts && functions.every((found) => isUnwritten(file, text, found));
}

/** Whether a method does the same whatever the state: it prints, throws or gives a constant. */
export function doesNoWork(file: FileOutline, text: string, found: FunctionOutline): boolean {
  const isIdle = (body: string | undefined): boolean =>
    body !== undefined &&
    endsAtOnce(body.replace(PRINT, ""), (value) => NOTHING.test(value) || CONSTANT.test(value));
  const body = bodyOf(text, found);
  // It may leave even that to a helper.
  const callee = /^(?:return )?(?:this\.)?(\w+)\([^()]*\);?(?: return [^;]*;?)?$/.exec(body ?? "");
  const helpers = file.functions.filter((other) => other.name === callee?.[1] && other !== found);
  return isIdle(body) ||
    (helpers.length > 0 && helpers.every((helper) => isIdle(bodyOf(text, helper))));
}
