/** One exercise's keys -> its spec. This is where keys that do not go together are refused. */

import { closest } from "fastest-levenshtein";
import { listed } from "../core/words.ts";
import type { Argument } from "../runners/runner.ts";
import type { CheckSpec, ExerciseSpec, Input, QuestionSpec, StyleSpec } from "./exercises.ts";
import type { Example } from "./input_schema.ts";
import type { ExerciseKeys } from "./schema.ts";
import { STYLE_RULES } from "./style_rules.ts";
import type { Path } from "./yaml_text.ts";

/** The exercise's part of the file. Paths start from the exercise. */
export interface Place {
  lineOf(path: Path): number;
  typedAt(path: Path): string | undefined;
  refuse(path: Path, mistake: string): never;
}

type Key = keyof ExerciseKeys;
type Inputs = Record<string, Input>;

/** For a key, those of which it needs one beside it. */
const NEEDS: Partial<Record<Key, Key[]>> = {
  inputs: ["function", "program"],
  examples: ["function", "inputs"],
  checks: ["function", "inputs", "game"],
  within: ["function", "inputs"],
  hint: ["function", "inputs"],
  invalid: ["inputs"],
  answers: ["inputs"],
  game: ["program"],
  rules: ["game"],
  answer: ["question"],
  keywords: ["question"],
  number: ["question"],
  document: ["question"],
  sections: ["document"],
  questions: ["function", "program", "file"],
  style: ["function", "program", "file"],
  "handed-in": ["function", "program", "file"],
};

/** For a key, those that cannot be beside it. */
const EXCLUDES: Partial<Record<Key, Key[]>> = {
  function: ["program", "invalid", "answers"],
  program: ["file"],
  game: ["inputs"],
  question: ["function", "program", "file"],
};

const quoted = (keys: string[]): string => listed(keys.map((key) => `"${key}"`), "or");

function checkCompany(keys: ExerciseKeys, { refuse }: Place): void {
  const has = (key: Key): boolean => keys[key] !== undefined;
  for (const key of (Object.keys(keys) as Key[]).filter(has)) {
    const rival = EXCLUDES[key]?.find(has);
    if (rival) {
      const advice = key === "question" ? '. Put a written part under "questions"' : "";
      refuse([rival], `cannot go with "${key}"${advice}`);
    }
    if (NEEDS[key]?.some(has) === false) refuse([key], `needs ${quoted(NEEDS[key])} beside it`);
  }
}

function endsItself(input: Input): boolean {
  return input.kind === "list" &&
    (input.until !== undefined || input.counted === true || endsItself(input.item));
}

/** A value for an input of text is what was typed, even if YAML took it for a number. */
function valueOf(value: Example, input: Input | undefined, path: Path, place: Place): Example {
  if (!input) return value;
  if (Array.isArray(value) !== (input.kind === "list")) {
    place.refuse(path, input.kind === "list" ? "must be a list, like [1, 2]" : "cannot be a list");
  }
  if (input.kind === "list" && Array.isArray(value)) {
    const items = value.map((item, index) => valueOf(item, input.item, [...path, index], place));
    if (!items.some((item) => String(item) === String(input.until))) return items;
    place.refuse(path, `holds ${input.until}, which ends the list. Leave it out`);
  }
  if (input.kind === "number" && typeof value !== "number") place.refuse(path, "must be a number");
  return input.kind === "text" ? place.typedAt(path) ?? String(value) : value;
}

/** A program has only the inputs that the exercise lists. A function's are in the solution. */
function requireKnown(names: object, keys: ExerciseKeys, path: Path, place: Place): void {
  const known = Object.keys(keys.inputs ?? {});
  const stray = Object.keys(names).find((name) => !known.includes(name));
  if (keys.function || stray === undefined) return;
  place.refuse([...path, stray], `is not an input. Did you mean "${closest(stray, known)}"?`);
}

/** The inputs and examples of an exercise, or of one of its checks. */
function trialsOf(
  { inputs = {}, examples = [] }: Pick<ExerciseKeys, "inputs" | "examples">,
  keys: ExerciseKeys,
  path: Path,
  place: Place,
): Pick<CheckSpec, "inputs" | "examples"> {
  requireKnown(inputs, keys, [...path, "inputs"], place);
  const typedOnly = keys.function && Object.keys(inputs).find((name) => endsItself(inputs[name]));
  if (typedOnly) {
    place.refuse(
      [...path, "inputs", typedOnly],
      'has "until" or "counted", which only a program can',
    );
  }
  const all: Inputs = { ...keys.inputs, ...inputs };
  return {
    inputs,
    examples: examples.map((example, index) => {
      const at = [...path, "examples", index];
      requireKnown(example, keys, at, place);
      return Object.fromEntries(
        Object.entries(example).map(([name, value]) => {
          const input = Object.hasOwn(all, name) ? all[name] : undefined;
          return [name, valueOf(value, input, [...at, name], place) as Argument];
        }),
      );
    }),
  };
}

function styleOf({ style = {} }: ExerciseKeys, { refuse }: Place): StyleSpec[] {
  return Object.entries(style).map(([id, given]) => {
    const rule: StyleSpec = { id, ...typeof given === "number" ? { percent: given } : given };
    const known = Object.keys(STYLE_RULES);
    if (rule.calls && rule.interface) refuse(["style", id, "calls"], 'cannot go with "interface"');
    if (rule.from && !rule.calls) refuse(["style", id, "from"], 'needs "calls" beside it');
    if (!rule.calls && !rule.interface && !known.includes(id)) {
      refuse(["style", id], `is not a rule. Did you mean "${closest(id, known)}"?`);
    }
    return rule;
  });
}

function questionsOf(keys: ExerciseKeys): QuestionSpec[] {
  const { title, question, answer, keywords, number, document: name, sections = [] } = keys;
  if (question === undefined) {
    return Object.entries(keys.questions ?? {}).map(([id, part]) => ({ id, ...part }));
  }
  const asked = { title, question, answer, keywords, number };
  return [
    name ? { id: "document", ...asked, document: { name, sections } } : { id: "answer", ...asked },
  ];
}

export function exerciseOf(id: string, keys: ExerciseKeys, place: Place): ExerciseSpec {
  if (id.toLowerCase() === "handin") {
    place.refuse([], "is the id of the checks on the whole hand-in");
  }
  if (keys.inputs && keys.program && Object.keys(keys.inputs).length === 0) {
    place.refuse(["inputs"], "needs an input");
  }
  checkCompany(keys, place);
  const { title = id, points, file, solution, within, hint, invalid = {}, answers = {} } = keys;
  requireKnown(invalid, keys, ["invalid"], place);
  const checks = Object.entries(keys.checks ?? {}).map(([id, check]): CheckSpec => (
    { id, ...check, ...trialsOf(check, keys, ["checks", id], place), hidden: check.hidden ?? false }
  ));
  for (const [id, check] of Object.entries(keys.checks ?? {})) {
    const stray = (keys.game ? ["inputs", "examples"] : ["of", "against"]).find((key) =>
      key in check
    );
    if (stray) {
      place.refuse(["checks", id, stray], keys.game ? 'cannot go with "game"' : 'needs "game"');
    }
  }
  const oracle = { id, ...trialsOf(keys, keys, [], place), checks, within, hint };
  const [style, questions] = [styleOf(keys, place), questionsOf(keys)];
  const percent = [...style, ...questions].reduce((sum, { percent = 0 }) => sum + percent, 0);
  if (percent > 100) place.refuse([], `gives ${percent} percent to its style and questions`);
  return {
    id,
    title,
    points,
    line: place.lineOf([]),
    file: keys.program ?? file,
    solution,
    function: keys.function ? { ...oracle, name: keys.function } : undefined,
    program: keys.program ? { ...oracle, name: keys.program, invalid, answers } : undefined,
    game: keys.game
      ? {
        name: keys.game,
        rules: keys.rules ?? {},
        checks,
        line: place.lineOf([keys.rules ? "rules" : "game"]),
      }
      : undefined,
    handedIn: keys["handed-in"] ?? false,
    style,
    questions,
  };
}
