import { assertEquals, assertNotEquals } from "@std/assert";
import { pathToFileURL } from "node:url";
import { graderIdentity } from "../../../lib/grading/spec/grader_identity.ts";
import { testWithPermissions } from "../../support/needs.ts";
import { scratch } from "../../support/scratch.ts";

testWithPermissions("graderIdentity follows the code, and not its place", () => {
  using dir = scratch({ "a/x/Host.java": "1", "b/x/Host.java": "1", "c/x/Host.java": "2" });
  const [a, b, c] = ["a", "b", "c"].map((name) => graderIdentity(pathToFileURL(dir.path(name))));
  assertEquals(a, b);
  assertNotEquals(a, c);
});
