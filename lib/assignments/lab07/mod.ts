import { type Assignment, type Exercise, handinCheck } from "../../grading/checks/check.ts";
import { compiles, namedFiles, requireFiles } from "../../grading/checks/handin_checks.ts";
import { writtenExercise } from "../../grading/checks/written/checks.ts";
import { nimExercise } from "./nim.ts";
import { nim2Exercise } from "./nim2.ts";
import { numberExercise } from "./number.ts";

const nimStrategy = writtenExercise({
  id: "nim-strategy",
  title: "Who can always win Nim, and why",
  points: 0,
  topic: /always wins?|strategy|multiple of (?:4|four)|divisible by (?:4|four)/i,
});

/** The handout lists this file, and never says what it does. */
const copyFile: Exercise = {
  id: "copy-file",
  title: "CopyFile",
  points: 0,
  file: "CopyFile",
  solution: "lib/programs/copy_file.ts",
  program: {
    name: /copyfile|filecopy|^copy$/,
    clues: [/copyFile|write(?:Text)?File|FileOutputStream|FileWriter|Files\.(?:copy|write)/],
  },
  checks: [
    handinCheck("handed-in", "CopyFile is handed in", 1, (context) => {
      return requireFiles(context, [copyFile]);
    }),
  ],
};

export const assignment: Assignment = {
  id: "lab07",
  title: "Lab 7: More with Methods",
  exercises: [numberExercise, nimExercise, nimStrategy, nim2Exercise, copyFile],
  handin: [namedFiles(), compiles],
};
