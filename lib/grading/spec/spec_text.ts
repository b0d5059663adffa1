/** The text of `assignment.yaml` -> its spec. It is loaded only for a text not seen before. */

import type { z } from "zod";
import { UsageError } from "../core/errors.ts";
import { exerciseOf } from "./exercise_keys.ts";
import type { AssignmentSpec } from "./exercises.ts";
import { assignmentSchema } from "./schema.ts";
import { type Path, readYaml, type YamlText } from "./yaml_text.ts";

const MAX_MISTAKES = 10;

type Issue = z.core.$ZodIssue;

const isOtherType = (issue: Issue): boolean =>
  issue.path.length === 0 &&
  (issue.code === "invalid_type" || issue.code === "invalid_value" ||
    issue.code === "invalid_union" && issue.errors.every((issues) => issues.some(isOtherType)));

/** Of a value that may take several forms, only the mistakes in the form that it has. */
function plainIssues(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const meant = issue.errors.find((issues) => !issues.some(isOtherType));
  return meant?.flatMap((inner) =>
    plainIssues({ ...inner, path: [...issue.path, ...inner.path] })
  ) ??
    [issue];
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | null)?.[key], data);
}

/** Where text is wanted, `title: 2024` is the text that was typed. */
function parse(yaml: YamlText): ReturnType<typeof assignmentSchema.safeParse> {
  const result = assignmentSchema.safeParse(yaml.data);
  let mended = false;
  for (const issue of result.error?.issues.flatMap(plainIssues) ?? []) {
    const typed = issue.code === "invalid_type" && issue.expected === "string" &&
      yaml.typedAt(issue.path);
    if (!typed) continue;
    Object.assign(valueAt(yaml.data, issue.path.slice(0, -1))!, { [issue.path.at(-1)!]: typed });
    mended = true;
  }
  return mended ? assignmentSchema.safeParse(yaml.data) : result;
}

/** The key at a path, and the one that it is under. */
function subjectOf(path: Path): string {
  const names = path.filter((key) => typeof key === "string").slice(-2).reverse();
  return names.map((name) => `"${name.slice(0, 60)}"`).join(" in ") || "the file";
}

/** A misspelt key is also a missing one, and only the spelling is worth telling. */
function mistakesOf(issues: Issue[], { data, lineOf }: YamlText): [number, string][] {
  const misspelt = issues.filter(({ code }) => code === "unrecognized_keys");
  return issues.flatMap((issue): [number, string][] => {
    const { path, message } = issue;
    if (issue.code === "unrecognized_keys") {
      return [[lineOf([...path, issue.keys[0]]), `${subjectOf(path)} ${message}`]];
    }
    if (valueAt(data, path) !== undefined) return [[lineOf(path), `${subjectOf(path)} ${message}`]];
    const parent = path.slice(0, -1);
    if (misspelt.some((other) => other.path.join() === parent.join())) return [];
    return [[lineOf(path), `${subjectOf(parent)} needs "${String(path.at(-1))}"`]];
  }).sort(([a], [b]) => a - b);
}

/** The spec in a text. `name` is what messages call the file. */
export function parseSpec(source: string, name: string): AssignmentSpec {
  const sentence = ([line, mistake]: [number, string]): string =>
    `${name}, line ${line}: ${mistake}${/[.?]$/.test(mistake) ? "" : "."}`;
  const refuse = (line: number, mistake: string): never => {
    throw new UsageError(sentence([line, mistake]));
  };
  // Text pasted from a web page or a word processor is indented with no-break spaces.
  const text = source.replace(/[\u00a0\u202f]/g, " ").replace(/[\u200b\ufeff]/g, "");
  if (text.startsWith("{\\rtf")) {
    refuse(1, "it is rich text. In TextEdit, choose Format > Make Plain Text, and save it");
  }
  if (text.startsWith("```")) refuse(1, "remove the lines of ``` around it");
  const yaml = readYaml(text, refuse);
  if (yaml.data === null) refuse(1, "it is empty. labs new writes one from your solution");
  const version = valueAt(yaml.data, ["version"]);
  if (typeof version === "number" && version > 1) {
    const mistake = `it is version ${version}, and this labs reads version 1. Update labs`;
    refuse(yaml.lineOf(["version"]), mistake);
  }
  const { data, error } = parse(yaml);
  if (error) {
    const mistakes = mistakesOf(error.issues.flatMap(plainIssues), yaml);
    throw new UsageError(mistakes.slice(0, MAX_MISTAKES).map(sentence).join("\n"));
  }
  const exercises = Object.entries(data.exercises).map(([id, keys]) => {
    const from = (path: Path): Path => ["exercises", id, ...path];
    return exerciseOf(id, keys, {
      lineOf: (path) => yaml.lineOf(from(path)),
      typedAt: (path) => yaml.typedAt(from(path)),
      refuse: (path, mistake) =>
        refuse(yaml.lineOf(from(path)), `${subjectOf(from(path))} ${mistake}`),
    });
  });
  const courseFiles = data["course-files"] ?? [];
  const namedFiles = data["named-files"] ?? courseFiles.length > 0;
  const noNames = data["no-names"];
  return { version: 1, title: data.title, namedFiles, noNames, courseFiles, exercises };
}
