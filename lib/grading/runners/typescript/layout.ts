/** The parts of an outline that style is judged by: types, names and nesting. */

import type { Node } from "@babel/types";
import type { NameOutline, StatementOutline, TypeOutline } from "../outline.ts";
import { type Found, holderName } from "./functions.ts";
import {
  boundBy,
  endOf,
  isFunction,
  lineOf,
  nameOf,
  simpleName,
  type Spot,
  startOf,
  type Syntax,
} from "./syntax.ts";

/** The number of parameters of a member that is a method, or a property that holds a function. */
function arityOf(member: Node): number | null {
  if ("kind" in member && member.kind === "constructor") return null;
  if ("params" in member) return member.params.length;
  if ("parameters" in member) return member.parameters.length;
  const value = "value" in member ? member.value as Node | null : null;
  if (value && isFunction(value)) return value.params.length;
  const annotation = "typeAnnotation" in member ? member.typeAnnotation : null;
  const type = annotation?.type === "TSTypeAnnotation" ? annotation.typeAnnotation : null;
  return type?.type === "TSFunctionType" ? type.parameters.length : null;
}

function typeOf(
  spot: Spot,
  kind: TypeOutline["kind"],
  members: Node[],
  bases: Node[],
): TypeOutline {
  const supertypes = bases.flatMap((base) =>
    simpleName(base.type === "TSExpressionWithTypeArguments" ? base.expression : base) ?? []
  );
  const name = holderName(spot) ?? "default";
  const type: TypeOutline = {
    name,
    kind,
    line: lineOf(spot.node),
    supertypes,
    methods: [],
    fields: [],
  };
  for (const member of members) {
    for (const param of member.type === "ClassMethod" ? member.params : []) {
      if (param.type !== "TSParameterProperty") continue;
      const statesVisibility = Boolean(param.accessibility);
      type.fields.push({ name: boundBy(param)[0].name, line: lineOf(param), statesVisibility });
    }
    const name = "key" in member ? nameOf(member.key) : null;
    if (name === null) continue;
    const [line, parameters] = [lineOf(member), arityOf(member)];
    if (parameters !== null) {
      type.methods.push({ name, parameters, line });
    } else if (member.type.includes("Property")) {
      // An interface's members are public, and cannot say so.
      const statesVisibility = kind === "interface" || member.type === "ClassPrivateProperty" ||
        ("accessibility" in member && Boolean(member.accessibility));
      type.fields.push({ name, line, statesVisibility });
    }
  }
  return type;
}

/** Classes and interfaces. An alias for an object type counts as an interface. */
export function findTypes({ spots }: Syntax): TypeOutline[] {
  return spots.flatMap((spot) => {
    const { node } = spot;
    if (node.type === "ClassDeclaration" || node.type === "ClassExpression") {
      const bases = [...node.superClass ? [node.superClass] : [], ...node.implements ?? []];
      return [typeOf(spot, "class", node.body.body, bases)];
    }
    if (node.type === "TSInterfaceDeclaration") {
      return [typeOf(spot, "interface", node.body.body, node.extends ?? [])];
    }
    if (node.type === "TSTypeAliasDeclaration" && node.typeAnnotation.type === "TSTypeLiteral") {
      return [typeOf(spot, "interface", node.typeAnnotation.members, [])];
    }
    return [];
  });
}

/** Every name that the student chose for a value. */
export function findNames({ spots }: Syntax, functions: Found[]): NameOutline[] {
  const declared = new Map(functions.map((found) => [found.declaration, found]));
  const named = new Set<Node>(functions.map(({ code }) => code));
  const bound = (pattern: Node, role: NameOutline["role"]): NameOutline[] =>
    boundBy(pattern).filter(({ name }) => name !== "this")
      .map((id) => ({ name: id.name, line: lineOf(id), role }));
  return spots.flatMap((spot): NameOutline[] => {
    const { node, key, parent } = spot;
    const found = declared.get(spot);
    if (found) {
      if ("kind" in node && node.kind === "constructor") return [];
      return [{ name: found.name, line: lineOf(node), role: "function" }];
    }
    if (node.type === "VariableDeclarator") {
      const inHeading = parent!.key === "init" || parent!.key === "left";
      return bound(node.id, inHeading ? "loop-index" : "variable");
    }
    if (node.type === "ClassProperty") return bound(node.key, "field");
    if (node.type === "ClassPrivateProperty") return bound(node.key.id, "field");
    if (node.type === "TSParameterProperty") return bound(node, "field");
    if (key === "param") return bound(node, "caught");
    if (key !== "params" || !isFunction(parent!.node)) return [];
    return bound(node, named.has(parent!.node) ? "parameter" : "lambda");
  });
}

const BODIES = new Set(["BlockStatement", "ClassBody", "TSModuleBlock", "TSInterfaceBody"]);

/** Each statement or member that begins a line, with the line of what holds it. */
export function findStatements({ spots, text, comments }: Syntax): StatementOutline[] {
  const beginsLine = (index: number): boolean => {
    while (text[index - 1] === " " || text[index - 1] === "\t") index--;
    return index === 0 || text[index - 1] === "\n";
  };

  /** The keyword between two parts of a statement, which the tree does not place. */
  function keyword(word: string, before: Node): { index: number; line: number } {
    let index = text.indexOf(word, endOf(before));
    for (const { start, end } of text.slice(endOf(before), index).includes("/") ? comments : []) {
      if (start! <= index && index < end!) index = text.indexOf(word, end);
    }
    const line = before.loc!.end.line + text.slice(endOf(before), index).split("\n").length - 1;
    return { index, line };
  }

  function holderLine({ node, key, parent }: Spot): number | null {
    if (!parent) return null;
    const holder = parent.node;
    if (holder.type === "IfStatement" && key === "alternate") {
      if (node.type === "IfStatement") return holderLine(parent);
      return keyword("else", holder.consequent).line;
    }
    if (holder.type === "TryStatement" && key === "finalizer") {
      return keyword("finally", holder.handler ?? holder.block).line;
    }
    if (holder.type === "LabeledStatement") return holderLine(parent);
    if (!BODIES.has(holder.type)) return lineOf(holder);
    const outer = parent.parent?.node.type ?? "BlockStatement";
    const standsAlone = BODIES.has(outer) ||
      (outer === "SwitchCase" && beginsLine(startOf(holder)));
    return standsAlone ? lineOf(holder) : holderLine(parent);
  }

  return spots.flatMap((spot): StatementOutline[] => {
    const { node, key, parent } = spot;
    const holder = parent?.node;
    if (BODIES.has(node.type) || node.type === "EmptyStatement") return [];
    if (holder?.type === "IfStatement" && key === "alternate" && node.type === "IfStatement") {
      const { index, line } = keyword("else", holder.consequent);
      return beginsLine(index) ? [{ line, parentLine: holderLine(spot) }] : [];
    }
    const isStatement = !holder || node.type === "SwitchCase" ||
      (key === "body" && !isFunction(holder)) ||
      ((key === "consequent" || key === "alternate") && holder.type !== "ConditionalExpression");
    if (!isStatement || !beginsLine(startOf(node))) return [];
    const label = node.type === "SwitchCase" ? { label: true } : {};
    return [{ line: lineOf(node), parentLine: holderLine(spot), ...label }];
  });
}
