/** What the autograder's zip holds, beside `setup.sh` and `run_autograder`. */
export const LAYOUT = {
  /** A `Settings`, as JSON. */
  settings: "autograder.json",
  /** The assignment's folder, with its solution. */
  assignment: "assignment",
  rubric: "rubric.json",
  support: "support",
  /** A copy of the project's own `lib`, and what that needs. */
  grader: "grader",
  /** The results that stand if the grader never writes its own. */
  unfinished: "unfinished.json",
} as const;

export interface Settings {
  version: 1;
  assignment: string;
}
