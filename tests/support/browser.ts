/** Opens pages from disk in Chromium, as a teacher or a student would. */

import { pathToFileURL } from "node:url";
import { assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { findProgram } from "./needs.ts";
import { scratch } from "./scratch.ts";

export const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

/** Opens the first file. Fails if a page logs an error, opens a dialog or loads anything else. */
export async function inBrowser(
  files: Record<string, string>,
  visit: (page: Page) => Promise<void>,
): Promise<void> {
  const { chromium } = await import("playwright-core");
  using folder = scratch(files);
  const browser = await chromium.launch({ executablePath: findProgram("chromium")!, args: QUIET });
  try {
    const page = await browser.newPage({ offline: true });
    const problems: string[] = [];
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", ({ message }) => problems.push(message));
    page.on("dialog", (dialog) => (problems.push(dialog.message()), dialog.dismiss()));
    page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
    await page.goto(pathToFileURL(folder.path(Object.keys(files)[0])).href);
    await visit(page);
    assertEquals(problems, []);
  } finally {
    await browser.close();
  }
}

/** The lowest contrast of any text with what is behind it, as WCAG defines contrast. */
const LOWEST_CONTRAST = `(() => {
  const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((n) => n / 255)
    .map((c) => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, index) => sum + c * [0.2126, 0.7152, 0.0722][index], 0);
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(node.parentElement) : colour;
  };
  return Math.min(...[...document.querySelectorAll("body :not(script)")]
    .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
    .map((node) => [getComputedStyle(node).color, behind(node)].map(luminance))
    .map((pair) => (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05)));
})()`;

/** The page is legible in each medium, dark only on a dark screen, and no wider than a phone. */
export async function assertWorksEverywhere(page: Page): Promise<void> {
  for (const media of ["screen", "print"] as const) {
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ media, colorScheme });
      const look = await page.evaluate(`({
        isLegible: ${LOWEST_CONTRAST} >= 4.5,
        isDark: getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128,
      })`);
      const isDark = media === "screen" && colorScheme === "dark";
      assertEquals(look, { isLegible: true, isDark }, `${media}, ${colorScheme}`);
    }
  }
  await page.emulateMedia({ media: "screen" });
  await page.setViewportSize({ width: 320, height: 640 });
  assertEquals(await page.evaluate("document.documentElement.scrollWidth"), 320);
}
