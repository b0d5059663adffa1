import { assertEquals, assertThrows } from "@std/assert";
import { command as check, exitCodeOf } from "../../cli/commands/check.ts";
import { type Arguments, readArguments } from "../../cli/commands/command.ts";
import { UsageError } from "../../lib/grading/core/errors.ts";
import { checkResult } from "../grading/check_result.ts";

const read = (line: string): Arguments => readArguments("check", check, line.split(" "));

Deno.test("readArguments keeps positionals as text, wherever the options stand", () => {
  const args = read("--only nim lab07 --unsandboxed 007 --only=nim2 --seed 5");
  assertEquals(args.positionals, ["lab07", "007"]);
  assertEquals(args.list("only"), ["nim", "nim2"]);
  assertEquals([args.flag("unsandboxed"), args.integer("seed", 0, 9)], [true, 5]);
  assertEquals(read("lab07 -- --odd").positionals, ["lab07", "--odd"]);
});

Deno.test("readArguments refuses what it would otherwise have to guess at", () => {
  for (
    const [line, message] of [
      ["lab07 --rubrik x", "no option --rubrik"],
      ["lab07 -x", "no option -x"],
      ["lab07 --rubric", "--rubric needs a value"],
      ["lab07 --only --seed 1", "--only needs a value"],
      ["lab07 --seed 1 --seed 2", "only once"],
      ["lab07 --unsandboxed=no", "takes no value"],
      ["lab07 my work", '"work" is one argument too many'],
      ["--seed 1", "The assignment is missing"],
    ]
  ) assertThrows(() => read(line), UsageError, message);
  assertThrows(() => read("lab07 --seed 1.5").integer("seed", 0, 9), UsageError, "whole number");
});

Deno.test("exitCodeOf ranks our fault, then a failure, then behaviour that waits", () => {
  const checks = [
    checkResult({ status: "review", kind: "written" }),
    checkResult({ status: "review" }),
    checkResult({ status: "failed", kind: "handin" }),
    checkResult({ status: "error" }),
  ];
  assertEquals([1, 2, 3, 4].map((n) => exitCodeOf({ checks: checks.slice(0, n) })), [0, 3, 1, 2]);
});
