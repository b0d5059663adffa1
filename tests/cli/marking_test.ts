/** Adjustments, one decision for each cause, and merging, from the command line. */

import { cpSync } from "node:fs";
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { strFromU8, unzipSync } from "fflate";
import type { Report } from "../../lib/grading/core/report.ts";
import { labs } from "../support/labs.ts";
import { testWithPermissions } from "../support/needs.ts";
import { type Scratch, scratch } from "../support/scratch.ts";

const SQUARE = "function isSquare(n: number) { return n >= 0 && Number.isInteger(Math.sqrt(n)); }";
const HEADER = "submission,check,score,comment\n";

/** Out of 8: 5 for the function, and 3 for a written answer. */
const grade = (dir: Scratch, ...more: string[]): ReturnType<typeof labs> =>
  labs([
    ...["grade", "ex5-9", dir.path("class"), "--out", dir.path("out")],
    ...["--only=is-square", "--only=returns", ...more],
  ]);
const review = async (folder: string, input: string, ...more: string[]): Promise<string> =>
  (await labs(["review", folder, ...more], { input })).out;
const reportOf = (dir: Scratch, id: string): Report =>
  JSON.parse(dir.read(`out/reports/${id}.json`));
const answering = (answers: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(answers).map(([id, text]) => [`class/${id}/answers.txt`, `1. ${text}`]),
  );

testWithPermissions("every adjustment reaches the grades, and survives grading again", async () => {
  // The student, their rows, and the score and pending points that the rules give.
  const cases: [string, string[], number, number][] = [
    ["a_1", ["returns,2,Set"], 7, 0],
    ["b_2", ["returns/answer,3,", "bonus,1.5,Neat"], 9.5, 0],
    ["c_3", ["penalty,20,Copied"], 0, 3],
    ["d_LATE_4", [], 4.2, 3],
    ["e_LATE_5", ["late-days,0,Ill"], 5, 3],
    ["f_6", ["late-days,2.5,"], 2.6, 3],
    ["g_LATE_7", ["total,6,Agreed", "bonus,1,"], 6, 0],
    ["h_8", ["returns/answer,,Hm", "is-square,,Tidy", "total,,Well done"], 5, 3],
    ["i_9", ["returns/answer,1,Thin", "returns/answer,,See me"], 6, 0],
  ];
  const idOf = (name: string): string => name.replace("_LATE", "");
  using dir = scratch(Object.fromEntries(cases.flatMap(([name]) => [
    [`class/${name}_1_Methods.ts`, SQUARE],
    [`class/${name}_2_answers.txt`, "1. A void method returns nothing."],
  ])));
  const rows = cases.flatMap(([name, rows]) => rows.map((row) => `${idOf(name)},${row}\n`));
  dir.write({
    "out/overrides.csv": HEADER + rows.join(""),
    "s.csv": "Student,ID,Section,Ex 5.9 (1)\nPoints Possible,,,8\n" +
      cases.map(([name]) => `${name[0]},${name.at(-1)},A,\n`).join(""),
  });
  for (const more of [[], ["--seed=2"]]) {
    const { out } = await grade(
      dir,
      "--late-penalty=10",
      "--gradebook",
      dir.path("s.csv"),
      ...more,
    );
    assertNotMatch(out, /not used|that changed/);
    const sheet = dir.read("out/upload/grades.csv").trim().split("\n").slice(-cases.length);
    cases.forEach(([name, , score, pending], at) => {
      const report = reportOf(dir, idOf(name));
      const filled = Number(sheet[at].split(",")[3]);
      assertEquals([name, report.score, report.pending, filled], [name, score, pending, score]);
      const own = /class="total"><strong>([\d.]+)/.exec(
        dir.read(`out/feedback/${idOf(name)}.html`),
      );
      const listed = new RegExp(`<tr data-id="${idOf(name)}".*?</th><td.*?>([\\d.]+)<`)
        .exec(dir.read("out/index.html"));
      assertEquals([name, Number(own?.[1]), Number(listed?.[1])], [name, score, score]);
    });
  }
  assertMatch(dir.read("out/grades.csv"), /\na_1,a,2,5,7,8,0,[^]*\ne_5,e,0,5,5,8,3,no,/);
  const zipped = Object.values(unzipSync(Deno.readFileSync(dir.path("out/upload/feedback.zip"))));
  for (
    const text of [
      zipped.map((bytes) => strFromU8(bytes)).join(),
      cases.map(([name]) => dir.read(`out/feedback/${idOf(name)}.html`)).join(),
      dir.read("out/index.html"),
    ]
  ) {
    assertMatch(
      text,
      /Set[^]*Neat[^]*Copied[^]*Late by 1 day[^]*Ill[^]*Late by 3 days[^]*Agreed[^]*Well done[^]*See me/,
    );
  }
  const { checks, adjustments } = reportOf(dir, "h_8");
  assertEquals(checks.flatMap(({ comment }) => comment ?? []), ["Hm"]);
  assertEquals(adjustments!.map(({ comment, points }) => [comment, points]), [["Tidy", 0], [
    "Well done",
    0,
  ]]);
});

testWithPermissions("labs grade --student grades one student, and keeps the rest", async () => {
  using dir = scratch({ "class/ada/Methods.ts": SQUARE, "class/bo/Methods.ts": "let no;" });
  await grade(dir);
  Deno.removeSync(dir.path("class/ada"), { recursive: true });
  dir.write({ "class/bo/Methods.ts": SQUARE, "class/cy/Methods.ts": SQUARE });
  assertMatch((await grade(dir, "--student=cy")).out, /3 submissions, 1 graded now/);
  assertEquals(["ada", "bo", "cy"].map((id) => reportOf(dir, id).score), [5, 0, 5]);
  assertMatch(
    (await grade(dir, "--student=bo", "--only=norm")).err,
    /points .* must be as for the rest/,
  );
});

testWithPermissions(
  "labs review asks each answer once, and revises a comment for all",
  async () => {
    using dir = scratch(answering({
      ada: "A void method returns no value.",
      bo: "Cats chase mice, and return at night.",
      cy: "A void  method returns\nno value.",
      di: "A void method returns no value at all.",
    }));
    await grade(dir);
    const out = await review(dir.path("out"), "2 Why?\na\na = 2.5 Say why\nn Off topic\n");
    assertMatch(out, /^3 decisions[^]*2 students: ada, cy[^]*\[2\/3\] di[^]*\[3\/3\] bo/);
    assertEquals(
      dir.read("out/overrides.csv").replace(/returns\/answer,|,\w{64}/g, "").split("\n"),
      [
        "submission,check,score,comment,fingerprint",
        ...["ada,2.5,Say why", "cy,2.5,Say why", "di,2.5,Say why", "bo,0,Off topic", ""],
      ],
    );
  },
);

testWithPermissions(
  "labs review asks once about all the checks that wait for one cause",
  async () => {
    const game = 'while (true) { console.log("~*~*~"); prompt("?"); }';
    using dir = scratch({
      "class/ada/CoinStrip.ts": game,
      "class/bo/CoinStrip.ts": `// Bo\n${game}`,
    });
    await labs([
      "grade",
      "coinstrip",
      dir.path("class"),
      "--out",
      dir.path("out"),
      "--only=coin-strip",
    ]);
    const before = reportOf(dir, "bo");
    const out = await review(dir.path("out"), "7.01 Played by hand\n");
    const [, count, outOf] = /2 students: ada, bo\n(\d+) checks wait[^]*?out of ([\d.]+):/.exec(
      out,
    )!;
    const { score, pending, checks } = reportOf(dir, "bo");
    assertEquals(
      [score - before.score, before.pending - pending].map((points) => points.toFixed(2)),
      ["7.01", Number(outOf).toFixed(2)],
    );
    assertEquals([Number(count) > 5, checks.filter(({ override }) => override).length], [
      true,
      Number(count),
    ]);
  },
);

testWithPermissions(
  "labs review --merge takes a copy's decisions, and lists conflicts",
  async () => {
    using dir = scratch(answering({ a: "void 1", b: "void 2", c: "void 3", d: "void 4" }));
    const rows = (scores: Record<string, number>): string =>
      HEADER +
      Object.entries(scores).map(([id, score]) => `${id},returns/answer,${score},\n`).join("");
    dir.write({ "out/overrides.csv": rows({ a: 1, b: 1 }) });
    await grade(dir);
    cpSync(dir.path("out"), dir.path("copy"), { recursive: true });
    dir.write({
      "out/overrides.csv": rows({ a: 2, b: 1, c: 1 }),
      "copy/overrides.csv": rows({ a: 1, b: 3, c: 2, d: 3 }),
    });
    const out = await review(dir.path("out"), "", "--merge", dir.path("copy"));
    assertMatch(
      out,
      /Took 2 decisions[^]*1 conflict.*\n\s*c returns\/answer: 1 here, 2 in the copy/,
    );
    assertEquals([..."abcd"].map((id) => reportOf(dir, id).score), [2, 3, 1, 3]);
  },
);
