/** YAML text -> plain values, and the line of each. */

import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import { SPEC_LIMITS } from "./schema_parts.ts";

export type Path = PropertyKey[];

/** Ends the reading, with what is wrong on a line. */
export type Refuse = (line: number, mistake: string) => never;

export interface YamlText {
  data: unknown;
  /** The line of the key at a path, or of the nearest above it that is there. */
  lineOf(path: Path): number;
  /** A value that was read as a number or a boolean, as it was typed: `007`, `1.10`. */
  typedAt(path: Path): string | undefined;
}

const QUOTE = 'If the text has ": " in it, or starts with a symbol, put it in "quotes"';

/** The parser's complaint, in the words of someone who typed the file by hand. */
function syntaxMistake({ code, message }: YAMLError, line: string): string {
  if (code === "TAB_AS_INDENT" || /^ *\t/.test(line)) return "indent with spaces, not tabs";
  if (/[“”‘’„]/.test(line)) return 'it has curly quotes. Retype them as "';
  if (code === "RESOURCE_EXHAUSTION") return "it is nested too deeply";
  if (code === "MULTIPLE_DOCS") return "a second document starts here. Remove the ---";
  if (code === "BLOCK_AS_IMPLICIT_KEY") {
    return `a key cannot follow a value. Check the indentation of the next line. ${QUOTE}`;
  }
  if (code === "BAD_SCALAR_START" || code === "TAG_RESOLVE_FAILED") return QUOTE.replace("I", "i");
  if (code === "MULTILINE_IMPLICIT_KEY" || /^Implicit map keys/.test(message)) {
    return "a key needs a colon and a space after it";
  }
  return `this is not YAML: ${message.slice(0, 200)}`;
}

/** Refuses a key given twice, of which one would be lost, and too many aliases. */
function checkNodes(document: Document, at: (node: unknown) => number, refuse: Refuse): void {
  let aliases = 0;
  visit(document, {
    Alias(_, alias): void {
      if (++aliases > SPEC_LIMITS.aliases) {
        refuse(at(alias), `it can use at most ${SPEC_LIMITS.aliases} aliases`);
      }
      if (!alias.resolve(document)) {
        refuse(at(alias), `there is no anchor &${alias.source} above. ${QUOTE}`);
      }
    },
    Map(_, map, parents): void {
      if (parents.length > 2 * SPEC_LIMITS.depth) refuse(at(map), "it is nested too deeply");
      const seen = new Set<string>();
      for (const { key } of map.items) {
        if (!isScalar(key)) return refuse(at(key), "a key must be a plain name");
        const name = String(key.value);
        if (name === "__proto__") refuse(at(key), `"${name}" is not a name`);
        if (seen.has(name)) refuse(at(key), `"${name}" is given twice`);
        seen.add(name);
      }
    },
  });
}

/** The values, unless aliases make them too many or endless. */
function valuesOf(document: Document, tooMany: () => never): unknown {
  let room: number = SPEC_LIMITS.values;
  const copy = (value: unknown, depth: number): unknown => {
    if (--room < 0 || depth > SPEC_LIMITS.depth) tooMany();
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, copy(v, depth + 1)]));
  };
  try {
    return copy(document.toJS({ maxAliasCount: SPEC_LIMITS.aliases ** 2 }), 0);
  } catch {
    return tooMany();
  }
}

/** The nodes on the way to a path: each key, and last the value if it is there. */
function follow(document: Document, path: Path): { key?: unknown; value?: unknown } {
  let [key, value]: unknown[] = [undefined, document.contents];
  for (const step of path) {
    const node = isAlias(value) ? value.resolve(document) : value;
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : isSeq(node) && { key: node.items[Number(step)], value: node.items[Number(step)] };
    if (!pair || !pair.key) return { key };
    ({ key, value } = pair);
  }
  return { key, value: isAlias(value) ? value.resolve(document) : value };
}

export function readYaml(text: string, refuse: Refuse): YamlText {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(lineCounter.linePos(offset).line, 1);
  const at = (node: unknown): number => isNode(node) ? lineAt(node.range?.[0] ?? 0) : 1;
  const options = { lineCounter, merge: true, uniqueKeys: false, prettyErrors: false };
  const document = parseDocument(text, options);
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const line = lineAt(Math.min(error.pos[0], text.trimEnd().length));
    refuse(line, syntaxMistake(error, text.split("\n")[line - 1]));
  }
  checkNodes(document, at, refuse);
  const data = valuesOf(document, () => {
    let first: Node | undefined;
    visit(document, { Alias: (_, alias) => void (first ??= alias) });
    const { values, depth } = SPEC_LIMITS;
    const limit = `it can hold ${values} values, nested ${depth} deep`;
    return refuse(at(first), `${limit}${first ? ", with its aliases written out" : ""}`);
  });
  return {
    data,
    lineOf: (path) => at(follow(document, path).key),
    typedAt(path: Path): string | undefined {
      const { value } = follow(document, path);
      const isBare = isScalar(value) && ["number", "boolean"].includes(typeof value.value);
      return isBare ? value.source : undefined;
    },
  };
}
