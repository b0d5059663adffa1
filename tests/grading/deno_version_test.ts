import { assertThrows } from "@std/assert";
import { requireDeno } from "../../lib/grading/core/deno_version.ts";
import { UsageError } from "../../lib/grading/core/errors.ts";

Deno.test("requireDeno compares versions as numbers", () => {
  for (const version of ["2.9.0", "2.10.1", "3.0.0-rc.1"]) requireDeno(version);
  for (const version of ["2.7.5", "1.46.3"]) {
    assertThrows(() => requireDeno(version), UsageError, `this is Deno ${version}`);
  }
});
