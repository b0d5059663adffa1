/** The whole road, from a download to a filled gradebook. `CLASS_SIZE=300` takes it at full size. */

import { assert, assertEquals, assertMatch } from "@std/assert";
import { type Report, totals } from "../../lib/grading/core/report.ts";
import type { Language } from "../../lib/grading/runners/runner.ts";
import { generateClass, idOf, writeClass } from "../support/class.ts";
import { HAND_IN_KINDS } from "../support/hand_ins.ts";
import { labs } from "../support/labs.ts";
import { testWithJava } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";

const statuses = ({ checks }: Report, except?: string): string[] =>
  checks.filter(({ exercise }) => !except || (exercise !== null && exercise !== except))
    .map(({ id, status, score }) => `${id} ${status} ${score}`);

/** Between them, the two small classes have every kind of hand-in in both languages. */
const CLASSES: ["canvas" | "moodle", Language[]][] = [
  ["canvas", ["typescript", "java"]],
  ["moodle", ["java", "typescript"]],
];

for (const [download, languages] of CLASSES) {
  testWithJava(`labs grade scores each hand-in from ${download} as its clean twin`, async (t) => {
    const size = Number(Deno.env.get("CLASS_SIZE") ?? 0);
    const everyKind = { languages, kinds: HAND_IN_KINDS, salt: download };
    const students = size ? generateClass({ ...everyKind, size }) : generateClass({
      ...everyKind,
      size: HAND_IN_KINDS.length * 2,
    }).filter((_, index) => index < 2 || index % 4 === 0 || index % 4 === 3);
    using dir = scratch();
    const { path, sheet } = writeClass(dir.path(), students, download);
    const run = await labs([
      "grade",
      "lab07",
      path,
      "--out",
      dir.path("out"),
      "--gradebook",
      sheet,
    ]);
    assertEquals(run.code, 0, run.err);
    const texts = students.map((one) => dir.read(`out/reports/${idOf(one, download)}.json`));
    const reports: Report[] = texts.map((text) => JSON.parse(text));
    const rows = dir.read("out/gradebook.csv").trimEnd().split("\n").slice(-students.length);
    for (const [index, { language, kind: { name, fault, note }, late }] of students.entries()) {
      await t.step(`${name}, in ${language}`, () => {
        const [report, twin] = [reports[index], reports[languages.indexOf(language)]];
        assertEquals([twin.score, report.language], [100, language]);
        assertEquals(report.late, late && download === "canvas");
        assertEquals(statuses(report, fault?.exercise), statuses(twin, fault?.exercise));
        if (fault) {
          const failed = report.checks.filter(({ status }) => status === "failed");
          assertMatch(failed.map(({ message }) => message).join("\n"), fault.cause);
          assert(totals(failed).maxScore > 0 && texts[index].length < 300_000);
        }
        if (fault?.check) {
          const [id, dialogue] = fault.check;
          const { status, transcript } = report.checks.find((check) => check.id === id)!;
          assertEquals(status, "failed");
          assertMatch(transcript.map(({ text }) => text).join("\n"), dialogue);
        }
        if (note) assertMatch(report.notes.join("\n"), note);
        const grade = Number(rows[index].split(",").at(download === "canvas" ? -2 : -5));
        assert(Math.abs(grade - report.score / 5) < 0.0051, rows[index]);
      });
    }
  });
}
