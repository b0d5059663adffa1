/** Indentation follows nesting, in any consistent width. */

import { fail, type Pass, review } from "../check.ts";
import type { Finding } from "../../core/report.ts";
import type { StudentFile } from "./files.ts";

/** A file that mixes tabs and spaces is judged as it looks with the kindest of these. */
const TAB_WIDTHS = [4, 8, 2, 3];

interface Slip {
  /** Not inside what holds it; out of line with its neighbours; or a step of an unusual width. */
  kind: "flat" | "ragged" | "uneven";
  finding: Finding;
}

function columnOf(line: string, tabWidth: number): number {
  let column = 0;
  for (const blank of /^\s*/.exec(line)![0]) {
    column += blank === "\t" ? tabWidth - column % tabWidth : 1;
  }
  return column;
}

/** The most frequent value; of several, the earliest. */
function commonest(values: number[]): number {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

function slipsOf({ path, text, statements }: StudentFile, tabWidth: number): Slip[] {
  const columns = [0, ...text.split("\n").map((line) => columnOf(line, tabWidth))];
  const starts = new Set(statements.map(({ line }) => line));
  const slips: Slip[] = [];
  const steps: { line: number; width: number }[] = [];
  const slip = (kind: Slip["kind"], line: number, message: string): void => {
    const severity = kind === "flat" ? "error" : "warning";
    slips.push({ kind, finding: { file: path, line, severity, message } });
  };
  for (const [parent, block] of Map.groupBy(statements, ({ parentLine }) => parentLine)) {
    // A lambda on a continuation line may indent its body from the start of the whole statement.
    let start = parent ?? 0;
    while (start > 0 && !starts.has(start)) start--;
    const base = parent === null ? -1 : Math.min(columns[parent], columns[start || parent]);
    const inside: number[] = [];
    for (const { line, label } of block) {
      if (columns[line] > base || (label && columns[line] === base)) inside.push(line);
      else slip("flat", line, `This is inside line ${parent}, so indent it further than that.`);
    }
    const usual = commonest(inside.map((line) => columns[line]));
    const model = inside.find((line) => columns[line] === usual);
    for (const line of inside.filter((line) => columns[line] !== usual)) {
      slip("ragged", line, `This should line up with line ${model}, in the same block.`);
    }
    if (parent !== null && model && base === columns[parent] && !block[0].label) {
      steps.push({ line: model, width: usual - base });
    }
  }
  const usual = commonest(steps.map(({ width }) => width));
  for (const { line, width } of steps.filter(({ width }) => width !== usual)) {
    slip("uneven", line, `This block is indented by ${width}, and most others by ${usual}.`);
  }
  return slips;
}

/** A habit fails, a few slips go to a person, and a stray space is only remarked on. */
export function judgeIndentation(files: StudentFile[]): Pass {
  const slips = files.flatMap((file) =>
    (file.text.includes("\t") ? TAB_WIDTHS : [1])
      .map((tabWidth) => slipsOf(file, tabWidth))
      .sort((a, b) => a.length - b.length)[0]
      .sort((a, b) => a.finding.line - b.finding.line)
  );
  const findings = slips.map(({ finding }) => finding);
  const [flat, ragged, uneven] = ["flat", "ragged", "uneven"].map((kind) =>
    slips.filter((slip) => slip.kind === kind).length
  );
  const statements = files.reduce((sum, file) => sum + file.statements.length, 0);
  if (flat >= 3) {
    fail(
      `${flat} statements are not indented inside the function, loop or if that holds them. ` +
        "Move each block one step to the right of the line that opens it.",
      { findings },
    );
  }
  if (ragged >= Math.max(5, statements / 5)) {
    fail(
      `${ragged} statements do not line up with the others in their block. ` +
        "Start all the statements of a block in the same column.",
      { findings },
    );
  }
  if (flat > 0 || ragged + uneven >= 3) {
    review("The indentation slips in a few places. Is the nesting still easy to see?", {
      findings,
    });
  }
  return { findings };
}
