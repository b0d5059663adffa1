import { assertEquals, assertStringIncludes } from "@std/assert";
import type { Context } from "../../../lib/grading/checks/context.ts";
import { judgeCalls } from "../../../lib/grading/checks/style/calls.ts";
import { testWith, testWithJava, testWithPermissions } from "../../support/needs.ts";
import { checkCalled, type Files, runCheck, sample } from "../run_check.ts";

const [visibility, implementsGame] = ["field-visibility", "implements-interface"].map(checkCalled);

async function calls(caller: string | null, callee: string, files: Files): Promise<string> {
  const check = { run: (context: Context) => judgeCalls(context, caller, [callee]) };
  return (await runCheck(check, "number", files)).status;
}

const IS_PRIME = "export function isPrime(n) { return n > 1; }\n";

testWithPermissions("judgeCalls follows helpers, callbacks and other files", async () => {
  const files = {
    "Number.ts":
      'import { list } from "./list.ts";\nfunction findPrimes() { list(); }\nfindPrimes();',
    "list.ts": `${IS_PRIME}export const list = () => [1, 2].filter(isPrime);`,
  };
  assertEquals(await calls("findPrimes", "isPrime", files), "passed");
  assertEquals(await calls(null, "isPrime", files), "passed");
});

testWithPermissions("judgeCalls is not met by a comment, a string or dead code", async () => {
  const text = `${IS_PRIME}function unused() { isPrime(2); }
    function findPrimes() { /* isPrime(n) */ console.log("isPrime(n)"); findPrimes(); }
    findPrimes();`;
  assertEquals(await calls("findPrimes", "isPrime", { "Number.ts": text }), "failed");
  assertEquals(await calls(null, "isPrime", { "Number.ts": text }), "failed");
});

testWithPermissions("judgeCalls follows a constructor", async () => {
  const text = `${IS_PRIME}class App { constructor() { isPrime(2); } }\nnew App();`;
  assertEquals(await calls(null, "isPrime", { "Number.ts": text }), "passed");
});

testWithJava("judgeCalls follows a Java constructor from main", async () => {
  const java = (body: string): Files => ({
    "Number.java": `class Number { Number() { isPrime(2); } boolean isPrime(int n) { return true; }
      public static void main(String[] args) { ${body} } }`,
  });
  assertEquals(await calls(null, "isPrime", java("new Number();")), "passed");
  assertEquals(await calls(null, "isPrime", java("")), "failed");
});

testWithPermissions("field-visibility fails a bare field, and takes # for private", async () => {
  const game = (field: string): Files => ({
    "CoinStrip.ts": `class CoinStrip {\n  public a = 1;\n  ${field} = 2;\n}\nnew CoinStrip();`,
  });
  assertEquals((await runCheck(visibility, "coin-strip", game("#b"))).status, "passed");
  for (const field of ["b", "readonly b", "static b"]) {
    const { status, findings } = await runCheck(visibility, "coin-strip", game(field));
    assertEquals([status, findings.map(({ line }) => line)], ["failed", [3]]);
  }
});

testWith(["java", "javac", "bwrap", "checkstyle"], "field-visibility grades Java", async () => {
  const text = "class CoinStrip {\n  private int Bad_Name;\n  static int[] squares;\n}";
  const { status, findings } = await runCheck(visibility, "coin-strip", { "CoinStrip.java": text });
  const errors = findings.filter(({ severity }) => severity === "error");
  assertEquals([status, errors.map(({ line }) => line)], ["failed", [3]]);
  const mended = { "CoinStrip.java": text.replace("static", "private") };
  const warned = await runCheck(visibility, "coin-strip", mended);
  assertEquals([warned.status, warned.findings.length > 0], ["passed", true]);
});

const OTHER_YEAR = "export interface TwoPlayerGame {\n  makeMove(a: number, b: number): void;\n}";

testWithPermissions(
  "implements-interface holds a class to the interface it was given",
  async () => {
    const game = { "CoinStrip.ts": sample("correct/coinstrip/CoinStrip.ts") };
    const ours = { "TwoPlayerGame.ts": sample("correct/coinstrip/TwoPlayerGame.ts") };
    const run = runCheck.bind(null, implementsGame, "coin-strip");
    assertEquals((await run({ ...game, ...ours })).status, "passed");
    assertEquals((await run(game, ours)).status, "passed");
    assertEquals((await run(game)).status, "review");
    const { status, findings } = await run({ ...game, ...ours }, {
      "TwoPlayerGame.ts": OTHER_YEAR,
    });
    assertEquals(status, "failed");
    assertStringIncludes(findings[0].message, "makeMove");
    const undeclared = game["CoinStrip.ts"].replace(" implements TwoPlayerGame", "");
    assertEquals((await run({ "CoinStrip.ts": undeclared, ...ours })).status, "failed");
  },
);

testWithPermissions("implements-interface passes only methods that do some work", async () => {
  const status = async (get: string, set: string): Promise<string> =>
    (await runCheck(implementsGame, "coin-strip", {
      "CoinStrip.ts": `interface TwoPlayerGame { get(): number; set(n: number): void }
        class CoinStrip implements TwoPlayerGame {
          get(): number { ${get} }
          set(n: number): void { ${set} }
          private no(): never { throw new Error("unused; see play"); }
        }
        console.log(new CoinStrip());`,
    })).status;
  assertEquals(await status("return this.n;", "this.n = n;"), "passed");
  assertEquals(await status("return this.n;", ""), "review");
  assertEquals(await status('throw new Error("no");', 'throw new Error("no");'), "failed");
  assertEquals(await status("return 1;", "/* unused */"), "failed");
  assertEquals(await status("return this.no();", 'console.log("unused");'), "failed");
});

testWithJava("implements-interface takes a Java interface from the support files", async () => {
  const text = sample("correct/coinstrip_java/CoinStrip.java");
  const support = { "TwoPlayerGame.java": sample("correct/coinstrip_java/TwoPlayerGame.java") };
  const status = async (code: string, given?: Files): Promise<string> =>
    (await runCheck(implementsGame, "coin-strip", { "CoinStrip.java": code }, given)).status;
  assertEquals(await status(text, support), "passed");
  assertEquals(await status(text.replace("getResource", "getSquare"), support), "failed");
  assertEquals(await status(text), "review");
});
