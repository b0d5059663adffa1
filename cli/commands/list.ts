/** `labs list`: what can be graded, and the ids that `--only` and rubrics use. */

import { bold, dim } from "@std/fmt/colors";
import { ASSIGNMENTS, findAssignment } from "../../lib/assignments/mod.ts";
import type { Assignment, Check, Exercise } from "../../lib/grading/checks/check.ts";
import { checkIds, fullId, pointsOf } from "../../lib/grading/spec/rubric.ts";
import type { Command } from "./command.ts";
import { print } from "./output.ts";

function heading({ id, title, exercises }: Assignment): string {
  const total = exercises.reduce((sum, { points }) => sum + points, 0);
  return `${bold(id)}  ${title}, ${total} points`;
}

function overview(assignment: Assignment): string[] {
  const all = ASSIGNMENTS.flatMap(({ exercises }) => exercises);
  const width = Math.max(...all.map(({ id }) => id.length));
  const row = (id: string, points: unknown, file: string, solution: string): string =>
    `  ${id.padEnd(width)}  ${String(points).padStart(6)}  ${file.padEnd(9)}  ${solution}`;
  return [
    heading(assignment),
    dim(row("exercise", "points", "file", "solution")),
    ...assignment.exercises.map(({ id, points, file, solution }) =>
      row(id, points, file ?? "(written)", solution)
    ),
    "",
  ];
}

function details(assignment: Assignment): string[] {
  const points = pointsOf(assignment);
  const width = Math.max(...checkIds(assignment).map(({ length }) => length));
  const rows = (exercise: Exercise | null, checks: Check[]): string[] =>
    checks.map((check) => {
      const id = fullId(exercise, check);
      const kind = check.kind === "behaviour" ? "" : dim(` (${check.kind})`);
      return `  ${id.padEnd(width)}  ${
        points.get(id)!.toFixed(2).padStart(5)
      }  ${check.title}${kind}`;
    });
  return [
    heading(assignment),
    "",
    bold("The whole hand-in"),
    ...rows(null, assignment.handin),
    ...assignment.exercises.flatMap((exercise) => [
      "",
      `${bold(exercise.id)}  ${exercise.title}, ${exercise.points} points`,
      dim(`  Solution: ${exercise.solution}`),
      ...rows(exercise, exercise.checks),
    ]),
  ];
}

export const command: Command = {
  usage: "[assignment]",
  description: `Shows the assignments, their exercises and points, and where each solution is.
Given an assignment, it also shows every check, with the id that a rubric uses.`,
  positionals: ["assignment?"],
  options: {},
  run({ positionals: [id] }): Promise<number> {
    const lines = id === undefined
      ? [...ASSIGNMENTS.flatMap(overview), "For an assignment's checks: labs list <assignment>"]
      : details(findAssignment(id));
    print(`${lines.join("\n")}\n`);
    return Promise.resolve(0);
  },
};
