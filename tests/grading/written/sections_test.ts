import { assertEquals } from "@std/assert";
import { numberedSection, titledSection } from "../../../lib/grading/checks/written/sections.ts";

Deno.test("numberedSection keeps a list inside an answer with that answer", () => {
  const page = "Exercise 5.9\n1. Two kinds\n1. form\n2. call\n2. Given\n3. Body\n4. Lines\n" +
    "1. a\n2. b\n3. c\n4. d\n5. e\n6. f\n7. g\n5. norm";
  assertEquals(numberedSection(page, 1), { line: 2, text: "1. Two kinds\n1. form\n2. call" });
  assertEquals(numberedSection(page, 2)?.text, "2. Given");
  assertEquals(numberedSection(page, 4)?.text.split("\n").at(-1), "7. g");
  assertEquals(numberedSection(page, 5)?.text, "5. norm");
  assertEquals(numberedSection(page, 9), undefined);
});

Deno.test("numberedSection reads the usual ways to head an answer", () => {
  for (const head of ["Question #", "Q#:", "## #", "**#.**", "(#)", "#)", "5.9.#:", "Ex. #"]) {
    const [one, two, three] = [1, 2, 3].map((n) => head.replace(/#(?=[^#]*$)/, String(n)));
    const page = `${one} first\n${two} second\nmore\n${three} third`;
    assertEquals(numberedSection(page, 2)?.text, `${two} second\nmore`, head);
  }
});

Deno.test("numberedSection joins the parts of one question", () => {
  assertEquals(numberedSection("1a) form\n1b) call\n2) given", 1)?.text, "1a) form\n1b) call");
  assertEquals(numberedSection("1a) form\n1b) call\n2) given", 2)?.text, "2) given");
});

Deno.test("titledSection ends at the next heading of its level", () => {
  const page = "# Lab\n## Strategy\nfour\n### Why\nsums\n## Notes\nnone";
  assertEquals(titledSection(page, /strategy/i), {
    line: 2,
    text: "## Strategy\nfour\n### Why\nsums",
  });
});
