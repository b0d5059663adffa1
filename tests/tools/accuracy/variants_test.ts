import { assert, assertEquals, assertMatch } from "@std/assert";
import type { Language } from "../../../lib/grading/runners/runner.ts";
import { EXTRAS } from "./extras.ts";
import { padded } from "./pad.ts";
import type { Sample } from "./samples.ts";
import { scrambled } from "./scramble.ts";
import { sourcesOf } from "./variants.ts";

function sampleOf(language: Language, text: string): Sample {
  const path = language === "java" ? "Nim.java" : "Nim.ts";
  return {
    name: "a",
    language,
    files: [{ path, bytes: new TextEncoder().encode(text) }],
  } as Sample;
}

/** The scrambled source, with `_` for each letter that changed. */
function changed(language: Language, text: string): string {
  const [after] = sourcesOf(scrambled(sampleOf(language, text), 1));
  return [...after.text].map((letter, index) => letter === text[index] ? letter : "_").join("");
}

Deno.test("scrambled() changes the words that TypeScript prints, and nothing else", () => {
  assertEquals(
    changed("typescript", `import "./io.ts"; io.on("line", say(\`\${name} wins\\n3 oo o\`));`),
    `import "./io.ts"; io.on("line", say(\`\${name} ____\\n3 oo o\`));`,
  );
  assertEquals(
    changed("typescript", `prompt("\\x1b[1mType quit, or yes") === "quit"`),
    `prompt("\\x1b[1m____ quit, __ yes") === "quit"`,
  );
});

Deno.test("scrambled() changes the words that Java prints, and nothing else", () => {
  assertEquals(
    changed("java", `/* "as is" */ f('"'); printf("Pile %-2s of ABCD%nleft"); s.equals("quit");`),
    `/* "as is" */ f('"'); printf("____ %-2s __ ABCD%n____"); s.equals("quit");`,
  );
});

Deno.test("scrambled() replaces a letter alike everywhere", () => {
  const [{ text }] = sourcesOf(scrambled(sampleOf("typescript", `f("top pot", "top")`), 1));
  assertMatch(text, /^f\("(\w)(\w)(\w) \3\2\1", "\1\2\3"\)$/);
});

Deno.test("padded() draws every extra, at the start and later", () => {
  const sample = sampleOf("typescript", "prompt();");
  const names = Array.from({ length: 200 }, (_, seed) => padded(sample, seed).name);
  for (const kind of Object.keys(EXTRAS)) {
    assert(names.includes(`a~${kind}-after-0`) && names.includes(`a~${kind}-after-1`), kind);
  }
});
