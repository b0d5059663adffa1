/** The options that the grading commands share. */

import type { GradeOptions } from "../../lib/grading/grade.ts";
import { readSupport } from "../../lib/grading/intake/read.ts";
import { readRubric } from "../../lib/grading/spec/rubric_file.ts";
import type { Arguments, Option } from "./command.ts";

/** Spread all of these into a command's options, or pick the ones that it takes. */
export const GRADING_OPTIONS = {
  only: { value: "EXERCISE", repeatable: true, help: "Only this exercise; may be repeated" },
  seed: { value: "N", help: "Seeds the grader's own random choices (default 1)" },
  rubric: { value: "FILE", help: "Your own points and grade scale, as JSON" },
  support: { value: "DIR", help: "The course's own source files and jars" },
  unsandboxed: { help: "Runs Java without its sandbox, with all of your own rights" },
} satisfies Record<string, Option>;

/** Reads the files that the options name. An option that was not given is left undefined. */
export async function gradeOptionsOf(args: Arguments): Promise<GradeOptions> {
  const [rubric, support] = [args.text("rubric"), args.text("support")];
  return {
    only: args.list("only"),
    seed: args.integer("seed", 0, Number.MAX_SAFE_INTEGER),
    rubric: rubric === undefined ? undefined : await readRubric(rubric),
    support: support === undefined ? undefined : await readSupport(support),
    unsandboxed: args.flag("unsandboxed"),
  };
}
