import { readdirSync, readFileSync } from "node:fs";
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import type { CodeExercise } from "../../../lib/grading/classroom/code_prints.ts";
import { similarPairs } from "../../../lib/grading/classroom/similar.ts";
import type { Source } from "../../../lib/grading/runners/runner.ts";
import { builtInFolders, loadBuiltIn } from "../../../lib/grading/spec/find.ts";
import { labs } from "../../support/labs.ts";
import { testWithPermissions } from "../../support/needs.ts";
import { scratch } from "../../support/scratch.ts";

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

function pairsIn(
  work: Map<string, Source[]>,
  given: Source[] = [],
  exercises: CodeExercise[] = [{ id: "it", file: "It" }],
): string[] {
  return similarPairs([...work.keys()], (id) => work.get(id)!, exercises, given)
    .map(({ sides }) => sides.map(({ id }) => id).join(" "));
}

testWithPermissions(
  "similarPairs lists a disguised copy, and no independent programs",
  async () => {
    const assignments = await Promise.all([...builtInFolders().keys()].map(loadBuiltIn));
    for (const language of ["typescript", "java"]) {
      for (const exercise of readdirSync(new URL(language, CORPUS))) {
        const work = programs(language, exercise);
        const [[style, sources]] = work;
        work.set("copy", sources.map(disguised));
        const { exercises } = assignments.find((one) =>
          one.exercises.some(({ id }) => id === exercise)
        )!;
        const pairs = pairsIn(work, [], exercises.filter(({ file }) => file));
        assertEquals(pairs, [`${style} copy`], `${language} ${exercise}`);
      }
    }
  },
);

testWithPermissions(
  "labs grade tells the teacher of a disguised copy, and no student",
  async () => {
    const work = programs("typescript", "nim");
    const [[style, sources]] = work;
    work.set("copy", sources.map(disguised));
    using dir = scratch(Object.fromEntries(
      [...work].flatMap(([id, own]) => own.map(({ path, text }) => [`class/${id}/${path}`, text])),
    ));
    await labs(["grade", "lab07", dir.path("class"), "--out", dir.path("out"), "--only=nim"]);
    assertEquals(dir.read("out/similar.csv").trim().split("\n").slice(1), [`${style},copy,nim,1`]);
    assertMatch(dir.read("out/index.html"), /Similarity is not proof[^]*Mine0\.ts/);
    assertNotMatch(dir.read("out/feedback/copy.html"), new RegExp(`similar|${style}`, "i"));
  },
);

testWithPermissions("similarPairs finds a copy that is kept in a helper file", () => {
  const [[{ text }]] = programs("typescript", "nim").values();
  const behind = (start: string): Source[] => [
    { path: "Nim.ts", text: `import { main } from "./game.ts";\n${start}` },
    { path: "game.ts", text },
  ];
  const work = new Map([
    ["a", behind('console.log("Hello"); await main(); console.log("Bye");')],
    ["b", behind("for (let n = 0; n < 3; n++) await main();")],
  ]);
  const exercises = [{ id: "nim", file: "Nim" }, { id: "number", file: "Number" }];
  assertEquals(pairsIn(work, [], exercises), ["a b"]);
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
