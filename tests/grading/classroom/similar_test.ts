import { readdirSync, readFileSync } from "node:fs";
import { assertEquals } from "@std/assert";
import { similarPairs } from "../../../lib/grading/classroom/similar.ts";
import type { Source } from "../../../lib/grading/runners/runner.ts";
import { testWithPermissions } from "../../support/needs.ts";

const CORPUS = new URL("../../corpus/", import.meta.url);

/** Each program of an exercise, as one student's. */
function programs(language: string, exercise: string): Map<string, Source[]> {
  const folder = new URL(`${language}/${exercise}/`, CORPUS);
  return new Map(
    readdirSync(folder).sort().map((style) => [
      style,
      readdirSync(new URL(style, folder)).filter((path) => /\.(?:ts|java)$/.test(path))
        .map((path) => ({ path, text: readFileSync(new URL(`${style}/${path}`, folder), "utf8") })),
    ]),
  );
}

/** With new names for what it declares, new comments, and its braces on lines of their own. */
function disguised({ text }: Source, index: number): Source {
  const declared = text.matchAll(/\b(?:const|let|function|int|String|boolean|void) (\w+)/g);
  const names = [...new Set([...declared].map(([, name]) => name))];
  const copy = text.replace(/^\s*\/\/.*\n/gm, "")
    .replace(/\w+/g, (word) => names.includes(word) ? `my${names.indexOf(word)}` : word)
    .replace(/ \{$/gm, "\n{ // My own idea.").replace(/^ +/gm, "\t");
  return { path: `Mine${index}.${text.includes("static void") ? "java" : "ts"}`, text: copy };
}

function pairsIn(work: Map<string, Source[]>, given: Source[] = []): string[] {
  const exercises = [{ id: "it", file: "It" }];
  return similarPairs([...work.keys()], (id) => work.get(id)!, exercises, given)
    .map(({ sides }) => sides.map(({ id }) => id).join(" "));
}

testWithPermissions("similarPairs lists a disguised copy, and no independent programs", () => {
  for (const language of ["typescript", "java"]) {
    for (const exercise of readdirSync(new URL(language, CORPUS))) {
      const work = programs(language, exercise);
      const [[style, sources]] = work;
      work.set("copy", sources.map(disguised));
      assertEquals(pairsIn(work), [`${style} copy`], `${language} ${exercise}`);
    }
  }
});

testWithPermissions("similarPairs ignores what was given, is common, or is short", () => {
  const [sources] = programs("typescript", "nim").values();
  const all = (size: number, own: Source[]): Map<string, Source[]> =>
    new Map(Array.from({ length: size }, (_, n) => [`s${n}`, own]));
  assertEquals(pairsIn(all(2, sources)), ["s0 s1"]);
  assertEquals(pairsIn(all(2, sources), sources), []);
  assertEquals(pairsIn(all(8, sources)), []);
  const text = "function isSquare(n: number) { return n >= 0 && Number.isInteger(Math.sqrt(n)); }";
  assertEquals(pairsIn(all(2, [{ path: "It.ts", text }])), []);
});
