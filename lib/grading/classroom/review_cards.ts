/** Gathers the questions of a class into cards: one for each cause, and each different answer. */

import { factId, type Told } from "../core/facts.ts";
import type { CheckResult, Fact } from "../core/report.ts";
import { usesOf } from "../intake/imports.ts";
import type { CheckSummary } from "../reports/summary.ts";
import { withoutComments } from "../runners/code_text.ts";
import { fileOf, type Source, type Target } from "../runners/runner.ts";
import { digest } from "../spec/grader_identity.ts";
import { REFUSED } from "./overrides.ts";
import type { Member } from "./roster.ts";
import type { Result } from "./store.ts";

/** One decision settles these checks for all of these students. */
export interface Card {
  /** It follows from the cause, so it outlasts other cards' coming and going. */
  id: string;
  /** There if the card asks for this, and not for a score. */
  fact?: Fact;
  checks: CheckSummary[];
  members: Member[];
}

/** One student's checks that wait for one reason. Those with the same key are one question. */
export interface Cause {
  key: string;
  member: Member;
  checks: string[];
  /** The written answer, if it is one. */
  answer: string;
  fact?: Fact;
}

/** The files that some checks ran or point into, and those that they use. Failing any, all. */
export function filesBehind(checks: CheckResult[], sources: Source[]): Source[] {
  const paths = checks.flatMap(({ replay, findings }) => [
    ...replay ? [fileOf(replay.target as Target)] : [],
    ...findings.map(({ file }) => file),
  ]);
  const behind = new Set(sources.filter(({ path }) => paths.includes(path)));
  for (const { path, text } of behind) {
    const uses = usesOf(path, text);
    for (const other of sources) if (uses(other.path)) behind.add(other);
  }
  return behind.size > 0 ? [...behind] : sources;
}

/** A comment above the code moves its lines. */
const withoutLines = (message: string): string => message.replace(/\bline \d+/g, "line");

/** What must be the same for another student's question to be the same question. */
function evidenceOf(checks: CheckResult[], { report, sources, documents }: Result): unknown {
  const [{ id, kind, message, findings }] = checks;
  if (id === REFUSED) return report.submission;
  if (kind === "written") {
    const isWhole = findings.length <= 1 && !message.includes("characters left out") &&
      !documents.some(({ checks }) => checks.includes(id));
    return [message.trim().split(/\s+/), isWhole || report.fingerprint];
  }
  // A question that points into no code may be about any file, such as a Word document.
  const isOnCode = checks.some(({ replay, findings }) => replay || findings.length > 0);
  if (kind === "handin" || !isOnCode) return [message, report.fingerprint];
  // The same words from the referee about another program may well have another answer.
  const code = filesBehind(checks, sources).map(({ text }) =>
    (/\bcomment/.test(message) ? text : withoutComments(text)).split("\n")
      .map((line) => kind === "style" ? line.trimEnd() : line.trim()).filter(Boolean)
  );
  return [checks.map((check) => [withoutLines(check.message), check.transcript]), code];
}

/** Every check that has waited for a fact, as it was then, whether or not it still does. */
export function askingForFacts({ report, rounds = [] }: Result): CheckResult[] {
  return [...rounds.flatMap(({ before }) => before), ...report.checks].filter(({ fact }) => fact);
}

/** A check that waits for a fact is asked about itself only if that has been given, in vain. */
export function causesOf(
  member: Member,
  result: Result,
  asked: CheckResult[],
  told: Told,
): Cause[] {
  const byFact = Map.groupBy(askingForFacts(result), ({ fact }) => factId(fact!));
  const byReason = Map.groupBy(
    asked.filter(({ fact }) => !fact || factId(fact) in told),
    ({ id, kind, exercise, message }) => kind === "written" ? id : `${exercise} ${message || id}`,
  );
  const idsOf = (group: CheckResult[]): string[] => group.map(({ id }) => id);
  return [
    ...[...byFact].map(([id, group]) => (
      { key: digest(id), member, checks: idsOf(group), answer: "", fact: group[0].fact }
    )),
    ...[...byReason.values()].map((group) => ({
      key: digest([idsOf(group), evidenceOf(group, result)]),
      member,
      checks: idsOf(group),
      answer: group[0].kind === "written" ? group[0].message : "",
    })),
  ];
}

/** Each item is followed by the one, of those that are left, that shares most of its words. */
function alikeTogether<Item>(items: Item[], textOf: (item: Item) => string): Item[] {
  const left = items.map((item) => (
    { item, words: new Set(textOf(item).toLowerCase().match(/[\p{L}\p{N}]+/gu)?.slice(0, 200)) }
  ));
  const ordered = left.splice(0, 1);
  while (left.length > 0) {
    const { words: last } = ordered.at(-1)!;
    const likeness = left.map(({ words }) => {
      const shared = words.intersection(last).size;
      return shared / (words.size + last.size - shared || 1);
    });
    ordered.push(...left.splice(likeness.indexOf(Math.max(...likeness)), 1));
  }
  return ordered.map(({ item }) => item);
}

/**
 * Facts come first, since they may settle much. The rest are in the handout's order, and within a
 * question, start from the commonest answer. Those on one program follow each other, so that it is
 * read once.
 */
export function cardsOf(causes: Cause[], plan: CheckSummary[]): Card[] {
  const same = [...Map.groupBy(causes, ({ key }) => key).values()];
  const facts = same.filter(([{ fact }]) => fact);
  const byCheck = Map.groupBy(same.filter(([{ fact }]) => !fact), ([{ checks }]) => checks[0]);
  const scored = plan.flatMap(({ id, kind, exercise }) => {
    const groups = (byCheck.get(id) ?? []).sort((a, b) => b.length - a.length);
    return alikeTogether(groups, ([{ answer }]) => answer).map((group) => (
      { group, work: kind === "behaviour" ? `${exercise} ${group[0].member.id}` : group }
    ));
  });
  const ordered = [
    ...plan.flatMap(({ id }) => facts.filter(([{ checks }]) => checks[0] === id)),
    ...[...Map.groupBy(scored, ({ work }) => work).values()].flat().map(({ group }) => group),
  ];
  return ordered.map((group) => ({
    id: group[0].key.slice(0, 16),
    fact: group[0].fact,
    checks: plan.filter(({ id }) => group.some(({ checks }) => checks.includes(id))),
    members: group.map(({ member }) => member),
  }));
}

/** Shares a score among checks by their points, so that the parts add up to it exactly. */
export function shares(score: number, checks: CheckSummary[]): number[] {
  let [cents, outOf] = [score * 100, checks.reduce((sum, { maxScore }) => sum + maxScore * 100, 0)];
  return checks.map(({ maxScore }) => {
    const share = outOf > 0.5 ? Math.round(cents * maxScore * 100 / outOf) : 0;
    [cents, outOf] = [cents - share, outOf - maxScore * 100];
    return share / 100 || 0;
  });
}
