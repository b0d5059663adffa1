import { assertEquals, assertThrows } from "@std/assert";
import { resolveOverrides } from "../../../lib/grading/classroom/overrides.ts";
import {
  readOverrideRows,
  writeOverrideRows,
} from "../../../lib/grading/classroom/overrides_file.ts";
import { enrol } from "../../../lib/grading/classroom/roster.ts";
import { Store } from "../../../lib/grading/classroom/store.ts";
import { UsageError } from "../../../lib/grading/core/errors.ts";
import { MB } from "../../../lib/grading/intake/limits.ts";
import { latin1, utf16 } from "../../support/hand_ins.ts";
import { testWithPermissions } from "../../support/needs.ts";
import { scratch } from "../../support/scratch.ts";

const HEADER = "submission,check,score,comment";
const checks = [{
  id: "nim/wins",
  exercise: "nim",
  kind: "behaviour" as const,
  title: "",
  maxScore: 2,
}];
const plan = { assignment: { id: "lab07", title: "" }, maxScore: 2, exercises: [], checks };
const members = enrol("lab07", ["zoë", "007", "bo"].map((id) => ({ id, name: id })), false);

function read(content: string | Uint8Array): { used: unknown[]; warnings: string[] } {
  using dir = scratch({ "overrides.csv": content });
  using store = new Store(dir.path());
  const rows = readOverrideRows(store);
  const { byStudent, warnings } = resolveOverrides(rows, { ...plan, anonymous: false }, members);
  const used = [...byStudent].flatMap(([id, own]) =>
    [...own.values()].map(({ score, comment }) => [id, score, comment])
  );
  return { used, warnings };
}

testWithPermissions("overrides read the same from Excel, Numbers and Notepad", () => {
  const clean = `${HEADER}\nzoë,nim/wins,1.5,"Good, mostly"\n007,nim/wins,2,\n`;
  for (
    const content of [
      clean,
      `\ufeff${clean.replaceAll("\n", "\r\n")},,,\r\n`,
      `overrides\n${clean.normalize("NFD")}`,
      latin1(
        "Submission;Check;Score;Comment\r\nzoë;nim/wins;1,5;Good, mostly\r\n7;nim/wins;2;\r\n",
      ),
      utf16(
        "\ufeffcheck\tsubmission\tscore\tcomment\nnim/wins\tZoë\t1.50\tGood, mostly\nnim/wins\t007\t2",
      ),
      `${HEADER},fingerprint\nzoë, Nim/Wins, 1.5/2, Good, mostly\r\n\n007,nim/wins,2`,
    ]
  ) {
    assertEquals(read(content), {
      used: [["zoë", 1.5, "Good, mostly"], ["007", 2, ""]],
      warnings: [],
    });
  }
});

testWithPermissions("overrides name each row that cannot be used", () => {
  const rows = [
    ["cy,nim/wins,1,", 'no submission goes by "cy"'],
    ["bo,nim/win,1,", 'Did you mean "nim/wins"?'],
    ["bo,nim/wins,3,", "not from 0 to 2"],
    ["bo,nim/wins,-1,", "not from 0 to 2"],
    ["bo,nim/wins,,", "no score"],
    ["bo,nim/wins,1-Feb,", "not a number"],
    ["bo,nim/wins,1,5,Good", "write 1.5"],
    ["bo,nim/wins,1,", "row 10 decides nim/wins for bo again"],
  ];
  const { used, warnings } = read(
    [HEADER, ...rows.map(([row]) => row), "bo,nim/wins,2,"].join("\n"),
  );
  assertEquals(used, [["bo", 2, ""]]);
  assertEquals(
    warnings.map((text, at) => text.startsWith(`Row ${at + 2} `) && text.includes(rows[at][1])),
    rows.map(() => true),
  );
  assertThrows(() => read("bo,nim/wins,1,\n"), UsageError, "no heading row");
  assertThrows(() => read(new Uint8Array(20 * MB + 1)), UsageError, "over 20 MB");
});

testWithPermissions(
  "writeOverrideRows keeps the file's rows and style, and no live formula",
  () => {
    const before = "submission;check;score;comment;marker\r\nnobody;nim/wins;x;;Wei";
    using dir = scratch({ "overrides.csv": before });
    using store = new Store(dir.path());
    const cells = { submission: "bo", check: "nim/wins", comment: "=1+1", fingerprint: "abcdef12" };
    writeOverrideRows(store, [{ cells: { ...cells, score: "1.5" }, replacing: [] }]);
    assertEquals(
      dir.read("overrides.csv"),
      `${before.replace("marker", "marker;fingerprint")}\r\nbo;nim/wins;1,5;'=1+1;;abcdef12\r\n`,
    );
    assertEquals(readOverrideRows(store)[1], { ...cells, score: "1,5", number: 3 });
  },
);
