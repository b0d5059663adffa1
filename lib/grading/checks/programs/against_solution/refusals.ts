/** Whether a program refuses a value and asks again: it then goes on as though it had not been typed. */

import { type Clause, clauseReader } from "../../../reading/answers/clauses.ts";
import { repeats } from "../../../reading/answers/numbers.ts";

import { linesOf, remembering } from "../../../reading/text.ts";
import { isRunaway } from "../../../runners/runner.ts";
import type { Pass } from "../../check.ts";
import type { Context } from "../../context.ts";
import { describeStop, type Dialogue, replay } from "../../dialogue.ts";
import type { Trial } from "./marks.ts";
import { brokeDown, type Sitting, tookAll } from "./sitting.ts";
import { replyOf } from "./typing.ts";
import { type Comparison, expectCases } from "./verdicts.ts";

const BASES = 3;

/** Lines to type, and where among them the last bad value is. */
interface Retry {
  answers: string[];
  bad: number;
  /** The lines before this are all of a round that should be refused. */
  again: number;
}

/** The ways to go on after bad values: with that value alone, or with all of them from the start. */
function retriesOf(sitting: Sitting, { lines }: Trial, field: number, values: string[]): Retry[] {
  const texts = lines.map(({ text }) => text);
  const { before, joint, order } = sitting.format;
  if (joint?.all) {
    const all = texts[before.length].split(joint.text);
    const bad = values.map((value) => all.with(order.indexOf(field), value).join(joint.text));
    const again = before.length + bad.length;
    return [{ answers: texts.toSpliced(before.length, 0, ...bad), bad: again - 1, again }];
  }
  const own = [...lines.keys()].filter((at) =>
    lines[at].field === field && lines[at].role !== "length"
  );
  const at = own[Math.floor((own.length - 1) / 2)];
  const end = lines.findLastIndex(({ role }) => role !== "side") + 1;
  const rounds = [[at, at + 1], [before.length, end], [before.length, at + 1], [0, at + 1], [
    0,
    end,
  ]];
  const retries = rounds.map(([from, to]) => {
    const refused = values.flatMap((value) => texts.with(at, value).slice(from, to));
    const again = from + refused.length;
    return { answers: texts.toSpliced(from, 0, ...refused), bad: again - (to - at), again };
  });
  // It may read all the values, and only then ask for the bad one again.
  const late = [...texts.slice(0, end).with(at, values[0]), ...values.slice(1), texts[at]];
  retries.push({ answers: [...late, ...texts.slice(end)], bad: at, again: late.length - 1 });
  return sitting.standard.fields[field].list ? retries.slice(0, 1) : retries;
}

/** A line that gives an answer: its wording, and the parts of it that depend on the input. */
interface Said {
  key: string;
  parts: string[];
  /** Whether good input gets a line so worded. A refusal may share a word or two with one. */
  isUsual?: boolean;
}

/** Picks out the lines that give answers, known by what varies between replies to good input. */
function answerReader({ marks, standard }: Sitting): (text: string) => Said[] {
  const read = clauseReader();
  const partOf = ({ key, numbers }: Clause): string =>
    `${key} ${numbers.map(({ value }) => value)}`;
  const right = [...marks].filter(([, own]) => own.every(({ status }) => status !== "wrong"));
  const whole = standard.answers.some(({ perItem }) => perItem);
  const replies = (right.length > 1 ? right : [...marks])
    .map(([trial]) => replyOf(standard.fields, trial, whole));
  const all = replies.map(({ text }) => read(text));
  const isFixed = remembering((part) => all.every((clauses) => clauses.map(partOf).includes(part)));
  const isEcho = remembering((key) =>
    replies[0].echoes.some((_, input) =>
      all.every((clauses, reply) => {
        const own = clauses.filter((clause) => clause.key === key).flatMap(({ numbers }) =>
          numbers
        );
        return own.length > 0 && own.every((one) => repeats(one, replies[reply].echoes[input]));
      })
    )
  );
  const varying = new Set(
    all.flat().filter((clause) => !isFixed(partOf(clause)) && !isEcho(clause.key)).map(({ key }) =>
      key
    ),
  );
  const linesIn = (text: string): Said[] =>
    linesOf(text).map(read).map((clauses) => ({
      key: clauses.map(({ key }) => key).join(),
      parts: clauses.filter(({ key }) => varying.has(key)).map(partOf),
    })).filter(({ parts }) => parts.length > 0);
  const usual = new Set(replies.flatMap(({ text }) => linesIn(text)).map(({ key }) => key));
  return (text) => linesIn(text).map((line) => ({ ...line, isUsual: usual.has(line.key) }));
}

const printedAfter = ({ steps }: Dialogue, from: number, to?: number): string =>
  steps.slice(from + 1, to === undefined ? undefined : to + 1).map(({ output }) => output).join(
    "\n",
  );

/** Passes if each of the values is refused for the field, once and twice running. */
export async function expectRefusals(
  context: Context,
  comparison: Comparison,
  field: number,
  values: string[],
): Promise<Pass> {
  const { sitting, doubt } = comparison;
  const { name } = sitting.standard.fields[field];
  const usable = sitting.open.filter((trial) =>
    !brokeDown(trial.dialogue) && tookAll(trial) && trial.typed[field].length > 0
  );
  // With no answers to go by, there is no telling a refusal from silence.
  if (usable.length === 0 || !sitting.responds) return expectCases(comparison, "");
  const bases = [
    ...new Set(
      Array.from(
        { length: BASES },
        (_, at) => usable[Math.floor((at + 1) * usable.length / (BASES + 1))],
      ),
    ),
  ];
  const answersIn = answerReader(sitting);
  const asked = new Set(
    bases.flatMap(({ dialogue }) =>
      answersIn(printedAfter(dialogue, -1, dialogue.typed.length - 1))
    ).map(({ key }) => key),
  );
  const isRefused = (base: Trial, { bad, again }: Retry, run: Dialogue): boolean => {
    const last = base.lines.findLastIndex(({ role }) => role !== "side");
    const usual = answersIn(printedAfter(base.dialogue, last));
    const now = answersIn(printedAfter(run, Math.min(again, run.typed.length)));
    const early =
      sitting.standard.fields[field].list && !sitting.standard.answers.some((a) => a.perItem)
        ? []
        : answersIn(printedAfter(run, bad, again)).filter(({ key, isUsual }) =>
          isUsual && !asked.has(key)
        );
    return run.typed.length > again && early.length === 0 &&
      usual.flatMap(({ parts }) => parts).every((part) =>
        now.some(({ parts }) => parts.includes(part))
      );
  };
  let passed: Dialogue | undefined;
  for (const typed of [...values.map((value) => [value]), [values[0], values.at(-1)!]]) {
    const plans = bases.map((base) => retriesOf(sitting, base, field, typed));
    const tries: Dialogue[] = [];
    passed = undefined;
    for (const way of plans[0].keys()) {
      const scripts = plans.map((plan) => ({ seed: context.seed, answers: plan[way].answers }));
      const runs = await replay(context, scripts);
      const failing = runs.find((run, at) => !isRefused(bases[at], plans[at][way], run));
      if (failing) tries.push(failing);
      else passed = runs[0];
      if (!failing || isRunaway(failing.stop)) break;
    }
    if (passed) continue;
    // The longest run shows most: a program may not look at a value until it has them all.
    const run = sitting.standard.fields.length > 1 && tries[1] && !sitting.format.joint
      ? tries[1]
      : tries[0];
    if (doubt) run.review(`${doubt} Does it refuse ${typed.join(" and ")} as the ${name}?`);
    const said = linesOf(printedAfter(run, run.typed.length - 1)).at(-1)?.trim();
    const outcome = brokeDown(run)
      ? describeStop(run.stop)
      : run.waiting || run.typed.length === plans[0][0].answers.length
      ? "did not go on as it does without that"
      : `ended${said ? ` with "${said}"` : ""}`;
    run.fail(
      `Given ${typed.join(" and then ")} as the ${name}, the program ${outcome}. ` +
        "It should refuse such a value and ask again, as often as it takes.",
      { control: bases[0].dialogue.typed },
    );
  }
  return { transcript: passed!.transcript };
}
