/** One question of `labs review`, as the terminal shows it. */

import { bold, dim, yellow } from "@std/fmt/colors";
import type { Fact } from "../core/report.ts";
import { dialogueLines, findingLine, safeLine, safeText, wrap } from "../reports/terminal_text.ts";
import type { Source } from "../runners/runner.ts";
import type { ShownCheck } from "./review_evidence.ts";

/** The narrowest terminal that has room for two columns of prose. */
const TWO_COLUMNS = 100;
const MAX_DIALOGUE_LINES = 60;
const MAX_FINDINGS = 10;
/** The end of a dialogue is enough to see what its last words mean. */
const FACT_TURNS = 7;

const isWide = (width: number): boolean => width >= TWO_COLUMNS && width < Infinity;

/** In a narrow terminal it is shown once, and then when asked for. */
export function modelLines(check: ShownCheck, width: number): string[] | undefined {
  const model = check.model?.answer;
  return model === undefined ? undefined : block("Model answer", model, width);
}

/** Shown once, before the first student's answer to a check. */
export function checkHeading(check: ShownCheck, cards: number, width: number): string[] {
  const asked = check.model?.question;
  return [
    "",
    bold(`== ${check.title} ==`),
    dim(`${check.id}, out of ${check.maxScore}; ${cards} to decide`),
    ...asked ? fitted(asked, Math.min(width, TWO_COLUMNS)) : [],
    ...isWide(width) ? [] : modelLines(check, width) ?? [],
  ];
}

/** Joins the lines of prose that was wrapped for a wider page. Code and lists keep theirs. */
export function unwrapped(text: string): string {
  return text.replace(/(?<=^ {0,3}\S.{55,120}[^;{}\n])\n {0,3}(?=[\p{L}"(])/gmu, " ");
}

/** Lines of at most `width` columns. An indented one goes on under its own start. */
function fitted(text: string, width: number): string[] {
  if (width === Infinity) return wrap(text);
  return wrap(unwrapped(text).replaceAll("\t", "    ")).flatMap((line) => {
    const indent = /^ */.exec(line)![0].slice(0, width / 2);
    const room = Math.max(width - indent.length, 1);
    return wrap(line.trimStart(), room)
      .flatMap((part) => part.match(new RegExp(`.{1,${room}}`, "gu")) ?? [""])
      .map((part) => indent + part);
  });
}

function block(heading: string, text: string, width: number): string[] {
  return [bold(heading), ...fitted(text, width - 2).map((line) => `${dim("│")} ${line}`)];
}

function answerLines(answer: string, model: string, width: number): string[] {
  if (!isWide(width)) return block("The student's answer", answer, width);
  const half = Math.floor((width - 3) / 2);
  const left = ["The student's answer", ...fitted(answer, half)];
  const right = ["Model answer", ...fitted(model, half)];
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const line = `${(left[row] ?? "").padEnd(half)} │ ${right[row] ?? ""}`.trimEnd();
    return row === 0 ? bold(line) : line;
  });
}

/** The student's answer beside the model's, or the question with its dialogue and lines of code. */
export function evidenceLines(check: ShownCheck, sources: Source[], width: number): string[] {
  const model = check.model?.answer;
  const findings = check.findings.slice(0, MAX_FINDINGS).flatMap((finding) => {
    const code = sources.find(({ path }) => path === finding.file)?.text.split(
      "\n",
    )[finding.line - 1];
    const quoted = code && check.kind !== "written"
      ? [`    ${safeLine(code).trim().slice(0, 200)}`]
      : [];
    return [dim(findingLine(finding)), ...quoted];
  });
  const { override } = check;
  return [
    ...model ? answerLines(check.message, model, width) : wrap(check.message, width),
    ...findings,
    ...dialogueLines(check.transcript, MAX_DIALOGUE_LINES),
    ...override
      ? [
        yellow(
          `The work or its points have changed since it was given ${override.score}` +
            (override.comment ? `: ${safeLine(override.comment)}` : "."),
        ),
      ]
      : [],
  ];
}

export function factLines({ phrase }: Fact, { transcript }: ShownCheck): string[] {
  return [
    ...dialogueLines(transcript.slice(-FACT_TURNS), MAX_DIALOGUE_LINES),
    bold(`What does «${safeLine(phrase)}» mean?`),
  ];
}

export function codeLines(sources: Source[]): string[] {
  if (sources.length === 0) return ["There is no code."];
  return sources.flatMap(({ path, text }) => [bold(safeLine(path)), safeText(text)]);
}
