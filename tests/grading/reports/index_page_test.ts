import { assertEquals, assertNotMatch, assertStringIncludes } from "@std/assert";
import { indexPage } from "../../../lib/grading/reports/index_page.ts";
import type { ClassSummary, StudentRow } from "../../../lib/grading/reports/summary.ts";
import { assertWorksEverywhere, inBrowser } from "../../support/browser.ts";
import { testWith } from "../../support/needs.ts";
import { CONTROLS, MARKUP } from "./report_of.ts";

function student(name: string, score: number | null, more: Partial<StudentRow> = {}): StudentRow {
  return {
    id: name,
    name,
    language: "java",
    score,
    maxScore: 100,
    pending: 0,
    scores: score === null ? {} : { nim: score },
    late: false,
    refusal: null,
    failed: [],
    waiting: [],
    ...more,
  };
}

function classOf(students: StudentRow[], warnings: string[] = []): ClassSummary {
  return {
    assignment: { id: "lab07", title: "Lab 7" },
    maxScore: 100,
    exercises: [{ id: "nim", title: "Nim", maxScore: 100 }],
    checks: ["zero", "four", "winner"].map((id) => (
      { id, exercise: "nim", kind: "behaviour", title: `About ${id}`, maxScore: 2 }
    )),
    students,
    warnings,
  };
}

const AWKWARD_ID = "é #1 %41 & b'";

const CLASS = classOf([
  student("Ada", 100, {
    changes: [{ exercise: null, title: "Bonus", effect: "+2", comment: "A fine idea" }],
  }),
  student("Bo", 9, { failed: ["zero", "four"], late: true }),
  student("Cy", null, { refusal: "The zip is corrupt." }),
  student("Di", 90, { id: AWKWARD_ID, failed: ["four"] }),
  student("Émile", 89.5, { waiting: ["winner"], pending: 2 }),
], ["notes.txt belongs to no student."]);

testWith(["chromium"], "indexPage in Chromium", async (t) => {
  const text = MARKUP + CONTROLS;
  const files = {
    "index.html": indexPage(CLASS),
    [`feedback/${AWKWARD_ID}.html`]: "<title>For Di</title>",
    "hostile.html": indexPage(
      classOf([student(text, null, { id: `javascript:${text}\ud800`, refusal: text })], [text]),
    ),
    "large.html": indexPage(
      classOf(Array.from({ length: 3000 }, (_, n) => student(`Student ${n}`, n / 30))),
    ),
  };
  await inBrowser(files, async (page) => {
    const start = page.url();
    const names = async (): Promise<string> =>
      (await page.locator("tbody th:visible").allInnerTexts()).join(" ");
    const sortBy = (name: string) => page.getByRole("button", { name }).click();

    await t.step("sums up the class, without counting a refusal as a 0", async () => {
      assertEquals(await page.locator("dd").allInnerTexts(), [
        "4",
        "90.67",
        "72.58",
        "1",
        "1",
        "1",
      ]);
      assertEquals(
        (await page.locator(".histogram text").allTextContents()).join(""),
        "1000000003",
      );
      assertStringIncludes(await page.locator("main").innerText(), "Cy: The zip is corrupt.");
      assertStringIncludes(await page.locator("main").innerText(), "belongs to no student");
    });

    await t.step("ranks the failures, and leads from one to its students", async () => {
      const links = page.locator("section", { hasText: "Most often failed" }).getByRole("link");
      assertEquals(await links.allInnerTexts(), ["nim: About four", "nim: About zero"]);
      await links.first().click();
      assertEquals(await names(), "Bo Di");
    });

    await t.step("filters by what waits, and by name without accents", async () => {
      await page.locator("select").selectOption("Waiting for review");
      assertEquals(await names(), "Émile");
      await page.locator("select").selectOption("Everyone");
      await page.getByRole("searchbox").fill("emi");
      assertEquals(await names(), "Émile");
      await page.getByRole("searchbox").fill("");
    });

    await t.step("sorts numbers as numbers, with no score last either way", async () => {
      await sortBy("Score");
      assertEquals(await names(), "Bo Di Émile Ada Cy");
      await page.keyboard.press("Enter");
      assertEquals(await names(), "Ada Émile Di Bo Cy");
      assertStringIncludes(await page.locator("[aria-sort=descending]").innerText(), "Score");
      await sortBy("Student");
      assertEquals(await names(), "Ada Bo Cy Di Émile");
    });

    await t.step("shows what is pending, what was changed, and comments", async () => {
      assertStringIncludes(
        await page.locator("tr", { hasText: "Émile" }).innerText(),
        "89.5 of 98",
      );
      assertEquals(await page.locator("td mark").allInnerTexts(), ["100"]);
      assertStringIncludes(await page.locator(".changes").innerText(), "A fine idea");
    });

    await t.step("keeps its view on coming Back, and names it on paper", async () => {
      await page.getByRole("link", { name: "nim: About four" }).click();
      await sortBy("Student");
      await page.getByRole("link", { name: "Di", exact: true }).click();
      await page.waitForURL(/feedback/);
      await page.goBack();
      assertEquals(await names(), "Di Bo");
      await page.emulateMedia({ media: "print" });
      assertStringIncludes(await page.locator(".controls").innerText(), "Failed nim: About four");
      assertEquals(await page.getByText("A fine idea").isVisible(), false);
      await page.emulateMedia({ media: "screen" });
    });

    await t.step("works on a phone, on paper and in the dark", () => assertWorksEverywhere(page));

    await t.step("links to the page of an id that is awkward in a URL", async () => {
      await page.getByRole("link", { name: "Di", exact: true }).click();
      await page.waitForURL(/feedback/);
      assertEquals(await page.title(), "For Di");
    });

    await t.step("keeps a student's text as text", async () => {
      await page.goto(new URL("hostile.html", start).href);
      assertEquals(await page.locator("script, img").count(), 1);
      assertEquals(await names(), MARKUP);
      assertEquals(await page.locator("tbody a[href^='feedback/javascript%3A']").count(), 1);
    });

    await t.step("sorts and searches all of 3,000 students, and prints them all", async () => {
      await page.goto(new URL("large.html", start).href);
      const shown = (): Promise<number> =>
        page.evaluate(
          "[...document.querySelectorAll('tbody tr')].filter((r) => r.checkVisibility()).length",
        );
      const first = page.locator("tbody tr:not([hidden]) th").first();
      assertEquals(await shown(), 500);
      await page.locator("input").fill("student 2999");
      assertEquals([await shown(), await first.innerText()], [1, "Student 2999"]);
      await page.locator("input").fill("");
      await page.locator("th button").nth(1).dblclick();
      assertEquals(await first.innerText(), "Student 2999");
      await page.emulateMedia({ media: "print" });
      assertEquals(await shown(), 3000);
      await page.emulateMedia({ media: "screen" });
      await page.locator("#more").click();
      assertEquals(await shown(), 3000);
    });
  });
});

Deno.test("indexPage copes with an empty class, and with exercises worth nothing", () => {
  const worthless = { ...classOf([student("Ada", 0)]), maxScore: 0 };
  for (const summary of [classOf([]), worthless]) {
    assertNotMatch(indexPage(summary).split("<body>")[1], /NaN|Infinity|undefined/);
  }
});
