/**
 * Finds loops that only pass the time: they count to a bound, and nothing reads what they work out.
 * Like a sleep, such a pause is skipped, or the thousands of runs of a game would take hours.
 */

import type { Node } from "@babel/types";
import { above, endOf, isFunction, type Spot, startOf, type Syntax } from "./syntax.ts";

const HARMLESS = new Set(
  ("Identifier NumericLiteral BigIntLiteral BinaryExpression UnaryExpression UpdateExpression " +
    "AssignmentExpression VariableDeclaration VariableDeclarator ExpressionStatement " +
    "BlockStatement EmptyStatement CallExpression MemberExpression ForStatement WhileStatement " +
    "DoWhileStatement")
    .split(" "),
);

const holds = (outer: Node, inner: Node): boolean =>
  startOf(outer) <= startOf(inner) && endOf(inner) <= endOf(outer);

const isNamed = (node: Node | null, name: string): boolean =>
  node?.type === "Identifier" && node.name === name;

function targetOf(node: Node): Node | null {
  if (node.type === "UpdateExpression") return node.argument;
  return node.type === "AssignmentExpression" ? node.left : null;
}

/** 1 for a step up, -1 for a step down, and 0 for any other change. */
function directionOf(node: Node): number {
  if (node.type === "UpdateExpression") return node.operator === "++" ? 1 : -1;
  if (node.type !== "AssignmentExpression" || node.right.type !== "NumericLiteral") return 0;
  return Math.sign(node.right.value) * ({ "+=": 1, "-=": -1 }[node.operator] ?? 0);
}

/** Whether a loop's one change to its counter is a step towards a bound that stays put. */
function countsToBound(loop: Node & { test?: Node | null; body: Node }, inside: Node[]): boolean {
  const { test, body } = loop;
  if (test?.type !== "BinaryExpression" || !/^[<>]=?$/.test(test.operator)) return false;
  const counter = targetOf(test.left) ?? test.left;
  if (counter.type !== "Identifier") return false;
  const start = Math.min(startOf(test), startOf(body));
  const repeated = inside.filter((node) => startOf(node) >= start && holds(loop, node));
  const changes = (name: string): Node[] => repeated.filter((one) => isNamed(targetOf(one), name));
  const [step, ...others] = changes(counter.name);
  const boundMoves = repeated.some((node) =>
    node.type === "Identifier" && holds(test.right, node) && changes(node.name).length > 0
  );
  return !boundMoves && step !== undefined && others.length === 0 &&
    directionOf(step) === (test.operator[0] === "<" ? 1 : -1);
}

function isHarmless(node: Node, inside: Node[]): boolean {
  if (!HARMLESS.has(node.type)) return false;
  if (node.type === "MemberExpression") {
    return /^(?:Math|Number)$/.test(String(nameIn(node.object)));
  }
  if (node.type === "CallExpression") return node.callee.type === "MemberExpression";
  if ("test" in node && "body" in node) return countsToBound(node, inside);
  return (targetOf(node)?.type ?? "Identifier") === "Identifier";
}

const nameIn = (node: Node | null): string | null => node?.type === "Identifier" ? node.name : null;

/** Whether code outside a loop can see a variable that the loop sets. */
function isSeenOutside(name: string, loop: Spot, { spots }: Syntax): boolean {
  const mentions = spots.filter(({ node }) => isNamed(node, name));
  const scopeOf = (spot: Spot): Node | undefined => {
    const declaration = spot.parent!.parent?.node;
    const isBlockScoped = declaration?.type === "VariableDeclaration" && declaration.kind !== "var";
    return above(
      spot,
      ({ node }) => isFunction(node) || isBlockScoped && /^(?:Block|For)/.test(node.type),
    )?.node;
  };
  const declared = mentions.filter(({ key }) => key === "id" || key === "params")
    .filter((spot) => holds(loop.node, spot.node) || holds(scopeOf(spot) ?? loop.node, loop.node));
  if (declared.length === 0) return true;
  return declared.some((spot) => {
    const scope = scopeOf(spot);
    if (!scope && above(spot, ({ node }) => node.type === "ExportNamedDeclaration")) return true;
    return mentions.some(({ node, key }) =>
      node !== spot.node && key !== "id" && !holds(loop.node, node) && holds(scope ?? node, node)
    );
  });
}

export function isPause(loop: Spot, syntax: Syntax): boolean {
  const { spots } = syntax;
  const inside: Node[] = [];
  for (let at = spots.indexOf(loop); spots[at] && holds(loop.node, spots[at].node); at++) {
    if (!HARMLESS.has(spots[at].node.type)) return false;
    inside.push(spots[at].node);
  }
  const written = inside.map((node) =>
    nameIn(node.type === "VariableDeclarator" ? node.id : targetOf(node))
  );
  return inside.every((node) => isHarmless(node, inside)) &&
    written.every((name) => name === null || !isSeenOutside(name, loop, syntax));
}
