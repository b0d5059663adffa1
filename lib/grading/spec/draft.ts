/** Finds a solution's functions and programs, runs them, and drafts an `assignment.yaml`. */

import { UsageError } from "../core/errors.ts";
import { idKey } from "../core/ids.ts";
import { listed } from "../core/words.ts";
import { codeOnly } from "../runners/code_text.ts";
import { LANGUAGES } from "../runners/languages.ts";
import type { FileOutline } from "../runners/outline.ts";
import type { Runner } from "../runners/runner.ts";
import type { Input } from "./exercises.ts";
import { functionOracle } from "./function_oracle.ts";
import { inputsText, yamlScalar } from "./input_text.ts";
import { guessInputs } from "./program_inputs.ts";
import { programOracle } from "./program_oracle.ts";
import { SPEC_LIMITS } from "./schema_parts.ts";
import { functionsOf, requireSound, type SolutionFunction } from "./solution_functions.ts";
import { inputsFor } from "./type_inputs.ts";

/** One exercise's lines below its points, and what to tell the teacher about it. */
interface Entry {
  name: string;
  keys: string[];
  remarks: string[];
}

export interface Draft {
  text: string;
  /** A line for each exercise, and for each function or program that is not one. */
  summary: string[];
}

const POINTS = 10;
const NO_PARTS = { examples: [], checks: [] };

const HEAD = `# What may be passed or typed. No answer is written here: they come from solution/.
# After a change, run labs validate on this folder.
#
# An input is like 1..100, 0.5..9.5, [C, F], { text: "a-z ", length: 0..12 } or
# { list: 1..100, length: 1..8 }. An exercise may also have:
#   examples: [{ n: 7 }]   always tried, and shown in the starter
#   within: 0.01           how far a number may be off
#   checks: { negatives: { inputs: { n: -9..-1 }, hint: Mind the sign., hidden: true } }
`;

/** For a parameter with no type, a guess from how the code uses it. */
function inputByUse(name: string, code: string): Input {
  const has = (use: string): boolean =>
    new RegExp(use.replaceAll("NAME", `(?<![\\w$.])${RegExp.escape(name)}\\b`)).test(
      codeOnly(code),
    );
  const item: Input = { kind: "number", min: -100, max: 100, places: 0 };
  const isWalked = has(String.raw`NAME\s*[.[]|(?:\bof |\.\.\. ?)NAME`);
  const isText =
    has(String.raw`NAME\.(?:to\w+Case|char\w*At|split|trim|sub|replace|starts|ends|match)`) ||
    isWalked && has('[=!]= *"|join\\(""\\)|"\\.includes');
  if (isText) return { kind: "text", characters: "abcdefghijklmnopqrstuvwxyz ", length: [0, 12] };
  if (has(String.raw`NAME\[[^\]]*\]\s*(?:\[|\.length)`)) {
    return { kind: "list", item: { kind: "list", item, length: [1, 4] }, length: [1, 4] };
  }
  return isWalked ? { kind: "list", item, length: [0, 12] } : { ...item, min: 0 };
}

async function functionEntry(found: SolutionFunction, solution: Runner): Promise<Entry> {
  const { ref: { name }, parameters, code } = found;
  if (parameters.length === 0) throw new UsageError("It takes no argument.");
  const untyped = parameters.filter(({ type }) => !type);
  const isAnnotated = (name: string): boolean =>
    new RegExp(`\\b${RegExp.escape(name)}\\??\\s*:`).test(code.split("\n")[0]);
  const canGuess = !LANGUAGES[solution.language].checksTypes;
  const inputs = Object.fromEntries(
    untyped.filter(({ name }) => canGuess && /^\p{L}[\w$]*$/u.test(name) && !isAnnotated(name))
      .map(({ name }) => [name, inputByUse(name, code)]),
  );
  const spec = { id: name, name, inputs, ...NO_PARTS };
  const { answers, problems } = await functionOracle.study(spec, solution);
  if (answers.groups[0].cases.length === 0) {
    throw new UsageError(problems[0] ?? "It has no answer for any input that was tried.");
  }
  const sets = inputsFor(found, inputs);
  const line = Object.keys(inputs).length > 0
    ? `inputs: ${inputsText(inputs)} # guessed, for want of types`
    : `# inputs: ${inputsText(sets[1] ?? sets[0])}`;
  const remarks = [...functionOracle.describe(spec, answers).slice(0, 1), ...problems];
  return { name, keys: [`function: ${yamlScalar(name)}`, line], remarks };
}

const stemOf = (path: string): string => path.replace(/^.*\/|\.[^.]*$/g, "");

async function programEntry({ path }: FileOutline, solution: Runner): Promise<Entry> {
  const name = stemOf(path);
  const inputs = await guessInputs(solution, path);
  if (!inputs || Object.keys(inputs).length === 0) {
    throw new UsageError("It asks for nothing, or what it asks for could not be worked out.");
  }
  const spec = { id: name, name, inputs, ...NO_PARTS, invalid: {}, answers: {} };
  const { problems } = await programOracle.study(spec, solution);
  return {
    name,
    keys: [`program: ${yamlScalar(name)}`, `inputs: ${inputsText(inputs)}`],
    remarks: [
      `${name} asks for ${listed(Object.keys(inputs))}. The ranges are guesses.`,
      ...problems,
    ],
  };
}

/** An id for each name, unlike those before it. */
function idMaker(): (name: string) => string {
  const taken = new Set(["handin"]);
  return (name) => {
    const base = name.replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}\d]+/gu, "-").toLowerCase()
      .replace(/^-|-$/g, "").replace(/^(?=\d*$)/, "exercise").slice(0, 50);
    let id = base;
    for (let count = 2; taken.has(idKey(id)); count++) id = `${base}-${count}`;
    taken.add(idKey(id));
    return id;
  };
}

/** Throws a `UsageError` if the solution does not compile, or has nothing that can be graded. */
export async function draftOf(solution: Runner, title: string): Promise<Draft> {
  solution.outlines.forEach(requireSound);
  const functions = functionsOf(solution)
    .filter(({ ref, outline }) => !outline.isPrivate && !["main", ref.owner].includes(ref.name))
    .filter(({ ref }, at, all) => all.findIndex((other) => other.ref.name === ref.name) === at);
  const makers = [
    ...functions.map((found) => [found.ref.name, () => functionEntry(found, solution)] as const),
    ...solution.outlines.filter(({ isProgram }) => isProgram)
      .map((file) => [`the program ${file.path}`, () => programEntry(file, solution)] as const),
  ];
  const [entries, skipped]: [Entry[], string[]] = [[], []];
  for (const [subject, make] of makers) {
    try {
      if (entries.length === SPEC_LIMITS.exercises) throw new UsageError("There are too many.");
      entries.push(await make());
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      skipped.push(`Left out ${subject}. ${error.message}`);
    }
  }
  if (entries.length === 0) {
    throw new UsageError(
      ["The solution has no function or program that can be graded.", ...skipped].join("\n"),
    );
  }
  const idOf = idMaker();
  const comment = (remark: string): string => `# ${remark.replace(/[\p{C}\s]+/gu, " ")}`;
  const blocks = entries.map(({ name, keys, remarks }) =>
    [...remarks.map(comment), `${yamlScalar(idOf(name))}:`, `  points: ${POINTS}`]
      .concat(keys.map((key) => `  ${key}`)).map((line) => `  ${line}\n`).join("")
  );
  const foot = skipped.map((remark) => `\n${comment(remark)}`).join("") + (skipped[0] ? "\n" : "");
  return {
    text: `${HEAD}version: 1\ntitle: ${yamlScalar(title)}\nexercises:\n${blocks.join("\n")}${foot}`,
    summary: [...entries.flatMap(({ remarks }) => remarks), ...skipped],
  };
}
