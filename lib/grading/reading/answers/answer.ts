/** What a program says of its input, and the answers that a solution's replies are found to hold. */

/** What was printed in reply to one input, or to one item of a list. */
export interface Reply {
  text: string;
  /** What it may merely repeat: each value that was typed alone, always in the same order. */
  echoes: string[];
  /** The items of each list that was typed. */
  lists: string[][];
}

interface Found<Value> {
  /** How the solution words it, with … where a value stands. */
  wording: string;
  /** One for each reply. Null where the solution gave none, and none is asked for. */
  values: (Value | null)[];
}

export interface NumberAnswer extends Found<number> {
  kind: "number";
  /** The part of the wording that tells it from other numbers. */
  label: string;
  /** The most decimal places that the solution needed. */
  places: number;
  /** Whether the solution itself leaves it out when it is 0. */
  omitsZero: boolean;
}

export interface ListAnswer extends Found<number[]> {
  kind: "list";
  places: number;
}

export interface TextAnswer extends Found<string> {
  kind: "text";
  /** Part of a line, rows whose layout is the point, a chart's bars, or lines of words. */
  form: "phrase" | "figure" | "bars" | "lines";
}

/** Its values count from 0 in `labels`. */
export interface LabelAnswer extends Found<number> {
  kind: "label";
  /** An empty one stands for saying nothing. */
  labels: string[];
  /** The labels that need no words, since the numbers that go with them tell them apart. */
  withNumbers: number[];
}

export type Answer = NumberAnswer | ListAnswer | TextAnswer | LabelAnswer;

/** Stands in a reply for text that was typed, or for an answer that has been taken out. */
export const GAP = "…";
