// deno test -A tests/grade/ex5_9_test.ts -- <submission>

import { gradingSuite } from "./suite.ts";

gradingSuite("ex5-9");
