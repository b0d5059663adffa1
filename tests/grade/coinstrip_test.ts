// deno test -A tests/grade/coinstrip_test.ts -- <submission>

import { gradingSuite } from "./suite.ts";

gradingSuite("coinstrip");
