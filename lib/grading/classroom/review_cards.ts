/** Gathers the questions of a class into cards: one for each cause, and each different answer. */

import type { CheckResult } from "../core/report.ts";
import type { CheckSummary } from "../reports/summary.ts";
import { digest } from "../spec/grader_identity.ts";
import { REFUSED } from "./overrides.ts";
import type { Member } from "./roster.ts";
import type { Result } from "./store.ts";

/** One decision settles these checks for all of these students. */
export interface Card {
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
}

/** What must be the same for another student's question to be the same question. */
function evidenceOf(checks: CheckResult[], { report, sources, documents }: Result): unknown {
  const [{ id, kind, message, findings }] = checks;
  if (id === REFUSED) return report.submission;
  if (kind === "written") {
    const isWhole = findings.length <= 1 && !message.includes("characters left out") &&
      !documents.some(({ checks }) => checks.includes(id));
    return [message.trim().split(/\s+/), isWhole || report.fingerprint];
  }
  if (kind === "handin" || sources.length === 0) return [message, report.fingerprint];
  if (kind === "style") return [message, sources];
  // The same words from the referee about another program may well have another answer.
  const code = sources.map(({ path, text }) => [path, text.replace(/^[ \t]*(?:\/\/.*)?\n/gm, "")]);
  return [message, checks.map(({ transcript }) => transcript), code];
}

export function causesOf(member: Member, result: Result, asked: CheckResult[]): Cause[] {
  const groups = Map.groupBy(
    asked,
    ({ id, kind, exercise, message }) => kind === "written" ? id : `${exercise} ${message || id}`,
  );
  return [...groups.values()].map((group) => {
    const checks = group.map(({ id }) => id);
    const answer = group[0].kind === "written" ? group[0].message : "";
    return { key: digest([checks, evidenceOf(group, result)]), member, checks, answer };
  });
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

/** In the handout's order, and within a question, starting from the commonest answer. */
export function cardsOf(causes: Cause[], plan: CheckSummary[]): Card[] {
  const same = [...Map.groupBy(causes, ({ key }) => key).values()];
  const byCheck = Map.groupBy(same, ([{ checks }]) => checks[0]);
  return plan.flatMap(({ id }) => {
    const groups = (byCheck.get(id) ?? []).sort((a, b) => b.length - a.length);
    return alikeTogether(groups, ([{ answer }]) => answer).map((group) => ({
      checks: plan.filter(({ id }) => group[0].checks.includes(id)),
      members: group.map(({ member }) => member),
    }));
  });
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
