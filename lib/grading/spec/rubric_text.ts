/** Checks the text of a rubric. Only `readRubric` loads this, and only when there is a rubric. */

import { closest } from "fastest-levenshtein";
import { printParseErrorCode, visit } from "jsonc-parser";
import { z } from "zod";
import { UsageError } from "../core/errors.ts";
import type { Rubric } from "./rubric.ts";

const EXAMPLE = '{ "version": 1, "points": { "nim": 20 } }';
const MAX_POINTS = 10_000;
const MAX_DEPTH = 10;
const MAX_MISTAKES = 10;

const points = z.number("must be a number, without quotes")
  .min(0, "cannot be negative")
  .max(MAX_POINTS, `cannot be more than ${MAX_POINTS}`)
  .multipleOf(0.01, "can have at most two decimal places");

const mark = "must be a whole number from 0 to 100, without quotes";

const gradeScale = z
  .record(z.string(), z.int(mark).min(0, mark).max(100, mark), 'must be like { "A": 90, "F": 0 }')
  .superRefine((scale, context) => {
    const marks = Object.values(scale);
    for (const letter of Object.keys(scale).filter((letter) => !/^\S$/.test(letter))) {
      context.addIssue(`has "${letter}", but a grade is a single character`);
    }
    if (!marks.includes(0)) context.addIssue("needs a letter whose lowest mark is 0");
    const shared = marks.find((mark, index) => marks.indexOf(mark) < index);
    if (shared !== undefined) context.addIssue(`gives two letters the lowest mark ${shared}`);
  });

const schema = z.strictObject({
  version: z.literal(1, "must be there, and be the number 1"),
  points: z.record(z.string(), points, 'must be like { "nim": 20 }').optional(),
  gradeScale: gradeScale.optional(),
}, `must be like ${EXAMPLE}`);

/** Why the text stops being JSON at `offset`, in the words of someone who typed it by hand. */
function syntaxMistake(text: string, offset: number, code: string): [number, string] {
  const before = text.slice(0, offset).trimEnd();
  const rest = text.slice(offset);
  if (/^[^\s,]*[“”„‘’«»]/.test(rest) || /^"[^"\n]*[“”]/.test(rest)) {
    return [offset, 'it has curly quotes. Retype them as ", with smart quotes turned off'];
  }
  if (before.endsWith(",") && /^[}\]]/.test(rest)) {
    return [before.length, "the comma after the last entry must go"];
  }
  if (/\d,$/.test(before) && /^\d/.test(rest)) {
    return [offset, "write a decimal with a point, as in 2.5"];
  }
  if (rest.startsWith("'")) return [offset, `use double quotes ("), not single ones`];
  if (code === "InvalidCommentToken") return [offset, "JSON does not allow comments"];
  if (code === "CommaExpected") return [before.length, "a comma is missing after this entry"];
  if (code === "ColonExpected") return [offset, "a colon is missing after a name"];
  if (rest.trim() === "") return [before.length, "it ends before its closing }"];
  const found = JSON.stringify(/^.{1,20}/su.exec(rest)![0].split("\n")[0]);
  return [offset, `${found} is not JSON. A rubric looks like ${EXAMPLE}`];
}

/** Refuses what is not JSON, and a name given twice, of which `JSON.parse` would drop one. */
function checkSyntax(text: string, name: string): void {
  const refuse = (offset: number, mistake: string): never => {
    const line = text.slice(0, offset).split("\n").length;
    throw new UsageError(`The rubric ${name}, line ${line}: ${mistake}.`);
  };
  const open: Set<string>[] = [];
  const enter = (offset: number): void => {
    if (open.push(new Set()) > MAX_DEPTH) refuse(offset, "it is nested too deeply");
  };
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(key: string, offset: number): void {
      if (key === "__proto__") refuse(offset, `"${key}" is not a name that a rubric has`);
      if (open.at(-1)!.has(key)) refuse(offset, `"${key}" is given twice`);
      open.at(-1)!.add(key);
    },
    onError: (code, offset) => refuse(...syntaxMistake(text, offset, printParseErrorCode(code))),
  }, { disallowComments: true });
}

function describe(issue: z.core.$ZodIssue): string[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => {
      const nearest = closest(key.slice(0, 100), Object.keys(schema.shape));
      return `there is no setting "${key}". Did you mean "${nearest}"?`;
    });
  }
  const subject = issue.path.map((key) => `"${String(key)}"`).reverse().join(" in ");
  return [`${subject || "it"} ${issue.message}.`];
}

/** The rubric in a text. `name` is what messages call the file. */
export function parseRubric(source: string, name: string): Rubric {
  // Text pasted from a web page or a word processor is indented with no-break spaces.
  const text = source.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  if (text.trim() === "") throw new UsageError(`The rubric ${name} is empty. Try ${EXAMPLE}`);
  if (text.startsWith("{\\rtf")) {
    throw new UsageError(
      `The rubric ${name} is rich text. In TextEdit, choose Format > Make Plain Text, and save it.`,
    );
  }
  checkSyntax(text, name);
  const data = JSON.parse(text);
  if (typeof data?.version === "number" && data.version > 1) {
    throw new UsageError(
      `The rubric ${name} is version ${data.version}, and this labs reads version 1. Update labs.`,
    );
  }
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const mistakes = result.error.issues.flatMap(describe).slice(0, MAX_MISTAKES);
  throw new UsageError(mistakes.map((mistake) => `The rubric ${name}: ${mistake}`).join("\n"));
}
