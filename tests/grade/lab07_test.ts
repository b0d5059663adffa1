// deno test -A tests/grade/lab07_test.ts -- <submission>

import { gradingSuite } from "./suite.ts";

gradingSuite("lab07");
