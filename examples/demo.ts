/** `deno task demo`: a sample from each handout, then a graded submission and its feedback. */

import { fileURLToPath } from "node:url";
import { chooseColour, outputWidth } from "../cli/commands/output.ts";
import { checkSubmission } from "../lib/grading/mod.ts";
import { textReport } from "../lib/grading/reports/text.ts";
import { runCoinStrip, runNumber, runPascal, seededRandom } from "../mod.ts";
import { replay, section } from "./show.ts";

chooseColour();
console.log("CS1 Labs: three reference solutions at work, then the grader.");

section("Lab 7: Number");
replay(runNumber, [100]);

section("The Silver Dollar Game");
replay((options) => runCoinStrip({ ...options, random: seededRandom(2) }), [
  "0 2",
  "1 5",
  "2 4",
  "2 5",
]);

section("Exercise 5.9: Pascal's triangle");
replay(runPascal, [7, 0]);

section("Grading a sample Lab 7, with a fault in each program");
console.log("$ deno task labs check lab07 examples/submissions/faulty/lab07\n");
const sample = fileURLToPath(new URL("submissions/faulty/lab07", import.meta.url));
console.log(textReport(await checkSubmission("lab07", sample), outputWidth()));

console.log(`Play a game:    deno task labs run coin_strip
Grade your own: deno task labs check lab07 <folder>`);
