import { assert, assertEquals } from "@std/assert";
import { globSync } from "node:fs";
import { join } from "node:path";
import { testWithPermissions } from "../support/needs.ts";
import { ROOT } from "./start.ts";

/** A function or a method of a formatted file, from its header to the brace below that. */
const FUNCTION =
  /^( *)(?:(?:export )?function |(?:public|private|static) (?!.*\b(?:class|interface)\b)|(?<=^ {2})(?!if|for|while)(?=\w+\())[^=;\n]*\(.*(?<!;)\n[^]*?^\1\}$/gm;

testWithPermissions("each function of a solution fits a slide of 25 lines", () => {
  const patterns = [
    "lib/{methods,games,programs}/**/*.ts",
    "lib/assignments/*/{solution,translation}/*",
  ];
  const found = globSync(patterns, { cwd: ROOT }).flatMap((path) =>
    Deno.readTextFileSync(join(ROOT, path)).match(FUNCTION) ?? []
  );
  assert(found.length > 150, `only ${found.length} functions were found`);
  assertEquals(found.filter((text) => text.split("\n").length > 25), []);
});
