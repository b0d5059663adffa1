/** The keys of `assignment.yaml`. `docs/assignment.schema.json` is made from this. */

import { z } from "zod";
import { example, input, typed } from "./input_schema.ts";
import { amount, flag, identified, keys, named, SPEC_LIMITS, words } from "./schema_parts.ts";

const { parts } = SPEC_LIMITS;

const codeName = words.regex(
  /^[\p{L}\p{N}_$][\p{L}\p{M}\p{N}_$.-]*$/u,
  "must be a name alone, with no brackets, spaces or folders",
);
const fileName = codeName.transform((name) => name.replace(/\.(?:java|m?[jt]s)$/i, ""));
const phrases = z.array(words, "must be a list, like [one, two]").max(parts, "is too long");
const percent = amount(100).describe("Its share of the exercise's points, from 0 to 100");

const title = words.max(200, "can have at most 200 letters").optional()
  .describe("What reports call it");
const hint = words.optional().describe("Advice for a student who fails");
const inputs = named(input, parts, "{ year: 1600..2400 }").optional()
  .describe("What may be passed or typed, by name. For a program, in the order in which it asks.");
const examples = z.array(named(example, parts, "{ year: 1900 }"), "must be like [{ year: 1900 }]")
  .max(SPEC_LIMITS.examples, `can hold at most ${SPEC_LIMITS.examples}`).optional()
  .describe("Inputs that are always tried");

const check = keys({
  title,
  weight: amount(1000).optional().describe("Its share against the exercise's other checks"),
  inputs,
  examples,
  hint,
  hidden: flag.optional().describe("A student learns that it failed, but not the input"),
  of: z.array(words, "must be like [legal-moves, ends]").min(1, "needs a check").optional()
    .describe("In a game: the referee's checks of which it is made, if not the one with its id"),
  against: z.enum(["person", "computer"], "must be person or computer").optional()
    .describe("In a game that offers both: the opponent"),
}, "{ inputs: { n: -9..-1 }, hint: Mind the sign. }");

const styleRule = keys({
  percent,
  title,
  calls: z.array(codeName, "must be like [turn]").min(1, "needs a function").optional()
    .describe("Functions that must be called"),
  from: codeName.optional().describe("The function that must call them, if not the program"),
  interface: codeName.optional().describe("The course's interface, which the class implements"),
}, "{ percent: 5, calls: [turn] }");

const written = {
  answer: words.optional().describe("The model answer, which labs review shows"),
  keywords: phrases.optional().describe("Phrases by which to find the student's answer"),
  number: z.int("must be a whole number").min(1, "starts from 1").max(99, "can be at most 99")
    .optional().describe("The question's number in the handout"),
};

const exercise = keys({
  points: amount(SPEC_LIMITS.points).multipleOf(0.01, "can have at most two decimal places"),
  title,
  function: codeName.optional().describe("A function of the solution"),
  program: fileName.optional().describe("A file of the solution that is a program"),
  file: fileName.optional().describe("The file that students write a function in"),
  inputs,
  examples,
  checks: identified(check, SPEC_LIMITS.checks, "{ negatives: { inputs: { n: -9..-1 } } }")
    .optional()
    .describe("Named kinds of input, each a check of its own"),
  within: amount(1e9).optional().describe("How far a number may be from the solution's"),
  hint,
  invalid: named(
    z.array(typed, "must be a list, like [-1, 0]").min(1, "needs a value")
      .max(parts, `can hold at most ${parts}`),
    parts,
    "{ year: [-4, 0] }",
  ).optional().describe("By input, values that a program must refuse and ask for again"),
  answers: z.record(
    z.string().regex(/^[1-9]\d?$/),
    z.union([words, z.literal(false)], "must be a name, or false"),
    "must be like { 1: total, 2: false }, with the numbers that labs validate shows",
  ).optional().describe("By its number in labs validate, an answer's name, or false to drop it"),
  game: words.optional().describe("The game that the program plays"),
  rules: z.record(z.string(), z.unknown(), "must be like { take: 1..3 }").optional()
    .describe("The game's rules"),
  question: words.optional().describe("A question to answer in words"),
  ...written,
  document: codeName.optional().describe("The answer is a document with this word in its name"),
  sections: phrases.optional().describe("The document's headings"),
  questions: identified(
    keys({ question: words, percent, title, ...written }, "{ question: Why?, percent: 10 }"),
    parts,
    "{ why: { question: Why?, percent: 10 } }",
  ).optional().describe("Written parts of an exercise that also has code"),
  style: identified(
    z.union([percent, styleRule], "must be a percentage such as 5, or like { percent: 5 }"),
    parts,
    "{ indentation: 5, comments: 5 }",
  ).optional().describe("Rules on how the code is written, each with its percentage"),
  "handed-in": flag.optional().describe("Adds a check that the file is handed in"),
  solution: words.optional().describe("Where labs list says that the solution is"),
}, "{ points: 10, function: largest }");

export const assignmentSchema = keys({
  version: z.literal(1, "must be the number 1"),
  title,
  "no-names": flag.optional().describe("Whether to say when a name is in a student's code"),
  "named-files": flag.optional().describe("Whether a hand-in must have each exercise's file"),
  "course-files": z.array(fileName, "must be like [TwoPlayerGame]").max(parts, "is too long")
    .optional().describe("Files that the course gave out, which must come back"),
  exercises: identified(exercise, SPEC_LIMITS.exercises, "{ largest: { points: 10, ... } }")
    .refine((all) => Object.keys(all).length > 0, "needs an exercise"),
}, "{ version: 1, exercises: ... }").meta({ title: "assignment.yaml" });

export type ExerciseKeys = z.output<typeof exercise>;

/** For editors. Run as a script, this rewrites `docs/assignment.schema.json`. */
export function jsonSchema(): unknown {
  const schema = z.toJSONSchema(assignmentSchema, { io: "input", target: "draft-7" });
  // Some editors' patterns have no Unicode classes.
  return JSON.parse(
    JSON.stringify(schema),
    (key, value) => key === "pattern" && value.includes("\\p{") ? undefined : value,
  );
}

if (import.meta.main) {
  const path = new URL("../../../docs/assignment.schema.json", import.meta.url);
  Deno.writeTextFileSync(path, `${JSON.stringify(jsonSchema(), null, 2)}\n`);
}
