/** What a teacher's function did, as the plain data that students' functions are held to. */

import type { ValueType } from "../../runners/outline.ts";
import type { Argument, Language, Value } from "../../runners/runner.ts";
import type { Call } from "./calls.ts";

/** One call of the solution. */
export interface Case {
  args: Argument[];
  value: Value;
  /** The arguments afterwards, if it changed any. */
  left?: Value[];
  /** Left out when it printed nothing. */
  output?: string;
  /** Why the exercise may not cover this input, which was drawn by type alone. */
  doubt?: string;
  /** What it has in common with named kinds of input: see `Group.traits`. */
  traits?: string[];
}

/** The calls of one check, the smallest first. */
export interface Group {
  id: string;
  cases: Case[];
  /** Ways to say what sets a named kind of input apart, such as its length or its items. */
  traits: string[];
}

export interface Expected {
  name: string;
  parameters: { name: string; type?: ValueType }[];
  /** As it is declared. */
  returns?: ValueType | "void";
  language: Language;
  within?: number;
  /** Whether any number that it is given was drawn by type alone, and so may be needlessly big. */
  isByType: boolean;
  /** Whether its code divides, and whether its comment says what becomes of a fraction. */
  division: "none" | "unexplained" | "whole" | "towards-zero";
  /** The words between quotes in its source, if it prints. */
  wording: string[];
  /** The first is for the exercise's inputs at large, and the rest for its named checks. */
  groups: Group[];
}

/** What is wrong with a call, as a sentence. Unless it is sure, the sentence asks a question. */
export interface Fault {
  isSure: boolean;
  message: string;
}

export const sure = (message: string): Fault => ({ isSure: true, message });
export const unsure = (message: string): Fault => ({ isSure: false, message });

/** A student's call beside the solution's. */
export interface Pair {
  wanted: Case;
  call: Call;
}

const casesOf = ({ groups }: Expected): Case[] => groups.flatMap(({ cases }) => cases);

export const returnsValue = (expected: Expected): boolean =>
  casesOf(expected).some(({ value }) => value !== null);

export const prints = (expected: Expected): boolean =>
  casesOf(expected).some(({ output }) => output !== undefined);

/** The numbers, texts and booleans in a value, at any depth. */
export const atomsOf = (value: Value): Value[] =>
  Array.isArray(value) ? value.flatMap(atomsOf) : [value];

/** The type of a list's innermost items. */
export const itemTypeOf = (type?: ValueType | "void"): string | undefined =>
  typeof type === "object" ? itemTypeOf(type.item) : type;
