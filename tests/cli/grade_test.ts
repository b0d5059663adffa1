import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { exists, Store } from "../../lib/grading/classroom/store.ts";
import type { Report } from "../../lib/grading/core/report.ts";
import { generateClass, writeClass } from "../support/class.ts";
import { LABS, labs, startLabs } from "../support/labs.ts";
import { testWith, testWithPermissions } from "../support/needs.ts";
import { type Scratch, scratch, snapshot } from "../support/scratch.ts";

const SQUARE = "function isSquare(n: number) { return n >= 0 && Number.isInteger(Math.sqrt(n)); }";
const CLASS = { "class/ada/Methods.ts": SQUARE, "class/bo/Methods.ts": "let unfinished;" };

/** One exercise of 5 points, to keep the tests quick. */
const words = (
  dir: Scratch,
  out = "out",
): string[] => ["grade", "ex5-9", dir.path("class"), "--out", dir.path(out), "--only", "is-square"];
const grade = (dir: Scratch, ...more: string[]): ReturnType<typeof labs> =>
  labs([...words(dir), ...more]);
const reportOf = (dir: Scratch, id: string): Report =>
  JSON.parse(dir.read(`out/reports/${id}.json`));

testWithPermissions("labs grade lists a refusal, with no score, and grades the rest", async () => {
  const sheet = "Student,ID,Section,Exercise 5.9 (1)\nPoints Possible,,,10\nAda,1,A,@\nCy,2,A,\n";
  using dir = scratch({ ...CLASS, "class/cy.zip": "PK", "class/notes.txt": "", "s.csv": sheet });
  const { code, out } = await grade(dir, "--gradebook", dir.path("s.csv"));
  assertEquals(code, 0);
  assertMatch(out, /cy: cy.zip is corrupt[^]*notes.txt[^]*for these submissions: bo/);
  assertMatch(dir.read("out/grades.csv"), /\nada,ada,5,5,5,0,.*\nbo,bo,0,0,5,0,.*\ncy,cy,,,5,5,/);
  assertEquals(dir.read("out/gradebook.csv"), sheet.replace("@", "10.00"));
});

testWithPermissions("labs grade grades again only what changed", async () => {
  using dir = scratch({ ...CLASS, "r.json": '{"version":1,"points":{"is-square":8}}' });
  const graded = async (...more: string[]): Promise<string | undefined> =>
    /(\d+) graded now/.exec((await grade(dir, ...more)).out)?.[1];
  assertEquals(await graded(), "2");
  const first = snapshot(dir.path("out"));
  Deno.removeSync(dir.path("out/feedback/ada.html"));
  assertEquals([await graded("--jobs", "1"), snapshot(dir.path("out"))], ["0", first]);
  dir.write({ "class/bo/Methods.ts": SQUARE });
  assertEquals([await graded(), reportOf(dir, "bo").score], ["1", 5]);
  assertEquals([await graded("--rubric", dir.path("r.json")), reportOf(dir, "bo").score], ["2", 8]);
  assertEquals(await graded("--rubric", dir.path("r.json"), "--seed", "2"), "2");
});

testWithPermissions(
  "labs grade keeps an override, and says when its work has changed",
  async () => {
    using dir = scratch(CLASS);
    await grade(dir);
    const { id } = reportOf(dir, "bo").checks.find(({ maxScore }) => maxScore >= 1)!;
    const overrides = `submission,check,score,comment\nbo,${id},1,For effort\nzed,${id},1,\n`;
    dir.write({ "out/overrides.csv": overrides });
    assertNotMatch((await grade(dir)).out, /has changed/);
    dir.write({ "class/bo/Methods.ts": "let stillUnfinished;" });
    await grade(dir);
    assertMatch((await grade(dir)).out, /Row 3 .* not used[^]*Row 2 .* has changed/);
    assertEquals([reportOf(dir, "bo").score, dir.read("out/overrides.csv")], [1, overrides]);
    assertStringIncludes(dir.read("out/feedback/bo.html"), "For effort");
  },
);

testWithPermissions(
  "labs grade --anonymous names students only in the key, the sheet and upload",
  async () => {
    using dir = scratch({
      "class/Amara Okafor_71_assignsubmission_file/Okafor.ts": `// Amara Okafor\n${SQUARE}`,
      // A name in a binary file cannot be masked, so the file is not kept.
      "class/Amara Okafor_71_assignsubmission_file/scores.dat": "\0\0\x01xqokaforq\0",
      "class/Wei Zhang_72_assignsubmission_file/zhang_wei.zip": "PK",
      "class/Zhang.txt": "",
      "s.csv": "Identifier,Full name,Grade,Maximum Grade\nParticipant 71,Amara Okafor,,10.00\n",
    });
    await grade(dir);
    const { out } = await grade(dir, "--anonymous", "--gradebook", dir.path("s.csv"));
    assertMatch(out, /names are in their work: student-/);
    const naming = Object.entries(snapshot(dir.path("out")))
      .filter((file) => /okafor|zhang/i.test(file.join())).map(([path]) => path);
    assertEquals(naming.sort(), [
      "gradebook.csv",
      "key.csv",
      "upload/feedback.zip",
      "upload/grades.csv",
    ]);
    assertStringIncludes(dir.read("out/gradebook.csv"), "Amara Okafor,10.00,");
  },
);

testWithPermissions("labs grade takes Canvas's names from its sheet, and guards it", async () => {
  using dir = scratch({
    "class/núñezjosé_7_1_Methods.ts": SQUARE,
    "s.csv": 'Student,ID,Section,Exercise 5.9 (1)\nPoints Possible,,,10\n"Núñez, José",7,A,\n',
  });
  await grade(dir, "--only", "norm", "--gradebook", dir.path("s.csv"));
  assertStringIncludes(dir.read("out/feedback/núñezjosé_7.html"), "Núñez, José");
  const before = dir.read("out/gradebook.csv");
  const { code, err } = await grade(dir);
  assertEquals([code, dir.read("out/gradebook.csv")], [2, before]);
  assertStringIncludes(err, "more exercises than --only names");
});

testWithPermissions("labs grade grades the rest, and exits with 2, without a JDK", async () => {
  using dir = scratch({ ...CLASS, "class/cy/Methods.java": "class Methods {}" });
  const { code, err } = await labs(words(dir), { env: { PATH: dir.path(), JAVA_HOME: "" } });
  assertEquals([code, reportOf(dir, "ada").score, reportOf(dir, "cy").pending], [2, 5, 5]);
  assertMatch(err, /Could not grade 1 submission.*(?:JDK|java)/i);
});

for (const signal of ["SIGKILL", "SIGINT"] as const) {
  testWithPermissions(
    `labs grade gives the same files when restarted after ${signal}`,
    async () => {
      using dir = scratch();
      const { sheet } = writeClass(dir.path(), generateClass({ size: 12, salt: "a" }), "folder");
      const run = (out: string): string[] => [
        ...["grade", "lab07", dir.path("class"), "--out", dir.path(out), "--only", "number"],
        ...["--gradebook", sheet, "--jobs", "2"],
      ];
      const child = startLabs(run("stopped"), { TMPDIR: dir.path() });
      const ended = child.output();
      let running = true;
      ended.then(() => running = false);
      while (running && !exists(dir.path("stopped/.labs/graded/s10002.json"))) {
        await new Promise((resolve) => setTimeout(resolve, 2));
      }
      child.kill(signal);
      await Promise.all([ended, child.stdin.close()]);
      assert(!exists(dir.path("stopped/grades.csv")));
      assertMatch((await labs(run("stopped"))).out, /graded now, \d+ unchanged/);
      await labs(run("whole"));
      const [stopped, whole] = ["stopped", "whole"].map((out) => snapshot(dir.path(out)));
      assertEquals(
        Object.keys({ ...stopped, ...whole }).filter((at) => stopped[at] !== whole[at]),
        [],
      );
    },
  );
}

testWithPermissions("labs grade refuses an --out that it cannot or must not write", async () => {
  using dir = scratch({ ...CLASS, "file": "", "mine/grades.csv": "mine" });
  using _busy = new Store(dir.path("busy"));
  const causes = {
    "file/out": "Cannot write",
    mine: "did not write",
    class: "its own",
    busy: "Another",
  };
  for (const [out, cause] of Object.entries(causes)) {
    const { code, err } = await labs(words(dir, out));
    assertEquals(code, 2);
    assertStringIncludes(err, cause);
  }
  assertEquals(snapshot(dir.path("mine")), { "grades.csv": "mine" });
});

testWith(["bwrap", "sh"], "labs grade leaves earlier results whole on a full disk", async () => {
  using dir = scratch({ ...CLASS, "out/.keep": "" });
  const script = `"$@" && cp -R out before
    cat /dev/zero > out/filler 2> /dev/null
    "$@" --seed 2; echo "exit $?"
    rm out/filler; cp -R out after`;
  const { stdout, stderr } = await new Deno.Command("bwrap", {
    args: [
      ...["--dev-bind", "/", "/", "--size", "1048576", "--tmpfs", dir.path("out")],
      ...["sh", "-c", script, "sh", Deno.execPath(), ...LABS, ...words(dir)],
    ],
    cwd: dir.path(),
  }).output();
  assertMatch(new TextDecoder().decode(stdout), /exit 2\n$/);
  assertMatch(new TextDecoder().decode(stderr), /Cannot write .*: the disk is full/);
  assertEquals(snapshot(dir.path("after")), snapshot(dir.path("before")));
});
