import { assertEquals } from "@std/assert";
import { submissionOf } from "../../../lib/grading/intake/read.ts";

const pathsOf = (files: Record<string, string>): string[] =>
  submissionOf("ada", files).files.map(({ path }) => path);

const JAVA = "// Week 3\npublic class Nim {\n}\n";

Deno.test("a file that is all code is also a source, whatever its extension", () => {
  for (const name of ["Nim.java.txt", "Nim.java (1).txt", "Nim.txt", "Nim.jav", "Nim"]) {
    assertEquals(pathsOf({ [name]: JAVA }).filter((path) => path !== name), ["Nim.java"]);
  }
});

Deno.test("an answer that quotes code, and a backup beside its source, are not sources", () => {
  assertEquals(pathsOf({ "answers.txt": `1. Like this:\n${JAVA}` }), ["answers.txt"]);
  assertEquals(pathsOf({ "Nim.java": JAVA, "Nim.java.bak": JAVA }), ["Nim.java", "Nim.java.bak"]);
});

Deno.test("what javadoc wrote is left out, in a folder of its own or among the sources", () => {
  const output = ["element-list", "script.js", "type-search-index.js", "script-dir/jquery.js"];
  for (const folder of ["doc/", ""]) {
    const written = Object.fromEntries(output.map((name) => [folder + name, "x();"]));
    assertEquals(pathsOf({ ...written, "Nim.java": JAVA, "my.js": "" }), ["Nim.java", "my.js"]);
  }
  assertEquals(pathsOf({ "script.js": "x();" }), ["script.js"]);
});
