import { dirname, join } from "node:path";
import { assertEquals, assertThrows } from "@std/assert";
import { testWithPermissions } from "../../support/needs.ts";
import { applyEdit, loadCorpus, type Sample } from "./samples.ts";

const files = [{ path: "Nim.ts", bytes: new TextEncoder().encode("take >= 1 && take <= 3") }];

Deno.test("applyEdit() replaces the text as written, in a copy", () => {
  const [edited] = applyEdit(files, { file: "Nim.ts", find: ">= 1", replace: "$&" }, "nim");
  assertEquals(new TextDecoder().decode(edited.bytes), "take $& && take <= 3");
  assertEquals(new TextDecoder().decode(files[0].bytes), "take >= 1 && take <= 3");
});

Deno.test("applyEdit() refuses an edit that does not name exactly one place", () => {
  const edit = (file: string, find: string) => () =>
    applyEdit(files, { file, find, replace: "" }, "nim");
  assertThrows(edit("Nim.ts", "take"), Error, "occurs 2 times");
  assertThrows(edit("Nim.ts", "pick"), Error, "occurs 0 times");
  assertThrows(edit("Nim2.ts", ">= 1"), Error, "no file Nim2.ts");
});

function corpusOf(texts: Record<string, string>): Sample[] {
  const root = Deno.makeTempDirSync();
  try {
    for (const [path, text] of Object.entries(texts)) {
      Deno.mkdirSync(dirname(join(root, path)), { recursive: true });
      Deno.writeTextFileSync(join(root, path), text);
    }
    return loadCorpus(root);
  } finally {
    Deno.removeSync(root, { recursive: true });
  }
}

testWithPermissions("loadCorpus() reads another folder, where a program may be faulty", () => {
  const corpus = corpusOf({
    "java/nim/bad/Nim.java": "",
    "java/nim/bad/expect.json": `{ "why": "Names the loser.", "fail": ["nim/winner"] }`,
    "java/nim/good/Nim.java": "",
  });
  assertEquals(corpus.map(({ name, fail, tidy, files }) => [name, fail, tidy, files.length]), [
    ["java/nim/bad", ["nim/winner"], false, 1],
    ["java/nim/good", [], false, 1],
  ]);
});

testWithPermissions("loadCorpus() refuses a fault with no checks, and an unknown exercise", () => {
  const unlabelled = `[{ "id": "zero", "fault": "Accepts 0.", "edits": [] }]`;
  assertThrows(() => corpusOf({ "java/nim/a/faults.json": unlabelled }), Error, "[0].fails");
  assertThrows(() => corpusOf({ "java/chess/a/Chess.java": "" }), Error, "chess");
});
