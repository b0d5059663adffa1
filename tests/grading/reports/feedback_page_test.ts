import { assert, assertEquals, assertNotMatch, assertStringIncludes } from "@std/assert";
import type { Utterance } from "../../../lib/grading/core/report.ts";
import { feedbackPage } from "../../../lib/grading/reports/feedback_page.ts";
import { assertWorksEverywhere, inBrowser } from "../../support/browser.ts";
import { testWith } from "../../support/needs.ts";
import { checkResult } from "../check_result.ts";
import { CONTROLS, MARKUP, reportOf } from "./report_of.ts";

const SOURCE = {
  path: "Nim.ts",
  text: Array.from({ length: 30 }, (_, index) => `line${index + 1};`).join("\n"),
};

const turns = (count: number): Utterance[] =>
  Array.from({ length: count }, (_, turn): Utterance[] => [
    { from: "program", text: `Turn ${turn + 1}? ` },
    { from: "player", text: "3" },
  ]).flat();

const REPORT = reportOf([
  checkResult({ title: "Plays a game", status: "passed", score: 2 }),
  checkResult({
    title: "Asks again after 0",
    message: "Ada picked 0 and the turn passed to Bo.",
    transcript: [
      { from: "program", text: `7 left\n${"Your turn. ".repeat(9)}Ada? ` },
      { from: "player", text: "0" },
      { from: "program", text: `Bo? ${"-".repeat(300)}` },
    ],
  }),
  checkResult({ title: "A long game", message: "It never ended.", transcript: turns(60) }),
  checkResult({
    title: "Names",
    kind: "style",
    findings: [
      { file: "Nim.ts", line: 12, severity: "warning", message: "What is q?" },
      { file: "Nim.ts", line: 10, severity: "error", message: "What is x?" },
      { file: "Gone.ts", line: 4, severity: "error", message: "What is z?" },
    ],
  }),
  checkResult({ title: "Names the winner", status: "review", message: "Who won?" }),
  checkResult({
    title: "Asks again after 4",
    status: "review",
    score: 1.5,
    override: { score: 1.5, comment: "Nearly: say why it was refused." },
  }),
], { late: true, notes: ["Graded Nim-1.ts, the newest of two copies."] });

testWith(["chromium"], "feedbackPage in Chromium", async (t) => {
  const text = MARKUP + CONTROLS;
  const hostile = reportOf([checkResult({
    title: text,
    message: text,
    transcript: [{ from: "program", text }, { from: "player", text }],
    findings: [{ file: text, line: 1, severity: "error", message: text }],
    override: { score: 1, comment: text },
  })], { notes: [text] });
  const files = {
    "ada.html": feedbackPage(REPORT, [SOURCE], "Ada Lovelace"),
    "flood.html": feedbackPage(reportOf([checkResult({ transcript: turns(2000) })]), []),
    "hostile.html": feedbackPage(hostile, [{ path: text, text }], text),
  };
  await inBrowser(files, async (page) => {
    const check = (title: string) => page.locator("article", { hasText: title });

    await t.step("shows the score, what is pending, and the notes", async () => {
      assertEquals(await page.locator(".total").innerText(), "3.5 / 10 so far");
      const words = await page.locator("body").innerText();
      for (const part of ["Ada Lovelace", "Late", "decide 2 points", "newest of two copies"]) {
        assertStringIncludes(words, part);
      }
    });

    await t.step("draws a dialogue with what was typed beside its prompt", async () => {
      const screen = check("after 0").locator("pre");
      assertStringIncludes(await screen.innerText(), "turn. Ada? 0\nBo? ");
      assertEquals(await screen.locator("kbd").allInnerTexts(), ["0"]);
    });

    await t.step("folds a long dialogue's middle, and keeps its end in view", async () => {
      const folded = await check("long game").innerText();
      assert(folded.includes("Turn 60?") && !folded.includes("Turn 20?"));
      await page.emulateMedia({ media: "print" });
      assertEquals((await check("long game").innerText()).match(/Turn \d+/g)?.length, 60);
      await page.emulateMedia({ media: "screen" });
    });

    await t.step("puts each finding under its line, and loses none", async () => {
      const style = check("What is x");
      assertEquals(
        (await style.locator(".line > :last-child, .finding").allInnerTexts()).join(" "),
        "line8; line9; line10; Fix: What is x? line11; line12; Note: What is q? line13; line14;",
      );
      assertStringIncludes(await style.innerText(), "Gone.ts, line 4: What is z?");
    });

    await t.step("tells a teacher's decision from a check that still waits", async () => {
      assertStringIncludes(await check("after 4").innerText(), "say why it was refused");
      assertStringIncludes(await check("after 4").innerText(), "1.5 / 2");
      assertEquals(await check("after 4").getByLabel("Partly right").count(), 1);
      assertStringIncludes(await check("the winner").innerText(), "2 pending");
    });

    await t.step("works on a phone, on paper and in the dark", () => assertWorksEverywhere(page));

    await t.step("keeps what was typed on a phone's screen", async () => {
      const box = await check("after 0").locator("kbd").boundingBox();
      assert(box!.x + box!.width < 320);
    });

    await t.step("prints a flood on a few sheets", async () => {
      await page.goto(new URL("flood.html", page.url()).href);
      await page.emulateMedia({ media: "print" });
      const sheets = (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)!;
      assert(sheets.length <= 2, `${sheets.length} sheets`);
    });

    await t.step("keeps a student's text as text", async () => {
      await page.goto(new URL("hostile.html", page.url()).href);
      assertEquals(await page.locator("script, img").count(), 0);
      // Name, note, title, comment, message, output, input, path, source and finding.
      assertEquals((await page.locator("body").textContent())!.split(MARKUP).length - 1, 10);
      assert([...CONTROLS.replace("[31m", "")].every((c) => !files["hostile.html"].includes(c)));
    });
  });
});

Deno.test("feedbackPage tells a cause once, however many checks it failed", () => {
  const checks = ["One", "Two", "Three"].map((title) =>
    checkResult({ title, message: "Nim.ts does not compile." })
  );
  const html = feedbackPage(reportOf(checks), []);
  assertEquals(html.match(/does not compile/g)?.length, 1);
  assertEquals(html.match(/<h3>/g)?.length, 3);
});

Deno.test("feedbackPage does not blame the student for the grader's error", () => {
  const html = feedbackPage(reportOf([checkResult({ status: "error" })]), []);
  assertStringIncludes(html, "not your fault");
  assertNotMatch(html, /aria-label="Failed"/);
});

Deno.test("feedbackPage allows no script, and copes with a report of no points", () => {
  for (const checks of [[], [checkResult({ maxScore: 0 })]]) {
    const html = feedbackPage(reportOf(checks, { language: null }), []);
    assertStringIncludes(html, "default-src 'none'");
    assertNotMatch(html, /script|NaN|undefined|null/);
  }
});

Deno.test("feedbackPage shows no score while all is pending, and nothing meant for the teacher", () => {
  const message = "The zip is corrupt. Supply it with --support and grade again.";
  const refusal = checkResult({ id: "handin/refused", status: "review", message });
  const notes = [`Not graded. ${message}`];
  const waiting = feedbackPage(reportOf([refusal], { notes }), []);
  assertStringIncludes(waiting, "The zip is corrupt.");
  assertNotMatch(waiting, /0<\/strong>|--support/);
  const scored = { ...refusal, score: 1, override: { score: 1, comment: "" } };
  assertNotMatch(feedbackPage(reportOf([scored], { notes }), []), /Not graded/);
  const asked = checkResult({ status: "review", message: "Who won?", override: scored.override });
  assertNotMatch(feedbackPage(reportOf([asked]), []), /Who won|grader said/);
});

Deno.test("feedbackPage shows comments and adjustments, and a comment changes no verdict", () => {
  const checks = [
    checkResult({ maxScore: 0, override: { score: 0, comment: "Name it Nim.ts" } }),
    checkResult({ status: "passed", score: 2, comment: "Neat" }),
  ];
  const adjustments = [
    { kind: "penalty" as const, exercise: null, title: "Penalty", points: -1.5, comment: "Why" },
  ];
  const html = feedbackPage(reportOf(checks, { adjustments }), []);
  for (const part of ['aria-label="Failed"', "Name it Nim.ts", "Neat", "Penalty", "−1.5", "Why"]) {
    assertStringIncludes(html, part);
  }
});
