import { assertEquals, assertThrows } from "@std/assert";
import { UsageError } from "../../lib/grading/core/errors.ts";
import { resolveId } from "../../lib/grading/core/ids.ts";

const KNOWN = ["lab07", "coinstrip", "ex5-9"];

Deno.test("resolveId ignores case, dashes, underscores and dots", () => {
  for (const id of ["EX5.9", "ex5_9", "ex59"]) assertEquals(resolveId("lab", id, KNOWN), "ex5-9");
});

Deno.test("resolveId suggests the nearest id", () => {
  assertThrows(() => resolveId("lab", "lab7", KNOWN), UsageError, 'Did you mean "lab07"?');
});
