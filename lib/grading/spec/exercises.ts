/** What `assignment.yaml` says of a function or a program, and what is made from that. */

import type { Check } from "../checks/check.ts";
import type { Argument, Runner } from "../runners/runner.ts";

/** The values that one parameter, or one answer to a program, may have. Ends are included. */
export type Input =
  /** With no places, a whole number. */
  | { kind: "number"; min: number; max: number; places: number }
  | { kind: "choice"; values: (number | string | boolean)[] }
  /** `characters` has its ranges written out. */
  | { kind: "text"; characters: string; length: [number, number] }
  | {
    kind: "list";
    item: Input;
    length: [number, number];
    /** For a program: the value that ends the list, and is never an item. */
    until?: number | string;
    /** For a program: the length is typed first. */
    counted?: boolean;
  };

/** A named kind of input, which is a check of its own. */
export interface CheckSpec {
  /** For a game: the referee's judges of which it is made, and the opponent. */
  of?: string[];
  against?: "person" | "computer";
  id: string;
  title?: string;
  weight?: number;
  /** In place of the exercise's, for the names that it has. */
  inputs: Record<string, Input>;
  examples: Record<string, Argument>[];
  hint?: string;
  hidden: boolean;
}

interface OracleSpec {
  /** The exercise's id. */
  id: string;
  /** The function, or the program's file without its extension, in the solution. */
  name: string;
  /** For a program, in the order in which the solution asks. */
  inputs: Record<string, Input>;
  examples: Record<string, Argument>[];
  checks: CheckSpec[];
  within?: number;
  hint?: string;
}

export type FunctionSpec = OracleSpec;

export interface ProgramSpec extends OracleSpec {
  /** By input, values that must be refused and asked for again. */
  invalid: Record<string, (number | string)[]>;
  /** The answers as `labs validate` numbers them from 1: a name for each, or false to drop it. */
  answers: Record<number, string | false>;
}

/** What was learnt from a solution. It is plain JSON, and is kept until the folder changes. */
export interface Study<Answers> {
  answers: Answers;
  /** Each input on which the solution crashed, hung or was random, as a sentence for the teacher. */
  problems: string[];
}

/** One kind of exercise whose checks come from the teacher's solution. */
export interface Oracle<Spec, Answers> {
  /** Throws a `UsageError` when the solution has no such function or program, or cannot run. */
  study(spec: Spec, solution: Runner): Promise<Study<Answers>>;
  /** Their ids, titles and weights depend on the spec alone. Only running one needs the answers. */
  checks(spec: Spec, answers: () => Promise<Answers>): Check[];
  /** What the answers are taken to be, in lines for `labs validate`. */
  describe(spec: Spec, answers: Answers): string[];
}

/** An answer in words, which a person marks. */
export interface QuestionSpec {
  /** The check's id. */
  id: string;
  title?: string;
  question: string;
  answer?: string;
  /** Phrases, of which an answer on this topic is likely to hold one. */
  keywords?: string[];
  /** Its number in the handout, if that is not the exercise's place. */
  number?: number;
  /** Of the exercise's points. Without it, the question is the whole exercise. */
  percent?: number;
  /** The answer is a document of its own, with this word in its name and these headings. */
  document?: { name: string; sections: string[] };
}

/** A rule on how the code is written. */
export interface StyleSpec {
  /** With neither `calls` nor `interface`, one of the rules that need no settings. */
  id: string;
  title?: string;
  /** Of the exercise's points. */
  percent: number;
  /** Functions that must be called: by the function `from`, or else by the program. */
  calls?: string[];
  from?: string;
  /** The course's interface, which the exercise's class must implement. */
  interface?: string;
}

export interface ExerciseSpec {
  id: string;
  title: string;
  points: number;
  /** Where it starts in `assignment.yaml`, for a mistake that shows only later. */
  line: number;
  /** The student's file, without its extension. */
  file?: string;
  /** Where `labs list` says that the solution is. */
  solution?: string;
  function?: FunctionSpec;
  /** With no inputs, its checks come from `game` or from `checks.ts`. */
  program?: ProgramSpec;
  game?: { name: string; rules: Record<string, unknown>; checks: CheckSpec[]; line: number };
  /** Whether a check says that its file is handed in. */
  handedIn: boolean;
  style: StyleSpec[];
  questions: QuestionSpec[];
}

/** All of `assignment.yaml`, as plain JSON. */
export interface AssignmentSpec {
  version: 1;
  title?: string;
  /** Whether a hand-in must have each exercise's file. */
  namedFiles: boolean;
  /** The handout forbids a name in the code. */
  noNames?: boolean;
  /** Files that the course gave out, which must come back or be in `support/`. */
  courseFiles: string[];
  exercises: ExerciseSpec[];
}
