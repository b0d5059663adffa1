import { assert, assertEquals, assertMatch } from "@std/assert";
import type { Report } from "../../lib/grading/core/report.ts";
import type { Language } from "../../lib/grading/runners/runner.ts";
import { sample } from "../support/class.ts";
import { labs } from "../support/labs.ts";
import { testWith } from "../support/needs.ts";
import { start } from "../support/process.ts";
import { type Scratch, scratch } from "../support/scratch.ts";
import { FAULTS, faultsIn } from "./faults.ts";
import { faultySubmission, MOMENTS } from "./submissions.ts";
import { watchLabs } from "./watch.ts";

const NEEDS = { typescript: [], java: ["java", "javac", "bwrap"] };
/** Each language has every other fault. `deno task faults` tries them all. */
const SHARE = { typescript: 0, java: 1 };
const EXERCISES = ["number", "nim", "nim2"] as const;
/** The limit, and room for what a process can take between two looks on a loaded machine. */
const MOST_BYTES = 768 * 2 ** 20;

function handIn(dir: Scratch, id: string, files: Record<string, string>) {
  const entries = Object.entries(files).map(([path, text]) => [`class/${id}/${path}`, text]);
  dir.write(Object.fromEntries(entries));
}

const isFull = ({ score, maxScore }: { score: number; maxScore: number }) => score === maxScore;

for (const [language, needs] of Object.entries(NEEDS) as [Language, string[]][]) {
  testWith(needs, `a class with faults in ${language} is graded to its end`, async (t) => {
    using dir = scratch();
    Deno.mkdirSync(dir.path("temporary"));
    const cases = faultsIn(language).map((fault, index) => ({
      language,
      fault,
      exercise: EXERCISES[index % 3],
      moment: MOMENTS[Math.floor(index / 3) % 3],
    })).filter((_, index) => index % 2 === SHARE[language]);
    // By name, each correct twin is graded right after its faulty one.
    for (const one of cases) {
      handIn(dir, one.fault, faultySubmission(one));
      handIn(dir, `${one.fault}-twin`, { ...sample("lab07", language), "id.txt": one.fault });
    }
    const args = ["grade", "lab07", dir.path("class"), "--out", dir.path("out")];
    const run = await watchLabs(args, { env: { TMPDIR: dir.path("temporary") }, periodMs: 25 });
    assertEquals(run.code, 0, run.err);
    assertEquals(run.survivors, []);
    assertEquals([...Deno.readDirSync(dir.path("temporary"))], []);
    assert(run.peakBytes < MOST_BYTES, `A process held ${run.peakBytes} bytes.`);

    for (const { fault, exercise } of cases) {
      await t.step(`${fault}, in ${exercise}`, () => {
        const { checks }: Report = JSON.parse(dir.read(`out/reports/${fault}.json`));
        const lost = checks.filter((check) => !isFull(check));
        assertMatch(lost.map(({ message }) => message).join("\n"), FAULTS[fault].cause);
        assertEquals(new Set(lost.map((check) => check.exercise)), new Set([exercise]));
        assertEquals(checks.filter(({ status }) => status === "error"), []);
        assert(Deno.statSync(dir.path(`out/reports/${fault}.json`)).size < 300_000);
        assert(isFull(JSON.parse(dir.read(`out/reports/${fault}-twin.json`))));
      });
    }
  });

  testWith([...needs, "sh"], `correct ${language} keeps its score under overload`, async () => {
    using dir = scratch(sample("lab07", language));
    const hogs = Array.from(
      { length: 6 * navigator.hardwareConcurrency },
      () => start("sh", ["-c", "while kill -0 $PPID; do :; done"], {}),
    );
    try {
      const { out, err } = await labs(["check", "lab07", dir.path(), "--format", "json"]);
      assertEquals(JSON.parse(out).score, 100, err);
    } finally {
      for (const hog of hogs) hog.kill("SIGKILL");
      await Promise.all(hogs.flatMap((hog) => [hog.output(), hog.stdin.abort()]));
    }
  });
}
