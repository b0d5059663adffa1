import { assert, assertEquals, assertThrows } from "@std/assert";
import { testWithJava, testWithPermissions } from "../support/needs.ts";
import { applyEdit, ASSIGNMENT_OF, LANGUAGES, loadCorpus } from "./corpus.ts";
import { linesOf, remarksOf } from "./tally.ts";
import { runTrials } from "./trials.ts";

const FEWEST = { typescript: { programs: 40, faults: 120 }, java: { programs: 25, faults: 60 } };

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

testWithPermissions("loadCorpus() has enough programs and faults in each language", () => {
  const corpus = loadCorpus();
  for (const language of LANGUAGES) {
    const samples = corpus.filter((sample) => sample.language === language);
    const faults = samples.filter(({ fault }) => fault !== null);
    assert(samples.length - faults.length >= FEWEST[language].programs, `${language} programs`);
    assert(faults.length >= FEWEST[language].faults, `${language} faults`);
    const covered = new Set(faults.map(({ exercise }) => exercise));
    assertEquals([...covered], Object.keys(ASSIGNMENT_OF));
  }
});

testWithPermissions("loadCorpus() applies every edit, and hands in no list of faults", () => {
  const corpus = loadCorpus();
  assertEquals(new Set(corpus.map(({ name }) => name)).size, corpus.length);
  assertEquals(new Set(corpus.map(({ submission }) => submission.fingerprint)).size, corpus.length);
  const paths = corpus.flatMap(({ submission }) => submission.files.map(({ path }) => path));
  assertEquals(paths.filter((path) => path.endsWith("faults.json")), []);
});

for (const language of LANGUAGES) {
  const test = language === "java" ? testWithJava : testWithPermissions;
  for (const exercise of Object.keys(ASSIGNMENT_OF)) {
    const name = `gradeSubmission() fails every faulty ${language} ${exercise}, and no correct one`;
    test(name, async () => {
      const trials = loadCorpus()
        .filter((sample) => sample.language === language && sample.exercise === exercise)
        .map((sample) => ({ sample, seed: 1 }));
      const wrong = remarksOf(await runTrials(trials))
        .filter(({ label }) => label !== "CAUGHT" && label !== "REVIEW");
      assertEquals(linesOf(wrong), []);
    });
  }
}
