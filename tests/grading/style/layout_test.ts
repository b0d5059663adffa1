import { assertEquals, assertStringIncludes } from "@std/assert";
import { testWithJava, testWithPermissions } from "../../support/needs.ts";
import { checkCalled, type Files, type Outcome, runCheck, sample } from "../run_check.ts";

const layoutChecks = ["indentation", "comments", "naming"].map(checkCalled);

const [indentation, comments, names] = layoutChecks.map((check) => {
  return (files: string | Files): Promise<Outcome> =>
    runCheck(check, "nim", typeof files === "string" ? { "Nim.ts": files } : files);
});

const nim = (): string => sample("correct/lab07/Nim.ts");
const bare = (): string => nim().replace(/^(?:\/\/|\/\*).*\n/gm, "");
const reindent = (step: string): string =>
  nim().replace(/^ +/gm, (spaces) => step.repeat(spaces.length / 2));

testWithPermissions("indentation passes any consistent width, and tabs", async () => {
  const mixed = reindent("    ").replace(/^ {8}/gm, "\t");
  for (const text of [reindent(" "), reindent("   "), reindent("\t"), mixed]) {
    assertEquals(await indentation(text), { status: "passed", message: "", findings: [] });
  }
});

testWithPermissions("indentation fails flat code, and names the lines", async () => {
  const { status, findings } = await indentation("while (prompt()) {\nf();\nf();\nf();\n}");
  assertEquals([status, findings.map(({ line }) => line)], ["failed", [2, 3, 4]]);
});

testWithPermissions("indentation fails blocks that do not line up", async () => {
  let line = 0;
  const ragged = nim().replace(/^ +/gm, (spaces) => spaces.repeat(2) + " ".repeat(line++ % 3));
  assertEquals((await indentation(ragged)).status, "failed");
});

testWithPermissions("indentation leaves one slip to a person", async () => {
  const slipped = nim().replace("      console.log(`${player}", "    console.log(`${player}");
  assertEquals((await indentation(slipped)).status, "review");
});

testWithPermissions("indentation lets a case stand level with its switch", async () => {
  const text = 'switch (prompt()) {\ncase "1":\n  alert(1);\n  break;\ndefault:\n  alert(2);\n}';
  assertEquals((await indentation(text)).status, "passed");
});

testWithPermissions("comments does not count a header, a TODO or old code", async () => {
  for (
    const comment of [
      "",
      "// Ada Lovelace\n// CS 124, Lab 7\n// March 27, 2008\n// Nim.ts\n",
      "/**\n * @author ada lovelace\n * Date: the third of March\n */\n",
      "// TODO: write some comments for this program\n",
      '// const beans = 21;\n// console.log("the beans are all gone");\n/* if (a) {\n b++\n} */\n',
    ]
  ) {
    assertEquals((await comments(comment + bare())).status, "failed", comment);
  }
});

testWithPermissions("comments passes explanations in any script", async () => {
  for (const comment of ["Pide un número hasta que sea válido", "一直询问直到输入有效的豆子数量"]) {
    assertEquals((await comments(`// ${comment}\n${bare()}`)).status, "passed", comment);
  }
  assertEquals((await comments(`${bare()}// start it`)).status, "review");
});

testWithPermissions("names fails a program of letters, and remarks on one", async () => {
  const rename = (words: string[]): string =>
    words.reduce((text, word, i) => text.replaceAll(word, "abcdef"[i]), bare());
  const words = ["beans", "pick", "left", "first", "second", "player"];
  const all = await names(rename(words));
  assertEquals(all.status, "failed");
  assertStringIncludes(all.message, "a, ");
  assertEquals((await names(rename(words.slice(0, 3)))).status, "review");
  const one = await names(rename(words.slice(0, 1)));
  assertEquals([one.status, one.findings.length], ["passed", 1]);
});

testWithPermissions("the rules of layout give nothing for no program, or for stubs", async () => {
  const stub =
    "// Plays one turn of Nim.\nfunction turn() {\n  return 0;\n}\nif (import.meta.main) turn();";
  for (const files of [{ "notes.txt": "Sorry" }, "", "// Nim, for two players to play", stub]) {
    for (const judge of [indentation, comments, names]) {
      assertEquals((await judge(files as Files)).status, "failed");
    }
  }
});

testWithPermissions(
  "the rules of layout leave a file that does not parse to a person",
  async () => {
    assertEquals((await comments(`${nim()}}`)).status, "review");
  },
);

testWithPermissions(
  "the rules of layout judge the student's helper, not the course's",
  async () => {
    const flat = "export function ask() {\nalert(1);\nalert(2);\nreturn prompt();\n}";
    const files = { "Nim.ts": `import { ask } from "./ask.ts";\n${nim()}ask();`, "ask.ts": flat };
    assertEquals((await indentation(files)).status, "failed");
    const supplied = await runCheck(layoutChecks[0], "nim", files, { "ask.ts": flat });
    assertEquals(supplied.status, "passed");
  },
);

testWithJava("the rules of layout grade Java too", async () => {
  const java = sample("correct/lab07_java/Nim.java");
  assertEquals((await indentation({ "Nim.java": java })).status, "passed");
  assertEquals((await indentation({ "Nim.java": java.replace(/^ +/gm, "") })).status, "failed");
});
