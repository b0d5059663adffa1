/** An exercise, and small programs for it, each with the verdict that a teacher would give. */

export interface Samples {
  /** The exercise's keys in assignment.yaml, besides `points` and `program`. */
  yaml: string;
  solution: string;
  /** Each line that `labs validate` must begin with, in order. */
  answers?: string[];
  right: Record<string, string>;
  faulty: Record<string, string>;
  review?: Record<string, string>;
}

/** Every sample may use these. */
export const PRELUDE = `
const say = (...all: unknown[]) => console.log(all.join(""));
const ask = (question = "") => prompt(question) ?? "";
const num = (question = "") => Number(ask(question));
`;
