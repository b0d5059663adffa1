/** What is kept of a teacher's program, and what a student's is found to do with each input. */

import type { Answer } from "../../../reading/answers/answer.ts";

/** One of the things that the solution asks for. */
export interface Field {
  name: string;
  /** The solution's own question. */
  prompt: string;
  /** The same for fields that take the same values. */
  range: string;
  /** Whether it is one of a few values. */
  isChoice: boolean;
  /** For a list: how many lengths are typed before it, and whether a value ends it. */
  list?: { counts: number; isEnded: boolean };
}

export interface Case {
  /** For each field, its lines. */
  typed: string[][];
  /** The id of the check that it belongs to. */
  check: string;
}

/** An answer that students must give. Its values follow the cases, or else their lists' items. */
export type Required = Answer & {
  /** As `labs validate` numbers it. */
  number: number;
  /** The teacher's name for it. */
  name?: string;
  perItem: boolean;
  /** The solution itself is not found to give it, so no student fails on it. */
  isMisread?: true;
};

/** Plain JSON. */
export interface ProgramAnswers {
  fields: Field[];
  /** The smallest first. */
  cases: Case[];
  answers: Required[];
  /** The numbers of the answers that the teacher has dropped. */
  dropped: number[];
  /** The cases that could be rounded either way. Null where that cannot be found out. */
  ties: number[] | null;
  /** The solution's own words. */
  words: string[];
}

/** One answer of a student's program to one input. */
export type Mark =
  | { status: "right" }
  | {
    status: "wrong";
    /** The lines that hold the wrong answer, if they are known. */
    said?: string;
    /** What is wrong, if more than that it is not the right answer. */
    remark?: string;
    /** It is wrong only since the program never answers: another input tells it better. */
    vague?: boolean;
  }
  | { status: "unsure"; question: string };

export const RIGHT: Mark = { status: "right" };

/** The share of the marks that are right, with half for those in doubt. */
export function shareRight(marks: Mark[]): number {
  const worth = { right: 1, unsure: 0.5, wrong: 0 };
  return marks.reduce((sum, { status }) => sum + worth[status], 0) / Math.max(1, marks.length);
}

/** Every word of the labels, in lower case. */
export function labelWords(answers: Answer[]): Set<string> {
  const labels = answers.flatMap((answer) => answer.kind === "label" ? answer.labels : []);
  return new Set(labels.join(" ").toLowerCase().match(/\p{L}+/gu));
}

export function itemsOf({ list }: Field, lines: string[]): string[] {
  return list ? lines.slice(list.counts, list.isEnded ? -1 : undefined) : lines;
}

/** "weight 70.5 and height 1.80", or "marks 3, 4, then -1". */
export function describeCase(fields: Field[], typed: string[][]): string {
  const show = (line: string): string => /^-?[\d.]+$/.test(line) ? line : JSON.stringify(line);
  return fields.map((field, at) => {
    const items = itemsOf(field, typed[at]).map(show).join(", ");
    const end = field.list?.isEnded ? ` (then ${show(typed[at].at(-1)!)})` : "";
    return `${items === "" ? `no ${field.name}` : `${field.name} ${items}`}${end}`;
  }).join(" and ");
}
