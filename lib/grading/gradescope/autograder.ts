/**
 * What `run_autograder` starts, with the folder that holds `source/`, `submission/` and `results/`.
 * With `--rehearse` it grades the starters instead, which builds all that a real run will need.
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../core/errors.ts";
import { type GradeOptions, gradeSubmission } from "../grade.ts";
import { readSubmission, readSupport, submissionOf } from "../intake/read.ts";
import type { Submission } from "../intake/submission.ts";
import {
  type GradescopeResults,
  gradescopeResults,
  ungradedResults,
} from "../reports/gradescope.ts";
import { type Assignment, assignmentOf } from "../spec/assignment.ts";
import { readFolder } from "../spec/folder.ts";
import { readRubric } from "../spec/rubric_file.ts";
import { starterOf } from "../spec/starter.ts";
import { closeRunners } from "../runners/mod.ts";
import { LAYOUT, type Settings } from "./layout.ts";

async function courseOf(root: string): Promise<{ assignment: Assignment; options: GradeOptions }> {
  const [settings, rubric, support] = [LAYOUT.settings, LAYOUT.rubric, LAYOUT.support]
    .map((name) => join(root, "source", name));
  const { assignment: id }: Settings = JSON.parse(await Deno.readTextFile(settings));
  const options = {
    rubric: existsSync(rubric) ? await readRubric(rubric) : undefined,
    support: existsSync(support) ? await readSupport(support) : undefined,
    // Another user takes the place of bubblewrap. With no such user, Java keeps its sandbox.
    unsandboxed: Boolean(Deno.env.get("LABS_RUN_AS")),
  };
  const folder = await readFolder(join(root, "source", LAYOUT.assignment), id);
  const assignment = await assignmentOf(folder, options);
  // The solution runs as the same user as a student's code, so it must be over before that starts.
  await assignment.studies();
  return { assignment, options };
}

async function resultsOf(root: string): Promise<GradescopeResults> {
  const { assignment, options } = await courseOf(root);
  const folder = join(root, "submission");
  if (!existsSync(folder)) throw new Error(`${folder} is not there.`);
  let submission: Submission;
  try {
    submission = await readSubmission(folder);
  } catch (error) {
    return ungradedResults("submission", messageOf(error).replace(`Cannot read ${folder}. `, ""));
  }
  return gradescopeResults(await gradeSubmission(assignment, submission, options));
}

async function grade(root: string): Promise<void> {
  const results = await resultsOf(root).catch((error) => {
    // Gradescope shows this to the teacher alone.
    console.error(error);
    return ungradedResults("grader", "Your teacher can read it in the autograder's output.");
  });
  results.execution_time = Math.ceil(performance.now() / 1000);
  const path = join(root, "results", "results.json");
  await Deno.writeTextFile(`${path}.part`, `${JSON.stringify(results, null, 2)}\n`);
  await Deno.rename(`${path}.part`, path);
}

/** Throws if the grader does not work, so that the teacher hears of it before any student does. */
async function rehearse(root: string): Promise<void> {
  const { assignment, options } = await courseOf(root);
  for (const language of ["typescript", "java"] as const) {
    const starter = submissionOf("starter", await starterOf(assignment, language, options));
    const { checks } = await gradeSubmission(assignment, starter, options);
    const broken = checks.find(({ status }) => status === "error");
    if (broken) throw new Error(`Grading ${language}, at ${broken.id}: ${broken.message}`);
    console.log(`Ready to grade ${assignment.id} in ${language}.`);
  }
}

if (import.meta.main) {
  const [root, mode] = Deno.args;
  try {
    await (mode === "--rehearse" ? rehearse(root) : grade(root));
  } finally {
    await closeRunners();
  }
  Deno.exit(0);
}
