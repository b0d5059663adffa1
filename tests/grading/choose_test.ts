import { assertEquals, assertMatch } from "@std/assert";
import { check, type Exercise, fail } from "../../lib/grading/checks/check.ts";
import { openHandIn } from "../../lib/grading/checks/hand_in.ts";
import { requireFunction, requireProgram, runnerOf } from "../../lib/grading/checks/locate.ts";
import { MAX_ATTEMPTS } from "../../lib/grading/checks/search.ts";
import { submissionOf } from "../../lib/grading/intake/read.ts";
import { closeRunners } from "../../lib/grading/runners/mod.ts";
import { testWithJava, testWithPermissions } from "../support/needs.ts";
import type { Files } from "./run_check.ts";

/** The file of each run of a check. */
let tried: string[] = [];

/** An exercise as a teacher's has it: a name, a title, and no pattern. */
function program(file: string, answerTo7: string): Exercise {
  const answers = check("answers", "Answers", 1, async (context) => {
    const target = { kind: "program" as const, file: requireProgram(context).path };
    tried.push(target.file);
    const [steps] = await runnerOf(context).replay(target, [{ seed: 1, answers: ["7"] }], 5000);
    if (steps[1]?.output.trim() !== answerTo7) fail("The answer is wrong.");
  });
  const id = file.toLowerCase();
  return { id, title: file, points: 1, file, solution: "", program: {}, checks: [answers] };
}

const [square, cube] = [program("Square", "49"), program("Cube", "343")];

const half: Exercise = {
  id: "half",
  title: "Half",
  points: 1,
  file: "Methods",
  solution: "",
  checks: [check("returns", "Returns", 1, async (context) => {
    const ref = requireFunction(context, "half", ["n"]);
    const [{ stop }] = await runnerOf(context).call(ref, [[0]], { seed: 1, cpuMs: 5000 });
    if (stop.kind !== "returned" || stop.value !== 0) fail("The value is wrong.");
  })],
};

async function grade(graded: Exercise[], files: Files, support: Files = {}) {
  tried = [];
  const options = { support: submissionOf("course", support).files, unsandboxed: false };
  const handIn = openHandIn(submissionOf("ada", files), options);
  try {
    const tasks = graded.map((exercise) => ({ exercise, checks: exercise.checks }));
    const setting = { graded, exercises: [square, cube, half], seed: 1 };
    const { outcomes, notes, language } = await handIn.grade(tasks, setting);
    const statuses = outcomes.map(([{ status }]) => status).join(" ");
    return { statuses, message: outcomes[0][0].message, notes: notes.join("\n"), language };
  } finally {
    await handIn.close();
  }
}

const prints = (value: string): string => `const n = Number(prompt(""));\nconsole.log(${value});`;
const [SQUARE, CUBE, WRONG] = ["n * n", "n ** 3", "n + n"].map(prints);
const BROKEN = "function f( {";
const STARTER = `function main() {\n  // TODO: write it.\n  throw new Error("no");\n}\nmain();`;

testWithPermissions("behaviour tells programs apart in files of any name", async () => {
  const { statuses, notes } = await grade([square, cube], { "a.ts": CUBE, "Main.ts": SQUARE });
  assertEquals(statuses, "passed passed");
  assertEquals(notes, "For square, graded Main.ts.\nFor cube, graded a.ts.");
  assertEquals(
    (await grade([square, cube], { "a.ts": CUBE, "b.ts": WRONG })).statuses,
    "failed passed",
  );
  assertEquals(
    (await grade([square, cube], { "a.ts": WRONG, "b.ts": WRONG })).statuses,
    "review review",
  );
  assertMatch((await grade([square, cube], { "a.ts": CUBE })).message, /not found/);
});

testWithPermissions("a named file that cannot play gives way, with a note", async () => {
  const reasons = {
    "cannot be run": BROKEN,
    "is not written yet": STARTER,
    "ends without asking": 'console.log("Run the other file.");',
  };
  for (const [reason, code] of Object.entries(reasons)) {
    const { statuses, notes } = await grade([square], { "Square.ts": code, "ex3.ts": SQUARE });
    assertEquals(statuses, "passed");
    assertMatch(notes, new RegExp(`graded ex3.ts: Square.ts ${reason}`));
  }
  const { statuses, notes } = await grade([square], {
    "Square.ts": BROKEN,
    "old/Square.ts": SQUARE,
  });
  assertEquals(statuses, "passed");
  assertMatch(notes, /graded the older copy old\/Square.ts/);
});

testWithPermissions("a fault in a plainly named file counts, and costs no second try", async () => {
  for (const other of ["old/Square.ts", "Square2.ts", "backup.ts", "Cube.ts", "Square.js"]) {
    const { statuses } = await grade([square], { "Square.ts": WRONG, [other]: SQUARE });
    assertEquals([statuses, tried], ["failed", ["Square.ts"]], other);
  }
  const stranger = await grade([square], { "MySquarer.ts": WRONG, "ex3.ts": SQUARE });
  assertEquals(stranger.statuses, "review");
  assertMatch(stranger.message, /ex3.ts behaves more like it/);
});

testWithPermissions("a compiler's error is not hidden by a file that does no better", async () => {
  for (const other of ["old/Square.ts", "scratch.ts"]) {
    const files = { "Square.ts": BROKEN, [other]: `// A square.\n${WRONG}` };
    assertMatch((await grade([square], files)).message, /^Square.ts does not compile/);
  }
});

testWithPermissions("the course's own code earns nothing", async () => {
  const given = { "Demo.ts": SQUARE, "Tools.ts": "export const half = (n) => n / 2;" };
  assertEquals((await grade([square, half], given, given)).statuses, "failed failed");
});

testWithPermissions("only so many programs are tried", async () => {
  const files = Object.fromEntries([..."abcdefghij"].map((name) => [`${name}.ts`, WRONG]));
  assertEquals((await grade([square], files)).statuses, "review");
  assertEquals(tried.length, MAX_ATTEMPTS);
});

testWithPermissions("a function is chosen as a program is", async () => {
  const [right, wrong] = ["n / 2", "n + 2"].map((value) => `function half(n) { return ${value}; }`);
  const stub = "function half(n: number): number {\n  // TODO\n  return 0;\n}";
  const statuses = async (files: Files): Promise<string> => (await grade([half], files)).statuses;
  assertEquals(await statuses({ "a.ts": wrong, "b.ts": right }), "passed");
  assertEquals(await statuses({ "Methods.ts": stub, "b.ts": right }), "passed");
  assertEquals(await statuses({ "Methods.ts": wrong, "b.ts": right }), "failed");
  assertEquals(await statuses({ "old/a.ts": right, "b.ts": wrong }), "failed");
  assertEquals(
    (await grade([half], { "Methods.ts": stub })).message,
    "Methods.ts is not written yet.",
  );
});

testWithPermissions(
  "code in a document, or in a guessed encoding, waits for a person",
  async () => {
    assertEquals((await grade([square], { "Square.ts.rtf": "{\\rtf1 ...}" })).statuses, "review");
    // In Shift_JIS, the second byte of 表 is that of a backslash.
    const bytes = Uint8Array.from('console.log("\x95\x5c");', (letter) => letter.charCodeAt(0));
    const { statuses, message } = await grade([square], { "Square.ts": bytes });
    assertEquals(statuses, "review");
    assertMatch(message, /not saved as UTF-8/);
  },
);

testWithPermissions("code under another extension is graded", async () => {
  for (const name of ["Square.ts.txt", "Square.txt", "Square"]) {
    assertEquals((await grade([square], { [name]: SQUARE })).statuses, "passed", name);
  }
});

const JAVA =
  `class Square { public static void main(String[] a) { System.out.println("Run Work"); } }
class Work { public static void main(String[] a) {
  System.out.println((int) Math.pow(new java.util.Scanner(System.in).nextInt(), 2)); } }`;

testWithJava("the other language and another main are tried", async () => {
  try {
    const { statuses, notes, language } = await grade([square], {
      "now/Square.java": JAVA,
      "week1/Math.java": "class Math {}",
      "site/app.js": `console.log("${"x".repeat(1000)}");`,
    });
    assertEquals([statuses, language], ["passed", "java"]);
    assertMatch(notes, /Graded the Java\.\n.*graded the class Work in now\/Square.java/);
  } finally {
    await closeRunners();
  }
});
