/** What each function of a file calls, and whether its top level does anything. */

import type { Node, Statement } from "@babel/types";
import type { Found } from "./functions.ts";
import type { Import } from "./imports.ts";
import {
  above,
  bare,
  boundBy,
  declaredBy,
  isFunction,
  isReference,
  simpleName,
  type Spot,
  type Syntax,
  unexported,
} from "./syntax.ts";

const isCall = (node: Node): boolean =>
  node.type === "CallExpression" || node.type === "OptionalCallExpression" ||
  node.type === "NewExpression";

/** The names of plain variables and parameters, by the function that declares them. */
function findLocals(spots: Spot[], functions: Found[]): Map<Node | undefined, Set<string>> {
  const declarations = new Set(functions.map(({ declaration }) => declaration));
  const locals = new Map<Node | undefined, Set<string>>();
  const add = (scope: Node | undefined, pattern: Node): void => {
    if (!locals.has(scope)) locals.set(scope, new Set());
    for (const { name } of boundBy(pattern)) locals.get(scope)!.add(name);
  };
  for (const spot of spots) {
    if (spot.key === "params") add(spot.parent!.node, spot.node);
    if (spot.node.type === "VariableDeclarator" && !declarations.has(spot)) {
      add(above(spot, ({ node }) => isFunction(node))?.node, spot.node.id);
    }
  }
  return locals;
}

/** The calls of each function, by its code, and under `null` those of the top level. */
export function findCalls(
  { spots }: Syntax,
  functions: Found[],
  imports: Import[],
): Map<Node | null, Set<string>> {
  const calls = new Map<Node | null, Set<string>>(functions.map(({ code }) => [code, new Set()]));
  calls.set(null, new Set());
  const own = new Set(functions.map(({ name }) => name));
  const imported = new Map(
    imports.flatMap(({ bindings }) => bindings).map(({ imported, local }) =>
      [local, imported === "*" || imported === "default" ? local : imported] as const
    ),
  );
  const locals = findLocals(spots, functions);

  function calledAt(spot: Spot): string | null {
    const { node, key, parent } = spot;
    const isCallee = key === "callee" && isCall(parent!.node);
    const name = simpleName(node);
    if (name === null || !parent || parent.node.type.startsWith("Export")) return null;
    if (bare(node).type !== "Identifier") {
      const object = "object" in node ? simpleName(node.object) : null;
      const passed = (key === "arguments" || key === "object") &&
        (own.has(name) || imported.has(object ?? ""));
      return isCallee || passed ? name : null;
    }
    if (isCallee) return imported.get(name) ?? name;
    if (!isReference(spot) || !(own.has(name) || imported.has(name))) return null;
    if (above(spot, ({ node }) => locals.get(node)?.has(name) ?? false)) return null;
    return imported.get(name) ?? name;
  }

  for (const spot of spots) {
    const name = calledAt(spot);
    if (name === null) continue;
    let inFunction = false;
    for (let holder = spot.parent; holder; holder = holder.parent) {
      if (calls.get(holder.node)?.add(name)) inFunction = true;
    }
    if (!inFunction) calls.get(null)!.add(name);
  }
  return calls;
}

/** Whether top-level code does more than declare and import. */
export function acts({ body, spots, text }: Syntax): boolean {
  const used = new Set(spots.filter(isReference).map(({ node }) => node.name));
  const startsWork = (node: Node): boolean => isCall(node) || node.type === "AwaitExpression";

  function isAction(statement: Statement): boolean {
    const node = unexported(statement);
    switch (node.type) {
      case "ExpressionStatement":
        if (/^Deno\.(?:test|bench)\b/.test(text.slice(node.start!, node.end!))) return false;
        return node.expression.type !== "AssignmentExpression" ||
          startsWork(bare(node.expression.right));
      case "VariableDeclaration":
        // `const game = new Game()` is there for its effect if nothing ever uses `game`.
        return node === statement && !declaredBy(node).some((name) => used.has(name)) &&
          node.declarations.some(({ init }) => init && startsWork(bare(init))) &&
          !/createInterface|new Text(?:En|De)coder/.test(text.slice(node.start!, node.end!));
      case "ClassDeclaration":
        return node.body.body.some((one) => one.type === "StaticBlock" && one.body.some(isAction));
      case "TSModuleDeclaration":
        return node.body?.type === "TSModuleBlock" && node.body.body.some(isAction);
      default:
        return startsWork(node) ||
          (node.type.endsWith("Statement") && node.type !== "EmptyStatement");
    }
  }
  return body.some(isAction);
}
