/** Finds the named functions of a file, however they are declared. */

import type { Function as FunctionNode, Node } from "@babel/types";
import type { FunctionOutline, ValueType } from "../outline.ts";
import { returnTypeOf, typeOfParameter } from "./annotations.ts";
import type { Problem } from "./bundle.ts";
import {
  above,
  bare,
  boundBy,
  endOf,
  isFunction,
  lineAt,
  lineOf,
  nameOf,
  type Spot,
  startOf,
  type Syntax,
} from "./syntax.ts";

export interface Parameter {
  name: string;
  optional: boolean;
  /** What the runner passes: the next argument, as it is or as a bigint; the rest; an interface. */
  takes: "value" | "bigint" | "rest" | "readline";
  type?: ValueType;
}

export interface Found {
  name: string;
  owner: string | null;
  code: FunctionNode;
  /** What gives it its name: itself, a variable's declarator, or a property. */
  declaration: Spot;
  parameters: Parameter[];
}

/** No handout's function takes more, so `(...sides)` is listed as this many optional ones. */
const REST_PARAMETERS = 3;
const READLINE = /\b(?:Interface|ReadLine|createInterface)\b|^(?:rl|readline)\b(?!\s*:\s*\()/;

/** The parameters of a function, without TypeScript's `this`. */
export function parametersOf(params: Node[], text: string): Parameter[] {
  return params.filter((param) => nameOf(param) !== "this").map((param) => {
    const node = param.type === "TSParameterProperty" ? param.parameter : param;
    const source = text.slice(startOf(node), endOf(node));
    const name = boundBy(node).map(({ name }) => name).join(", ");
    const type = typeOfParameter(node);
    if (node.type === "RestElement") return { name, optional: true, takes: "rest", type };
    const hasDefault = node.type === "AssignmentPattern";
    if (!hasDefault && READLINE.test(source)) return { name, optional: true, takes: "readline" };
    const optional = hasDefault || ("optional" in node && node.optional === true);
    return { name, optional, takes: type === "bigint" ? "bigint" : "value", type };
  });
}

/** The function that a value is, or that it wraps, as in `memoize((n) => ...)`. */
function functionIn(value: Node | null | undefined): FunctionNode | null {
  if (!value) return null;
  const node = bare(value);
  if (isFunction(node)) return node;
  const wraps = node.type === "CallExpression" && node.callee.type === "Identifier" &&
    node.arguments.length === 1;
  return wraps && isFunction(node.arguments[0]) ? node.arguments[0] : null;
}

/** The name of a class, object or namespace: its own, or that of the variable that holds it. */
export function holderName(spot: Spot): string | null {
  if ("id" in spot.node && spot.node.id) return nameOf(spot.node.id);
  const holder = above(spot, ({ node }) => bare(node) === node)?.node;
  if (holder?.type === "VariableDeclarator") return nameOf(holder.id);
  return holder?.type === "ObjectProperty" ? nameOf(holder.key) : null;
}

function namespaceOf(spot: Spot): string | null {
  const holder = above(spot, ({ node }) => node.type === "TSModuleDeclaration" || isFunction(node));
  return holder?.node.type === "TSModuleDeclaration" ? holderName(holder) : null;
}

function describe(spot: Spot): [string | null, string | null, FunctionNode | null] | null {
  const { node, parent } = spot;
  switch (node.type) {
    case "FunctionDeclaration":
      return [nameOf(node.id), namespaceOf(spot), node];
    case "VariableDeclarator":
      return [nameOf(node.id), namespaceOf(spot), functionIn(node.init)];
    case "ObjectMethod":
      return [nameOf(node.key), holderName(parent!), node];
    case "ObjectProperty":
      return [nameOf(node.key), holderName(parent!), functionIn(node.value)];
    case "ClassMethod":
    case "ClassPrivateMethod": {
      const owner = holderName(parent!.parent!);
      return [node.kind === "constructor" ? owner : nameOf(node.key), owner, node];
    }
    case "ClassProperty":
    case "ClassPrivateProperty":
      return [nameOf(node.key), holderName(parent!.parent!), functionIn(node.value)];
    default:
      return null;
  }
}

const enclosing = ({ declaration }: Found): Spot | null =>
  above(declaration, ({ node }) => isFunction(node));

/**
 * In source order, but with nested functions last, so that a local helper hides no namesake. In a
 * notebook, only the last definition of a name counts.
 */
export function findFunctions({ spots, text, isNotebook }: Syntax): Found[] {
  const found: Found[] = [];
  for (const declaration of spots) {
    const [name, owner, code] = describe(declaration) ?? [];
    if (!name || !code || ("computed" in declaration.node && declaration.node.computed)) continue;
    const parameters = parametersOf(code.params, text);
    found.push({ name, owner: owner ?? null, code, declaration, parameters });
  }
  found.sort((a, b) => Number(enclosing(a) !== null) - Number(enclosing(b) !== null));
  if (!isNotebook) return found;
  const keyOf = (one: Found): string => `${one.owner}.${one.name}.${enclosing(one)?.node.start}`;
  const latest = new Map(found.map((one) => [keyOf(one), one]));
  return found.filter((one) => latest.get(keyOf(one)) === one);
}

function isPrivate(found: Found, { body }: Syntax): boolean {
  const { node, statement } = found.declaration;
  if (enclosing(found) || node.type.startsWith("ClassPrivate")) return true;
  if ("accessibility" in node && node.accessibility === "private") return true;
  const exports = body.filter(({ type }) => type.startsWith("Export"));
  const isListed = (one: Node): boolean =>
    one.type === "ExportNamedDeclaration" &&
    one.specifiers.some((listed) =>
      "local" in listed && listed.local.name === (found.owner ?? found.name)
    );
  return exports.length > 0 && !exports.some((one) => one === body[statement] || isListed(one));
}

/** A function as the outline lists it. */
export function outlineOf(found: Found, calls: string[], syntax: Syntax): FunctionOutline {
  const { name, owner, code, declaration: { node } } = found;
  const parameters = found.parameters.flatMap(({ name, optional, takes, type }) =>
    Array.from(
      { length: takes === "rest" ? REST_PARAMETERS : 1 },
      () => ({ name, optional, ...type && { type } }),
    )
  );
  const returns = returnTypeOf(code);
  return {
    name,
    owner,
    line: lineOf(node),
    endLine: node.loc!.end.line,
    parameters,
    ...returns && { returns },
    ...isPrivate(found, syntax) && { isPrivate: true },
    calls,
  };
}

const HEADING =
  /\b(?:function\s+(\w+)|(?:const|let|var)\s+(\w+)\s*=\s*(?:async\s*)?(?:function\s*)?)\s{0,9}\(([^(){}]{0,200})/g;

/** The functions that only a broken cell defines. With no tree to ask, they are found by look. */
export function findBrokenFunctions(
  { broken, text }: Syntax,
  working: Found[],
): { outline: FunctionOutline; problem: Problem }[] {
  const names = new Set(working.map(({ name }) => name));
  return broken.toReversed().flatMap(({ start, end, problems: [problem] }) =>
    [...text.slice(start, end).matchAll(HEADING)].flatMap((match) => {
      const name = match[1] ?? match[2];
      if (names.has(name)) return [];
      names.add(name);
      const line = lineAt(text, start + match.index);
      const parameters = match[3].split(",").filter((part) => part.trim())
        .map((part) => ({ name: /\w*/.exec(part.trim())![0], optional: /[?=]/.test(part) }));
      return [{
        outline: { name, owner: null, line, endLine: line, parameters, calls: [] },
        problem,
      }];
    })
  );
}
