/** The marking page in Chromium, worked with the keyboard alone. */

import { watch } from "node:fs";
import { request } from "node:http";
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import type { Page } from "playwright-core";
import type { Report } from "../../../lib/grading/core/report.ts";
import { QUIET } from "../../support/browser.ts";
import { FINNISH, weather } from "../../support/finnish.ts";
import { labs } from "../../support/labs.ts";
import { type MarkingServer, startMarking } from "../../support/marking_page.ts";
import { findProgram, testWith, testWithPermissions } from "../../support/needs.ts";
import { scratch } from "../../support/scratch.ts";

const MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>";
const FILE = "<img src=x onerror=alert(3)>.ts";
/** The referee cannot read its board, and so leaves the whole game to a person. */
const GAME = `for (let turn = 1;; turn++) {
  console.log("~*~*~ ${MARKUP}");
  const said = prompt("?");
  if (said === "turn") console.log("Turn " + turn);
  if (said === "read") Deno.readTextFileSync(import.meta.dirname + "/../..");
}`;
const PICTURE = Uint8Array.fromBase64(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
);
const CLASS = {
  "class/ada/design.md": "An array of coins.",
  "class/bo/design.md": "An array of coins.",
  "class/cy/design.md": `An array ${MARKUP}`,
  "class/cy/CoinStrip.ts": GAME,
  [`class/cy/${FILE}`]: "export const unused = 1;",
  "class/di/design.png": PICTURE,
};

const idle = (page: Page) => page.waitForSelector("main[aria-busy=false]");
const textOf = async (page: Page, selector = "main"): Promise<string> =>
  await page.textContent(selector) ?? "";
const waitFor = (page: Page, text: string) => page.getByText(text).first().waitFor();

/** Presses each key, or types each longer text. */
async function keys(page: Page, ...all: string[]): Promise<void> {
  for (const one of all) {
    if (/^(?:Enter|Escape|ArrowDown)$/.test(one)) await page.keyboard.press(one);
    else await page.keyboard.type(one);
    await idle(page);
  }
}

function statusOf(address: URL | string, headers = {}, method = "GET"): Promise<number> {
  return new Promise((resolve, reject) => {
    request(address, { headers, method, agent: false }, (response) => {
      response.resume().on("end", () => resolve(response.statusCode!));
    }).on("error", reject).end();
  });
}

/** Chromium, with what went wrong in its pages: errors, dialogs and requests to other places. */
async function markingBrowser(server: MarkingServer) {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath: findProgram("chromium")!, args: QUIET });
  const context = await browser.newContext();
  const problems: string[] = [];
  async function open(): Promise<Page> {
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    page.on("pageerror", ({ message }) => problems.push(message));
    page.on("dialog", (dialog) => (problems.push(dialog.message()), dialog.dismiss()));
    page.on(
      "request",
      (sent) => sent.url().includes(server.at("/").origin) || problems.push(sent.url()),
    );
    await page.goto(server.address);
    await idle(page);
    return page;
  }
  return { open, problems, [Symbol.asyncDispose]: () => browser.close() };
}

testWith(["chromium"], "labs review --web", async (t) => {
  using dir = scratch(CLASS);
  await labs([
    "grade",
    "coinstrip",
    dir.path("class"),
    "--out",
    dir.path("out"),
    "--late-penalty=10",
  ]);
  const reportOf = (id: string): Report => JSON.parse(dir.read(`out/reports/${id}.json`));
  const rows = (check: string): string[] =>
    dir.read("out/overrides.csv").split("\n").filter((row) => row.includes(`,${check},`))
      .map((row) => row.replace(`,${check}`, "").replace(/,\w{64}$/, "")).sort();
  await using server = await startMarking(dir.path("out"));
  await using browser = await markingBrowser(server);
  const { open, problems } = browser;
  const page = await open();

  await t.step("refuses a request without the token, or from another site", async () => {
    const { origin, port } = server.at("/");
    assertMatch(server.address, /^http:\/\/127\.0\.0\.1:\d+\/\?token=\w{48}$/);
    assertEquals(await statusOf(server.address, { origin }), 200);
    const statuses = await Promise.all([
      ...["/", "/page.js", "/screen", "/news?token=0", "/none"].map((path) =>
        statusOf(origin + path)
      ),
      statusOf(`${origin}/set`, {}, "POST"),
      statusOf(server.at("/set"), { origin: "http://other.example" }, "POST"),
      statusOf(server.address, { origin: "null" }),
      statusOf(server.address, { host: `other.example:${port}` }),
    ]);
    assertEquals(new Set(statuses), new Set([403]));
    assertEquals(await statusOf(`${server.at("/document")}&path=overrides.csv`), 404);
  });

  await t.step("marks identical answers at once, and refuses a wrong score", async () => {
    await keys(page, "99", "Enter");
    assertMatch(await textOf(page, "#said"), /not from 0 to 20/);
    await keys(page, "Escape", "15 Say more", "Enter");
    assertEquals(rows("design/document"), ["ada,15,Say more", "bo,15,Say more"]);
  });

  await t.step("reuses a comment, shows a picture, revises for all, and undoes", async () => {
    assertStringIncludes(await textOf(page, "blockquote"), "An array");
    await keys(page, "a");
    await page.waitForFunction("document.querySelector('img').naturalWidth === 1");
    await keys(page, "A", "Do. ", "Enter");
    assertEquals(rows("design/document"), ["ada", "bo", "cy"].map((id) => `${id},15,Do. Say more`));
    await keys(page, "u", "u");
    assertEquals(rows("design/document"), ["ada,15,Say more", "bo,15,Say more"]);
    assertMatch(await textOf(page, "#progress"), /^1 of/);
  });

  await t.step("keeps markup in an answer, code and a file's name as text", async () => {
    assertStringIncludes(await textOf(page, "blockquote"), MARKUP);
    assertStringIncludes(await textOf(page, ".files"), MARKUP);
    assertStringIncludes(await textOf(page, ".files"), FILE);
    assertEquals(await page.locator("body img, body script").count(), 0);
  });

  await t.step("shows each window the other's decisions, and overwrites none unseen", async () => {
    const other = await open();
    await keys(other, "4 Thin");
    await keys(page, "y");
    await keys(other, "Enter");
    await waitFor(other, "Saved: 20");
    assert(rows("design/document").includes("cy,20,"));
    assertEquals(await other.inputValue("#decision textarea"), "Thin");
    await other.close();
    const third = await open();
    await keys(third, "n");
    await waitFor(page, "Saved: 0");
    await third.close();
  });

  await t.step(
    "plays the program, from the start or from the dialogue, in the sandbox",
    async () => {
      await keys(page, "j");
      await page.waitForTimeout(1000);
      assertMatch(await textOf(page, "h1"), /22 checks/);
      const typed = await page.locator("main .screen").first().locator(".typed").count();
      assert(typed > 0);
      await keys(page, "r", "turn", "Enter");
      assertStringIncludes(await textOf(page, "#scene"), `Turn ${typed + 1}`);
      await keys(page, "Escape", "p", "turn", "Enter", "read", "Enter");
      assertMatch(
        await textOf(page, "#scene"),
        /onerror[^]*Turn 1\n[^]*The program (?:could not|crashed)/,
      );
      await keys(page, "Escape", "y");
      assertEquals(rows("coin-strip/shows-board"), ["cy,4,"]);
    },
  );

  await t.step("adjusts any student, and brings the reports up to date", async () => {
    await keys(page, "s", "/", "bo", "Enter", "b", "7 Neat", "Enter", "Escape", "l", "1", "Enter");
    assertEquals(await textOf(page, ".total"), "12");
    await keys(page, "ArrowDown", "50 Agreed", "Enter");
    for (let tries = 0; tries < 300 && reportOf("bo").score !== 50; tries++) {
      await page.waitForTimeout(50);
    }
    assertEquals(reportOf("bo").adjustments!.map(({ points }) => points), [7, -10, 38]);
  });

  await t.step("loses no decision when it is killed in the middle of a save", async () => {
    const before = dir.read("out/overrides.csv");
    await keys(page, "Escape", "m", "3");
    const killed = Promise.withResolvers<string>();
    const watcher = watch(dir.path("out/.labs"), () => killed.resolve(server.stop("SIGKILL")));
    await keys(page, "Enter");
    await killed.promise;
    watcher.close();
    await waitFor(page, "labs review has stopped");
    assert(dir.read("out/overrides.csv").startsWith(before));
    assertMatch(
      dir.read("out/overrides.csv").slice(before.length),
      /^(?:bo,penalty,3,,\w{64}\n)?$/,
    );
    await using again = await startMarking(dir.path("out"));
    assertNotMatch(await again.stop("SIGINT"), /Gone from|not used/);
    assertEquals([reportOf("ada").score, reportOf("bo").score], [15, 50]);
  });
  assertEquals(problems, []);
});

testWith(["chromium"], "a class of 60 is marked with one key for each cause", async () => {
  const answers = ["It returns no value.", "It prints.", "It  returns\nno value.", "No idea"];
  /** It is right, but for needing an argument, and that question cites no dialogue. */
  const factors = `if (Deno.args.length === 0) Deno.exit();
function leastFactor(n: number): number {
  for (let d = 2; d * d <= n; d++) if (n % d === 0) return d;
  return n < 2 ? 0 : n;
}
for (let n; (n = Number(prompt("Number to factor:"))) >= 1;) {
  for (; n > 1; n /= leastFactor(n)) console.log(leastFactor(n));
}`;
  using dir = scratch({
    ...Object.fromEntries(
      Array.from({ length: 60 }, (_, n) => [
        [`class/s${n}/answers.txt`, `1. ${answers[n % 4]}\n\n2. ${n % 3 ? "A copy" : "The same"}`],
        [`class/s${n}/Pascal.ts`, `console.log("Hello ${n}");`],
        ...n % 20 === 1 ? [[`class/s${n}/Primes.ts`, `// Try ${n}\n${factors}`]] : [],
        ...n % 20 === 2 ? [[`class/s${n}/PileNim.ts`, `// Try ${n}\n${GAME}`]] : [],
      ]).flat(),
    ),
    "s.csv": "Student,ID,SIS Login ID,Section,Ex 5.9 (1)\nPoints Possible,,,,36\n" +
      Array.from({ length: 60 }, (_, n) => `Pupil ${n},${100 + n},s${n},A,\n`).join(""),
  });
  await labs([
    ...["grade", "ex5-9", dir.path("class"), "--out", dir.path("out")],
    ...["returns", "arguments", "factors", "pile-nim"].map((id) => `--only=${id}`),
    ...["--gradebook", dir.path("s.csv")],
  ]);
  await using server = await startMarking(dir.path("out"));
  await using browser = await markingBrowser(server);
  const page = await browser.open();
  for (const [at, students] of [30, 15, 15, 40, 20, 3, 3].entries()) {
    assertEquals(await textOf(page, "#progress"), `${at} of 7 decided`);
    assertEquals(await textOf(page, ".decision h2"), `One decision for ${students} students`);
    if (at === 5) {
      assertEquals(await textOf(page, ".files [open] code"), "Primes.ts");
      await keys(page, "p", "91", "Enter");
      assertMatch(await textOf(page, "#scene"), /Playing Primes\.ts[^]*91\n7\n13/);
      await keys(page, "Escape");
    }
    await keys(page, "y");
  }
  assertEquals(await textOf(page, "h1"), "Everything is decided");
  assertNotMatch(await textOf(page), /still pending/);
  await waitFor(page, "in Canvas, at Grades > Import");
  assertMatch(dir.read("out/upload/grades.csv"), /,s1,A,16.00\n[^]*,s2,A,26.00\n[^]*,s3,A,6.00\n/);
  assertEquals(browser.problems, []);
});

testWith(
  ["chromium"],
  "the page asks for a fact, and plays masked work with its data",
  async () => {
    using dir = scratch({
      ...FINNISH,
      "class/Mia Baker/Weather.ts": `import { bakerWords } from "./baker_words.ts";
console.log(Deno.readTextFileSync("Baker.txt"));\n${
        weather("bakerWords[0]", '"Leuto"', '"Kuuma"')
      }`,
      "class/Mia Baker/baker_words.ts": 'export const bakerWords = ["Kylmä"]; // Mia Baker',
      "class/Mia Baker/Baker.txt": "Sää, by Mia Baker and Olu Adeyemi",
      "class/Olu Adeyemi/notes.txt": "Sorry",
    });
    const out = dir.path("out");
    await labs([
      ...["grade", dir.path("week"), dir.path("class")],
      ...["--out", out, "--only=weather", "--anonymous"],
    ]);
    await using server = await startMarking(out);
    await using browser = await markingBrowser(server);
    const page = await browser.open();
    assertEquals(await textOf(page, "h1"), "What does «Kylmä» mean?");
    await keys(page, "p", "30", "Enter");
    assertMatch(await textOf(page, "#scene"), /Sää, by \[name\] and \[name\]\n[^]*Kuuma/);
    assertNotMatch(await textOf(page, "body"), /mia\b|baker|adeyemi|_name_/i);
    await keys(page, "Escape", "3");
    assertMatch(await textOf(page, "#said"), /^Judged 1 student again: 2 checks failed/);
    await keys(page, "u", "1");
    assertEquals(await textOf(page, "h1"), "What does «Leuto» mean?");
    await keys(page, "2");
    assertEquals(await textOf(page, "h1"), "What does «Kuuma» mean?");
    await keys(page, "3");
    assertMatch(await textOf(page, "#said"), /2 checks passed/);
    assertMatch(await server.stop("SIGINT"), /highest 10\./);
    assertEquals(browser.problems, []);
  },
);

testWithPermissions("the marking page takes a comment on an answer worth no points", async () => {
  using dir = scratch({
    "class/ada/answers.txt": "1. A void method returns no value.",
    "r.json": '{"version":1,"points":{"returns":0}}',
  });
  const [out, rubric] = [dir.path("out"), dir.path("r.json")];
  await labs([
    "grade",
    "ex5-9",
    dir.path("class"),
    "--out",
    out,
    "--only=returns",
    "--rubric",
    rubric,
  ]);
  assertNotMatch(dir.read("out/reports/ada.json"), /returns\/answer/);
  await using server = await startMarking(out);
  const screenAt = async (place: string): Promise<string> =>
    (await (await fetch(`${server.at("/screen")}&place=${place}`)).json()).screen;
  const [, card] = /#card\/(\w+)/.exec(await screenAt("cards"))!;
  const [, seen] = /returns no value[^]*"seen" value="(\w+)"/.exec(await screenAt(`card/${card}`))!;
  const body = JSON.stringify({ card, seen, comment: "Well put" });
  await (await fetch(server.at("/decide"), { method: "POST", body })).json();
  assertNotMatch(await server.stop("SIGINT"), /Pending/);
  assertStringIncludes(dir.read("out/reports/ada.json"), '"comment": "Well put"');
});
