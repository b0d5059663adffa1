/** Takes the names of a class out of a student's report and code, and says where they were. */

import { basename } from "node:path/posix";
import type { CheckResult, Report } from "../core/report.ts";
import { codeOnly } from "../runners/code_text.ts";
import type { Source, Target } from "../runners/runner.ts";
import { type ClassList, wordsOf } from "./class_list.ts";
import { MASK, NameFinder, withoutAddresses } from "./name_finder.ts";
import type { Member } from "./roster.ts";

const MAX_PLACES = 5;

interface Work {
  report: Report;
  sources: Source[];
  /** Whether a name was found in it. */
  named: boolean;
}

function maskCode(finder: NameFinder, source: string): string {
  const text = withoutAddresses(source);
  const code = codeOnly(text).split("\n");
  return text.split("\n").map((line, at) =>
    finder.maskLine(line, (column) => code[at][column] === line[column] ? "code" : "prose")
  ).join("\n");
}

/** Where the masked sources differ from the student's own. Empty if nowhere. */
function placesOf(sources: Source[], masked: Source[]): string {
  const places = masked.flatMap(({ path, text }, at) => {
    const lines = sources[at].text.split("\n");
    return [
      ...path === sources[at].path ? [] : [`the name of ${path}`],
      ...text.split("\n").flatMap((line, n) => line === lines[n] ? [] : `${path}, line ${n + 1}`),
    ];
  });
  return places.slice(0, MAX_PLACES).join("; ") + (places.length > MAX_PLACES ? "; and more" : "");
}

const isAnswer = ({ kind, findings }: CheckResult): boolean =>
  kind === "written" && findings.length > 0;

function moved(target: Target, paths: Map<string, string>): Target {
  const place = <T extends { file: string }>(one: T): T => (
    { ...one, file: paths.get(one.file) ?? one.file }
  );
  return target.kind === "program"
    ? place(target)
    : { ...target, function: place(target.function) };
}

/** Code that goes on finding its files: by their names in quotes, or in Java by their classes'. */
function withFilesRenamed(text: string, renamed: [string, string][]): string {
  return renamed.reduce((code, paths) => {
    const [from, to] = paths.map((path) => basename(path, ".java"));
    const whole = new RegExp(`(?<![\\p{L}\\d_])${RegExp.escape(from)}(?![\\p{L}\\d_])`, "gu");
    return code.replace(whole, () => to);
  }, text);
}

/** The same result, code and `data` files under the pseudonym. Line numbers stay as they were. */
export function anonymise(
  member: Member,
  report: Report,
  sources: Source[],
  list: ClassList,
  data: Source[] = [],
): Work & { data: Source[] } {
  const finder = new NameFinder(list);
  const told = [
    ...report.notes,
    ...report.checks.filter((c) => !isAnswer(c)).map((c) => c.message),
  ];
  const files = new Set([
    ...[...sources, ...data].map(({ path }) => path),
    ...report.checks.flatMap(({ findings }) => findings.map(({ file }) => file)),
    // Files that were left out are known only from what is said of them.
    ...told.flatMap((text) => text.match(/(?<![^\s"(])[^\s"(]+\.[a-z]{2,5}\b(?!\()/g) ?? []),
  ]);
  // One reading finds the names, so that the next knows "Sato" wherever "Amara Sato" stands.
  for (const { text } of sources) maskCode(finder, text);
  for (const { message } of report.checks.filter(isAnswer)) finder.mask(message, "prose");
  const paths = new Map<string, string>();
  for (const file of files) {
    let path = finder.mask(file, "path");
    while (path !== file && [...paths.values()].includes(path)) {
      path = path.replace(MASK, `${MASK}_`);
    }
    paths.set(file, path);
  }
  const renamed = [...paths].filter(([file, path]) => file !== path)
    .sort(([a], [b]) => b.length - a.length);
  const withPaths = (text: string): string =>
    renamed.reduce((all, [a, b]) => all.split(a).join(b), text);
  const said = (text: string, typed?: Set<string>): string =>
    finder.mask(withPaths(text), "grader", typed);
  const masked = sources.map(({ path, text }) => (
    { path: paths.get(path)!, text: maskCode(finder, withFilesRenamed(text, renamed)) }
  ));
  // A note tells of files, folders and commits, which may be all that bears a name.
  const notes = report.notes.map((note) => finder.mask(said(note), "code"));
  const checks = report.checks.map((check): CheckResult => {
    const typed = new Set<string>();
    const transcript = check.transcript.map(({ from, text }) => {
      if (from === "program") return { from, text: finder.mask(text, "output", typed) };
      for (const word of wordsOf(text)) typed.add(word);
      return { from, text };
    });
    const message = isAnswer(check)
      ? finder.mask(check.message, "prose")
      : check.kind === "handin"
      ? finder.mask(said(check.message), "code")
      : said(check.message, typed);
    const findings = check.findings.map((finding) => (
      { ...finding, file: paths.get(finding.file)!, message: said(finding.message) }
    ));
    const replay = check.replay &&
      { ...check.replay, target: moved(check.replay.target as Target, paths) };
    // A fact is for the whole class, and its words are stored as they are.
    const phrase = check.fact?.phrase ?? "";
    const fact = finder.mask(phrase, "output") === phrase ? check.fact : undefined;
    return { ...check, message, transcript, findings, replay, fact };
  });
  const where = placesOf(sources, masked);
  const named = where !== "" || renamed.length > 0 ||
    checks.some((check, at) => isAnswer(check) && check.message !== report.checks[at].message);
  if (named) {
    notes.push(
      `There is a name in the ${where ? `code (${where})` : "hand-in"}, shown as ${MASK}.`,
    );
  }
  return {
    named,
    sources: masked,
    data: data.map(({ path, text }) => ({
      path: paths.get(path)!,
      text: finder.mask(text, "prose"),
    })),
    report: { ...report, submission: member.id, notes, checks },
  };
}

/** For a handout that forbids a name in the code: the report says where there is one. */
export function withNamesNoted({ report, sources }: Omit<Work, "named">, list: ClassList): Work {
  const finder = new NameFinder(list);
  const masked = sources.map(({ path, text }) => ({ path, text: maskCode(finder, text) }));
  const where = placesOf(sources, masked);
  const note = `The handout asks for no name in the code, and there seems to be one: ${where}.`;
  const notes = where ? [...report.notes, note] : report.notes;
  return { report: { ...report, notes }, sources, named: where !== "" };
}

/** The report without the names that a marker's comments may have used. */
export function withCommentsMasked(report: Report, list: ClassList): Report {
  // `labs review` has no assignment at hand, and must mask as `labs grade` does.
  const names = { ...list, vocabulary: new Set<string>() };
  const masked = <T extends { comment?: string }>(one: T): T =>
    one.comment ? { ...one, comment: new NameFinder(names).mask(one.comment, "prose") } : one;
  return {
    ...report,
    checks: report.checks.map((check) => (
      { ...masked(check), override: check.override && masked(check.override) }
    )),
    adjustments: report.adjustments?.map(masked),
  };
}
