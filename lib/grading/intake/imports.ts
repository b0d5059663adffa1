/** Which other files a source file needs, judged from its text alone. */

import { folderOf, pathWithin } from "./entry.ts";
import { extensionOf, nameKey } from "./names.ts";

const JAVA_PROSE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'\\?.'/g;

/** The names of the types that a Java file declares. */
export function declaredTypes(text: string): string[] {
  const code = text.replace(JAVA_PROSE, " ");
  return [...code.matchAll(/\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\p{N}_$]*)/gu)]
    .map(([, name]) => name);
}

/** The relative paths that a TypeScript file imports, as written. */
export function relativeImports(text: string): string[] {
  return [...text.matchAll(/\b(?:from|import)\s{0,20}\(?\s{0,20}["'](\.\.?\/[^"'\n]{1,300})["']/g)]
    .map(([, specifier]) => specifier);
}

/** A test of whether the file at `path` uses another: imports it, or names a class beside it. */
export function usesOf(path: string, text: string): (other: string) => boolean {
  const place = (file: string): string => folderOf(file) + nameKey(file);
  if (extensionOf(path) === "java") {
    const words = new Set(text.replace(JAVA_PROSE, " ").match(/[\p{L}_$][\p{L}\p{N}_$]*/gu));
    for (const own of declaredTypes(text)) words.delete(own);
    return (other) =>
      extensionOf(other) === "java" && folderOf(other) === folderOf(path) &&
      words.has(other.slice(folderOf(other).length).replace(/[-. (].*/, ""));
  }
  const targets = relativeImports(text).map((target) => pathWithin(target, folderOf(path)) ?? "");
  return (other) =>
    /\.(?:[cm]?[jt]s|json)$/i.test(other) &&
    targets.some((target) => place(target) === place(other));
}
