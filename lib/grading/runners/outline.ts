/** What a source file declares and how it is laid out, in terms that fit both languages. */

/** Lines count from 1. */
export interface Place {
  file: string;
  line: number;
}

/** Java's `short` and `byte` are `int`. TypeScript's `number` may be whole or not. */
export type ScalarType =
  | "int"
  | "long"
  | "float"
  | "double"
  | "number"
  | "bigint"
  | "boolean"
  | "char"
  | "string";

/** A type whose values a runner can pass. A Java `List` is `growable`, and an array is not. */
export type ValueType = ScalarType | { item: ValueType; growable: boolean };

export interface ParameterOutline {
  name: string;
  /** It has a default, or is something that the runner supplies, such as a `Scanner`. */
  optional: boolean;
  /** Left out where none is written, or where it is no `ValueType`. */
  type?: ValueType;
}

export interface FunctionOutline {
  name: string;
  /** The class or object that holds it, if any. */
  owner: string | null;
  line: number;
  endLine: number;
  /** TypeScript's `...rest` is listed a few times over, each with the type of the whole array. */
  parameters: ParameterOutline[];
  /** Left out as a parameter's type is. */
  returns?: ValueType | "void";
  /** Set when it is private or nested, or is not exported though another function is. */
  isPrivate?: true;
  /** The simple names of all that its body calls, constructs or passes on as a function. */
  calls: string[];
}

export interface TypeOutline {
  name: string;
  kind: "class" | "interface";
  line: number;
  /** The simple names of what it extends and implements. */
  supertypes: string[];
  /** Its own methods, abstract ones included. */
  methods: { name: string; parameters: number; line: number }[];
  fields: { name: string; line: number; statesVisibility: boolean }[];
}

/** A name that the student chose. */
export interface NameOutline {
  name: string;
  line: number;
  role: "variable" | "parameter" | "field" | "function" | "loop-index" | "caught" | "lambda";
}

/** A statement or member that begins its line. Continuation lines and lone braces are left out. */
export interface StatementOutline {
  line: number;
  /**
   * The line on which the construct that holds it begins: the `if`, `else`, loop, `case`, `catch`,
   * function, lambda or class. Null at the top level. An `else if` is held by what holds its `if`.
   */
  parentLine: number | null;
  /** A `case` label, which may stand level with its `switch`. */
  label?: boolean;
}

export interface FileOutline {
  path: string;
  /** Why the file cannot run: its syntax or compiler errors, the first few. Empty when it can. */
  errors: (Place & { message: string })[];
  /** A library or course class that it needs and that was neither handed in nor supplied. */
  missing: string[];
  /** Why it cannot run here, though it may for its author: a newer JDK, or a misread encoding. */
  doubt?: string;
  /** Whether it can be started: it has a `main` (Java), or top-level code that acts (TypeScript). */
  isProgram: boolean;
  /** The other submitted files that it uses directly. */
  uses: string[];
  /** Empty, like all that follows, when the file does not parse. */
  functions: FunctionOutline[];
  /** What code outside any function calls, as in `FunctionOutline.calls`. */
  topLevelCalls: string[];
  types: TypeOutline[];
  names: NameOutline[];
  comments: { line: number; text: string }[];
  statements: StatementOutline[];
}
