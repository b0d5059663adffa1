import { assertEquals, assertNotMatch } from "@std/assert";
import * as fc from "fast-check";
import { plainText } from "../../lib/grading/core/screen.ts";

Deno.test("plainText drops colours and titles, and makes a cleared screen a new line", () => {
  assertEquals(plainText("\x1b[1;31mé\x1b[0m\r\n\x1b]0;title\x07a\x1b[2Jb\tc"), "é\na\nb\tc");
});

Deno.test("plainText leaves no control character but tabs and new lines", () => {
  const unit = fc.constantFrom(..."\x1b[];0mJ\x07\x9b\r\b\n\tx");
  const property = fc.property(fc.string({ unit }), (text) => {
    assertNotMatch(plainText(text), /[^\n\t -~]/);
  });
  fc.assert(property, { seed: 1 });
});
