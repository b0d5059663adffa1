import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { parseLmsName } from "../../../lib/grading/intake/lms_names.ts";

function read(text: string): unknown[] | null {
  const owner = parseLmsName(text);
  return owner && [owner.lms, owner.name, owner.account, owner.late, owner.file];
}

Deno.test("parseLmsName reads each form that Canvas writes", () => {
  const forms: [string, ...unknown[]][] = [
    ["okaforamara_4021_77310_Nim.java", "okaforamara", "4021", false, "Nim.java"],
    ["de_la_cruz_LATE_40_773_coin_strip-1.ts", "de_la_cruz", "40", true, "coin_strip-1.ts"],
    ["иванова_4021_77310_5_9_ответы.txt", "иванова", "4021", false, "5_9_ответы.txt"],
    ["sato_4021_77310_2026_lab.zip", "sato", "4021", false, "2026_lab.zip"],
    ["student_1_4021_77310_Nim.ts", "student_1", "4021", false, "Nim.ts"],
    ["LATE_anon_x7Kq2_77310_Nim.ts", "anon", "x7Kq2", true, "Nim.ts"],
    ["sato_4021_text.html", "sato", "4021", false, "text.html"],
    ["sato_LATE_4021_link.html", "sato", "4021", true, "link.html"],
  ];
  for (const [text, ...parts] of forms) assertEquals(read(text), ["canvas", ...parts]);
});

Deno.test("parseLmsName reads each form that Moodle writes", () => {
  for (const [end, file] of [["", ""], ["_", ""], ["_my_1_2_Nim.java", "my_1_2_Nim.java"]]) {
    const text = `José Núñez_88_assignsubmission_file${end}`;
    assertEquals(read(text), ["moodle", "José Núñez", "88", false, file]);
  }
});

Deno.test("parseLmsName takes no plain name for a download's", () => {
  for (const text of ["ada", "ada_lovelace.zip", "ex5_9.ts", "Ada_1_2_lab.zip", ""]) {
    assertEquals(read(text), null);
  }
});

Deno.test("parseLmsName recovers whatever Canvas was given", () => {
  const name = fc.stringMatching(/^[a-zéñя张][a-zéñя张_]{0,20}$/);
  const id = fc.integer({ min: 1000, max: 1e9 });
  const file = fc.string({ unit: "grapheme", minLength: 1 });
  const property = fc.property(
    name,
    fc.boolean(),
    id,
    id,
    file,
    (name, late, user, upload, file) => {
      const text = `${name}${late ? "_LATE" : ""}_${user}_${upload}_${file}`;
      assertEquals(read(text), ["canvas", name, `${user}`, late, file]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

Deno.test("parseLmsName survives any name, and invents nothing", () => {
  const piece = fc.oneof(
    fc.constantFrom("_", "_1", "_4021", "LATE", "anon", "_assignsubmission_file", "_text.html"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const names = fc.tuple(fc.array(piece, { maxLength: 12 }), fc.constantFrom(1, 1, 1, 60, 5000));
  const property = fc.property(names, ([pieces, times]) => {
    const text = pieces.join("").repeat(times);
    const owner = parseLmsName(text);
    assert(!owner || [owner.name, owner.account, owner.file].every((part) => text.includes(part)));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
