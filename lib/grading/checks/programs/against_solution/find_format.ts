/**
 * Finds how a student's program takes its input: what it asks first, in what order it wants the
 * values, and on how many lines. Its words order the guesses, and its answers decide.
 */

import { optionsIn } from "../../../reading/answers/choices.ts";
import { sharedWords, termsOf, wordsOfName } from "../../../reading/answers/terms.ts";
import { questionOf, skeleton } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import { Conversation } from "../../dialogue.ts";
import { sideAnswer } from "../side_questions.ts";
import type { Standard } from "./marks.ts";
import { namesAUnit } from "./units.ts";
import type { Field } from "./model.ts";
import { brokeDown, runCases, Sitting, tookAll } from "./sitting.ts";
import { type InputFormat, isForeign, plainFormat } from "./typing.ts";

const PROBES = 14;
const MOST_SIDE_QUESTIONS = 4;
const MOST_ORDERED_FIELDS = 4;
const NAME = "Ada";

/** Cases of every size, with some of each label. */
function probesOf({ cases, answers }: Standard): number[] {
  const spread = Array.from({ length: PROBES }, (_, at) => (at + 0.5) * cases.length / PROBES);
  const labelled = answers.flatMap((answer) =>
    answer.kind === "label" && !answer.perItem
      ? answer.labels.slice(0, 6).map((_, label) => answer.values.lastIndexOf(label))
      : []
  );
  return [...new Set([...spread.map(Math.floor), ...labelled])].filter((at) => at >= 0)
    .sort((a, b) => b - a);
}

export const wordsOfField = ({ name, prompt }: Field): string[] => [
  ...wordsOfName(name),
  ...termsOf(prompt).words,
];

/** The question that each line was typed at, in the trial that got furthest. */
export function questionsOf({ trials }: Sitting): string[] {
  const { steps } = trials.map(({ dialogue }) => dialogue)
    .reduce((a, b) => b.steps.length > a.steps.length ? b : a);
  return steps.filter(({ stop }) => stop.kind === "waiting").map(({ output }) =>
    questionOf(output)
  );
}

/** A question's words, and its ordinal: "second", "player 2" and "x2" all have a 2. */
function tellingWords(question: string): string[] {
  const ordinals = ["first", "second", "third", "fourth"];
  const digits = question.replace(/[([].*?[)\]]/g, "").match(/(?<![\d.-])[1-4](?![\d.-])/g) ?? [];
  const words = termsOf(question.replace(/\bseconds\b/gi, "time")).words;
  return [...words.map((word) => String(ordinals.indexOf(word) + 1 || word)), ...digits];
}

/** Whether the order exchanges two like values that nothing on the screen tells apart. */
function isBlindSwap(sitting: Sitting, order: number[]): boolean {
  const { standard: { fields }, format } = sitting;
  const asked = questionsOf(sitting).slice(format.before.length).map(skeleton);
  const [ours, theirs] = [fields, order.map((field) => fields[field])];
  return ours.every(({ range }, at) => range === theirs[at].range) &&
    order.every((field, at) => (asked[at] ?? "") === (asked[field] ?? ""));
}

/** The order that the program's own questions give, if each names one field and no other. */
function orderAsked(sitting: Sitting): number[] | undefined {
  const { standard: { fields }, format } = sitting;
  if (format.joint || fields.some(({ list }) => list)) return undefined;
  const all = fields.map(({ name, prompt }) =>
    tellingWords(`${wordsOfName(name).join(" ")} ${/\d+$/.exec(name) ?? ""}, ${prompt}`)
  );
  const own = all.map((words, at) =>
    words.filter((word) => sharedWords([word], all.toSpliced(at, 1).flat()).length === 0)
  );
  const order = questionsOf(sitting).slice(format.before.length).slice(0, fields.length)
    .map(tellingWords)
    .map((words) => [...own.keys()].filter((at) => sharedWords(words, own[at]).length > 0));
  const isClear = order.every(({ length }) => length === 1);
  return isClear && new Set(order.flat()).size === fields.length ? order.flat() : undefined;
}

function permutations(items: number[]): number[][] {
  if (items.length < 2) return [items];
  return items.flatMap((first, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [first, ...rest])
  );
}

/** The answers to the first questions that are known by their words, and what it then prints. */
async function sideAnswers(context: Context): Promise<{ known: string[]; next: string }> {
  const talk = await Conversation.start(context, context.seed);
  while (talk.waiting && talk.typed.length < MOST_SIDE_QUESTIONS) {
    const answer = sideAnswer(talk.output);
    if (answer === undefined) break;
    await talk.send(answer);
  }
  return { known: talk.typed, next: talk.output };
}

async function* otherFormats(context: Context, plain: Sitting): AsyncGenerator<InputFormat> {
  const { standard: { fields }, format } = plain;
  const hasList = fields.some(({ list }) => list);
  const isWhole = plain.share((trial) => tookAll(trial) && trial.dialogue.ended) > 0.9;
  if (plain.agreement < 0.7 && plain.standard.answers.some(({ kind }) => kind === "number")) {
    const asked = questionsOf(plain);
    for (const [at, field] of format.order.entries()) {
      const isNumber = !fields[field].list && /^-?[\d.]+$/.test(plain.trials[0].typed[field][0]);
      if (!isNumber || namesAUnit(asked[at] ?? "")) continue;
      for (const by of [100, 0.01]) yield { ...format, scale: { field, by } };
    }
  }
  if (isWhole && !hasList && plain.responds) return;
  const { known, next } = await sideAnswers(context);
  const joints = [
    ...hasList ? [" ", ","].map((text) => ({ text, all: false })) : [],
    ...fields.length > 1 || hasList ? [" ", ",", ", "].map((text) => ({ text, all: true })) : [],
  ];
  const opened = { ...format, before: known };
  if (known.length > 0) yield opened;
  if (!isWhole) {
    for (const joint of joints) yield { ...opened, joint };
    yield { ...opened, after: [sideAnswer(plain.trials[0].dialogue.output) ?? ""] };
  }
  const firsts = new Set([...optionsIn(next).slice(0, 8), NAME, "1", "2", "", "y"]);
  const befores = [
    ...[...firsts].map((first) => [first]),
    ...[[NAME, NAME], [NAME, "1"], ["1", NAME], ["", "1"], ["1", "1"], [NAME, NAME, "1"]],
  ];
  for (const before of befores) yield { ...format, before: [...known, ...before] };
  if (!hasList) return;
  for (const lists of ["counted", ...["-1", "0", "", "done", "q"].map((until) => ({ until }))]) {
    yield { ...opened, lists: lists as InputFormat["lists"] };
  }
  for (const joint of joints.slice(0, 2)) yield { ...opened, joint, lists: "bare" };
}

/** Whether a line typed first was really asked for as an item, which the program then loses. */
function losesAnItem(sitting: Sitting): boolean {
  const { standard: { fields }, format: { before, order } } = sitting;
  const first = fields[order[0]];
  if (before.length === 0 || !first.list) return false;
  const [question, next] = questionsOf(sitting).slice(before.length - 1);
  const opening = sitting.trials[0].dialogue.steps[before.length - 1]?.output ?? "";
  if (sideAnswer(opening) !== undefined || optionsIn(opening).length > 1) return false;
  const { words } = termsOf(question ?? "");
  return words.length === 0 || skeleton(question) === skeleton(next ?? "") ||
    sharedWords(words, [...wordsOfField(first), ...termsOf(next ?? "").words, "first"]).length > 0;
}

/** Whether values that share a line leave it waiting, or it read more lines than that before. */
function wantsMoreLines(joint: Sitting, plain: Sitting): boolean {
  const { length } = joint.trials[0].lines;
  return joint.share(({ dialogue }) => dialogue.waiting) > 0.5 ||
    plain.share(({ dialogue }) => dialogue.ended && dialogue.typed.length > length) > 0.5;
}

/** Right answers count most. A wrong formula is still known by its taking the input well. */
function meritOf(sitting: Sitting): number {
  const asked = questionsOf(sitting).slice(sitting.format.before.length)
    .flatMap((question) => termsOf(question).words);
  const isApt = sharedWords(asked, sitting.standard.fields.flatMap(wordsOfField)).length > 0;
  const taken = sitting.share((trial) => tookAll(trial) && !brokeDown(trial.dialogue));
  return sitting.agreement + (sitting.responds ? 0.15 + 0.15 * taken + (isApt ? 0.06 : 0) : 0);
}

/** A format must do this much better to be preferred to a plainer one. */
const MARGIN = 0.05;

/** The probes, in the format that suits the program best. */
export async function findFormat(context: Context, standard: Standard): Promise<Sitting> {
  const probes = probesOf(standard);
  const sit = async (format: InputFormat): Promise<Sitting> =>
    new Sitting(standard, format, await runCases(context, standard, format, probes));
  const isSettled = (sitting: Sitting): boolean => sitting.isFaultless && sitting.responds;
  const mayTry = (): boolean => !context.budget.isLow && context.budget.runaways < 3;

  const inBestOrder = async (first: Sitting): Promise<Sitting> => {
    const { format } = first;
    const asked = orderAsked(first);
    if (asked) {
      return `${asked}` === `${format.order}` ? first : await sit({ ...format, order: asked });
    }
    let best = first;
    const orders = format.order.length > MOST_ORDERED_FIELDS ? [] : permutations(format.order);
    for (const order of orders.slice(1)) {
      if (isSettled(best) || !mayTry()) break;
      if (isBlindSwap(first, order)) continue;
      const other = await sit({ ...format, order });
      if (meritOf(other) > meritOf(best) + MARGIN) best = other;
    }
    return best;
  };

  const plain = await inBestOrder(await sit(plainFormat(standard.fields)));
  if (isSettled(plain) || plain.trials[0].dialogue.typed.length === 0) return plain;
  let best = plain;
  const order = [...standard.fields.keys()];
  for await (const other of otherFormats(context, plain)) {
    if (isSettled(best) || !mayTry()) break;
    const format = { ...other, order };
    const [trial] = await runCases(context, standard, format, probes.slice(0, 1));
    const isOrderable = order.length > 1 && trial.dialogue.typed.length > format.before.length;
    if (!tookAll(trial) && !(isOrderable && trial.dialogue.stop.kind === "crashed")) continue;
    if (brokeDown(trial.dialogue) && trial.dialogue.stop.kind !== "crashed") continue;
    let sitting = await sit(format);
    if (sitting.responds || orderAsked(sitting)) sitting = await inBestOrder(sitting);
    const worst = Math.min(...sitting.agreements);
    if (isForeign(format) && worst < 0.85) continue;
    if (format.joint && worst < 0.3 && wantsMoreLines(sitting, plain)) continue;
    if (!losesAnItem(sitting) && meritOf(sitting) > meritOf(best) + MARGIN) best = sitting;
  }
  return best;
}
