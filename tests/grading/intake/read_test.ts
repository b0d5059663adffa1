import { assertEquals, assertMatch, assertNotEquals, assertRejects } from "@std/assert";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { UsageError } from "../../../lib/grading/core/errors.ts";
import { LIMITS, MB } from "../../../lib/grading/intake/limits.ts";
import { readSubmission, readSupport, submissionOf } from "../../../lib/grading/intake/read.ts";
import { bytesInMemory, zipEntries } from "../../../lib/grading/intake/zip.ts";
import { bytesOf, type Files, zipOf } from "../../support/hand_ins.ts";
import { testWithPermissions } from "../../support/needs.ts";
import { scratch } from "../../support/scratch.ts";

const CLEAN = { "Nim.ts": "let beans = 7;", "answers.txt": "Leave a multiple of 4." };

const within = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const many = (count: number, folder: string): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}/f${n}.txt`, ""]));

async function assertRefused(files: Files, cause: string): Promise<void> {
  using dir = scratch(within("ada", files));
  await assertRejects(() => readSubmission(dir.path("ada")), UsageError, cause);
}

/** A zip of one file, whose directory gives `value` in the 4-byte field at `offset`. */
function forged(name: string, offset: number, value: number): Uint8Array {
  const zip = zipOf({ [name]: "let beans = 7;".repeat(100) });
  const view = new DataView(zip.buffer);
  view.setUint32(view.getUint32(zip.length - 6, true) + offset, value, true);
  return zip;
}

testWithPermissions("readSubmission gives one fingerprint, however the files came", async () => {
  const junk = { ".DS_Store": "", "__MACOSX/._Nim.ts": "", ".git/HEAD": "", "bin/Nim.class": "" };
  using dir = scratch({
    ...within("plain", CLEAN),
    ...within("wrapped", { ...within("Lab 7/src", CLEAN), ...junk }),
    "zipped.zip": zipOf({ ...CLEAN, ...junk, ...many(LIMITS.files + 1, "node_modules") }),
    "nested.ZIP": zipOf({ "a/lab.zip": zipOf(within("lab", CLEAN)) }),
    "windows.zip": zipOf({
      "lab\\Nim.ts": CLEAN["Nim.ts"],
      "lab\\answers.txt": CLEAN["answers.txt"],
    }),
  });
  for (const name of ["plain", "wrapped", "zipped.zip", "nested.ZIP", "windows.zip"]) {
    const { id, files, fingerprint } = await readSubmission(dir.path(name));
    assertEquals([id, files.map(({ path }) => path)], [name.split(".")[0], Object.keys(CLEAN)]);
    assertEquals(fingerprint, submissionOf("x", CLEAN).fingerprint);
  }
  assertMatch((await readSubmission(dir.path("wrapped"))).notes.join(), /\.class/);
});

Deno.test("submissionOf changes the fingerprint with a name or a byte", () => {
  const { fingerprint } = submissionOf("ada", { "a.ts": "1" });
  assertNotEquals(submissionOf("ada", { "b.ts": "1" }).fingerprint, fingerprint);
  assertNotEquals(submissionOf("ada", { "a.ts": "2" }).fingerprint, fingerprint);
});

testWithPermissions("readSubmission leaves documents and libraries packed", async () => {
  using dir = scratch({ "design.docx": zipOf(CLEAN), "lib.jar": zipOf(CLEAN), "a.ts": "" });
  const paths = ["a.ts", "design.docx", "lib.jar"];
  assertEquals((await readSubmission(dir.path())).files.map(({ path }) => path), paths);
  assertEquals((await readSupport(dir.path())).map(({ path }) => path), paths);
});

testWithPermissions("readSubmission brings what a single file uses, and no more", async () => {
  using dir = scratch({
    "Nim.ts": 'import "./lib/keys.ts";',
    "lib/keys.ts": 'import "../words.js";',
    "words.ts": "",
    "Other.ts": "",
    "Nim.java": 'class Nim { int n = In.getInt(); String s = "Other"; }',
    "In.java": "",
    "Other.java": "",
  });
  const read = async (name: string): Promise<string[]> =>
    (await readSubmission(dir.path(name))).files.map(({ path }) => path);
  assertEquals(await read("Nim.ts"), ["Nim.ts", "lib/keys.ts", "words.ts"]);
  assertEquals(await read("Nim.java"), ["In.java", "Nim.java"]);
});

testWithPermissions("readSubmission refuses what is past each limit", async () => {
  await assertRefused(many(LIMITS.files + 1, "data"), "more than 1000 files");
  await assertRefused({ "a.zip": zipOf(many(LIMITS.files + 1, "data")) }, "more than 1000 files");
  await assertRefused({ "Nim.ts": new Uint8Array(MB + 1) }, "Nim.ts holds more than 1 MB");
  await assertRefused({ "a.zip": forged("film.mp4", 24, 51 * MB) }, "more than 50 MB");
  await assertRefused({ "a.zip": forged("b.zip", 24, 201 * MB) }, "more than 200 MB");
  const deep = { [`${"a/".repeat(21)}Nim.ts`]: "" };
  await assertRefused(deep, "nested more than 20 deep");
  await assertRefused({ "a.zip": zipOf(deep) }, "nested more than 20 deep");
  await assertRefused({ "a.zip": zipOf({ ["a".repeat(1001)]: "" }) }, "more than 1000 characters");
  const nest = (depth: number): Files => depth ? { "a.zip": zipOf(nest(depth - 1)) } : CLEAN;
  await assertRefused(nest(4), "zips are nested more than 3 deep");
  using dir = scratch({ ...nest(3), ...many(LIMITS.files - 2, "data") });
  assertEquals((await readSubmission(dir.path())).files.length, LIMITS.files);
});

Deno.test("zipEntries refuses more entries than the limit without listing them", async () => {
  const view = new DataView(new ArrayBuffer(98));
  view.setUint32(0, 0x06064b50, true); // The zip64 end of directory,
  view.setUint32(32, LIMITS.entries + 1, true);
  view.setUint32(56, 0x07064b50, true); // its locator,
  view.setUint32(76, 0x06054b50, true); // and the plain end of directory.
  const source = bytesInMemory(new Uint8Array(view.buffer));
  await assertRejects(() => zipEntries(source, "a.zip"), UsageError, "more than 200000 entries");
});

testWithPermissions("readSubmission refuses a zip that it cannot trust", async () => {
  await assertRefused({ "a.zip": zipOf(CLEAN).slice(0, 60) }, "a.zip is corrupt");
  await assertRefused({ "a.zip": forged("Nim.ts", 16, 1234) }, "checksum is wrong");
  await assertRefused({ "a.zip": forged("Nim.ts", 24, 10) }, "size is not as stated");
  await assertRefused({ "a.zip": forged("Nim.ts", 8, 0x80001) }, "needs a password");
  for (const path of ["../Nim.ts", "a/../../Nim.ts", "/tmp/Nim.ts", "C:\\Nim.ts", "..\\Nim.ts"]) {
    await assertRefused({ "a.zip": zipOf({ [path]: "" }) }, "points outside");
  }
  const link = zipSync({ "Nim.ts": [bytesOf("../bo/Nim.ts"), { os: 3, attrs: 0o120777 << 16 }] });
  await assertRefused({ "a.zip": link }, "The link Nim.ts points outside");
  await assertRefused({ "lab.rar": "Rar!" }, "lab.rar cannot be unpacked");
});

testWithPermissions("readSubmission follows a link only within the submission", async () => {
  using dir = scratch({ "ada/work.txt": "mine", "bo/Nim.ts": "theirs" });
  Deno.symlinkSync("work.txt", dir.path("ada/Nim.ts"));
  Deno.symlinkSync(".", dir.path("ada/loop"));
  const { files, notes } = await readSubmission(dir.path("ada"));
  assertEquals(files[0], { path: "Nim.ts", bytes: bytesOf("mine") });
  assertMatch(notes.join(), /Left out loop/);
  Deno.symlinkSync(dir.path("bo/Nim.ts"), dir.path("ada/Nim2.ts"));
  await assertRejects(() => readSubmission(dir.path("ada")), UsageError, "Nim2.ts points outside");
});

Deno.test("zipEntries reads a damaged zip rightly or refuses it", async () => {
  const whole = zipOf({ "Nim.ts": CLEAN["Nim.ts"] });
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 3 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const zip = whole.slice();
    for (const [place, byte] of changes) zip[place] = byte;
    try {
      for (const entry of await zipEntries(bytesInMemory(zip), "a.zip")) {
        assertEquals(entry.read(), bytesOf(CLEAN["Nim.ts"]));
      }
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
