/** Parses a source file, and lays its syntax tree out as a list. */

import { parse, type ParserOptions } from "@babel/parser";
import type { Comment, Function as FunctionNode, Identifier, Node, Statement } from "@babel/types";
import { extensionOf } from "../../intake/names.ts";
import type { Source } from "../runner.ts";
import type { Problem } from "./bundle.ts";
import { CELL_BREAK } from "./notebook.ts";

/** A node, and where it hangs. */
export interface Spot<T extends Node = Node> {
  node: T;
  parent: Spot | null;
  /** The parent's property that holds it. */
  key: string;
  /** The index of its top-level statement. */
  statement: number;
}

/** A stretch of source that does not parse: the whole file, or one cell of a notebook. */
export interface Broken {
  start: number;
  end: number;
  problems: Problem[];
}

export interface Syntax extends Source {
  isNotebook: boolean;
  /** Whether it is a script for Node's `require`, which is not in strict mode. */
  isCommonJs: boolean;
  body: Statement[];
  /** Every node outside a type annotation, each before its children. */
  spots: Spot[];
  comments: Comment[];
  broken: Broken[];
}

const OPTIONS: ParserOptions = {
  sourceType: "module",
  plugins: ["typescript", "decorators", "decoratorAutoAccessors"],
  errorRecovery: true,
  attachComment: false,
  allowUndeclaredExports: true,
};
const COMMON_JS = /\brequire\s*[(.]|\bmodule\.exports\b|^\s*exports\./m;
const PROBLEMS_KEPT = 3;
const NOT_CODE = new Set([
  "loc",
  "extra",
  "typeAnnotation",
  "returnType",
  "typeParameters",
  "superTypeParameters",
  "implements",
  "extends",
]);

export const startOf = (node: Node): number => node.start!;
export const endOf = (node: Node): number => node.end!;
export const lineOf = (node: Node): number => node.loc!.start.line;
export const lineAt = (text: string, index: number): number =>
  text.slice(0, index).split("\n").length;

function collect(
  node: Node,
  parent: Spot | null,
  key: string,
  statement: number,
  all: Spot[],
): void {
  const spot = { node, parent, key, statement };
  all.push(spot);
  for (const name in node) {
    const value = node[name as keyof Node] as unknown;
    if (typeof value !== "object" || value === null || NOT_CODE.has(name)) continue;
    for (const child of Array.isArray(value) ? value : [value]) {
      if (typeof child?.type === "string") collect(child, spot, name, statement, all);
    }
  }
}

function problemOf(error: unknown, firstLine: number): Problem {
  if (error instanceof RangeError) return { line: firstLine, message: "It is nested too deeply." };
  const { message, loc } = error as Error & { loc?: { line: number } };
  return { line: loc?.line ?? firstLine, message: message.replace(/ \(\d+:\d+\)$/, "") };
}

/** Whether only a type checker would object, which `deno run` does not consult. */
function isTypeError(error: { reasonCode: string; syntaxPlugin?: string }): boolean {
  return error.syntaxPlugin === "typescript";
}

/** Parses a file; a notebook cell by cell. */
export function parseSource({ path, text }: Source): Syntax {
  const isNotebook = extensionOf(path) === "ipynb";
  const isCommonJs = extensionOf(path) === "cjs" ||
    /\.(?:js|cts)$/i.test(path) && COMMON_JS.test(text) && !/^\s*(?:import|export)\s/m.test(text);
  const options = isCommonJs ? { ...OPTIONS, sourceType: "commonjs" as const } : OPTIONS;
  const syntax: Syntax = {
    path,
    text,
    isNotebook,
    isCommonJs,
    body: [],
    spots: [],
    comments: [],
    broken: [],
  };
  let [start, startLine] = [0, 1];
  for (const part of isNotebook ? text.split(CELL_BREAK) : [text]) {
    let problems: Problem[];
    try {
      const file = parse(part, { ...options, startIndex: start, startLine, startColumn: 0 });
      problems = (file.errors ?? []).filter((error) => !isTypeError(error))
        .slice(0, PROBLEMS_KEPT).map((error) => problemOf(error, startLine));
      if (problems.length === 0) {
        const spots: Spot[] = [];
        const { body } = file.program;
        body.forEach((node, index) =>
          collect(node, null, "body", syntax.body.length + index, spots)
        );
        syntax.body = syntax.body.concat(body);
        syntax.spots = syntax.spots.concat(spots);
        syntax.comments = syntax.comments.concat(file.comments ?? []);
      }
    } catch (error) {
      problems = [problemOf(error, startLine)];
    }
    if (problems.length > 0) syntax.broken.push({ start, end: start + part.length, problems });
    start += part.length + CELL_BREAK.length;
    startLine += (part + CELL_BREAK).split("\n").length - 1;
  }
  return syntax;
}

const FUNCTIONS = new Set([
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunctionExpression",
  "ObjectMethod",
  "ClassMethod",
  "ClassPrivateMethod",
]);

export const isFunction = (node: Node): node is FunctionNode => FUNCTIONS.has(node.type);

/** The nearest spot above this one that passes a test. */
export function above(spot: Spot, test: (spot: Spot) => boolean): Spot | null {
  let found = spot.parent;
  while (found && !test(found)) found = found.parent;
  return found;
}

/** An expression without the `as`, `satisfies` or `!` around it. */
export function bare(node: Node): Node {
  const wraps = node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression" ||
    node.type === "TSNonNullExpression" || node.type === "TSTypeAssertion";
  return wraps ? bare(node.expression) : node;
}

/** The name that a key, a specifier or a variable spells out, if it does. */
export function nameOf(node: Node | null | undefined): string | null {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "PrivateName") return node.id.name;
  return node?.type === "StringLiteral" ? node.value : null;
}

/** The last name of `f`, `a.b.f` or `a?.f`. */
export function simpleName(expression: Node): string | null {
  const node = bare(expression);
  if (node.type === "TSQualifiedName") return node.right.name;
  if (node.type === "MemberExpression" || node.type === "OptionalMemberExpression") {
    return node.computed && node.property.type !== "StringLiteral" ? null : nameOf(node.property);
  }
  return node.type === "Identifier" ? node.name : null;
}

/** The variables that a parameter or a pattern binds. */
export function boundBy(node: Node | null | undefined): Identifier[] {
  switch (node?.type) {
    case "Identifier":
      return [node];
    case "AssignmentPattern":
      return boundBy(node.left);
    case "RestElement":
      return boundBy(node.argument);
    case "TSParameterProperty":
      return boundBy(node.parameter);
    case "ObjectProperty":
      return boundBy(node.value);
    case "ArrayPattern":
      return node.elements.flatMap(boundBy);
    case "ObjectPattern":
      return node.properties.flatMap(boundBy);
    default:
      return [];
  }
}

/** A top-level statement without its `export`. */
export function unexported(node: Statement): Node {
  const exports = node.type === "ExportNamedDeclaration" ||
    node.type === "ExportDefaultDeclaration";
  return exports && node.declaration || node;
}

/** The values, not the types, that a statement declares. */
export function declaredBy(node: Node): string[] {
  if ("declare" in node && node.declare) return [];
  switch (node.type) {
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => boundBy(id)).map(({ name }) => name);
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "TSEnumDeclaration":
      return boundBy(node.id).map(({ name }) => name);
    case "TSModuleDeclaration":
      return holdsValues(node.body) ? boundBy(node.id).map(({ name }) => name) : [];
    default:
      return [];
  }
}

function holdsValues(node: Node | null | undefined): boolean {
  if (!node) return false;
  if (node.type === "TSModuleDeclaration") return holdsValues(node.body);
  if (node.type === "TSModuleBlock") return node.body.map(unexported).some(holdsValues);
  return node.type !== "TSInterfaceDeclaration" && node.type !== "TSTypeAliasDeclaration";
}

const NAMING_KEYS = new Set(["id", "params", "param", "parameters", "label", "meta", "local"]);

/** Whether a spot uses a variable, rather than declaring one or naming a property. */
export function isReference(spot: Spot): spot is Spot<Identifier> {
  const { node, key, parent } = spot;
  if (node.type !== "Identifier" || NAMING_KEYS.has(key)) return false;
  if (key === "imported" || key === "exported") return false;
  if (key !== "key" && key !== "property") return true;
  return "computed" in parent!.node && parent!.node.computed === true;
}
