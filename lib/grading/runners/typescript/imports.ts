/** What a file imports, and where each import is to be found. */

import type { Node } from "@babel/types";
import { extensionOf, nameKey } from "../../intake/names.ts";
import type { Link } from "./bundle.ts";
import { isReference, lineOf, nameOf, type Syntax } from "./syntax.ts";

/** `typesOnly` is an import that TypeScript drops, since no value of it is used. */
export type Import = Omit<Link, "origin"> & { typesOnly: boolean };

const isType = (node: Node): boolean =>
  ("importKind" in node && node.importKind === "type") ||
  ("exportKind" in node && node.exportKind === "type");

/** Every import and re-export, in order. */
export function findImports({ spots }: Syntax): Import[] {
  const used = new Set(spots.filter(isReference).map(({ node }) => node.name));
  const passedOn = new Set(
    spots.flatMap(({ node }) => node.type === "ExportSpecifier" ? [node.local.name] : []),
  );
  const imports: Import[] = [];
  const add = (node: Node, specifier: string, rest: Partial<Import>): void => {
    const plain = { dynamic: false, bindings: [], reexports: [], typesOnly: isType(node) };
    imports.push({ specifier, line: lineOf(node), ...plain, ...rest });
  };
  for (const { node } of spots) {
    if (node.type === "ImportDeclaration") {
      const bindings = node.specifiers.filter((one) => !isType(one)).map((one) => ({
        imported: one.type === "ImportSpecifier"
          ? nameOf(one.imported)!
          : (one.type === "ImportDefaultSpecifier" ? "default" : "*"),
        local: one.local.name,
        needed: used.has(one.local.name),
      })).filter(({ local, needed }) => needed || passedOn.has(local));
      // The grader's `prompt` needs no help from the starter's file, which may not be handed in.
      if (node.specifiers.length === 0 && node.source.value === "./piped_input.ts") continue;
      const typesOnly = isType(node) || (node.specifiers.length > 0 && bindings.length === 0);
      add(node, node.source.value, { bindings, typesOnly });
    } else if (node.type === "TSImportEqualsDeclaration") {
      if (node.moduleReference.type !== "TSExternalModuleReference") continue;
      const bindings = [{ imported: "*", local: node.id.name, needed: true }];
      add(node, node.moduleReference.expression.value, { bindings });
    } else if (node.type === "ExportAllDeclaration") {
      add(node, node.source.value, { reexports: [{ imported: "*", exported: "*" }] });
    } else if (node.type === "ExportNamedDeclaration" && node.source) {
      const reexports = node.specifiers.filter((one) => !isType(one)).map((one) => ({
        imported: one.type === "ExportSpecifier" ? one.local.name : "*",
        exported: nameOf(one.exported)!,
      }));
      add(node, node.source.value, { reexports });
    } else if (node.type === "CallExpression" && node.arguments[0]?.type === "StringLiteral") {
      const loads = node.callee.type === "Import" || nameOf(node.callee) === "require";
      if (loads) add(node, node.arguments[0].value, { dynamic: true });
    }
  }
  return imports;
}

const NODE_MODULE =
  /^(?:node:(.+)|((?:readline|process|util|assert|events|timers|fs|crypto|os|path|url|buffer|stream|console|perf_hooks|string_decoder|tty|child_process|https?|net|worker_threads)(?:\/(?:promises|strict))?))$/;

/** The name of the `node:` module that a specifier means, with or without its prefix. */
export function builtinName(specifier: string): string | null {
  const match = NODE_MODULE.exec(specifier);
  return match && (match[1] ?? match[2]);
}

const STD =
  /^(?:(?:jsr:\/?)?@std|https:\/\/deno\.land\/std(?:@[^/]+)?)\/(\w+)(?:@[^/]+)?(?:\/(.+))?$/;

/** The file in lib/std/ that stands in for a specifier. */
export function standInFor(specifier: string): string | null {
  const [, name, file = "mod"] = STD.exec(specifier) ?? [];
  const part = nameKey(file);
  if (name === "assert" || (name === "testing" && part === "asserts")) return "assert.ts";
  if (name === "cli" && (part === "mod" || part === "parseargs")) return "parse_args.ts";
  return name === "fmt" && part === "colors" ? "colors.ts" : null;
}

/** Whether a specifier names a file, rather than a package. */
export function isFileSpecifier(specifier: string): boolean {
  if (/^(?:\.|\/|[@~]\/|file:|[a-z]:[\\/])/i.test(specifier)) return true;
  return /^[^:@]+\.m?[jt]s$/i.test(specifier);
}

function join(importer: string, specifier: string): string {
  const parts = importer.split("/").slice(0, -1);
  for (const part of specifier.split(/[\\/]/)) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1).toLowerCase();
const stemOf = (path: string): string => path.replace(/\.m?[jt]s$/i, "").toLowerCase();

/**
 * The one of `paths` that an import means. Hand-ins get renamed and flattened on their way, so the
 * exact path is only the first guess. Of equally good ones, the earliest wins.
 */
export function resolveFile(specifier: string, importer: string, paths: string[]): string | null {
  const wanted = join(importer, specifier.replace(/[?#].*/, "").replaceAll("%20", " "));
  if (paths.includes(wanted)) return wanted;
  const isJson = (path: string): boolean => extensionOf(path) === "json";
  const others = paths.filter((path) => path !== importer && isJson(path) === isJson(wanted));
  const key = nameKey(isJson(wanted) ? wanted : `${stemOf(wanted)}.ts`);
  const guesses = [
    (path: string) => stemOf(path) === stemOf(wanted),
    (path: string) => ["index", "mod"].some((name) => stemOf(path) === `${stemOf(wanted)}/${name}`),
    (path: string) => nameKey(path) === key && folderOf(path) === folderOf(wanted),
    (path: string) => nameKey(path) === key,
  ];
  for (const guess of guesses) {
    const found = others.find(guess);
    if (found) return found;
  }
  return null;
}
