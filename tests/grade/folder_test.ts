// deno test -A tests/grade/folder_test.ts -- <assignment's folder> [submission]

import { join } from "node:path";
import { submissionTest } from "./suite.ts";

// With no submission, it grades the folder's own solution.
const [folder, path, ...extra] = Deno.args;
if (folder !== undefined) submissionTest(folder, path ?? join(folder, "solution"), extra);
