/** The lines that give a program one input, and which of its output is the reply. */

import type { Reply } from "../../../reading/answers/answer.ts";
import type { Dialogue } from "../../dialogue.ts";
import { type Field, itemsOf } from "./model.ts";

/** How a program takes its input. */
export interface InputFormat {
  /** What is typed first: a name, a choice from a menu, an empty line for a pause. */
  before: string[];
  /** The fields, as it asks for them. */
  order: number[];
  /** What stands between values that share a line: all of them, or only a list's items. */
  joint?: { text: string; all: boolean };
  /** What is typed last, to get past a pause. */
  after: string[];
  /** It wants its lists in another way than the assignment says. */
  lists?: "counted" | "bare" | { until: string };
  /** It wants one value in another unit, such as cents for dollars. */
  scale?: { field: number; by: number };
}

export function plainFormat(fields: Field[]): InputFormat {
  return { before: [], order: [...fields.keys()], after: [] };
}

/** Whether the format is not the one that the assignment sets, so that a person must allow it. */
export const isForeign = ({ lists, scale }: InputFormat): boolean => Boolean(lists ?? scale);

/** One line to type. What follows an `item` is about that item; a `length` has no reply. */
export interface Line {
  text: string;
  role: "side" | "value" | "length" | "item";
  field?: number;
}

function fieldLines(field: Field, typed: string[], { joint, lists }: InputFormat): Line[] {
  if (!field.list) return [{ text: typed[0], role: "value" }];
  const items = itemsOf(field, typed);
  let [lengths, rest] = [typed.slice(0, field.list.counts), typed.slice(field.list.counts)];
  if (lists) {
    lengths = lists === "counted" ? [String(items.length)] : [];
    rest = typeof lists === "object" ? [...items, lists.until] : items;
  }
  const lines = [
    ...lengths.map((text): Line => ({ text, role: "length" })),
    ...(joint && rest.length > 0 ? [rest.join(joint.text)] : rest)
      .map((text): Line => ({ text, role: "item" })),
  ];
  return lines.map((line, at) => at === lines.length - 1 ? { ...line, role: "value" } : line);
}

export function linesFor(fields: Field[], typed: string[][], format: InputFormat): Line[] {
  const { before, order, joint, after, scale } = format;
  const scaled = (field: number): string[] =>
    field === scale?.field
      ? [String(Number((Number(typed[field][0]) * scale.by).toFixed(6)))]
      : typed[field];
  const side = (text: string): Line => ({ text, role: "side" });
  const values = order.flatMap((field) =>
    fieldLines(fields[field], scaled(field), format).map((line) => ({ ...line, field }))
  );
  const joined: Line[] = joint?.all
    ? [{ text: values.map(({ text }) => text).join(joint.text), role: "value" }]
    : values;
  return [...before.map(side), ...joined, ...after.map(side)];
}

/** One input, as it was typed at a program. */
export interface Attempt {
  typed: string[][];
  lines: Line[];
  dialogue: Dialogue;
}

/** No answer is as long. The rest is not read, so that reading ends quickly. */
export const LONGEST_REPLY = 20_000;

/** What followed the values. With `whole`, also what followed each item of a list. */
export function replyOf(
  fields: Field[],
  { typed, lines, dialogue }: Attempt,
  whole = false,
): Reply {
  const first = lines.findIndex(({ role }) => role !== "side");
  const isPart = (at: number): boolean =>
    at >= first &&
    (whole || ["value", "side"].includes(lines[at].role) ||
      at === dialogue.typed.length - 1 && !dialogue.waiting);
  const outputs = dialogue.steps.slice(1).filter((_, at) => isPart(at)).map(({ output }) => output);
  return {
    text: outputs.map((text) => text.replace(/\n$/, "")).join("\n").slice(0, LONGEST_REPLY),
    echoes: typed.filter((_, at) => !fields[at].list).map(([line]) => line),
    lists: fields.flatMap((field, at) => field.list ? [itemsOf(field, typed[at])] : []),
  };
}

/** What followed the last value that the program took. */
export function lastReplyOf({ lines, dialogue }: Attempt): string {
  const taken = lines.slice(0, dialogue.typed.length).findLastIndex(({ role }) => role !== "side");
  return dialogue.steps.slice(taken + 1).map(({ output }) => output).join("\n").slice(
    0,
    LONGEST_REPLY,
  );
}

/** How many of a case's lines are items with a reply of their own. */
export const itemCount = (fields: Field[], typed: string[][]): number =>
  linesFor(fields, typed, plainFormat(fields)).filter(({ role }) => role === "item").length;

/** What followed each item of a list. Its place in the list counts as an echo. */
export function itemRepliesOf(fields: Field[], { typed, lines, dialogue }: Attempt): Reply[] {
  const scalars = typed.filter((_, at) => !fields[at].list).map(([line]) => line);
  return [...fields.keys()].flatMap((field) =>
    linesFor(fields, typed, plainFormat(fields))
      .filter((line) => line.field === field && line.role === "item")
      .map(({ text }, nth) => {
        const own = lines.filter((line) => line.field === field && line.role === "item")[nth];
        return {
          text: own && dialogue.steps[lines.indexOf(own) + 1]?.output.slice(0, LONGEST_REPLY) || "",
          echoes: [text, ...[nth, nth + 1, nth + 2].map(String), ...scalars],
          lists: [],
        };
      })
  );
}
