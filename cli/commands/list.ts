/** `labs list`: what can be graded, and the ids that `--only` and rubrics use. */

import { join, relative } from "node:path";
import { bold, dim } from "@std/fmt/colors";
import type { Check, Exercise } from "../../lib/grading/checks/check.ts";
import { roundPoints } from "../../lib/grading/core/report.ts";
import { safeLine } from "../../lib/grading/reports/terminal_text.ts";
import type { Assignment } from "../../lib/grading/spec/assignment.ts";
import { builtInFolders, loadAssignment, loadBuiltIn } from "../../lib/grading/spec/find.ts";
import { filesIn } from "../../lib/grading/spec/folder.ts";
import { checkIds, fullId, pointsOf } from "../../lib/grading/spec/rubric.ts";
import type { Command } from "./command.ts";
import { print } from "./output.ts";

const ROOT = join(import.meta.dirname!, "..", "..");

/** Where the exercise says that its solution is, and its file in `solution/` if that is another. */
function solutionsOf(assignment: Assignment, { file, solution }: Exercise): string[] {
  const own = filesIn(assignment, "solution").find(({ path }) => path.startsWith(`${file}.`));
  if (!own || solution.startsWith("solution/")) return [solution];
  const path = join(assignment.folder, "solution", own.path);
  return [solution, path.startsWith(ROOT) ? relative(ROOT, path) : path];
}

function heading({ id, title, exercises }: Assignment): string {
  const total = exercises.reduce((sum, { points }) => sum + points, 0);
  return `${bold(id)}  ${safeLine(title)}, ${roundPoints(total)} points`;
}

function overview(assignment: Assignment, width: number): string[] {
  const row = (id: string, points: unknown, file: string, solution: string): string =>
    `  ${id.padEnd(width)}  ${String(points).padStart(6)}  ${file.padEnd(9)}  ${solution}`;
  return [
    heading(assignment),
    dim(row("exercise", "points", "file", "solution")),
    ...assignment.exercises.flatMap((exercise) => {
      const { id, points, file } = exercise;
      const [first, ...others] = solutionsOf(assignment, exercise);
      return [
        row(id, points, file ?? "(written)", first),
        ...others.map((path) => row("", "", "", path)),
      ];
    }),
    "",
  ];
}

async function builtIn(): Promise<string[]> {
  const all = await Promise.all([...builtInFolders().keys()].map(loadBuiltIn));
  const width = Math.max(...all.flatMap(({ exercises }) => exercises).map(({ id }) => id.length));
  return [
    ...all.flatMap((assignment) => overview(assignment, width)),
    `These paths start from ${ROOT}`,
    "For a whole solution as a hand-in: labs starter <assignment> <dir> --solved",
    "For an assignment's checks: labs list <assignment>",
    "For an assignment of your own: labs new --help",
  ];
}

function details(assignment: Assignment): string[] {
  const points = pointsOf(assignment);
  const width = Math.max(...checkIds(assignment).map(({ length }) => length));
  const rows = (exercise: Exercise | null, checks: Check[]): string[] =>
    checks.map((check) => {
      const id = fullId(exercise, check);
      const sort = check.hidden ? "hidden" : check.kind;
      const kind = sort === "behaviour" ? "" : dim(` (${sort})`);
      return `  ${id.padEnd(width)}  ${points.get(id)!.toFixed(2).padStart(5)}  ${
        safeLine(check.title)
      }${kind}`;
    });
  return [
    heading(assignment),
    "",
    bold("The whole hand-in"),
    ...rows(null, assignment.handin),
    ...assignment.exercises.flatMap((exercise) => [
      "",
      `${bold(exercise.id)}  ${safeLine(exercise.title)}, ${exercise.points} points`,
      dim(`  Solution: ${solutionsOf(assignment, exercise).join(", ")}`),
      ...rows(exercise, exercise.checks),
    ]),
  ];
}

export const command: Command = {
  usage: "[assignment]",
  description: `Shows the assignments, their exercises and points, and where each solution is.
Given an assignment or a folder, it shows every check, with the id that a rubric uses.`,
  positionals: ["assignment?"],
  options: {},
  async run({ positionals: [name] }): Promise<number> {
    const lines = name === undefined ? await builtIn() : details(await loadAssignment(name));
    print(`${lines.join("\n")}\n`);
    return 0;
  },
};
