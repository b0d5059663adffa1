import { assertEquals, assertRejects } from "@std/assert";
import { UsageError } from "../../../lib/grading/core/errors.ts";
import { listClass } from "../../../lib/grading/intake/class.ts";
import { decodeText } from "../../../lib/grading/intake/text.ts";
import { downloadOf, generateClass, idOf } from "../../support/class.ts";
import { type Files, zipOf } from "../../support/hand_ins.ts";
import { testWithPermissions } from "../../support/needs.ts";
import { scratch } from "../../support/scratch.ts";

/** Each student's files and their texts, or the cause of their refusal. */
async function contents(path: string): Promise<Record<string, Files | string>> {
  const { handIns } = await listClass(path);
  return Object.fromEntries(
    await Promise.all(handIns.map(async ({ id, read }) => [
      id,
      await read().then(
        ({ submission: { files } }) =>
          Object.fromEntries(files.map(({ path, bytes }) => [path, decodeText(bytes)])),
        (error) => error.message,
      ),
    ])),
  );
}

testWithPermissions("listClass reads each download: zipped, unpacked or wrapped", async () => {
  const students = generateClass({ size: 6, languages: ["typescript", "java"], salt: "a" });
  for (const download of ["folder", "canvas", "moodle"] as const) {
    const files = downloadOf(students, download);
    const wrapped = Object.fromEntries(
      Object.entries(files).map(([p, text]) => [`all/${p}`, text]),
    );
    using dir = scratch({
      ...wrapped,
      "flat.zip": zipOf(files),
      "wrapped.zip": zipOf({ ...wrapped, "__MACOSX/._all": "" }),
    });
    const expected = Object.fromEntries(students.map((one) => [idOf(one, download), one.files]));
    for (const name of ["all", "flat.zip", "wrapped.zip"]) {
      assertEquals(await contents(dir.path(name)), expected);
    }
  }
});

testWithPermissions("listClass refuses one student's hand-in and not the class", async () => {
  using dir = scratch({
    "class.zip": zipOf({
      "ada/Nim.ts": "1",
      "bo.zip": "PK broken",
      "cy/../ada/Nim.ts": "2",
      "di.rar": "Rar!",
      "../Nim.ts": "3",
      "ed/Nim.class": "",
      "flo/": "",
      "notes.txt": "",
    }),
  });
  const { ada, ...refused } = await contents(dir.path("class.zip"));
  assertEquals(ada, { "Nim.ts": "1" });
  assertEquals(
    Object.entries(refused).map((
      [id, cause],
    ) => [id, /corrupt|outside|unpacked|no file/.exec(`${cause}`)?.[0]]),
    [["bo", "corrupt"], ["cy", "outside"], ["di", "unpacked"], ["ed", "no file"], [
      "flo",
      "no file",
    ]],
  );
  const { strays } = await listClass(dir.path("class.zip"));
  assertEquals(strays.map((stray) => stray.split(" ")[0]), ["../Nim.ts", "notes.txt"]);
});

testWithPermissions(
  "listClass reads Canvas's late mark, repeats, typed text and links",
  async () => {
    using dir = scratch({
      "ada_LATE_1_20_Nim.ts": "new",
      "ada_LATE_1_9_Nim-1.ts": "old",
      "ada_LATE_1_text.html": "<h1>Lab 7: Ada</h1><p>Take n % 4 &lt; 4.</p>",
      "bo_2_link.html": '<a href="https://example.edu/bo">Open</a>',
    });
    assertEquals(await contents(dir.path()), {
      ada_1: { "Nim.ts": "new", "typed_answer.txt": "Take n % 4 < 4.\n" },
      bo_2: "It is a link, with no file: https://example.edu/bo Open",
    });
    assertEquals((await listClass(dir.path())).handIns.map(({ late }) => late), [true, false]);
  },
);

testWithPermissions("listClass gives each student an id of their own, fit for a file", async () => {
  const names = ["Ada/a.ts", "ada/a.ts", "ada.zip", "con/a.ts", "a<b>?/a.ts", "x_2026_01_lab.zip"];
  const files = [...names, "y_2026_01_lab.zip"].map((name) => [name, zipOf({})]);
  using dir = scratch({ "class.zip": zipOf(Object.fromEntries(files)) });
  assertEquals(
    (await listClass(dir.path("class.zip"))).handIns.map(({ id }) => id),
    ["Ada", "_con", "a_b__", "ada~2", "ada~3", "x_2026_01_lab", "y_2026_01_lab"],
  );
});

testWithPermissions("listClass says when it was given no class", async () => {
  using dir = scratch({ "one/Nim.ts": "", "empty/.DS_Store": "", "cut.zip": "PK" });
  for (
    const [name, cause] of [["one", "labs check"], ["empty", "no submission"], [
      "cut.zip",
      "corrupt",
    ]]
  ) {
    await assertRejects(() => listClass(dir.path(name)), UsageError, cause);
  }
});
