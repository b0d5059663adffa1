/** Each system's download and sheet, through `labs grade`, to what is uploaded. */

import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { unzipSync } from "fflate";
import { type Files, zipOf } from "../support/hand_ins.ts";
import { labs, startLabs } from "../support/labs.ts";
import { testWith, testWithPermissions } from "../support/needs.ts";
import { childrenOf, readProc, residentBytes, threadsOf } from "../support/proc.ts";
import { run } from "../support/process.ts";
import { type Scratch, scratch } from "../support/scratch.ts";

/** A teacher's own assignment, of one function. */
const ASSIGNMENT = {
  "week3/assignment.yaml":
    "version: 1\ntitle: Week 3\nexercises:\n  twice:\n    function: twice\n    points: 10\n    inputs:\n      n: 1..99\n",
  "week3/solution/Twice.ts": "export function twice(n: number): number { return 2 * n; }",
};
const RIGHT = "function twice(n: number) { return n + n; }";
const WRONG = "function twice(n: number) { return -1; }";

const classOf = (files: Files, sheet = ""): Scratch =>
  scratch({ ...ASSIGNMENT, "class.zip": zipOf(files), "sheet.csv": sheet });

function grade(dir: Scratch, from = "class.zip", ...more: string[]): ReturnType<typeof labs> {
  const sheet = dir.read("sheet.csv") ? ["--gradebook", "sheet.csv"] : [];
  const words = ["grade", "./week3", from, "--out", "out", "--jobs", "1", ...sheet, ...more];
  return labs(words, { cwd: dir.path() });
}

const linesOf = (dir: Scratch, name: string): string[] =>
  dir.read(`out/${name}`).replace("\ufeff", "").trim().split("\n");
const feedbackOf = (dir: Scratch): Record<string, Uint8Array> =>
  unzipSync(Deno.readFileSync(dir.path("out/upload/feedback.zip")));
const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
/** Each student's id and score. */
const scoresOf = (dir: Scratch): string[] =>
  linesOf(dir, "grades.csv").slice(1).map((line) => line.split(",")).map((cells) =>
    `${cells[0]} ${cells[3]}`.trim()
  );

testWithPermissions("a Moodle group's grade goes to its members, whatever its id", async () => {
  const sheet = `Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)
Participant 12,Bo Li,Submitted,Team Blue,@0,20.00,-
Participant 13,Ada Ng,Submitted,R&D: Team_Red,@20,20.00,-
Participant 14,Cy Oz,Submitted,R&D: Team_Red,@20,20.00,-
Participant 15,Di Wu,Submitted,Default group,@20,20.00,-
Participant 16,Ed Yu,No submission,Team Green,,20.00,-
`;
  using dir = classOf({
    "Ramp;D Team Red_12_assignsubmission_file/Twice.ts": RIGHT,
    "Team Blue_13_assignsubmission_file/Twice.ts": WRONG,
    "Team Gone_16_assignsubmission_file/Twice.ts": RIGHT,
    "Default group_assignsubmission_file/Twice.ts": RIGHT,
  }, sheet.replace(/@\d+/g, ""));
  const { out } = await grade(dir);
  assertEquals(dir.read("out/gradebook.csv"), sheet.replace(/@(\d+)/g, "$1.00"));
  assertMatch(out, /another name.*Team Gone_16 \(Ed Yu\)/);
  assertEquals(Object.keys(feedbackOf(dir)), [
    "Ramp D Team Red_12_assignsubmission_file_feedback.html",
    "Team Blue_13_assignsubmission_file_feedback.html",
  ]);
});

testWithPermissions("Moodle's Status counts, and its upload keeps a comment", async () => {
  const heading = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed," +
    "Last modified (grade),Feedback comments";
  const names = ["Ada Ng_1", "Bo Li_2", "Cy Oz_3"];
  using dir = classOf(
    Object.fromEntries(names.map((name) => [`${name}_assignsubmission_file/Twice.ts`, RIGHT])),
    `${heading}
Participant 1,Ada Ng,Submitted for grading - 2 days 3 hours late,,20,Yes,-,<p>Neat</p>
Participant 2,Bo Li,Draft (not submitted),,20,Yes,-,
Participant 3,Cy Oz,Submitted for grading,5,20,No,-,
`,
  );
  const { out } = await grade(dir);
  const { late, lateDays } = JSON.parse(dir.read("out/reports/Ada Ng_1.json"));
  assertEquals([late, lateDays], [true, 3]);
  assertMatch(out, /locked.*: Cy Oz_3\.\n.*drafts.*: Bo Li_2\./);
  assertEquals(linesOf(dir, "upload/grades.csv"), [
    heading,
    "Participant 1,Ada Ng,Submitted for grading - 2 days 3 hours late,20.00,20,Yes,-," +
    "<p>Neat</p><br>CS1 Labs: 10 of 10 points.",
    "Participant 2,Bo Li,Draft (not submitted),20.00,20,Yes,-,CS1 Labs: 10 of 10 points.",
  ]);
  assertMatch(out, /upload.grades\.csv[^]*second upload[^]*upload.feedback\.zip/);
});

testWithPermissions(
  "Canvas gets one column, the rows to change, and feedback by attachment",
  async () => {
    using dir = classOf(
      {
        "ngada_1_501_Twice.ts": WRONG,
        "libo_2_502_work.zip": zipOf({ "Twice.ts": RIGHT }),
        "ozcy_3_503_Twice.ts": RIGHT,
        "wudi_4_504_Twice.ts": RIGHT,
      },
      `Student,ID,SIS User ID,Section,Week 2 (7),Week 3 (8),Final Score
Points Possible,,,,5,20,(read only)
"Ng, Ada",1,a1,CS,4,,80
"Li, Bo",2,b2,CS,,,
"Oz, Cy",3,c3,CS,5,20.00,
"Yu, Ed",4,e4,CS,5,,
`,
    );
    assertMatch((await grade(dir)).out, /another name.*wudi_4 \(Yu, Ed\)/);
    const upload = [
      "Student,ID,SIS User ID,Section,Week 3 (8)",
      '"Li, Bo",2,b2,CS,20.00',
      '"Ng, Ada",1,a1,CS,0.00',
    ];
    assertEquals(linesOf(dir, "upload/grades.csv"), upload);
    const files = feedbackOf(dir);
    assertEquals(Object.keys(files), [
      "libo_2_502_feedback.zip",
      "ngada_1_501_feedback.txt",
      "ozcy_3_503_feedback.txt",
    ]);
    assertEquals(
      textOf(unzipSync(files["libo_2_502_feedback.zip"])["feedback.html"]),
      dir.read("out/feedback/libo_2.html"),
    );
    assertMatch(textOf(files["ngada_1_501_feedback.txt"]), /Score: 0 of 10[^]*returned -1/);

    // A grade that was lowered and then put back must be uploaded again, though the export has it.
    for (const [score, cell] of [[5, "10.00"], [10, "20.00"]]) {
      dir.write({
        "out/overrides.csv": `submission,check,score,comment\nozcy_3,total,${score},See me\n`,
      });
      await labs(["review", dir.path("out")]);
      assertEquals(linesOf(dir, "upload/grades.csv"), [...upload, `"Oz, Cy",3,c3,CS,${cell}`]);
    }
    assertMatch(textOf(feedbackOf(dir)["ozcy_3_503_feedback.txt"]), /See me/);
  },
);

testWithPermissions("Blackboard's students stay apart, and the latest attempt counts", async () => {
  const at = (user: string, day: number): string =>
    `lab_7_${user}_attempt_2026-03-0${day}-12-00-00`;
  const column = "Week 3 [Total Pts: 45 Score] |409581";
  using dir = classOf(
    {
      [`${at("20241049", 1)}_Twice.ts`]: WRONG,
      [`${at("20241049", 2)}_Twice.ts`]: RIGHT,
      [`${at("20241050", 1)}_Twice.ts`]: WRONG,
      [`${at("c_oz", 1)}.txt`]: "Name: Cy Oz (c_oz)\nAssignment: lab_7\n",
    },
    [
      `Last Name,First Name,Username,Student ID,Last Access,Week 2 [Total Pts: 5 Score] |409580,${column}`,
      "Ng,Ada,20241049,,,4,Needs Grading",
      "Li,Bo,20241050,,,4,",
      "Oz,Cy,c_oz,,,4,",
    ].join("\n").replaceAll(",", "\t"),
  );
  await grade(dir);
  assertEquals(scoresOf(dir), ["20241049 10", "20241050 0", "c_oz"]);
  assertEquals(linesOf(dir, "upload/grades.csv"), [
    `Last Name,First Name,Username,Student ID,${column}`,
    "Ng,Ada,20241049,,45.00",
    "Li,Bo,20241050,,0.00",
  ]);
});

testWithPermissions("a Blackboard user name with another's name is not filled", async () => {
  const at = "Week 3_bli_attempt_2026-03-01-12-00-00";
  const sheet = "Last Name,First Name,Username,Week 3 [Total Pts: 45 Score] |409581\nLi,Bo,bli,\n";
  using dir = classOf({ [`${at}.txt`]: "Name: Ada Ng (bli)\n", [`${at}_Twice.ts`]: RIGHT }, sheet);
  assertMatch((await grade(dir)).out, /another name.*bli \(.*Li.*\)/);
  assertEquals(dir.read("out/gradebook.csv"), sheet);
});

testWithPermissions(
  "Brightspace's attempts are one student's, and namesakes get no grade",
  async () => {
    const heading =
      "OrgDefinedId,Last Name,First Name,Week 3 Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator";
    using dir = classOf({
      "71-900 - Ada Ng - Mar 2, 2026 1205 PM/Twice.ts": WRONG,
      "71-900 - Ada Ng - Mar 2, 2026 105 PM/Twice.ts": RIGHT,
      "71-900 - Ada Ng - Feb 28, 2026 1159 PM/Twice.ts": WRONG,
      "72-900 - Bo Li - Mar 2, 2026 900 AM - a - Twice.ts": RIGHT,
      "index.html": "",
    }, `${heading}\n#001,Ng,Ada,,#\n#002,Li,Bo,,#\n#003,Li,Bo,,#\n`);
    const { out } = await grade(dir);
    assertEquals(scoresOf(dir), ["Ada Ng_71 10", "Bo Li_72 10"]);
    assertEquals(linesOf(dir, "upload/grades.csv"), [heading, "#001,Ng,Ada,20.00,#"]);
    assertMatch(out, /several.*Bo Li_72/);
    assertNotMatch(out, /Not graded/);
  },
);

testWithPermissions("folders named <assignment>-<login> find their rows", async () => {
  const sheet =
    "Student,ID,SIS Login ID,Section,Week 3 (8)\nPoints Possible,,,,20\nAda Ng,1,cs-ada,A,@20\nBo Li,2,cs-bo,A,@0\n";
  using dir = classOf({
    "week-3-cs-ada/Twice.ts": RIGHT,
    "week-3-cs-bo/Twice.ts": WRONG,
    "week-3-2/Twice.ts": RIGHT,
  }, sheet.replace(/@\d+/g, ""));
  await grade(dir);
  assertEquals(dir.read("out/gradebook.csv"), sheet.replace(/@(\d+)/g, "$1.00"));
});

testWithPermissions(
  "everyone in a download is listed: graded, or refused with a cause",
  async () => {
    using dir = classOf({
      "ada_1_501_Twice.class": "",
      "bo_2_502_Twice.jar": zipOf({ "Twice.ts": RIGHT, "META-INF/MANIFEST.MF": "" }),
      "cy_3_503_Twice.jar": zipOf({ "Twice.class": "" }),
      "di_4_504_twice.py": "def twice(n): return 2 * n",
      "ed_5_505_Twice.ts.txt": RIGHT,
      "flo_6_506_work.zip": zipOf({ "a/Twice.ts": RIGHT, "empty/": "" }),
    });
    const { out } = await grade(dir);
    assertEquals(scoresOf(dir), ["ada_1", "bo_2 10", "cy_3", "di_4", "ed_5 10", "flo_6 10"]);
    assertMatch(
      out,
      /ada_1: .*\.class files.*\n.*cy_3: .*only Twice\.jar.*\n.*di_4: .*only twice\.py/,
    );
  },
);

testWith(["git"], "work on another git branch is graded, or left to a person", async () => {
  using dir = classOf({});
  const script = `
    commit() { echo "$2" > $1; git add .; GIT_COMMITTER_DATE="2026-03-0$3T12:00Z" git commit -qm Work; }
    start() { git init -qb main "$DIR/$1"; cd "$DIR/$1"; commit "$2" "$3" 1; git checkout -qb dev; }
    start ada README.md Hello; commit Twice.ts "$RIGHT" 2; git checkout -q main
    start bo Twice.ts "$WRONG"; commit Twice.ts "$RIGHT" 2; git checkout -q main
    git clone -q . ../cy
    start di Twice.ts "$RIGHT"; commit Twice.ts "$WRONG" 2; git checkout -q main`;
  dir.write({ "git": "[user]\nname = Ada\nemail = ada@example.edu\n" });
  const env = { DIR: dir.path("class"), RIGHT, WRONG, GIT_CONFIG_GLOBAL: dir.path("git") };
  assertEquals((await run("sh", ["-ec", script], { env, cwd: dir.path() })).code, 0);
  assertMatch((await grade(dir, "class")).out, /bo: .*branch dev.*\n.*cy: .*branch origin\/dev/);
  assertEquals(scoresOf(dir), ["ada 10", "bo", "cy", "di 10"]);
  await grade(dir, "class", "--deadline", "2026-03-01T13:00Z");
  assertEquals(scoresOf(dir), ["ada", "bo 0", "cy 0", "di 10"]);
});

testWithPermissions("a layout that is not understood is refused", async () => {
  for (
    const names of [
      ["lab_7_20241049_Twice.ts", "lab_7_20241050_Twice.ts"],
      ["ada_1_501_Twice.ts", "Bo Li_2_assignsubmission_file/Twice.ts"],
      ["Ada - Twice.ts", "Bo - Twice.ts", "extras/Twice.ts"],
    ]
  ) {
    using dir = classOf(Object.fromEntries(names.map((name) => [name, RIGHT])));
    const { code, err } = await grade(dir);
    assertEquals([code, /not understood/.test(err)], [2, true], names[0]);
  }
});

testWithPermissions("labs check on a class says to use labs grade", async () => {
  for (const names of [["ada_1_501_", "bo_2_502_"], ["all/ada/", "all/bo/", "all/cy/"]]) {
    using dir = classOf(Object.fromEntries(names.map((name) => [`${name}Twice.ts`, RIGHT])));
    const { code, err } = await labs(["check", dir.path("week3"), dir.path("class.zip")]);
    assertEquals([code, /labs grade/.test(err)], [2, true], names[0]);
  }
});

testWithPermissions("code that no exercise needs is left out, so 1 GB is enough", async () => {
  const bulk = (n: number): string => `const unused${n} = [${"1,".repeat(240_000)}];`;
  const unused = Array.from({ length: 95 }, (_, n) => [`class/ada/Bulk${n}.ts`, bulk(n)]);
  using dir = scratch({
    ...ASSIGNMENT,
    ...Object.fromEntries(unused),
    "class/ada/Twice.ts":
      `import { two } from "./Two.ts";\nfunction twice(n: number) { return two * n; }`,
    "class/ada/Two.ts": `export const two = 2; // ${"x".repeat(490_000)}`,
    "class/bo/Twice.ts": RIGHT,
  });
  const paths = [dir.path("week3"), dir.path("class"), "--out", dir.path("out")];
  const child = startLabs(["grade", ...paths, "--jobs", "2"]);
  let peak = 0;
  const timer = setInterval(() => peak = Math.max(peak, residentBytes(child.pid)), 25);
  await Promise.all([child.stdin.close(), child.output()]).finally(() => clearInterval(timer));
  assert(peak > 0 && peak < 2 ** 30, `Its processes held ${peak} bytes.`);
  assertEquals(scoresOf(dir), ["ada 10", "bo 10"]);
  assertMatch(dir.read("out/reports/ada.json"), /more than 1 MB of code.*Left out.*Bulk/);
});

testWithPermissions("exercises that need more than the limit on code are refused", async () => {
  const bulk = (name: string): string => `export const ${name} = 1; // ${"x".repeat(400_000)}`;
  using dir = classOf({
    "ada/Twice.ts": `${[..."abc"].map((name) => `import "./${name}.ts";\n`).join("")}${RIGHT}`,
    ...Object.fromEntries([..."abc"].map((name) => [`ada/${name}.ts`, bulk(name)])),
    "bo/Twice.ts": RIGHT,
  });
  assertMatch((await grade(dir)).out, /ada: Its exercises need more than 1 MB of code/);
  assertEquals(scoresOf(dir), ["ada", "bo 10"]);
});

testWithPermissions(
  "a worker that is killed costs one student an error, until the next run",
  async () => {
    using dir = scratch({
      ...ASSIGNMENT,
      "class/ada/Twice.ts": RIGHT,
      "class/bo/Twice.ts": RIGHT,
      "sheet.csv": "Student,ID,Section,Week 3 (8)\nPoints Possible,,,20\nAda,1,A,\nBo,2,A,\n",
    });
    const [week, folder, out, sheet] = ["week3", "class", "out", "sheet.csv"].map((n) =>
      dir.path(n)
    );
    const child = startLabs([
      "grade",
      week,
      folder,
      "--out",
      out,
      "--gradebook",
      sheet,
      "--jobs=1",
    ]);
    const timer = setInterval(() => {
      const worker = threadsOf(child.pid).flatMap(childrenOf)
        .find((pid) => readProc(`${pid}/cmdline`).includes("worker.ts"));
      if (!worker) return;
      clearInterval(timer);
      Deno.kill(worker, "SIGKILL");
    }, 1);
    const [{ code }] = await Promise.all([child.output(), child.stdin.close()])
      .finally(() => clearInterval(timer));
    assertEquals([code, scoresOf(dir)], [2, ["ada", "bo 10"]]);
    assertMatch(dir.read("out/reports/ada.json"), /"status": "error"[^]*SIGKILL/);
    assertEquals(linesOf(dir, "upload/grades.csv").slice(1), ["Bo,2,A,20.00"]);
    assertMatch((await grade(dir, "class")).out, /1 graded now, 1 unchanged/);
    assertEquals(scoresOf(dir), ["ada 10", "bo 10"]);
  },
);
