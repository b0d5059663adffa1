import { assertEquals, assertMatch } from "@std/assert";
import {
  anonymise,
  withCommentsMasked,
  withNamesNoted,
} from "../../../lib/grading/classroom/anonymise.ts";
import { classList } from "../../../lib/grading/classroom/class_list.ts";
import { enrol } from "../../../lib/grading/classroom/roster.ts";
import type { Identity } from "../../../lib/grading/intake/class.ts";
import { openGradebook } from "../../../lib/grading/reports/gradebook_layout.ts";
import { checkResult } from "../check_result.ts";
import { reportOf } from "../reports/report_of.ts";

const PLAN = {
  assignment: { id: "lab07", title: "Lab 7" },
  exercises: [{ id: "pascal", title: "Pascal's triangle", maxScore: 1 }],
};

function masked(identity: Identity, text: string): ReturnType<typeof anonymise> {
  const members = enrol("lab07", [identity], true);
  const list = classList(members, undefined, PLAN);
  return anonymise(members[0], reportOf([]), [{ path: "Nim.ts", text }], list);
}

const SHEET = `Student,ID,SIS Login ID,Section,Lab 7 (1)
"Baker, Tom",1,tb4471,A,
"Weiß, Jürgen",2,jw12,A,
"Lovelace, Ada",3,alove,A,
"Long, Will",4,wl77,A,
"Li, Bo",5,bl31,A,
"Okafor, Max",6,mo90,A,
张伟,7,zw55,A,
`;
const BOOK = openGradebook(new TextEncoder().encode(SHEET), "s.csv", PLAN.assignment);
const MEMBERS = enrol("lab07", [{ id: "tb4471", name: "tb4471" }], true);
const LIST = classList(MEMBERS, BOOK, PLAN);

Deno.test("anonymise masks everyone on the sheet, and no plain word", () => {
  const lines = [
    ["// Author: Tom Baker", "// Author: [name]"],
    ["// with Juergen Weiss and jurgen", "// with [name] and [name]"],
    ["// by bo", "// by [name]"],
    [
      "// worked with ada and li, thanks to bo",
      "// worked with [name] and [name], thanks to [name]",
    ],
    ["// compare with max"],
    ["// tom's try, tb4471, cat99@mail.example", "// [name]'s try, [name], [name]@mail.example"],
    ["// Will helped, and so did Max.", "// [name] helped, and so did [name]."],
    ["// 作者张伟", "// 作者[name]"],
    ["const bakerScore = tbaker;", "const [name]Score = [name];"],
    ["const max = Math.max(Long.MAX_VALUE, 1); // it will be long"],
    ['prompt("Will you play again?"); // Pascal would'],
  ];
  const sources = [{ path: "baker_nim2.ts", text: lines.map(([line]) => line).join("\n") }];
  assertEquals(anonymise(MEMBERS[0], reportOf([]), sources, LIST).sources, [
    { path: "[name]_nim2.ts", text: lines.map((pair) => pair.at(-1)).join("\n") },
  ]);
});

Deno.test("anonymise keeps the grader's own player, though a student has the name", () => {
  const check = checkResult({
    message: "Ada picked 0 in ada_nim.ts.",
    transcript: [
      { from: "program", text: "Nim, by Ada\nName? " },
      { from: "player", text: "Ada" },
      { from: "program", text: "Ada, how many? (c) Ada Lovelace" },
    ],
  });
  const sources = [{ path: "ada_nim.ts", text: "// Ada Lovelace" }];
  const [{ message, transcript }] =
    anonymise(MEMBERS[0], reportOf([check]), sources, LIST).report.checks;
  assertEquals(message, "Ada picked 0 in [name]_nim.ts.");
  assertEquals(transcript.map(({ text }) => text), [
    "Nim, by [name]\nName? ",
    "Ada",
    "Ada, how many? (c) [name]",
  ]);
});

Deno.test("withCommentsMasked masks the names in a marker's comments", () => {
  const check = checkResult({ override: { score: 1, comment: "Good, Tom. Ask Jürgen." } });
  const [{ override }] = withCommentsMasked(reportOf([check]), LIST).checks;
  assertEquals(override?.comment, "Good, [name]. Ask [name].");
});

Deno.test("withNamesNoted says where a name is, and leaves the code as it is", () => {
  const sources = [{ path: "CoinStrip.java", text: "class CoinStrip {}\n// @author Tom Baker" }];
  const noted = withNamesNoted({ report: reportOf([]), sources }, LIST);
  assertMatch(noted.report.notes[0], /no name in the code.*CoinStrip\.java, line 2\.$/);
  assertEquals(noted.sources, sources);
});

Deno.test("anonymise masks a name however the download and the student spell it", () => {
  const code =
    "let x;\n// By Mark Núñez (nunez.mark@example.edu), 40217\nclass MarkNunezNim {}\nlet mark;";
  const identities: Identity[] = [
    { id: "núñezmark_40217", name: "núñezmark", lms: "canvas", account: "40217" },
    { id: "Mark Núñez_40217", name: "Mark Núñez", lms: "moodle", account: "40217" },
  ];
  for (const identity of identities) {
    const { sources, report } = masked(identity, code);
    assertEquals(
      sources[0].text,
      "let x;\n// By [name] ([name]@example.edu), [name]\nclass [name]Nim {}\nlet mark;",
    );
    assertMatch(report.notes[0], /Nim\.ts, line 2; Nim\.ts, line 3\)/);
    assertMatch(report.submission, /^student-[0-9a-f]{10}$/);
  }
});

Deno.test("anonymise leaves alone words that only hold a name", () => {
  const code = "// Adapted in Canada by a student.";
  for (const id of ["ada", "student-1"]) {
    const { sources, named } = masked({ id, name: id }, code);
    assertEquals([sources[0].text, named], [code, false]);
  }
});

Deno.test("enrol keeps a pseudonym when the class changes", () => {
  const [ada, bo] = ["ada", "bo"].map((id) => ({ id, name: id }));
  const [alone] = enrol("lab07", [ada], true);
  assertEquals(enrol("lab07", [bo, ada], true).find(({ identity }) => identity === ada), alone);
});

Deno.test("anonymise masks a short name in a signature, and no word of the handouts", () => {
  const canvas = { id: "satoamara_7", name: "satoamara", lms: "canvas" as const, account: "7" };
  assertEquals(masked(canvas, "// By Sato").sources[0].text, "// By [name]");
  const code = "// Pascal Martin\nclass Pascal {}";
  const { sources } = masked({ id: "Pascal Martin", name: "Pascal Martin" }, code);
  assertEquals(sources[0].text, "// [name]\nclass Pascal {}");
});
