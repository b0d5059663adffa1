import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import schemaFile from "../../../docs/assignment.schema.json" with { type: "json" };
import { UsageError } from "../../../lib/grading/core/errors.ts";
import { decodeText } from "../../../lib/grading/intake/text.ts";
import type { ExerciseSpec, Input } from "../../../lib/grading/spec/exercises.ts";
import { jsonSchema } from "../../../lib/grading/spec/schema.ts";
import { parseSpec } from "../../../lib/grading/spec/spec_text.ts";
import { testWithPermissions } from "../../support/needs.ts";

/** An assignment of one exercise, whose given keys start on line 5. */
const yaml = (...keys: string[]): string =>
  ["version: 1", "exercises:", "  one:", "    points: 10", ...keys.map((key) => `    ${key}`)]
    .join("\n");

const exercise = (...keys: string[]): ExerciseSpec => parseSpec(yaml(...keys), "a").exercises[0];

const inputOf = (text: string): Input =>
  JSON.parse(JSON.stringify(exercise("program: P", `inputs: { x: ${text} }`).program!.inputs.x));

function assertRefused(text: string, line: number, words: string): void {
  const { message } = assertThrows(() => parseSpec(text, "a.yaml"), UsageError);
  assertStringIncludes(message, `a.yaml, line ${line}: `);
  assertStringIncludes(message, words);
}

testWithPermissions("parseSpec reads each form of input", () => {
  const digit: Input = { kind: "number", min: 0, max: 9, places: 0 };
  const forms: [string, Input][] = [
    ["-5..5", { kind: "number", min: -5, max: 5, places: 0 }],
    ["1.40 .. 2.1", { kind: "number", min: 1.4, max: 2.1, places: 2 }],
    ["[C, no, 12, true]", { kind: "choice", values: ["C", "no", 12, true] }],
    ["7", { kind: "choice", values: [7] }],
    ['{ text: "a-cX ", length: 0..12 }', { kind: "text", characters: "abcX ", length: [0, 12] }],
    ['{ text: "+-*/", length: 1 }', { kind: "text", characters: "+-*/", length: [1, 1] }],
    ["{ text: 01 }", { kind: "text", characters: "01", length: [1, 10] }],
    ["{ list: 0..9, until: -1 }", { kind: "list", item: digit, length: [1, 10], until: -1 }],
    ["{ list: { list: 0..9, length: 3 }, length: 2, counted: true }", {
      kind: "list",
      item: { kind: "list", item: digit, length: [3, 3] },
      length: [2, 2],
      counted: true,
    }],
  ];
  for (const [text, input] of forms) assertEquals(inputOf(text), input, text);
});

testWithPermissions("parseSpec keeps text that looks like a number as it was typed", () => {
  const { title, function: spec } = exercise(
    "title: 5.10",
    "function: f",
    "inputs: { text: { text: 0-9 } }",
    "examples: [{ text: 007 }]",
  );
  assertEquals([title, spec!.examples], ["5.10", [{ text: "007" }]]);
});

testWithPermissions("parseSpec names a mistake's line, its key and the nearest valid key", () => {
  const program = (...keys: string[]): string => yaml("program: P", ...keys);
  const asking = (...keys: string[]): string => program("inputs: { year: 1..9 }", ...keys);
  const mistakes: [string, number, string][] = [
    [yaml("fuction: f"), 5, '"one" in "exercises" has no key "fuction". Did you mean "function"?'],
    [yaml().replace("exercises", "Exercises"), 2, 'Did you mean "exercises"?'],
    [yaml().replace("points: 10", "function: f"), 3, 'needs "points"'],
    [yaml().replace("version: 1", "version: 2\nnew: key"), 1, "version 2, and this labs reads"],
    [yaml().replace("10", "ten"), 4, '"points" in "one" must be a number'],
    [yaml("points: 5"), 5, '"points" is given twice'],
    [program("inputs:", "  x:", "    list: 1..9", "    lenght: 3"), 9, 'Did you mean "length"?'],
    [program("inputs: { x: 1-100 }"), 6, '"x" in "inputs" is "1-100", which is not a range'],
    [program("inputs: { x: 0,5..1,5 }"), 6, "inputs"],
    [program("inputs: { x: 9..1 }"), 6, "Write 1..9"],
    [program("inputs: { x: [1..9] }"), 6, "has a range among its choices"],
    [program("inputs: { x: { text: “a-z” } }"), 6, "curly quotes"],
    [program("inputs: { x: { text: z-a } }"), 6, "backwards"],
    [program("inputs: { x: { list: 1..9, until: 0, counted: true } }"), 6, "cannot go with"],
    [yaml("function: f", "inputs: { x: { list: 1..9, until: 0 } }"), 6, "only a program can"],
    [asking("examples:", "  - { yaer: 3 }"), 8, 'is not an input. Did you mean "year"?'],
    [asking("examples: [{ year: [3] }]"), 7, "cannot be a list"],
    [asking("invalid: { yr: [0] }"), 7, 'Did you mean "year"?'],
    [asking("checks: { a: { hidden: yes } }"), 7, "must be true or false"],
    [asking("checks: { a-b: {}, A_B: {} }"), 7, 'is too like "a-b"'],
    [asking("answers: { total: 1 }"), 7, "labs validate"],
    [asking("style: { coments: 5 }"), 7, 'Did you mean "comments"?'],
    [asking("style: { comments: 60, naming: 60 }"), 3, "120 percent"],
    [asking("hint: Think: is it 0?"), 7, 'put it in "quotes"'],
    [asking("function: f"), 5, '"program" in "one" cannot go with "function"'],
    [yaml("answer: Because."), 5, 'needs "question" beside it'],
    [yaml("function: f").replace("    function", "\tfunction"), 5, "spaces, not tabs"],
    [yaml("function: f").replace("one", "1"), 3, "is not a name"],
    [yaml("function: f", "__proto__: {}"), 6, "is not a name"],
    ["# Nothing yet.", 1, "it is empty"],
    ["{\\rtf1 version: 1}", 1, "rich text"],
  ];
  for (const [text, line, words] of mistakes) assertRefused(text, line, words);
});

testWithPermissions("parseSpec refuses what is past a limit, aliases included", () => {
  const input = (text: string): string => yaml("function: f", `inputs: { x: ${text} }`);
  assertRefused(input("{ list: 1..9, length: 1..1001 }"), 6, "from 0 to 1000");
  assertRefused(input("{ list: { list: 1..9, length: 200 }, length: 200 }"), 6, "at most 10000");
  assertRefused(input("1..99999999999999999"), 6, "at most 15 digits");
  assertRefused(input("&self { list: *self }"), 6, "with its aliases written out");
  assertRefused(input(`[&a 1${", *a".repeat(101)}]`), 6, "at most 100 aliases");
  const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
  assertRefused(["a0: &a0 [1]", ...doubling].join("\n"), 2, "with its aliases written out");
  assertRefused(`a: ${"[".repeat(40_000)}${"]".repeat(40_000)}`, 1, "deep");
});

testWithPermissions("parseSpec shares inputs through an alias or a merge", () => {
  const text = yaml("function: f", "inputs: &marks { x: 1..5 }") +
    "\n  two: { points: 1, function: g, inputs: { <<: *marks, y: [2] } }";
  const [one, two] = parseSpec(text, "a").exercises.map((exercise) => exercise.function!.inputs);
  assertEquals(two, { x: one.x, y: { kind: "choice", values: [2] } });
});

testWithPermissions("parseSpec reads the same from Notepad and from a pasted page", () => {
  const text = yaml("title: Média", "function: f", "inputs: { x: 1..5 }");
  const utf16 = Uint16Array.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, (c) => c.charCodeAt(0));
  const latin = Uint8Array.from(text, (c) => c.charCodeAt(0));
  const pasted = text.replaceAll("  ", "\u00a0 ");
  for (const saved of [decodeText(new Uint8Array(utf16.buffer)), decodeText(latin), pasted]) {
    assertEquals(parseSpec(saved, "a"), parseSpec(text, "a"));
  }
});

Deno.test("docs/assignment.schema.json is current", () => {
  assertEquals(schemaFile, jsonSchema(), "Run: deno run -A lib/grading/spec/schema.ts && deno fmt");
});
