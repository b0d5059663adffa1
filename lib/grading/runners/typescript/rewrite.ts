/** Turns a module into a function that can be run afresh, and stopped. See `Module`. */

import type { Statement } from "@babel/types";
import { Edits } from "./edits.ts";
import { isPause } from "./pauses.ts";
import {
  above,
  declaredBy,
  endOf,
  isFunction,
  lineOf,
  nameOf,
  type Spot,
  startOf,
  type Syntax,
  unexported,
} from "./syntax.ts";

/** The variable that holds a default export with no name of its own. */
const DEFAULT = "$$default";

/** Whether a statement exports a value that it gives no name. */
function isNamelessDefault(node: Statement): boolean {
  if (node.type !== "ExportDefaultDeclaration") return false;
  const { type } = node.declaration as { type: string };
  if (type === "TSInterfaceDeclaration" || type === "TSDeclareFunction") return false;
  return declaredBy(node.declaration).length === 0;
}

/** The variables that a top-level statement declares, once it is rewritten. */
export const variablesOf = (node: Statement): string[] =>
  isNamelessDefault(node) ? [DEFAULT] : declaredBy(unexported(node));

/** Pairs of an exported name and its variable. */
function exportsOf({ body }: Syntax): [string, string][] {
  const values = new Set(body.flatMap(variablesOf));
  const imported = new Set(
    body.flatMap((node) =>
      node.type === "ImportDeclaration" && node.importKind !== "type"
        ? node.specifiers.filter((one) => !("importKind" in one && one.importKind === "type"))
          .map(({ local }) => local.name)
        : []
    ),
  );
  const isValue = (name: string): boolean => values.has(name) || imported.has(name);
  return body.flatMap((node): [string, string][] => {
    if (node.type === "ExportDefaultDeclaration") {
      return variablesOf(node).map((name) => ["default", name]);
    }
    if (node.type !== "ExportNamedDeclaration" || node.source) return [];
    if (node.declaration) return variablesOf(node).map((name) => [name, name]);
    return node.specifiers.flatMap((one): [string, string][] =>
      one.type === "ExportSpecifier" && isValue(one.local.name)
        ? [[nameOf(one.exported)!, one.local.name]]
        : []
    );
  });
}

/** Whether a statement only imports or passes names on, so that nothing of it is left to run. */
export function isLinkage(node: Statement): boolean {
  if (node.type === "TSImportEqualsDeclaration") {
    return node.moduleReference.type === "TSExternalModuleReference";
  }
  return node.type === "ImportDeclaration" || node.type === "ExportAllDeclaration" ||
    (node.type === "ExportNamedDeclaration" && !node.declaration);
}

function removeModuleSyntax({ body, text, broken }: Syntax, edits: Edits): void {
  const types = new Set(
    body.map(unexported).flatMap((node) =>
      node.type === "TSInterfaceDeclaration" || node.type === "TSTypeAliasDeclaration"
        ? [node.id.name]
        : []
    ),
  );
  if (text.startsWith("#!")) edits.replace(0, 2, "//");
  for (const { start, end } of broken) edits.replace(start, end, ";");
  for (const node of body) {
    const inner = unexported(node);
    if (isLinkage(node)) {
      edits.replace(startOf(node), endOf(node), ";");
    } else if (isNamelessDefault(node)) {
      const start = (inner.extra?.parenStart as number | undefined) ?? startOf(inner);
      const isType = inner.type === "Identifier" && types.has(inner.name);
      edits.wrap(node, "", ";");
      // A type is no value, unless it shares its name with one.
      const guard = isType ? `typeof ${inner.name}=="undefined"?void 0:` : "";
      edits.replace(startOf(node), start, `;const ${DEFAULT}=${guard}`);
    } else if (inner !== node) {
      edits.replace(startOf(node), startOf(inner), ";");
    }
  }
}

function instrument(spot: Spot, syntax: Syntax, module: number, edits: Edits): void {
  const { node } = spot;
  const tick = (isLoop: number): string =>
    `--$$t.n<0&&$$t.check(${module},${lineOf(node)},${isLoop})`;
  switch (node.type) {
    case "WhileStatement":
    case "DoWhileStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return edits.wrap(node.body, `{${isPause(spot, syntax) ? "break" : tick(1)};`, "}");
    case "MetaProperty":
      if (node.meta.name === "import") edits.replace(startOf(node), endOf(node), "$$.meta");
      return;
    case "Import":
      return edits.replace(startOf(node), endOf(node), "$$.import");
    case "TSEnumDeclaration":
      // Another module may use a `const enum`, so it must exist when the code runs.
      if (node.const && !node.declare) edits.replace(startOf(node), startOf(node.id), "enum ");
      return;
  }
  if (!isFunction(node)) return;
  if (node.body.type === "BlockStatement") edits.insert(startOf(node.body) + 1, `${tick(0)};`);
  else edits.wrap(node.body, `(${tick(0)},`, ")");
}

function awaitsAtTopLevel({ spots }: Syntax): boolean {
  return spots.some((spot) => {
    const { node } = spot;
    const awaits = node.type === "AwaitExpression" ||
      (node.type === "ForOfStatement" && node.await) ||
      (node.type === "VariableDeclaration" && node.kind === "await using");
    return awaits && !above(spot, ({ node }) => isFunction(node));
  });
}

/** The module as a function, with the given edits and those that every form of it needs. */
export function rewrite(syntax: Syntax, module: number, edits: Edits, preamble = ""): string {
  removeModuleSyntax(syntax, edits);
  for (const spot of syntax.spots) instrument(spot, syntax, module, edits);
  const getters = [...new Map(exportsOf(syntax))]
    .map(([name, variable]) => `get ${JSON.stringify(name)}(){return ${variable}}`);
  const heading = `${awaitsAtTopLevel(syntax) ? "async " : ""}function($$,$$t)`;
  const mode = syntax.isCommonJs ? "" : '"use strict";';
  return `(${heading}{${mode}$$.exports({${getters}});${preamble}${edits}\n})`;
}

/** The module as it runs when it is part of a program. */
export const asProgram = (syntax: Syntax, module: number): string =>
  rewrite(syntax, module, new Edits(syntax.text));
