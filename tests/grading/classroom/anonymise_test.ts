import { assertEquals, assertMatch } from "@std/assert";
import { anonymise } from "../../../lib/grading/classroom/anonymise.ts";
import { enrol } from "../../../lib/grading/classroom/roster.ts";
import type { Identity } from "../../../lib/grading/intake/class.ts";
import type { Report } from "../../../lib/grading/core/report.ts";

function masked(identity: Identity, text: string): ReturnType<typeof anonymise> {
  const [member] = enrol("lab07", [identity], true);
  const report = { submission: identity.id, notes: [], checks: [] } as unknown as Report;
  return anonymise(member, report, [{ path: "Nim.ts", text }], ["pile-nim", "Pascal"]);
}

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
