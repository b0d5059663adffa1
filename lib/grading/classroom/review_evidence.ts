/** What a marker is shown of one student's work. It is read only when it is asked for. */

import type { ModelAnswer } from "../checks/check.ts";
import { factId } from "../core/facts.ts";
import type { CheckResult, Report } from "../core/report.ts";
import type { Source } from "../runners/runner.ts";
import { applyOverrides } from "./overrides.ts";
import { askingForFacts, type Card } from "./review_cards.ts";
import type { ReviewQueue } from "./review_queue.ts";
import type { Member } from "./roster.ts";

/** A result, with its question and model answer if it is a written one. */
export interface ShownCheck extends CheckResult {
  model?: ModelAnswer;
}

export interface Evidence {
  /** With every decision so far. */
  report: Report;
  checks: ShownCheck[];
  sources: Source[];
  /** The documents that hold the answers, by their path in the out folder. */
  documents: string[];
}

/** Of a card's checks, or of all. A fact's are as they were when they asked for it. */
export function evidenceOf(queue: ReviewQueue, member: Member, card?: Card): Evidence {
  const result = queue.result(member);
  const { report } = applyOverrides(queue.manifest, result, queue.decisions.of(member));
  const wanted = card?.fact && factId(card.fact);
  const checks: ShownCheck[] = wanted
    ? askingForFacts(result).filter(({ fact }) => factId(fact!) === wanted)
    : result.report.checks
      .filter((check) => card?.checks.some(({ id }) => id === check.id) ?? true)
      .map((check) => ({
        ...check,
        ...report.checks.find(({ id }) => id === check.id),
        model: queue.manifest.models?.[check.id],
      }));
  const documents = result.documents
    .filter((document) => checks.some(({ id }) => document.checks.includes(id)))
    .map(({ path }) => path);
  return { report, checks, sources: result.sources, documents };
}
