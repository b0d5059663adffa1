/** These go through the real specifiers, so after `deno task use-jsr` they test the real thing. */

import * as std from "@std/assert";
import { parseArgs } from "@std/cli/parse-args";
import { bold, dim, red, setColorEnabled, stripAnsiCode } from "@std/fmt/colors";
import { withJsr } from "../../lib/std/use_jsr.ts";

const { assertEquals } = std;

function boom(): never {
  throw new RangeError("boom");
}

Deno.test("each assertion throws an AssertionError when it should", async () => {
  const failures: (() => unknown)[] = [
    () => std.assert(0),
    () => std.fail("no"),
    () => std.assertEquals({ a: [1] }, { a: [2] }),
    () => std.assertEquals<unknown>(1, "1"),
    () => std.assertNotEquals([1], [1]),
    () => std.assertAlmostEquals(1, 1.001),
    () => std.assertAlmostEquals(NaN, 1, 5),
    () => std.assertMatch("a", /b/),
    () => std.assertNotMatch("a", /a/),
    () => std.assertStringIncludes("a", "b"),
    () => std.assertThrows(() => {}),
    () => std.assertThrows(boom, TypeError),
    () => std.assertThrows(boom, RangeError, "bang"),
    () => std.assertRejects(() => Promise.resolve()),
    () => std.assertRejects(boom),
    () => std.assertRejects(() => Promise.resolve().then(boom), TypeError),
  ];
  for (const failure of failures) {
    const outcome = await Promise.resolve().then(failure).catch((error) => error);
    if (!(outcome instanceof std.AssertionError)) throw new Error(`${failure} did not fail`);
  }
});

Deno.test("assertThrows and assertRejects return the error", async () => {
  assertEquals(std.assertThrows(boom, RangeError, "oo").message, "boom");
  assertEquals(
    (await std.assertRejects(() => Promise.resolve().then(boom), Error)).message,
    "boom",
  );
});

Deno.test("parseArgs reads values, flags, aliases, repeats and defaults", () => {
  const parsed = parseArgs("-f 7 --seed 007 --only=a --only b --jobs 2 -- --x".split(" "), {
    string: ["seed", "only", "out", "support"],
    boolean: ["force", "help"],
    collect: ["only", "support"],
    alias: { f: "force" },
    default: { out: "." },
  });
  assertEquals<unknown>({ ...parsed }, {
    _: [7, "--x"],
    f: true,
    force: true,
    help: false,
    seed: "007",
    only: ["a", "b"],
    support: [],
    jobs: 2,
    out: ".",
  });
});

Deno.test("parseArgs keeps positionals as text on request, and never takes an option as a value", () => {
  const parsed = parseArgs(["007", "--seed", "--help"], {
    string: ["_", "seed"],
    boolean: ["help"],
  });
  assertEquals([parsed._, parsed.seed, parsed.help], [["007"], "", true]);
});

Deno.test("parseArgs shows unknown both options and positionals, and drops what it refuses", () => {
  const seen: unknown[] = [];
  const parsed = parseArgs(["a", "--odd=1"], {
    unknown(arg, key): boolean {
      seen.push([arg, key]);
      return key === undefined;
    },
  });
  assertEquals<unknown>([{ ...parsed }, seen], [{ _: ["a"] }, [["a", undefined], [
    "--odd=1",
    "odd",
  ]]]);
});

Deno.test("colours nest, strip and turn off", () => {
  setColorEnabled(true);
  assertEquals(bold(`${dim("a")}b`), Deno.noColor ? "ab" : "\x1b[1m\x1b[2ma\x1b[1mb\x1b[22m");
  assertEquals(stripAnsiCode("\x1b[2J\x1b[1;31ma\x1b[0m"), "a");
  setColorEnabled(false);
  assertEquals(red("a"), "a");
});

Deno.test("withJsr changes the three imports and nothing else", () => {
  const config = (assert: string, cli: string, fmt: string): string =>
    `{ "@std/assert": "${assert}",\n "@std/cli/parse-args": "${cli}", "@std/fmt/colors": "${fmt}", "x": "./x.ts" }`;
  const expected = config(
    "jsr:@std/assert@1",
    "jsr:@std/cli@1/parse-args",
    "jsr:@std/fmt@1/colors",
  );
  assertEquals(withJsr(config("./a.ts", "./b.ts", "./c.ts")), expected);
  std.assertThrows(() => withJsr("{}"), Error, "@std/assert");
});
