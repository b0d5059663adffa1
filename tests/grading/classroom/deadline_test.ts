import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { parseDeadline } from "../../../lib/grading/classroom/deadline.ts";
import { UsageError } from "../../../lib/grading/core/errors.ts";

Deno.test("parseDeadline reads a zone, and without one says that the time is local", () => {
  for (const text of ["2026-03-01T17:00-05:00", "2026-03-01 22:00 UTC", "2026-03-01 10:00pm Z"]) {
    assertEquals(parseDeadline(text).time, new Date(Date.UTC(2026, 2, 1, 22)));
  }
  assertEquals(parseDeadline("2026-03-01 9:30").time, new Date(2026, 2, 1, 9, 30));
  assertEquals(parseDeadline("2026-03-01").time, new Date(2026, 2, 1, 23, 59, 59));
  assertMatch(parseDeadline("2026-03-01").reading, /2026-03-01 23:59:59 local time/);
});

Deno.test("parseDeadline refuses what is ambiguous or unreal", () => {
  for (
    const text of ["01/02/2026", "2026-02-30", "2026-03-01 25:00", "2026-03-01 17:00 EST", "now"]
  ) {
    assertThrows(() => parseDeadline(text), UsageError, text);
  }
});
