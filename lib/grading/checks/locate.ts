/** What a check needs to find an exercise's code, wherever the student put it. */

export { requireFunction } from "./find_function.ts";
export { findProgramFile, requireProgram } from "./find_program.ts";
export { isCourseFile, runnerOf, textOf, withUsedFiles } from "./sources.ts";
