/** Types cases at a student's program in one format, and says how it did. */

import { repeats } from "../../../reading/answers/numbers.ts";
import { clauseReader, withoutEchoes } from "../../../reading/answers/clauses.ts";
import type { Context } from "../../context.ts";
import { type Dialogue, replay } from "../../dialogue.ts";
import { type Marked, markTrials, type Standard, type Trial } from "./marks.ts";
import { shareRight } from "./model.ts";
import { type InputFormat, linesFor, replyOf } from "./typing.ts";

export const brokeDown = (dialogue: Dialogue): boolean => !dialogue.waiting && !dialogue.ended;

/** Whether the program read all that there was to type. */
export const tookAll = ({ lines, dialogue }: Trial): boolean =>
  dialogue.typed.length >= lines.findLastIndex(({ role }) => role !== "side") + 1;

/** Runs these cases. The list ends early after one that was stopped at a limit. */
export async function runCases(
  context: Context,
  { fields, cases }: Standard,
  format: InputFormat,
  indexes: number[],
): Promise<Trial[]> {
  if (indexes.length === 0) return [];
  const lines = indexes.map((index) => linesFor(fields, cases[index].typed, format));
  const scripts = lines.map((own) => ({
    seed: context.seed,
    answers: own.map(({ text }) => text),
  }));
  return (await replay(context, scripts)).map((dialogue, at) => (
    { index: indexes[at], typed: cases[indexes[at]].typed, lines: lines[at], dialogue }
  ));
}

export class Sitting {
  /** For each trial. One that broke down before it said anything has none. */
  readonly marks: Map<Trial, Marked[]>;

  constructor(readonly standard: Standard, readonly format: InputFormat, readonly trials: Trial[]) {
    const read = trials.filter((trial) =>
      !brokeDown(trial.dialogue) ||
      trial.dialogue.stop.kind === "crashed" && trial.dialogue.output.trim() !== ""
    );
    const marks = markTrials(standard, read);
    this.marks = new Map(read.map((trial, at) => [trial, marks[at]]));
  }

  /** The trials that any check may show. */
  get open(): Trial[] {
    const { cases, hidden } = this.standard;
    const open = this.trials.filter(({ index }) => !hidden.includes(cases[index].check));
    return open.length > 0 ? open : this.trials;
  }

  /** The share of the trials for which something holds. */
  share(holds: (trial: Trial) => boolean): number {
    return this.trials.filter(holds).length / this.trials.length;
  }

  /** For each answer, the share of the trials that have it right. */
  get agreements(): number[] {
    const all = [...this.marks.values()].flat();
    return this.standard.answers.map((answer) =>
      shareRight(all.filter((mark) => mark.answer === answer)) * this.marks.size /
      this.trials.length
    );
  }

  get agreement(): number {
    return this.agreements.reduce((a, b) => a + b, 0) / this.standard.answers.length;
  }

  /** Whether no answer is wrong, and no run gave none. */
  get isFaultless(): boolean {
    return this.marks.size === this.trials.length &&
      [...this.marks.values()].flat().every(({ status }) => status !== "wrong");
  }

  /** Whether its replies differ by more than an echo of what was typed. */
  get responds(): boolean {
    const read = clauseReader();
    const gists = [...this.marks.keys()].map((trial) => {
      const reply = replyOf(this.standard.fields, trial);
      const counts = [0, 1, 2].map((more) => String(trial.lines.length + more));
      const typed = [...trial.typed.flat(), ...trial.dialogue.waiting ? counts : []];
      return read(withoutEchoes(reply, new Set())).map(({ key, numbers }) => (
        { key, numbers, news: numbers.filter((one) => !typed.some((line) => repeats(one, line))) }
      ));
    });
    const variety = (gist: (clause: (typeof gists)[0][0]) => unknown[]): number =>
      new Set(gists.map((clauses) => [...new Set(clauses.flatMap(gist))].join())).size;
    const isFixed = (value: number): boolean =>
      gists.every((clauses) =>
        clauses.some(({ numbers }) => numbers.some((n) => n.value === value))
      );
    return variety(({ key }) => [key.replace(/[#…\s]/g, "")]) > 1 ||
      variety(({ news }) => news.map(({ value }) => value).filter((value) => !isFixed(value))) >
        1 ||
      this.agreement > 0.3;
  }
}
