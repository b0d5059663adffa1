/** What `labs validate` found, laid out for a terminal. */

import { bold, green, red, yellow } from "@std/fmt/colors";
import { counted } from "../core/words.ts";
import type { FaultTrial } from "../spec/fault_trials.ts";
import type { Validation } from "../validate.ts";
import { safeLine, wrap } from "./terminal_text.ts";

const indented = (text: string, width: number, by = 2): string[] =>
  wrap(text, width - by).map((line) => " ".repeat(by) + line);

function handInLines(handIn: Validation["handIns"][number], width: number): string[] {
  const { name, shouldPass, misjudged } = handIn;
  const due = shouldPass ? "every behaviour point" : "no behaviour point";
  if (misjudged.length === 0) return [`${green("✓")} ${name} earns ${due}.`];
  return [
    `${red("✗")} ${name} should earn ${due}, but:`,
    ...misjudged.flatMap(({ id, status, message }) =>
      indented(`${id} (${status})${message && ": "}${message}`, width, 4)
    ),
  ];
}

function faultLines(faults: FaultTrial[]): string[] {
  if (faults.length === 0) return [];
  const left = faults.filter(({ result }) => result !== "caught");
  const caught = `${faults.length - left.length} of ${counted(faults.length, "planted fault")}`;
  const summary = `The checks caught ${caught}.`;
  if (left.length === 0) return ["", summary];
  return [
    "",
    `${summary} They did not catch:`,
    ...left.flatMap(({ file, line, exercise, change, text, result }) => [
      safeLine(
        `  solution/${file}:${line}: ${change} (${exercise}` +
          `${result === "review" ? ", left to a person" : ""})`,
      ),
      ...text.trim() === ";" ? [] : [`      ${safeLine(text.trim())}`],
    ]),
    "",
    "Such a change may make no difference to any answer. Where it does, widen the exercise's",
    '"inputs", or add to its "examples" an input that shows it.',
  ];
}

export function validationText({ exercises, handIns, faults }: Validation, width: number): string {
  return [
    ...exercises.flatMap(({ id, answers, problems }) => [
      bold(safeLine(id)),
      ...answers.flatMap((line) => indented(line, width)),
      ...problems.flatMap((problem) =>
        indented(`Left out of the grading: ${problem}`, width).map((line) => yellow(line))
      ),
      "",
    ]),
    ...handIns.flatMap((handIn) => handInLines(handIn, width)),
    ...faultLines(faults),
    "",
  ].join("\n");
}
