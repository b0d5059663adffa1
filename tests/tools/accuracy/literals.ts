/** Finds the strings in a source file, and the words that its code relies on. */

import type { Language, Source } from "../../../lib/grading/runners/runner.ts";
import { parseSource, type Spot } from "../../../lib/grading/runners/typescript/syntax.ts";

export interface Literals {
  /** Where each string that may be printed starts and ends, without its quotes. */
  spans: [number, number][];
  /** Strings that the code compares, and names that it may look up by a string. */
  keys: string[];
}

/** Their strings are a part of the platform: an event, an encoding, a pattern. */
const PLATFORM_CALL =
  /^(?:on|once|emit|setEncoding|toString|toLocale\w+|\w+Format|TextDecoder|RegExp|styleText|matches|split|replaceAll|compile)$/;
const COMPARING_CALL =
  /^(?:equals|equalsIgnoreCase|startsWith|endsWith|includes|contains|indexOf)$/;

function calleeOf(spot: Spot | null): string {
  if (!spot || !("callee" in spot.node)) return "";
  const { callee } = spot.node;
  const last = callee.type === "MemberExpression" ? callee.property : callee;
  return last.type === "Identifier" ? last.name : "";
}

function isCompared({ parent, key }: Spot): boolean {
  const { node } = parent!;
  if (node.type === "ArrayExpression") return COMPARING_CALL.test(calleeOf(parent!.parent!.parent));
  return node.type === "BinaryExpression" && node.operator.includes("==") ||
    node.type === "SwitchCase" || key === "property" || COMPARING_CALL.test(calleeOf(parent));
}

function inTypeScript(source: Source): Literals {
  const found: Literals = { spans: [], keys: [] };
  for (const spot of parseSource(source).spots) {
    const { node, key, parent } = spot;
    if (node.type === "RegExpLiteral") found.keys.push(...node.pattern.split(/\P{L}/u));
    if (node.type === "Identifier" && key === "key") found.keys.push(node.name);
    if (node.type === "TemplateElement") found.spans.push([node.start!, node.end!]);
    if (node.type !== "StringLiteral" || key === "source") continue;
    const isOption = parent!.node.type === "ObjectProperty";
    if (PLATFORM_CALL.test(calleeOf(isOption ? parent!.parent!.parent : parent))) continue;
    if (isCompared(spot)) found.keys.push(node.value);
    found.spans.push([node.start! + 1, node.end! - 1]);
  }
  return found;
}

/** A comment, a char, or a string with the call or `case` that it opens. */
const JAVA_TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\])+'|(?:(\w+)\s*\(\s*|(case) )?"((?:\\.|[^"\\])*)"(\.equals)?/dg;

function inJava({ text }: Source): Literals {
  const found: Literals = { spans: [], keys: [] };
  for (const token of text.matchAll(JAVA_TOKEN)) {
    const [, callee = "", label, content, equals] = token;
    if (content === undefined || PLATFORM_CALL.test(callee)) continue;
    if (label || equals || COMPARING_CALL.test(callee)) found.keys.push(content);
    found.spans.push(token.indices![3]!);
  }
  return found;
}

export function literalsOf(language: Language, source: Source): Literals {
  return language === "java" ? inJava(source) : inTypeScript(source);
}
