/**
 * A module rewritten for its functions. Each top-level statement becomes a step that the host can
 * run, stop or leave out, and each function is offered from the scope that can see it.
 */

import type { ClassBody, Statement } from "@babel/types";
import type { Entry } from "./bundle.ts";
import { Edits } from "./edits.ts";
import { type Found, type Parameter, parametersOf } from "./functions.ts";
import { isLinkage, rewrite, variablesOf } from "./rewrite.ts";
import { above, endOf, lineOf, startOf, type Syntax, unexported } from "./syntax.ts";

const HOISTED = new Set([
  "FunctionDeclaration",
  "TSDeclareFunction",
  "TSInterfaceDeclaration",
  "TSTypeAliasDeclaration",
  "EmptyStatement",
]);

function isStep(statement: Statement): boolean {
  const node = unexported(statement);
  if (isLinkage(statement) || ("declare" in node && node.declare)) return false;
  return !HOISTED.has(node.type) || variablesOf(statement)[0] === "$$default";
}

/** Wraps each statement as a step, and gives the variables that they declare. */
function guardStatements({ body }: Syntax, edits: Edits): string[] {
  // In a notebook, a function declaration may replace an earlier cell's variable.
  const last = new Map(body.flatMap((node) => variablesOf(node).map((name) => [name, node])));
  const variables = new Set<string>();
  body.forEach((node, index) => {
    if (!isStep(node)) return;
    const names = variablesOf(node).filter((name) => isStep(last.get(name)!));
    for (const name of names) variables.add(name);
    const opening = `;$$.step(${index},async()=>{`;
    if (node.type === "ExpressionStatement") edits.wrap(node, `${opening}return `, "});");
    else if (names.length === 0) edits.wrap(node, opening, "});");
    else edits.wrap(node, opening, `;return[${names}]},$$v=>{[${names}]=$$v});`);
  });
  return [...variables];
}

/** The arguments for a call, drawn from the array `$$a`. */
function argumentsFor(parameters: Parameter[]): string {
  let next = 0;
  return parameters.map(({ takes }) => {
    if (takes === "readline") return "$$.readline()";
    // One array stands for all of the rest, as it does for Java's `int...`.
    const isWhole = `$$a.length==${next + 1}&&typeof $$a[${next}]=="object"`;
    if (takes === "rest") return `...(${isWhole}?$$a[${next}]:$$a.slice(${next}))`;
    const value = `$$a[${next++}]`;
    return takes === "bigint" ? `typeof ${value}=="number"?BigInt(${value}):${value}` : value;
  }).join();
}

function constructionOf({ body }: ClassBody, text: string): string {
  const method = body.find((one) => one.type === "ClassMethod" && one.kind === "constructor");
  const parameters = method?.type === "ClassMethod" ? parametersOf(method.params, text) : [];
  return `($$a=[])=>new this(${argumentsFor(parameters)})`;
}

/** Offers a function where it is declared. One at the top level is left to the caller. */
function offer(found: Found, index: number, text: string, edits: Edits): string {
  const { node, parent } = found.declaration;
  const call = (callee: string): string =>
    `$$.offer(${index},($$s,$$a)=>${callee}(${argumentsFor(found.parameters)})`;
  if ("key" in node) {
    if ("kind" in node && node.kind !== "method") return "";
    const key = text.slice(startOf(node.key), endOf(node.key));
    const method = call(node.key.type === "StringLiteral" ? `$$s[${key}]` : `$$s.${key}`);
    const holder = parent!.node;
    if (holder.type === "ClassBody") {
      const construct = "static" in node && node.static ? "" : constructionOf(holder, text);
      edits.insert(startOf(holder) + 1, `static{${method},this,${construct})}`);
    } else {
      edits.wrap(holder, `${method},`, ")");
    }
    return "";
  }
  const scope = above(found.declaration, ({ node }) => !/^(?:Export|Variable)/.test(node.type));
  if (!scope) return `${call(found.name)});`;
  if (scope.node.type === "BlockStatement" || scope.node.type === "TSModuleBlock") {
    edits.insert(startOf(scope.node) + 1, `${call(found.name)});`);
  }
  return "";
}

/** The library's code, and an entry for each function. */
export function asLibrary(
  syntax: Syntax,
  module: number,
  functions: Found[],
): { library: string; entries: Entry[] } {
  const edits = new Edits(syntax.text);
  const variables = guardStatements(syntax, edits);
  const offers = functions.map((found, index) => offer(found, index, syntax.text, edits));
  const declarations = variables.length > 0 ? `var ${variables};` : "";
  const preamble = `${declarations}$$.variables(()=>({${variables}}));${offers.join("")}`;
  const indexes = new Map<unknown, number>(functions.map(({ code }, index) => [code, index]));
  const entries = functions.map(({ name, declaration }) => ({
    name,
    line: lineOf(declaration.node),
    statement: declaration.statement,
    within: indexes.get(above(declaration, ({ node }) => indexes.has(node))?.node) ?? null,
  }));
  return { library: rewrite(syntax, module, edits, preamble), entries };
}
