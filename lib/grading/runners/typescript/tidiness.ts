/**
 * Whether code leaves the built-ins alone. A new realm costs more than most runs, and starts with
 * nothing compiled, so runs of tidy code share one. Code that hides its meddling from this look
 * can confuse only its own later runs.
 */

import { bare, isReference, nameOf, type Spot, type Syntax } from "./syntax.ts";

const DOORS = new Set(["globalThis", "self", "window", "global", "eval", "Function", "Reflect"]);
const SHARED_PROPERTIES = new Set(["prototype", "__proto__", "constructor", "getPrototypeOf"]);
const FUNCTIONS = new Set(["parseInt", "parseFloat", "isNaN", "isFinite"]);
/** Constants, and what the host makes anew for each run. */
const HARMLESS = new Set(["NaN", "Infinity", "Deno"]);

function isWritten({ node, key, parent }: Spot): boolean {
  if (!parent) return false;
  const holder = parent.node;
  if (key === "object" || bare(holder) === bare(node)) return isWritten(parent);
  if (holder.type === "UnaryExpression") return holder.operator === "delete";
  if (key === "left") {
    return holder.type !== "BinaryExpression" && holder.type !== "LogicalExpression";
  }
  return holder.type === "UpdateExpression" || holder.type === "ArrayPattern" ||
    parent.parent?.node.type === "ObjectPattern";
}

/** Whether a built-in is only used, and not handed to code that might change it. */
function isOnlyUsed({ key, parent }: Spot): boolean {
  const holder = parent!.node;
  if (key === "arguments") {
    // As in `words.map(Number)`.
    return holder.type === "CallExpression" && holder.callee.type === "MemberExpression" &&
      holder.callee.property.type === "Identifier" &&
      ["map", "filter", "some", "every", "from"].includes(holder.callee.property.name);
  }
  return key === "object" || key === "callee" || key === "superClass" ||
    holder.type === "BinaryExpression";
}

/** As in `globalThis.prompt("Name?")`, which hands the global object to no one. */
function isPlainCall({ node, key, parent }: Spot): boolean {
  const member = parent!.node;
  return nameOf(node) === "globalThis" && key === "object" && parent!.key === "callee" &&
    member.type === "MemberExpression" && !member.computed && !DOORS.has(nameOf(member.property)!);
}

function meddles(spot: Spot): boolean {
  if (spot.node.type !== "Identifier") return false;
  const { name } = spot.node;
  if (spot.key === "property") return SHARED_PROPERTIES.has(name);
  if (!isReference(spot)) return false;
  if (DOORS.has(name)) return !isPlainCall(spot);
  if (FUNCTIONS.has(name)) return isWritten(spot);
  const isBuiltIn = name[0] <= "Z" && name in globalThis && !HARMLESS.has(name);
  return isBuiltIn && (isWritten(spot) || !isOnlyUsed(spot));
}

export const isTidy = ({ spots }: Syntax): boolean => !spots.some(meddles);
