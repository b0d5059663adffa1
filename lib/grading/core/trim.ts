/** Keeps a report small, whatever the student's code printed. */

import type { CheckResult, Utterance } from "./report.ts";

/** For the evidence of all checks together, as JSON. With the rest, a report is under 300 kB. */
const EVIDENCE_BYTES = 180_000;

/** The start and the end of a text that is too long. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const [head, tail] = [text.slice(0, limit * 0.6), text.slice(-Math.ceil(limit * 0.4))];
  const gap = text.length - head.length - tail.length;
  return `${head} [... ${gap} characters left out ...] ${tail}`.toWellFormed();
}

function trimTranscript(transcript: Utterance[], turns: number, limit: number): Utterance[] {
  const head = Math.floor(turns / 3);
  const gap = `[... ${transcript.length - turns} turns left out ...]\n`;
  const kept = transcript.length <= turns ? transcript : [
    ...transcript.slice(0, head),
    { from: "program" as const, text: gap },
    ...transcript.slice(head - turns),
  ];
  return kept.map(({ from, text }) => ({ from, text: shorten(text, limit) }));
}

/** Shortens messages, dialogues and findings, by more and more until the report fits. */
export function trimEvidence(checks: CheckResult[]): CheckResult[] {
  for (let scale = 1;; scale /= 2) {
    const trimmed = checks.map((check) => ({
      ...check,
      message: shorten(
        check.message,
        Math.max(200, (check.kind === "written" ? 20 : 2) * 1000 * scale),
      ),
      transcript: trimTranscript(check.transcript, Math.ceil(90 * scale), 4000 * scale),
      findings: check.findings.slice(0, Math.ceil(50 * scale)).map((finding) => ({
        ...finding,
        message: shorten(finding.message, 400),
      })),
    }));
    const evidence = trimmed.map((check) => [check.message, check.transcript, check.findings]);
    const size = new TextEncoder().encode(JSON.stringify(evidence, null, 2)).length;
    if (size <= EVIDENCE_BYTES || scale < 0.01) return trimmed;
  }
}
