/** Adds a question, pause, banner, menu or trace to a correct program, in a file of its own. */

import { posix } from "node:path";
import type { Source } from "../../../lib/grading/runners/runner.ts";
import { Edits } from "../../../lib/grading/runners/typescript/edits.ts";
import { parseSource } from "../../../lib/grading/runners/typescript/syntax.ts";
import { type Extra, EXTRAS, javaOf, typeScriptOf } from "./extras.ts";
import type { Sample } from "./samples.ts";
import { draw, sourcesOf, variantOf } from "./variants.ts";

const JAVA_MAIN = /\bvoid main\s*\([^)]*\)[^{;]*\{/g;
const JAVA_READ =
  /(?:new Scanner\(System\.in\)|(?<![.\w])\w+)\.(?:next(?:Int|Long|Line)?|readLine|get(?:ln)?Int)\(\)/g;

function padJava(sources: Source[], extra: Extra, after: number): Source[] {
  const main = sources.find(({ text }) => text.match(JAVA_MAIN))!;
  const folder = posix.dirname(main.path);
  const hooked = sources.map(({ path, text }) => ({
    path,
    text: posix.dirname(path) !== folder ? text : text
      .replace(JAVA_MAIN, "$& Extra.begin();")
      .replace(JAVA_READ, "Extra.heard($&)"),
  }));
  const [packageLine = ""] = main.text.match(/^package .*\n/m) ?? [];
  const text = packageLine + javaOf(extra, after);
  return [...hooked, { path: posix.join(folder, "Extra.java"), text }];
}

/**
 * The reads that an extra can follow. One that asks can follow only `prompt`, since `readline`
 * would take its answer.
 */
function readsIn(source: Source, extra: Extra) {
  return parseSource(source).spots.map(({ node }) => node).filter((node) => {
    const code = source.text.slice(node.start!, node.end!);
    if (node.type === "CallExpression") {
      return /^prompt\([^]*\)$/.test(code) && "name" in node.callee;
    }
    return node.type === "AwaitExpression" && !extra.question && /\.(?:question|next)\(/.test(code);
  });
}

function padTypeScript(sources: Source[], extra: Extra, after: number): Source[] {
  const hooked = sources.map((source) => {
    const edits = new Edits(source.text);
    const module = posix.relative(posix.dirname(source.path), "extra.ts");
    edits.insert(0, `import * as extra_ from "./${module}";\n`);
    const isImported = sources.some(({ text }) => text.includes(`/${posix.basename(source.path)}`));
    if (!isImported) edits.insert(0, "if (import.meta.main) extra_.begin();\n");
    for (const read of readsIn(source, extra)) edits.wrap(read, "extra_.heard(", ")");
    return { path: source.path, text: edits.toString() };
  });
  return [...hooked, { path: "extra.ts", text: typeScriptOf(extra, after) }];
}

/**
 * The sample with one extra, at its start or after one of its first three reads. A function that is
 * called on its own shows none.
 */
export function padded(sample: Sample, seed: number): Sample {
  const kinds = Object.keys(EXTRAS);
  const kind = kinds[draw(kinds.length, seed, sample.name, "kind")];
  const [extra, sources] = [EXTRAS[kind], sourcesOf(sample)];
  const isJava = sample.language === "java";
  const canWait = sources.some((source) =>
    isJava ? source.text.match(JAVA_READ) : readsIn(source, extra).length > 0
  );
  const after = canWait ? [0, 0, 0, 1, 2, 3][draw(6, seed, sample.name, "after")] : 0;
  const pad = isJava ? padJava : padTypeScript;
  return variantOf(sample, `${kind}-after-${after}`, pad(sources, extra, after));
}
