/** Tries every case on a student's program, and ends a check with the smallest that goes wrong. */

import { GAP } from "../../../reading/answers/answer.ts";
import { linesOf, withNumerals } from "../../../reading/text.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { type Pass, review } from "../../check.ts";
import type { Context } from "../../context.ts";
import { describeStop } from "../../dialogue.ts";
import { doubtAbout } from "./doubts.ts";
import { findFormat } from "./find_format.ts";
import type { Marked, Standard, Trial } from "./marks.ts";
import { describeCase, type Required } from "./model.ts";
import { brokeDown, runCases, Sitting } from "./sitting.ts";
import { isForeign, LONGEST_REPLY } from "./typing.ts";

export interface Comparison {
  sitting: Sitting;
  /** Why a wrong answer may be no fault. */
  doubt: string | undefined;
}

export async function compare(context: Context, standard: Standard): Promise<Comparison> {
  const probed = await findFormat(context, standard);
  const trials = [...probed.trials];
  const { cases } = standard;
  // A runaway settles its check, so only smaller cases of that check are risked.
  const isSettled = (later: number): boolean =>
    trials.some(({ index, dialogue }) =>
      index < later && cases[index].check === cases[later].check && isRunaway(dialogue.stop)
    );
  while (context.budget.runaways === 0 || !context.budget.isLow) {
    const done = new Set(trials.map(({ index }) => index));
    const left = [...cases.keys()].filter((index) => !done.has(index) && !isSettled(index));
    if (left.length === 0) break;
    trials.push(...await runCases(context, standard, probed.format, left));
  }
  const sitting = new Sitting(standard, probed.format, trials.sort((a, b) => a.index - b.index));
  return {
    sitting,
    doubt: sitting.isFaultless && !isForeign(sitting.format) ? undefined : doubtAbout(probed),
  };
}

/** How a message refers to an answer. */
export function titleOf({ name, wording }: Required): string {
  return name ?? (/\p{L}/u.test(wording) ? `answer for "${wording}"` : "answer");
}

const QUOTED_LINES = 12;

/** Short text in quotes, and longer text on lines of its own. */
function quote(text: string): string {
  const lines = linesOf(text).map((line) => line.length > 200 ? line.slice(0, 200) + GAP : line);
  if (lines.length < 2) return lines.length === 0 ? " nothing." : ` "${lines[0].trim()}".`;
  const kept = lines.length > QUOTED_LINES ? [...lines.slice(0, QUOTED_LINES), GAP] : lines;
  return `:\n${kept.join("\n")}\n`;
}

function shouldBe({ answer, at }: Marked): string {
  const subject = `The ${titleOf(answer)} should be`;
  switch (answer.kind) {
    case "number":
      return `${subject} ${answer.values[at]}.`;
    case "list":
      return `${subject} ${answer.values[at]!.join(", ") || "empty"}.`;
    case "text":
      return `${subject}${quote(answer.values[at]!)}`.trimEnd();
    case "label": {
      const label = answer.labels[answer.values[at]!];
      if (label === "") return `Nothing like "${answer.labels[0]}" should be said of it.`;
      return `It should say "${label}", in any words.`;
    }
  }
}

interface Fault {
  trial: Trial;
  story: string;
  shown: string[];
  vague: boolean;
}

/** Too much output shows no endless loop in a program that elsewhere prints a great deal and ends. */
const isCutShort = ({ trials }: Sitting, { dialogue }: Trial): boolean =>
  dialogue.stop.kind === "flooded" &&
  trials.some(({ dialogue }) => dialogue.ended && dialogue.output.length >= LONGEST_REPLY);

function faultIn(sitting: Sitting, trial: Trial): Fault | undefined {
  if (isCutShort(sitting, trial)) return undefined;
  const { marks, standard } = sitting;
  const { dialogue, typed } = trial;
  const own = marks.get(trial);
  const wrongs = own?.filter((mark) => mark.status === "wrong") ?? [];
  if (own && wrongs.length === 0) return undefined;
  const given = `Given ${describeCase(standard.fields, typed)}, the program`;
  const mark = wrongs.find(({ vague }) => !vague) ?? wrongs[0];
  if (brokeDown(dialogue) && !mark?.said) {
    const story = `${given} ${describeStop(dialogue.stop)}. It should give its answer.`;
    return { trial, story, shown: [], vague: false };
  }
  if (dialogue.typed.length === 0) {
    const story = `The program ended without asking for the ${standard.fields[0].name}.`;
    return { trial, story, shown: [], vague: false };
  }
  const said = mark.said ?? mark.reply;
  const item = mark.item === undefined ? "" : ` for ${mark.item}`;
  const told = quote(said).replace(/^ nothing/, " no answer");
  const story = [`${given} printed${item}${told}`, mark.remark, shouldBe(mark)]
    .filter((part) => part).join(" ").replace("\n ", "\n");
  const shown = mark.said?.includes(GAP) === false ? [withNumerals(mark.said)] : [];
  return { trial, story, shown, vague: mark.vague ?? false };
}

/** Passes if the program is right on all of the check's cases. */
export function expectCases(
  { sitting, doubt }: Comparison,
  check: string,
  hint?: string,
): Pass {
  const { cases, fields } = sitting.standard;
  const own = cases.filter((one) => one.check === check);
  // A range may be so small that another check has all of its inputs.
  const trials = own.length > 0
    ? sitting.trials.filter(({ index }) => cases[index].check === check)
    : sitting.open;
  const faults = trials.flatMap((trial) => faultIn(sitting, trial) ?? []);
  const anywhere = (): Fault | undefined =>
    sitting.open.map((trial) => faultIn(sitting, trial)).find((fault) => fault && !fault.vague);
  const fault = faults.find(({ vague }) => !vague) ?? (faults[0] && (anywhere() ?? faults[0]));
  if (doubt && (fault || isForeign(sitting.format))) {
    (fault?.trial ?? trials[0] ?? sitting.open[0]).dialogue
      .review(`${doubt} Does it do what the exercise asks?`);
  }
  if (fault) {
    const { trial, story, shown } = fault;
    trial.dialogue.fail(hint ? `${story} ${hint}` : story, { shown });
  }
  for (const trial of trials) {
    if (isCutShort(sitting, trial)) {
      trial.dialogue.review("It printed too much to be run to its end. Is the program right?");
    }
    const mark = sitting.marks.get(trial)!.find((mark) => mark.status === "unsure");
    if (mark) trial.dialogue.review(mark.question);
  }
  if (trials.length < own.length) {
    review("The program ran away on other inputs, so not all of these were tried. Does it work?");
  }
  const example = trials[Math.floor(trials.length / 2)];
  const message = trials.length === 1
    ? `It is right for ${describeCase(fields, example.typed)}.`
    : `It is right for all ${trials.length} inputs.`;
  return { message, transcript: example.dialogue.transcript };
}
