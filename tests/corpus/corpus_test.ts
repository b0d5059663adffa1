import { assert, assertEquals } from "@std/assert";
import { loadAssignment } from "../../lib/grading/spec/find.ts";
import { fingerprintOf } from "../../lib/grading/intake/read.ts";
import { testWithJava, testWithPermissions } from "../support/needs.ts";
import { padded } from "../tools/accuracy/pad.ts";
import { isWrong, linesOf, remarksOn } from "../tools/accuracy/remarks.ts";
import {
  ASSIGNMENT_OF,
  isCase,
  isFaulty,
  LANGUAGES,
  loadCorpus,
  type Sample,
} from "../tools/accuracy/samples.ts";
import { scrambled } from "../tools/accuracy/scramble.ts";
import { runTrials } from "../tools/accuracy/trials.ts";

const FEWEST = { typescript: { programs: 40, faults: 120 }, java: { programs: 25, faults: 60 } };

/** How many of each exercise's samples are graded here. `deno task accuracy` grades them all. */
const GRADED = {
  typescript: { programs: 3, faults: 6, variants: 2 },
  java: { programs: 2, faults: 3, variants: 1 },
};

/** So many samples of each exercise, evenly spaced through its list. */
function someOf(samples: Sample[], count: number): Sample[] {
  return [...Map.groupBy(samples, ({ only }) => only[0]).values()].flatMap((all) =>
    all.filter((_, index) => index * count % all.length < count)
  );
}

async function assertJudgedRightly(samples: Sample[]): Promise<void> {
  const results = await runTrials(samples.map((sample) => ({ sample, seeds: [1] })));
  assert(results.length > 0);
  assertEquals(linesOf(results.flatMap(remarksOn).filter(isWrong)), []);
}

testWithPermissions("loadCorpus() applies every edit, and hands in no label", () => {
  const corpus = loadCorpus();
  assertEquals(new Set(corpus.map(({ name }) => name)).size, corpus.length);
  assertEquals(new Set(corpus.map(({ files }) => fingerprintOf(files))).size, corpus.length);
  const paths = corpus.flatMap(({ files }) => files.map(({ path }) => path));
  assertEquals(paths.filter((path) => /(?:faults|expect)\.json$/.test(path)), []);
});

testWithPermissions("loadCorpus() labels samples with their exercises' checks only", async () => {
  for (const { name, assignment, only, fail, mayFail, allowReview = [] } of loadCorpus()) {
    const ids = (await loadAssignment(assignment)).exercises
      .filter(({ id }) => only.includes(id))
      .flatMap((exercise) => exercise.checks.map(({ id }) => `${exercise.id}/${id}`));
    assertEquals([...fail, ...mayFail, ...allowReview].filter((id) => !ids.includes(id)), [], name);
  }
});

testWithJava("gradeHandIn() judges every case rightly", async () => {
  await assertJudgedRightly(loadCorpus().filter(isCase));
});

for (const language of LANGUAGES) {
  const test = language === "java" ? testWithJava : testWithPermissions;
  const samples = (): Sample[] =>
    loadCorpus().filter((sample) => sample.language === language && !isCase(sample));
  const programs = (): Sample[] => samples().filter((sample) => !isFaulty(sample));
  const faults = (): Sample[] => samples().filter(isFaulty);

  testWithPermissions(`loadCorpus() has enough ${language} programs and faults`, () => {
    assert(programs().length >= FEWEST[language].programs);
    assert(faults().length >= FEWEST[language].faults);
    for (const some of [programs(), faults()]) {
      assertEquals(new Set(some.flatMap(({ only }) => only)), new Set(Object.keys(ASSIGNMENT_OF)));
    }
  });

  test(`gradeHandIn() fails no correct ${language} program`, async () => {
    await assertJudgedRightly(someOf(programs(), GRADED[language].programs));
  });

  test(`gradeHandIn() fails a ${language} fault on its own checks, and no others`, async () => {
    await assertJudgedRightly(someOf(faults(), GRADED[language].faults));
  });

  for (const change of [scrambled, padded]) {
    test(`gradeHandIn() fails no ${change.name} ${language} program`, async () => {
      const some = someOf(programs().toReversed(), GRADED[language].variants);
      await assertJudgedRightly(some.map((sample) => change(sample, 1)));
    });
  }
}
