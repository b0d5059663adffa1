/** Takes a student's name out of their report and their code, and says where it was. */

import type { Report } from "../core/report.ts";
import { squash } from "../reports/sheet.ts";
import type { Source } from "../runners/runner.ts";
import type { Member } from "./roster.ts";

/** A word, or one hump of `AdaLovelace`, or a number. */
const WORD = /\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|[\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;
/** Found in ids, and nobody's name. */
const NOT_A_NAME = /^(?:student|participant|anon|group|team|lab|late|van|von|der|the|\d+)$/;
const SIGNATURE = /^.*\b(?:by|author|name|student)\b.*$/gim;
const MAX_WORDS = 5;
const MASK = "[name]";

/** The spellings of the student's name, id and account that the texts hold. */
function spellingsIn(texts: string[], { identity }: Member, ownWords: string[]): Set<string> {
  const wholes = [identity.name, identity.id].map(squash).filter((whole) =>
    /^\d{5,}$/.test(whole) || (!NOT_A_NAME.test(whole) && /.{3}|\P{ASCII}{2}/u.test(whole))
  );
  if ((identity.account?.length ?? 0) >= 5) wholes.push(identity.account!);
  const parts = new Set((identity.name.match(WORD) ?? []).map(squash));
  const found = new Set<string>();
  const seen = new Set<string>();
  for (const text of texts) {
    const words = [...text.matchAll(WORD)].map((match) => ({ match, key: squash(match[0]) }));
    words.forEach(({ match, key }, start) => {
      seen.add(match[0]);
      if (!wholes.some((whole) => whole.includes(key))) return;
      for (let count = 1; count <= MAX_WORDS && start + count <= words.length; count++) {
        const run = words.slice(start, start + count);
        const keys = run.map(({ key }) => key);
        // Canvas puts the family name first, and students put it last.
        const orders = keys.map((_, at) => [...keys.slice(at), ...keys.slice(0, at)].join(""));
        const last = run.at(-1)!.match;
        const spelling = text.slice(match.index, last.index + last[0].length);
        if (!orders.some((order) => wholes.includes(order)) || spelling.includes("\n")) continue;
        found.add(spelling);
        for (const key of keys) parts.add(key);
      }
    });
  }
  const signed = new Set(texts.flatMap((text) => text.match(SIGNATURE)?.join().match(WORD) ?? []));
  const kept = new Set(ownWords.flatMap((words) => words.match(WORD) ?? []).map(squash));
  for (const word of seen) {
    const key = squash(word);
    if (key.length < 3 || NOT_A_NAME.test(key) || kept.has(key)) continue;
    // In lower case, a short name such as Mark or Will is likelier to be a plain word.
    const isProper = word !== word.toLowerCase();
    const endsWhole = identity.lms === "canvas" && (key.length >= 5 || signed.has(word)) &&
      wholes.some((whole) => whole.startsWith(key) || whole.endsWith(key));
    if (parts.has(key) ? isProper || key.length >= 6 : isProper && endsWhole) found.add(word);
  }
  return found;
}

/**
 * The same result under the pseudonym. Line numbers stay as they were. A name that is among the
 * assignment's `ownWords` stays when it stands alone: masking it would show whose it is.
 */
export function anonymise(
  member: Member,
  report: Report,
  sources: Source[],
  ownWords: string[] = [],
): { report: Report; sources: Source[]; named: boolean } {
  // The players in a dialogue are the grader's own, so it is no evidence of a name.
  const written = report.checks.filter(({ kind }) => kind === "written" || kind === "handin");
  const spellings = spellingsIn(
    [
      ...sources.flatMap(({ path, text }) => [path, text]),
      ...report.notes,
      ...written.map(({ message }) => message),
      ...report.checks.flatMap(({ findings }) => findings.map(({ file }) => file)),
    ],
    member,
    ownWords,
  );
  report = { ...report, submission: member.id };
  if (spellings.size === 0) return { report, sources, named: false };
  const choices = [...spellings].sort((a, b) => b.length - a.length).slice(0, 200).map((spelling) =>
    (/^\p{Ll}/u.test(spelling) ? "(?<!\\p{L})" : "") +
    spelling.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") +
    (/\p{Lu}$/u.test(spelling) ? "(?!\\p{Lu})" : "")
  );
  const pattern = new RegExp(`(?:${choices.join("|")})(?!\\p{Ll})`, "gu");
  const mask = (text: string): string => text.replace(pattern, MASK);
  const places = sources.flatMap(({ path, text }) => [
    ...mask(path) === path ? [] : [`the name of ${mask(path)}`],
    ...text.split("\n").flatMap((line, index) =>
      mask(line) === line ? [] : [`${mask(path)}, line ${index + 1}`]
    ),
  ]);
  const where = places.slice(0, 5).join("; ") + (places.length > 5 ? "; and more" : "");
  const note = `The student's name is in their ${where ? `code (${where})` : "hand-in"}. ` +
    `It is shown here as ${MASK}.`;
  return {
    named: true,
    sources: sources.map(({ path, text }) => ({ path: mask(path), text: mask(text) })),
    report: {
      ...report,
      notes: [...report.notes.map(mask), note],
      checks: report.checks.map((check) => ({
        ...check,
        message: mask(check.message),
        transcript: check.transcript.map(({ from, text }) => ({ from, text: mask(text) })),
        findings: check.findings.map((finding) => (
          { ...finding, file: mask(finding.file), message: mask(finding.message) }
        )),
      })),
    },
  };
}
